import random
import subprocess
import sys
from dataclasses import replace
from functools import cache
from statistics import fmean, stdev

import numpy as np
import pytest

from bench.rivals_zuger import RIVALS
from kartentisch import Match, bot
from kartentisch.bots.zuger import estimates, sample
from kartentisch.bots.zuger.master.batches import MASTER_POLICY, NETS, SOFT_NETS
from kartentisch.bots.zuger.master.bidding_model import worth_of
from kartentisch.bots.zuger.master.bidding_search import BiddingSearch
from kartentisch.bots.zuger.master.kernels.rollout_policy import RANDOM_POLICY
from kartentisch.bots.zuger.master.opponent_model import POLICIES, OpponentModel
from kartentisch.bots.zuger.master.trick_search import TrickSearch
from kartentisch.bots.zuger.master.value_function import Entries
from kartentisch.games.zuger.previews import preview
from tests.rules.prepared import play, random_move, random_options, zuger

EFFORT = 0.1
SOUND = ["club", "expert", "master"]
# Rosen is trump, and nobody has a Weis.
STRONG = "HJ H9 HA HQ H7 CA CK SA SK DA DQ C6"
POOR = "C7 C9 CJ S6 S8 S10 SQ D6 D7 D9 DJ CQ"
MIDDLING = "C8 C10 S7 S9 SJ D8 D10 DK HK H10 H8 H6"


def choice(level, match, effort=0.3):
    return bot(level, seed=0, effort=effort).choose(match.view(match.turn))


def finish(match, players):
    while match.turn is not None:
        match.play(players[match.turn].choose(match.view(match.turn)))
    return match


