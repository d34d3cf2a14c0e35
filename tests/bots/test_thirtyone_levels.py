"""How the levels behave at the 31 games, and what the search says of a move."""

import random
import statistics
import subprocess
import sys
from functools import cache

import pytest

from kartentisch import Match, bot, bots, sample
from kartentisch.bots.thirtyone import estimates
from kartentisch.bots.thirtyone.exchanges import hands_after
from kartentisch.bots.thirtyone.expert.player import sensible_moves
from kartentisch.bots.thirtyone.master.kernels.opponent_policy import NO_GAIN, WIDEST_MARGIN
from kartentisch.bots.thirtyone.master.opponent_model import OpponentModel
from kartentisch.bots.thirtyone.master.player import Master
from kartentisch.bots.thirtyone.master.value_function import match_chance
from kartentisch.games.thirtyone.options import PULKO, SCHWIMMEN
from tests.bots.thirtyone_play import GAMES, TABLES, positions
from tests.rules.prepared import play, thirtyone

POOR = "S7 H8 D9"


def finish_deal(match, player):
    deal = match.view(None).deal
    for _ in range(1000):
        match.play(player.choose(match.view(match.turn)))
        if match.turn is None or match.view(None).deal > deal:
            return
    pytest.fail("the deal does not end")


@pytest.mark.parametrize("table", TABLES, ids=str)
@pytest.mark.parametrize("level", ["beginner", "club", "expert", "master"])
def test_bots_alone_always_finish_a_deal(table, level):
    game, seats, options = table
    match, player = Match(game, seats, options=options, seed=1), bot(level, seed=1, effort=0.02)
    for _ in range(2 if level == "master" else 8):
        if match.turn is not None:
            finish_deal(match, player)
    assert match.view(None).last_result is not None


@pytest.mark.parametrize("level", ["beginner", "club", "expert", "master"])
def test_a_bot_ends_a_deal_that_nobody_else_will(level):
    match, player = thirtyone("pulko", [POOR, "C7 S8 H9"], "D7 C8 S9"), bot(level, seed=1, effort=0.02)
    while match.view(None).last_result is None:
        assert match.view(None).turns < 100
        view = match.view(match.turn)
        match.play(player.choose(view) if match.turn == 0 else view.legal[0])


def stalled(laps):
    """Seat 0 is behind, and keeps the middle from being renewed. Seat 1 would lose by knocking, to three Jacks."""
    match = thirtyone("schwimmen", ["C10 SJ DJ", "S10 SA D10"], "C7 HA HJ")
    for lap in range(laps):
        play(match, "swap HJ DJ, push" if lap % 2 else "swap DJ HJ, push")
    return match


def test_a_bot_gives_up_stalling_after_six_laps():
    assert "swap HJ DJ" in sensible_moves(stalled(5).view(0)).values()
    view = stalled(7).view(0)
    gaining = {action for action, hand in hands_after(view).items() if hand.value > view.worth.value}
    assert set(sensible_moves(view).values()) == {*gaining, "push", "knock"} and "swap HJ DJ" not in gaining


