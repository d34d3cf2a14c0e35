import random
import re
from dataclasses import replace

import pytest

from kartentisch import Match, bot, sample
from kartentisch.bots.estimates import Estimate
from kartentisch.coach.advice import advised, weigh
from kartentisch.coach.hints import hints, side_by_side
from kartentisch.core.actions import Action
from kartentisch.games import GAMES
from kartentisch.text.narration import Narrator
from kartentisch.text.words import Words
from tests.bots.test_zuger_players import MIDDLING, POOR, STRONG
from tests.rules.prepared import play, random_move, random_options, thirtyone, zuger
from tests.rules.test_zuger import HANDS, TWO_COME

NAMES = ["Anna", "Beat", "Carla", "Dora"]


def narrator_for(view, language="en"):
    return Narrator(Words(language, "coach", game=view.game), NAMES, view.seat)


def hints_for(match):
    view = match.view(match.turn)
    return hints(narrator_for(view), view, dict.fromkeys(range(len(view.scores)), "club"))


def figure_in(hint):
    """What a reader compares, so that more is better; `None` for a verdict without a number."""
    if found := re.match(r"you write (as much|([\d.]+) (more|less))", hint.figure):
        return float(found[2] or 0) * (-1 if found[3] == "less" else 1)
    if found := re.match(r"you (pay|get the stroke) in (\d+)", hint.figure):
        return int(found[2]) * (-1 if found[1] == "pay" else 1)
    assert hint.figure in ("about as good", "worse for the match as a whole")
    return None


def test_a_free_31_is_the_first_hint():
    best, *others = hints_for(thirtyone("schwimmen", ["HA HK S7", "C7 D8 S9"], "HQ C8 D9"))
    assert (best.action, best.move) == ("swap S7 HQ", "Swap the 7 of spades for the queen of hearts")
    assert best.figure == "you pay in 0 of 100 deals"
    assert best.reason == "That lifts your 21 to 31 in hearts, Schnauz."
    assert len(others) == 2


def test_a_hint_does_not_depend_on_cards_that_the_seat_cannot_know():
    against_weak, against_strong = (
        thirtyone("pulko", ["HA H9 S7", other], "D7 C8 D9") for other in ("C7 D8 S9", "CK CQ CJ")
    )
    assert hints_for(against_weak) == hints_for(against_strong)


def test_coming_shows_the_chance_to_fall_and_what_the_hand_has():
    come = next(hint for hint in hints_for(play(zuger(HANDS), "come")) if hint.action == "come")
    assert re.fullmatch(r"you write [\d.]+ more than the others on average", come.figure), (
        "the Puur and the Nell cannot fall"
    )
    assert come.reason == "You have 3 trumps, the Puur, the Nell and 2 side aces."


def test_accepting_and_declining_are_told_in_the_same_terms():
    accept, decline = hints_for(play(zuger(HANDS), f"{TWO_COME}, offer 0/-/15 keep"))
    assert (accept.action, decline.action) == ("accept", "decline")
    assert re.fullmatch(r"you write [\d.]+ more than the others on average", accept.figure)
    assert figure_in(accept) > figure_in(decline)


def test_an_offer_is_named_only_if_it_is_the_advice_and_may_well_be_taken():
    view = play(zuger([POOR, STRONG, MIDDLING]), "come, come, home, no-weis, no-weis").view(0)
    found = weigh(view)
    greedy = next(each for each in found if each.action == "offer 15/0/- keep")
    assert greedy.figures["agreed"] < 0.05
    assert advised(view, [replace(greedy, value=99), *found]).action != greedy.action
    assert not any(hint.action.startswith("offer") for hint in hints(narrator_for(view), view)[1:])


@pytest.mark.parametrize(
    ("game", "seats"), [("schwimmen", 3), ("pulko", 3), ("31er-jass", 2), ("zuger", 2), ("zuger", 3)]
)
def test_figures_side_by_side_agree_with_the_order(game, seats):
    rng, club, compared = random.Random(game), bot("club"), 0
    match = None
    while compared < 40:
        if match is None or match.turn is None:
            match = Match(game, seats, options={} if game == "zuger" else {"lives": 1, "target": 3}, seed=compared)
        view = match.view(match.turn)
        if len(view.legal) > 1 and (view.phase == "bargaining" or rng.random() < 0.15):
            best, *others = map(figure_in, hints_for(match))
            figures = [best, *(figure for figure in others if figure is not None)]
            assert figures == sorted(figures, reverse=True)
            compared += len(figures) - 1
        match.play(club.choose(view))


def test_a_move_that_is_better_for_the_deal_but_worse_for_the_match_is_not_given_the_better_figure():
    view = thirtyone("pulko", ["HA H9 S7", "C7 D8 S9"], "D7 C8 D9").view(0)
    best, close, worse = (
        Estimate(action, value, 0.001, 0.002, {"scores": chance})
        for action, value, chance in zip(view.legal, (0.5, 0.499, 0.4), (0.3, 0.31, 0.6), strict=False)
    )
    assert [hint.figure for hint in side_by_side(narrator_for(view), view, [best, close, worse], [], light=False)] == [
        "you get the stroke in 30 of 100 deals",
        "about as good",
        "worse for the match as a whole",
    ]