def leads(make_player, make_rival, deals, seats=3, **options):
    """The player's slate points over its rivals', one deal at a time, with the same shuffle in every seat."""
    found = []
    for deal in range(deals):
        seat, match = deal % seats, Match("zuger", seats, options=options, seed=deal // seats)
        players = [make_player() if place == seat else make_rival() for place in range(seats)]
        while (view := match.view(match.turn)).deal == 1:
            match.play(players[match.turn].choose(view))
        found.append(match.scores[seat] - (sum(match.scores) - match.scores[seat]) / (seats - 1))
    return fmean(found)


def level(name):
    rng = random.Random(name)
    return lambda: bot(name, seed=rng.getrandbits(32), effort=EFFORT)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_bots_alone_finish_a_match_under_any_options(seats):
    rng = random.Random(seats)
    for seed in range(6):
        game = rng.choice(["zuger", "zuger-fabrik"])
        pool = [
            bot(name, seed=seed, effort=0.02) for name in ("random", "beginner", "club", "expert", "master", "master")
        ]
        players = rng.sample([*pool, rng.choice(RIVALS)()], seats)
        assert finish(Match(game, seats, options=random_options(game, seats, rng), seed=seed), players).winners


@pytest.mark.parametrize(
    ("better", "worse", "deals", "least"),
    [
        ("beginner", "random", 60, 2),
        ("club", "beginner", 240, 0.5),
        ("expert", "club", 120, 1),
        ("master", "club", 60, 2),
    ],
)
def test_each_level_writes_more_than_the_one_below(better, worse, deals, least):
    assert leads(level(better), level(worse), deals) > least


def test_only_master_loads_numpy_and_numba():
    code = """import sys, kartentisch
match = kartentisch.Match("zuger", 3, options={"target": 10})
while match.turn is not None:
    match.play(kartentisch.bot(("beginner", "club", "expert")[match.turn]).choose(match.view(match.turn)))
sys.exit("numba" in sys.modules or "numpy" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_the_same_seed_and_view_give_the_same_figures_whatever_the_hidden_cards():
    match = play(zuger([STRONG, POOR, MIDDLING]), "come, come, come, no-weis, no-weis, no-weis")
    other = sample(match.view(0), random.Random(0))
    assert other.view(1).hand != match.view(1).hand
    assert estimates(match.view(0), random.Random(1), EFFORT) == estimates(other.view(0), random.Random(1), EFFORT)


@pytest.mark.parametrize("name", SOUND)
def test_comes_with_a_strong_hand_and_stays_home_with_a_hopeless_one(name):
    assert choice(name, zuger([STRONG, POOR, MIDDLING])) == "come"
    assert choice(name, play(zuger([POOR, STRONG, MIDDLING]), "come")) == "come"
    assert choice(name, play(zuger([STRONG, POOR, MIDDLING]), "come")) != "come"
    assert choice(name, play(zuger([STRONG, POOR, MIDDLING]), "home, home")) == "come"


@pytest.mark.parametrize("name", SOUND)
def test_takes_the_bessere_robs_the_puur_and_announces(name):
    match = zuger(["H6 HA H10 CA CK CQ CJ S6 S8 D6 D8 DA", "C6 C7 C9 S7 S9 SJ SQ D7 D9 DJ DQ H7"], "HJ SA SK S10")
    for _ in range(3):
        action = choice(name, match)
        assert action.cards[0] in ("S6", "S8", "D6", "D8")
        match.play(action)
    assert choice(name, play(match, "keep, come, come")) == "rob"
    assert choice(name, play(match, "rob")) == "weis"


@pytest.mark.parametrize("name", SOUND)
def test_the_last_in_the_standing_compels_when_only_a_fall_can_help(name):
    assert choice(name, Match("zuger", 3, scores=[92, 103, 102], seed=0), effort=1) == "compel"


@pytest.mark.parametrize("name", SOUND)
def test_secures_its_21_when_it_can(name):
    hands = [
        "CA CK CJ C9 HJ H9 HQ H7 SA SK DA DQ",
        "C10 C7 C8 S7 S9 SJ D8 D10 DK HK H10 HA",
        "CQ C6 S6 S8 S10 SQ D6 D7 D9 DJ H8 H6",
    ]
    match = zuger(hands, bargaining=False)
    play(match, "come, come, come, no-weis, no-weis, no-weis, play CA, play C10")
    assert choice(name, match) in ("play H6", "play H8")


@pytest.mark.parametrize("name", SOUND)
def test_never_lets_a_trick_go_that_saves_it_and_then_falls(name):
    chances = 0
    for seed in range(25):
        match, passed = Match("zuger", 3, options={"bargaining": False, "compulsory": list("CSHD")}, seed=seed), False
        players = [bot(name, seed=seed, effort=EFFORT), bot("club"), bot("club")]
        while (view := match.view(match.turn)).deal == 1:
            if match.turn == 0 and len(view.trick) == 2 and view.card_points[0] < 21:
                ahead = [play(sample(view, random.Random(0)), action).view(0) for action in view.legal]
                passed |= any(after.card_points[0] >= 21 for after in ahead)
            match.play(players[match.turn].choose(view))
        chances += passed
        assert not (passed and view.last_result.entries[0].fell)
    assert chances > 5


@pytest.mark.parametrize("name", SOUND)
def test_refuses_a_bad_split_and_accepts_a_good_one(name):
    def answer(offer):
        return choice(
            name,
            play(
                zuger([MIDDLING.replace("H6", "C6"), POOR, STRONG.replace("C6", "H6")]),
                f"come, home, come, no-weis, no-weis, {offer}",
            ),
        )

    assert answer("offer 10/-/5 keep") != "accept"
    assert answer("offer fall/-/15 keep") == "accept"


class Haggler:
    """Plays as `club` and accepts nothing. If `greedy`, it asks for twelve whenever it may."""

    def __init__(self, *, greedy):
        self._club, self._greedy, self.offers_heard = bot("club"), greedy, []

    def choose(self, view):
        offers = [action for action in view.legal if action.verb == "offer"]
        if view.offer:
            self.offers_heard.append((view.deal, view.offer.seat))
            return "decline"
        if offers and self._greedy and len(view.tricks) < 2:
            return next(action for action in offers if preview(view, action).shares[view.seat] == 12)
        return self._club.choose(replace(view, legal=view.legal[: len(view.legal) - len(offers)]))


class SteadyMaster:
    """Draws the same random numbers at every move, so that its cards are the same with bargaining and without."""

    def choose(self, view):
        return bot("master", seed=0, effort=EFFORT / 2).choose(view)


@cache
def lead_without_haggling(seats):
    return leads(level("club"), SteadyMaster, 12, seats, bargaining=False)


@pytest.mark.parametrize("seats", [2, 3])
@pytest.mark.parametrize("greedy", [True, False], ids=["only lopsided offers", "accepts none"])
def test_haggling_gains_nothing_against_master(greedy, seats):
    haggling = leads(lambda: Haggler(greedy=greedy), SteadyMaster, 12, seats)
    assert haggling <= lead_without_haggling(seats)


@pytest.mark.parametrize("name", ["beginner", *SOUND])
def test_offers_but_never_twice_in_a_deal(name):
    stubborn = [Haggler(greedy=False), Haggler(greedy=False)]
    target = 600 if name == "expert" else 150  # it seldom does as well by a fair split as by playing on
    finish(Match("zuger", 3, options={"target": target}, seed=2), [bot(name, seed=0, effort=0.05), *stubborn])
    heard = stubborn[0].offers_heard + stubborn[1].offers_heard
    assert 0 < len(heard) == len(set(heard))


def test_master_counters_an_offer_now_and_then():
    answers = []
    for seed in range(30):
        match = Match("zuger", 2, options={"compulsory": list("CSHD")}, seed=seed)
        while (view := match.view(match.turn)).phase != "tricks":
            match.play(bot("club").choose(view))
        match.play(Haggler(greedy=True).choose(view))
        answers.append(bot("master", seed=seed, effort=EFFORT).choose(match.view(match.turn)).verb)
    assert 3 <= answers.count("offer") <= 15


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_estimates_cover_every_legal_move_in_every_phase(seats):
    rng, phases = random.Random(seats), set()
    for seed in range(8):
        match = Match("zuger-fabrik", seats, options=random_options("zuger-fabrik", seats, rng), seed=seed)
        while match.turn is not None:
            view = match.view(match.turn)
            if view.phase not in phases or rng.random() < 0.1:
                found = estimates(view, rng, 0.02)
                assert sorted(estimate.action for estimate in found) == sorted(view.legal)
                assert found[0].value == max(estimate.value for estimate in found)
                assert all(0 <= e.figures["falls"] <= 1 and "lead" in e.figures for e in found)
                phases.add(view.phase)
            match.play(random_move(match.legal, rng))
    assert phases >= {"obligatorisch", "declaring", "announcing", "tricks", "bargaining"}


def test_an_estimate_says_what_staying_home_and_a_split_write():
    match = zuger([POOR, STRONG, MIDDLING])
    found = {e.action: e.figures for e in estimates(match.view(0), random.Random(0), EFFORT)}
    assert (found["home"]["falls"], found["home"]["written"]) == (0, 0)
    assert found["come"]["falls"] > 0.5
    play(match, "come, come, home, no-weis, no-weis")
    found = {e.action: e.figures for e in estimates(match.view(0), random.Random(0), EFFORT)}
    split, best_card = found["offer 7/7/- keep"], max(found[move]["lead"] for move in found if move.verb == "play")
    assert split["written"] == pytest.approx(7)
    assert split["lead"] - best_card > 5


def test_noise_is_how_much_a_gap_differs_from_one_search_to_the_next():
    match, club, ratios = Match("zuger", 3, options={"bargaining": False}, seed=5), bot("club"), []
    while len(ratios) < 6:
        view = match.view(match.turn)
        if view.phase == "tricks" and not view.trick and len(view.tricks) in (0, 3, 6):
            runs = [{e.action: e for e in estimates(view, random.Random(seed), EFFORT)} for seed in range(15)]
            best, *_, worst = sorted(view.legal, key=lambda action: -fmean(run[action].value for run in runs))
            spread = stdev(run[best].value - run[worst].value for run in runs)
            ratios.append(spread / fmean(run[worst].noise for run in runs))
        match.play(club.choose(view))
    assert 0.7 < fmean(ratios) < 1.4


def test_master_learns_who_plays_as_club_and_who_at_random():
    match, opponents = (
        Match("zuger", 3, options={"bargaining": False, "compulsory": list("CSHD")}, seed=0),
        OpponentModel(),
    )
    players = [bot("club"), bot("club"), bot("random", seed=0)]
    while (view := match.view(match.turn)).deal < 5:
        opponents.learn(view)
        match.play(players[match.turn].choose(view))
    assert opponents.of(1).argmax() == NETS.index("club")
    assert opponents.of(2).argmax() == list(POLICIES).index(RANDOM_POLICY)


def test_a_master_is_read_with_doubt_but_expected_to_play_its_best():
    match, club = Match("zuger", 3, options={"bargaining": False, "compulsory": list("CSHD")}, seed=0), bot("club")
    while len((view := match.view(match.turn)).tricks) < 2:
        match.play(club.choose(view))
    opponents = OpponentModel({seat: "master" for seat in range(3) if seat != view.seat})
    search = TrickSearch(view, np.random.default_rng(0), EFFORT, opponents)
    assert set(search.draw_policies(1)[0]) == {MASTER_POLICY, len(NETS) + SOFT_NETS.index("master")}
    assert (search.tables["policy"] == MASTER_POLICY).all()


def test_a_steady_players_eventuell_is_believed_more_than_a_beginners():
    view = play(zuger([MIDDLING, POOR, STRONG]), "maybe").view(1)

    def share_of_strong_hands(level):
        search = BiddingSearch(view, np.random.default_rng(0), 1, OpponentModel({0: level}))
        return (worth_of(view.options, search._hands[:, 0]) > 50).mean()

    assert share_of_strong_hands("club") < share_of_strong_hands("master") < share_of_strong_hands("beginner") / 2


@pytest.mark.parametrize(
    ("rivals", "odds"), [(("club", "expert"), 1), (("master", "club"), 1.4), (("master", "master"), 1.8)]
)
def test_an_own_fall_weighs_more_against_rivals_who_search(rivals, odds):
    view = zuger([MIDDLING, POOR, STRONG]).view(0)
    search = BiddingSearch(view, np.random.default_rng(0), EFFORT, OpponentModel(dict(enumerate(rivals, 1))))
    written = np.array([[[-10, 7, 7], [4, 5, 5], [4, -10, 10]]])
    entries = Entries(written, written < 0, written)
    plain, valued = search.value_function.forecast(entries, 1), search.valued(entries, 1)
    assert valued.value.mean() == pytest.approx(np.average(plain.value[0], weights=[odds, 1, 1]))
    assert (valued.fell == plain.fell).all()