@pytest.mark.parametrize("level", ["expert", "master"])
@pytest.mark.parametrize(("game", "laps"), [("schwimmen", 24), ("pulko", 12)])
def test_a_bot_out_of_patience_takes_a_gain_before_it_knocks(level, game, laps):
    match = thirtyone(game, ["C10 S10 S7", "CK SK D7"], "S9 H8 D8")
    for _ in range(laps // 2):
        play(match, "swap S7 S9, swap D7 D8, swap S9 S7, swap D8 D7")
    view = play(match, "swap S7 S9").view(1)
    assert hands_after(view)[bot(level, seed=1, effort=0.05).choose(view)].value > view.worth.value


@pytest.mark.parametrize("level", ["expert", "master"])
def test_a_rival_who_stalls_does_not_soon_get_a_losing_knock(level):
    def choice(laps):
        return bot(level, seed=1, effort=0.05).choose(play(stalled(laps), "swap DJ HJ").view(1))

    assert choice(12) != "knock" and choice(22) != "knock" and choice(24) == "knock"


@pytest.mark.parametrize("level", ["club", "expert", "master"])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(
    ("first", "middle", "move"), [(POOR, "CK D7 D8", "knock"), ("S7 H8 CK", "D7 D8 H7", "swap CK D7")]
)
def test_a_free_31_is_taken(level, game, first, middle, move):
    match = play(thirtyone(game, [first, "CA CQ C9"], middle), move)
    assert bot(level, seed=1, effort=0.02).choose(match.view(1)) == "swap C9 CK"


@pytest.mark.parametrize("level", ["club", "expert", "master"])
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("options", [{}, {"first_lap_knock": False}, {"push": True}, {"return_drawn": True}], ids=str)
def test_three_of_a_rank_are_never_broken_for_less(level, game, options):
    match = thirtyone(game, [POOR, "C10 S10 H10"], "D10 CA CK", **options)
    if "knock" in match.legal:
        match.play("knock")
    else:
        match = thirtyone(game, ["C10 S10 H10", POOR], "D10 CA CK", **options)
    for seed in range(3):
        view = match.view(match.turn)
        action = bot(level, seed=seed, effort=0.02).choose(view)
        assert view.options.return_drawn if action == "draw" else hands_after(view)[action].value >= 30.5


@pytest.mark.parametrize("level", ["expert", "master"])
def test_a_31_that_does_not_end_the_deal_is_knocked_with(level):
    match = thirtyone("31er-jass", ["CA SA HA", POOR], "D10 CQ CK", return_drawn=True, knocker_pays_double=True)
    assert {bot(level, seed=seed, effort=0.02).choose(match.view(0)) for seed in range(5)} == {"knock"}


@pytest.mark.parametrize("game", GAMES)
def test_the_last_move_of_a_deal_makes_the_most_points(game):
    for seed in range(40):
        match = play(Match(game, 2, options={"dealer_choice": False, "first_lap_knock": True}, seed=seed), "knock")
        if "draw" in match.legal and match.view(None).deal == 1:
            match.play("draw")
        if (view := match.view(match.turn)).deal == 1:
            values = {action: hand.value for action, hand in hands_after(view).items()}
            assert {values[action] for action in sensible_moves(view).values()} == {max(values.values())}


@pytest.mark.parametrize("game", GAMES)
def test_a_last_turn_gives_up_five_points_at_most(game):
    given_up = set()
    for seed in range(60):
        match = play(Match(game, 3, options={"dealer_choice": False, "first_lap_knock": True}, seed=seed), "knock")
        if (view := match.view(match.turn)).deal == 1:
            values = {action: hand.value for action, hand in hands_after(view).items()}
            moves = sensible_moves(view).values()
            given_up |= {max(values.values()) - values[action] for action in moves if action in values}
            assert ("draw" in moves) == ("draw" in view.legal) or max(values.values()) > 30
    assert max(given_up) == 5


def test_a_bot_out_of_patience_does_not_knock_on_little_while_it_can_gain():
    match = thirtyone("pulko", ["C10 S10 S7", "CK SK D7"], "S9 H8 D8")
    for _ in range(6):
        play(match, "swap S7 S9, swap D7 D8, swap S9 S7, swap D8 D7")
    view = play(match, "swap S7 S9").view(1)
    assert "knock" in view.legal and "knock" not in sensible_moves(view).values()


@pytest.mark.parametrize("level", ["expert", "master"])
def test_a_seed_decides_the_moves(level):
    def moves():
        player = bot(level, seed=3, effort=0.05)
        return [player.choose(match.view(match.turn)) for match in positions(TABLES[0], 40)]

    assert moves() == moves()


def test_master_knocks_on_little_when_it_has_seen_that_the_other_holds_less():
    match = thirtyone("schwimmen", ["C7 C8 D10", "SK SQ H7"], "S7 H8 D9")
    assert bot("master", seed=1).choose(play(match, "swap-all").view(1)) == "knock"
    best = estimates(match.view(1), random.Random(1))
    assert next(estimate for estimate in best if estimate.action == "knock").figures["pays"] < 0.01


def test_master_learns_where_a_player_knocks():
    def chance_to_knock_on_25(threshold):
        match, club, acquaintance = Match("pulko", 2, options={"target": 99}, seed=2), bot("club"), OpponentModel()
        while match.view(None).deal < 40:
            view = match.view(match.turn)
            if view.seat == 0:
                policy = acquaintance.policies(view)
            after = hands_after(view)
            exchange = max((action for action in after if action != "knock"), key=lambda action: after[action].value)
            knocks = "knock" in view.legal and (view.worth.value >= threshold if view.seat == 1 else view.turns > 7)
            match.play("knock" if knocks else exchange if view.knocker is None else club.choose(view))
        return policy[1].knocks[2, WIDEST_MARGIN + 25 - 22, NO_GAIN]

    assert chance_to_knock_on_25(20) > 0.8 > 0.2 > chance_to_knock_on_25(30)


@pytest.mark.parametrize("table", TABLES, ids=str)
def test_estimates_cover_every_legal_move(table):
    for number, match in enumerate(positions(table, 40)):
        if number % 10 == 0:
            view = match.view(match.turn)
            found = estimates(view, random.Random(1), 0.02)
            assert sorted(estimate.action for estimate in found) == sorted(view.legal)
            assert found[0].noise == 0
            chance = "pays" if view.options.scoring == "lives" else "scores"
            assert all(0 <= estimate.figures[chance] <= 1 and -0.02 < estimate.value < 1.02 for estimate in found)


@pytest.mark.parametrize(("game", "chance"), [("schwimmen", "pays"), ("pulko", "scores"), ("31er-jass", "pays")])
def test_a_stated_chance_is_what_happens_at_a_table_of_club_bots(game, chance):
    view, club, hits = thirtyone(game, ["CK C9 H7", POOR, "D7 C8 S9"], "H9 S8 D10").view(0), bot("club"), 0
    found = estimates(view, random.Random(1), levels=dict.fromkeys(range(3), "club"))
    for seed in range(600):
        match = play(sample(view, seed=seed), "knock")
        while not (scored := [step for step in match._steps if hasattr(step, "scores")]):
            match.play(club.choose(match.view(match.turn)))
        hits += scored[0].scores[0] != view.scores[0]
    stated = next(estimate.figures[chance] for estimate in found if estimate.action == "knock")
    assert stated == pytest.approx(hits / 600, abs=0.05)


def test_noise_is_the_scatter_of_a_gap():
    view = play(thirtyone("schwimmen", [POOR, "CK C9 H7", "D7 C8 S9"], "H9 S8 CA"), "swap S7 H9").view(1)
    runs = [{found.action: found for found in estimates(view, random.Random(seed), 0.2)} for seed in range(60)]
    gaps = [run["swap H7 CA"].value - run["push"].value for run in runs]
    assert all(run["swap H7 CA"].noise == 0 for run in runs)
    assert statistics.stdev(gaps) == pytest.approx(statistics.fmean(run["push"].noise for run in runs), rel=0.25)


def test_the_race_matches_exact_chances_when_one_seat_pays_or_scores_in_each_deal():
    @cache
    def exact(lives):
        still_in = [seat for seat, left in enumerate(lives) if left >= 0]
        if len(still_in) == 1:
            return float(still_in == [0])
        return statistics.fmean(exact(tuple(n - (seat == payer) for seat, n in enumerate(lives))) for payer in still_in)

    for lives in [(3, 3, 3, 3), (0, 3, 1, -1), (2, 0, -1, -1), (-1, 1, 1, 0)]:
        assert match_chance(SCHWIMMEN, lives, 0) == pytest.approx(exact(lives), abs=0.015)
    assert match_chance(PULKO, (9, 8), 0) == pytest.approx(0.75, abs=0.02)
    assert match_chance(PULKO, (4, 4, 1), 0, time_up=True) == 0.5


def test_only_master_loads_numpy_and_numba():
    script = """
import sys, kartentisch
view = kartentisch.Match("pulko", 2, seed=1).view(1)
kartentisch.bot("beginner").choose(view), kartentisch.bot("club").choose(view), kartentisch.sample(view)
kartentisch.bot("expert").choose(view), kartentisch.bots.weigh_moves_lightly(view, {})
sys.exit("numba" in sys.modules or "numpy" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_chances_are_worse_against_masters_than_against_beginners():
    view = thirtyone("schwimmen", ["CK C9 H7", POOR, "D7 C8 S9"], "H9 S8 D10").view(0)

    def pays(level):
        return estimates(view, random.Random(1), levels={1: level, 2: level})[0].figures["pays"]

    assert pays("random") < pays("beginner") < pays("master")


def test_a_changed_effort_reaches_a_master_that_has_played_already(monkeypatch):
    master, view, asked = bots.bot("master", effort=0.01), Match("schwimmen", 2, seed=1).view(0), []
    monkeypatch.setattr(Master, "choose", lambda self, view, effort: asked.append(effort))
    master.choose(view)
    bots.set_effort(master, 0.5)
    master.choose(view)
    assert asked == [0.01, 0.5]
