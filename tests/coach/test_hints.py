import random
import re

import pytest

from kartentisch import Match
from kartentisch.bots.estimates import Estimate
from kartentisch.coach.hints import explain, hints
from kartentisch.games import GAMES
from kartentisch.text.narration import Narrator
from kartentisch.text.words import Words
from tests.rules.prepared import play, random_move, random_options, thirtyone, zuger
from tests.rules.test_zuger import HANDS, TWO_COME

NAMES = ["Anna", "Beat", "Carla", "Dora"]


def narrator_for(view, language="en"):
    return Narrator(Words(language, "coach", game=view.game), NAMES, view.seat)


def hints_for(match):
    view = match.view(match.turn)
    return hints(narrator_for(view), view)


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
    assert re.fullmatch(r"you write \d+(\.\d)? on average", come.figure), "the Puur and the Nell cannot fall"
    assert come.reason == "You have 3 trumps, the Puur, the Nell and 2 side aces."


def test_an_offer_is_compared_with_playing_on():
    best, *others = hints_for(play(zuger(HANDS), f"{TWO_COME}, offer 0/-/15 keep"))
    assert best.action == "accept"
    assert re.fullmatch(r"you write 15, which is [\d.]+ better than playing on", best.figure)
    assert sum(hint.action.startswith("offer") for hint in others) <= 1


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
            figures = {"pays": 0.1, "falls": rng.choice([0, 0.2]), "written": 3.0}
            figures |= {"gain": rng.uniform(-1, 1)} if action.verb in ("offer", "accept") else {}
            hint = explain(narrator_for(view, language), view, Estimate(action, 0, 0, figures))
            assert all(text and "{" not in text for text in (hint.move, hint.figure, hint.reason))
            verbs.add(action.verb)
            match.play(action)
    assert len(verbs) >= 4