def test_the_chance_to_fall_is_that_of_a_player_who_goes_on_like_club():
    """A player who searched at every turn would fall far less often with these cards."""
    hands = ["H6 H8 CA C9 C7 SA SQ S8 S6 DK D9 D7", "HJ HQ H7 CK CJ C8 SK S10 S7 DQ D10 D6"]
    hands.append("CQ C10 C6 SJ S9 DA DJ D8 H9 HA HK H10")
    match = play(zuger(hands, bargaining=False, compulsory=["H"]), "no-weis, no-weis, no-weis")
    view, club, falls = match.view(0), bot("club"), 0
    hint = hints_for(match)[0]
    for seed in range(400):
        imagined = play(sample(view, seed=seed), hint.action)
        while (seen := imagined.view(imagined.turn)).deal == 1:
            imagined.play(club.choose(seen))
        falls += seen.last_result.entries[0].fell
    stated = int(re.search(r"fall in (\d+) of 100", hint.figure)[1])
    assert stated > 15
    assert stated == pytest.approx(falls / 4, abs=6)


def test_the_chances_are_worse_against_masters():
    view = play(zuger([POOR, STRONG, MIDDLING]), "come, come, come, no-weis, no-weis, no-weis").view(0)
    against = {level: weigh(view, dict.fromkeys(range(3), level))[0].figures["falls"] for level in ("club", "master")}
    assert against["club"] < against["master"] <= 1


def test_the_bessere_hint_says_whether_to_take_them_and_which_three_go():
    match = zuger(["H6 HA H10 CA CK CQ CJ S6 S8 D6 D8 DA", "C6 C7 C9 S7 S9 SJ SQ D7 D9 DJ DQ H7"], "HJ SA SK S10")
    best, *others = hints_for(match)
    assert re.fullmatch(r"Take the Bessere, and lay away the [68] of \w+, [68] of \w+ and [68] of \w+", best.move)
    assert best.reason == "You keep 3 trumps, 2 side aces and a Weis of 50."
    assert len({hint.move for hint in (best, *others)}) == 3
    assert "Leave the Bessere" in [hint.move for hint in others]
    match.play(best.action)
    assert re.fullmatch(r"Lay away the [68] of \w+ and [68] of \w+", hints_for(match)[0].move)
    assert play(match, ", ".join(best.rest)).turn == 1


def test_a_hint_that_breaks_up_a_good_hand_says_so_and_what_it_prevents():
    best, *_ = hints_for(play(thirtyone("schwimmen", ["SQ H7 D8", "CK CA C7"], "SA SK H8"), "swap-all"))
    assert re.fullmatch(
        r"That breaks up your 28, and leaves you \d+ in \w+\. "
        r"It keeps the queen of spades from Anna, who has picked up the king of spades and ace of spades\. "
        r"With “.+”, you pay in (9\d|100) of 100 deals\.",
        best.reason,
    )


def test_in_a_tie_the_hint_keeps_the_ace():
    match = play(thirtyone("pulko", ["DA SK S9", "HA HJ H8"], "H9 S8 C8", scores=[3, 2]), "swap DA S8")
    assert hints_for(match)[0].action in ("swap H8 H9", "knock")
    view = match.view(1)
    by_a_hair = {"swap HA H9": 0.5001, "swap H8 H9": 0.5}
    found = [Estimate(action, by_a_hair.get(action, 0), 0, 0.001, {"scores": 1}) for action in view.legal]
    assert advised(view, sorted(found, key=lambda each: -each.value)).action == "swap H8 H9"


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("game", GAMES)
def test_every_legal_move_has_words(game, language):
    rng, verbs = random.Random(game), set()
    for seats in (2, 3, 4) * 2:
        match = Match(game, seats, options=random_options(game, seats, rng), seed=rng.getrandbits(32))
        for _ in range(60):
            if match.turn is None:
                break
            view = match.view(match.turn)
            action = random_move(view.legal, rng)
            at_zuger = {"falls": rng.choice([0, 0.2]), "lead": rng.choice([-1, 0, 2.5])}
            figures = at_zuger if view.family == "zuger" else {"pays": 0.1}
            move, *others = (Estimate(each, 0, 0, 0, figures) for each in (action, *view.legal))
            (hint,) = side_by_side(narrator_for(view, language), view, [move], others)
            assert all(text and "{" not in text for text in (hint.move, hint.figure, hint.reason))
            verbs.add(action.verb)
            match.play(action)
    assert len(verbs) >= 4


def test_a_hand_is_broken_up_only_for_a_better_figure_and_the_hint_says_what_that_prevents():
    view = thirtyone("schwimmen", ["H8 H9 HA", "C7 D8 S9"], "D9 D7 SK", dealer_choice=False).view(0)

    def found(pays):
        moves = (("swap H8 SK", 0.6, pays), ("push", 0.5, 0.2))
        return [Estimate(Action(text), value, 0.001, 0.002, {"pays": chance}) for text, value, chance in moves]

    assert [advised(view, found(pays)).action for pays in (1, 0.1)] == ["push", "swap H8 SK"]
    hint = side_by_side(narrator_for(view), view, found(0.1), found(0.1))[0]
    assert "keeps the others from making a better hand with the king of spades" in hint.reason
