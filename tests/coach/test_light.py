"""The lighter coach, which a device has."""

import random
from statistics import correlation, fmean

import pytest

from kartentisch import Match, bot
from kartentisch.bots import weigh_moves, weigh_moves_lightly
from kartentisch.coach.advice import advised, weigh
from kartentisch.coach.hints import hints
from kartentisch.games import GAMES
from tests.bots.test_zuger_players import MIDDLING, POOR, STRONG
from tests.coach.test_hints import figure_in, narrator_for
from tests.rules.prepared import play, random_move, random_options, thirtyone, zuger
from tests.rules.test_zuger import HANDS, TWO_COME


def light_hints(match):
    view = match.view(match.turn)
    return hints(narrator_for(view), view, light=True)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("game", GAMES)
def test_it_has_a_figure_for_every_move_and_a_hint_that_can_be_played(game, seats):
    rng, phases = random.Random(seats), set()
    for seed in range(4):
        match = Match(game, seats, options=random_options(game, seats, rng), seed=seed)
        while match.turn is not None and (view := match.view(match.turn)).deal < 4:
            if view.phase not in phases or rng.random() < 0.1:
                phases.add(view.phase)
                assert sorted(each.action for each in weigh_moves_lightly(view, {})) == sorted(view.legal)
                told = light_hints(match)
                assert all(hint.light and {hint.action, *hint.rest} <= set(view.legal) for hint in told)
                figures = [figure for hint in told if (figure := figure_in(hint)) is not None]
                assert figures == sorted(figures, reverse=True)
            match.play(random_move(match.legal, rng))
    assert phases & {"turn", "tricks"}


def test_it_takes_a_free_31():
    best = light_hints(thirtyone("schwimmen", ["HA HK S7", "C7 D8 S9"], "HQ C8 D9"))[0]
    assert (best.action, best.figure) == ("swap S7 HQ", "you pay in 0 of 100 deals")


@pytest.mark.parametrize(
    ("game", "seats", "seed", "moves", "top"),
    [("pulko", 2, 1, 20, "swap C10 D7"), ("schwimmen", 9, 0, 26, "swap C8 S10")],
)
def test_it_does_not_leave_three_of_a_kind_in_the_middle(game, seats, seed, moves, top):
    match = Match(game, seats, seed=seed)
    for _ in range(moves):
        match.play(bot("club").choose(match.view(match.turn)))
    view = match.view(match.turn)
    assert advised(view, weigh(view, light=True)).action == top


def test_it_comes_with_a_strong_hand_and_tells_a_good_split_from_a_bad_one():
    assert light_hints(zuger([STRONG, POOR, MIDDLING]))[0].action == "come"
    assert light_hints(play(zuger([STRONG, POOR, MIDDLING]), "come"))[0].action != "come"
    assert light_hints(play(zuger(HANDS), f"{TWO_COME}, offer 0/-/15 keep"))[0].action == "accept"
    assert light_hints(play(zuger(HANDS), f"{TWO_COME}, offer 15/-/fall keep"))[0].action == "decline"


@pytest.mark.parametrize(
    ("game", "chance"), [("schwimmen", "pays"), ("pulko", "scores"), ("31er-jass", "pays"), ("zuger", "falls")]
)
def test_its_chances_are_close_to_the_searchs(game, chance):
    options = {"bargaining": False, "compulsory": list("CSHD")} if game == "zuger" else {}
    levels, club, rng, pairs = dict.fromkeys(range(3), "club"), bot("club"), random.Random(0), []
    for seed in range(40):
        match = Match(game, 3, options=options, seed=seed)
        for _ in range(rng.randrange(12)):
            match.play(club.choose(match.view(match.turn)))
        view = match.view(match.turn)
        searched = {each.action: each.figures[chance] for each in weigh_moves(view, rng, 0.25, levels)}
        pairs += [(each.figures[chance], searched[each.action]) for each in weigh_moves_lightly(view, levels)]
    light, full = zip(*pairs, strict=True)
    # No closer, since the search often reads the very cards from `club`'s fixed habits.
    assert fmean(light) == pytest.approx(fmean(full), abs=0.02)
    assert correlation(light, full) > 0.75
