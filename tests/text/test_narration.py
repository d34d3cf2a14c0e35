import random
from dataclasses import replace
from typing import get_args

import pytest

from kartentisch.core.events import EventKind
from kartentisch.core.shuffles import SeededShuffle
from kartentisch.games import Setup
from kartentisch.games.zuger.options import ZUGER
from kartentisch.games.zuger.scoring import INHERITED, alone, played_out, shared
from kartentisch.match.position import Position
from kartentisch.text.catalogue import LANGUAGES
from kartentisch.text.families import result_lines
from kartentisch.text.narration import Narrator
from kartentisch.text.words import Words
from kartentisch.text.zuger.results import working
from tests.rules.prepared import play, thirtyone, zuger
from tests.rules.test_zuger import ALL_COME, HANDS

TRICKS_ONLY = replace(ZUGER, weis_saves=False)


@pytest.mark.parametrize(
    ("entry", "factor", "text"),
    [
        (played_out(ZUGER, 57, 50), 1, "57 in tricks + 50 Weis = 107, write 10"),
        (played_out(ZUGER, 59), 4, "59 in tricks, gives 5; 5 × 4 = 20"),
        (shared(ZUGER, 7, odd_point=True), 2, "share 7 + 1 for the Puur = 8; 8 × 2 = 16"),
        (replace(played_out(ZUGER, 91), due=9, written=2), 1, "91 in tricks, gives 9; only 2 left to make"),
        (played_out(ZUGER, 20), 2, "20 in tricks, under 21: falls, -10; -10 × 2 = -20"),
        (played_out(TRICKS_ONLY, 9, 50), 1, "9 in tricks + 50 Weis = 59, but under 21 in tricks: falls, -5"),
        (shared(ZUGER, 7, 2, 20, odd_point=True), 1, "share 7 + 1 for the Puur + 2 Weis + 2 Stöck = 12"),
        (shared(ZUGER, None), 1, "falls as agreed, -10"),
        (alone(64, 0, 20), 1, "64 in hand + 20 Stöck = 84, and 10 extra for playing alone, write 18"),
        (replace(INHERITED, due=10, written=4), 1, "deals and inherits 10; only 4 left to make"),
    ],
)
def test_an_entrys_working(entry, factor, text):
    assert working(Words("en", game="zuger"), entry, factor) == text


def test_a_knocker_who_pays_double_is_not_said_to_pay_a_life():
    match = play(thirtyone("schwimmen", ["H7 S8 C9", "DA DK D7"], knocker_pays_double=True), "knock, push")
    told = " ".join(result_lines(Narrator(Words("en", game="schwimmen"), ["Anna", "Beat"]), match.view(0).last_result))
    assert "Anna has knocked with the lowest hand, 9, and pays double." in told
    assert "a life" not in told


def test_the_last_tricks_five_are_named():
    match = play(zuger(HANDS, bargaining=False), ALL_COME)
    while (result := match.view(0).last_result) is None:
        match.play(match.legal[0])
    told = result_lines(Narrator(Words("en", game="zuger"), "ABC", you=result.last_trick.winner), result)
    assert "Your tricks include 5 for the last one." in told


def random_events(game: str, seats: int, options: dict[str, object], seed: int):
    setup, shuffle, rng = Setup.checked(game, seats, options), SeededShuffle(seed), random.Random(seed)
    advance = Position.start(setup, setup.standing(), shuffle)
    while True:
        yield from advance.events_for(0)
        if advance.position.turn is None:
            return
        legal = advance.position.legal
        verb = rng.choice(sorted({action.verb for action in legal}))
        advance = advance.position.play(rng.choice([action for action in legal if action.verb == verb]), shuffle)


def test_random_matches_are_told_in_whole_sentences():
    tables = [
        ("schwimmen", 2, {"ties": "cut", "knocker_pays_double": True}),
        ("pulko", 4, {"target": 3}),
        ("31er-jass", 11, {"lives": 1}),
        ("zuger", 2, {"target": 30}),
        ("zuger-fabrik", 4, {"target": 60}),
    ]
    kinds = set()
    for seed, language in enumerate(LANGUAGES * 2):
        for game, seats, options in tables:
            narrator = Narrator(Words(language, game=game), "ABCDEFGHIJK"[:seats], you=0)
            for event in random_events(game, seats, options, seed):
                kinds.add(event.kind)
                for line in result_lines(narrator, event.result) if event.kind == "scored" else [narrator.event(event)]:
                    assert not any(gap in line.strip() for gap in ("None", "  ", " .", "()")), line
    assert len(kinds) > 0.8 * len(get_args(EventKind))
