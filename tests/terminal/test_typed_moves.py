import random
from contextlib import suppress
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kartentisch import IllegalAction, Match
from kartentisch.core.cards import Card
from kartentisch.core.shuffles import SeededShuffle
from kartentisch.games import GAMES, Setup
from kartentisch.match.position import Position
from kartentisch.terminal.board import Board
from kartentisch.terminal.typed_moves import read_move
from kartentisch.text.narration import Narrator
from kartentisch.text.words import Words

WORDS = Words("en", "terminal", game="schwimmen")


@cache
def positions() -> list[Position]:
    """Two of each kind of moment that random play reaches."""
    found: dict[object, list[Position]] = {}
    for game in GAMES:
        for seats in (2, 3, 4):
            setup, shuffle, rng = Setup.checked(game, seats, {"target": 20}), SeededShuffle(seats), random.Random(1)
            position = Position.start(setup, setup.standing(), shuffle).position
            while position.turn is not None:
                found.setdefault((game, frozenset(action.verb for action in position.legal)), []).append(position)
                position = position.play(rng.choice(position.legal), shuffle).position
    return [position for alike in found.values() for position in alike[:2]]


def turn_view(game: str):
    match = Match(game, 3, seed=1, options={"dealer_choice": False})
    middle = (Card.DA,) if game == "31er-jass" else (Card.DA, Card.SJ, Card.C9)
    return replace(match.view(match.turn), hand=(Card.H7, Card.HK, Card.CQ), middle=middle)


def trick_view(seats: int, dealer: int):
    match = Match("zuger", seats, seed=1, dealer=dealer)
    while match.view(None).phase != "tricks":
        match.play(match.legal[0])
    return match.view(match.turn)


def test_every_legal_action_is_read_from_its_own_text():
    for position in positions():
        view = position.view(position.turn)
        assert [read_move(action.upper(), view, WORDS) for action in view.legal] == [[a] for a in view.legal]


@pytest.mark.parametrize("language", ["en", "de", "de-CH"])
def test_every_choice_can_be_typed_as_it_is_listed(language):
    for position in positions():
        words, view = Words(language, "terminal", game=position.setup.game), position.view(position.turn)
        board = Board(Narrator(words, "ABCD"), signs=True)
        for action in (action for action in view.legal if action.verb != "offer"):
            assert read_move(board.label(action, view), view, words) == [action]


@pytest.mark.parametrize(
    ("game", "typed", "action"),
    [
        ("schwimmen", "Herz 7 gegen Karo Ass", "swap H7 DA"),
        ("schwimmen", "ich tausche ♦A für ♥7", "swap H7 DA"),
        ("schwimmen", "7h -> ad", "swap H7 DA"),
        ("schwimmen", "H7 HK CQ DA SJ C9", "swap-all"),
        ("schwimmen", "Klopfen!", "knock"),
        ("schwimmen", "ich schiebe", "push"),
        ("pulko", "Ich passe", "knock"),
        ("31er-jass", "Rosen Sieben", "swap H7 DA"),
    ],
)
def test_moves_in_the_players_words(game, typed, action):
    assert read_move(typed, turn_view(game), WORDS) == [action]


@pytest.mark.parametrize(
    ("typed", "cause"), [("pass", "“Knock” or “Push”"), ("H7", "two cards"), ("swap", "Name a card")]
)
def test_an_unclear_move_is_not_guessed(typed, cause):
    with pytest.raises(ValueError, match=cause):
        read_move(typed, turn_view("schwimmen"), WORDS)


@pytest.mark.parametrize(
    ("seats", "dealer", "typed", "action"),
    [
        (2, 0, "10:5", "offer 5/10 keep"),
        (2, 1, "teilen 10 zu 5", "offer 10/5 keep"),
        (2, 0, "offer 7 7 halve", "offer 7/7 halve"),
        (3, 1, "teilen halb:fällt:halb", "offer fall/half/half keep"),
        (4, 1, "offer 3 half half", "offer half/-/3/half keep"),
    ],
)
def test_the_offerers_share_comes_first(seats, dealer, typed, action):
    assert read_move(typed, trick_view(seats, dealer), WORDS) == [action]


PIECES = [
    "swap",
    "offer",
    "ich",
    "play",
    "halve",
    "half",
    "weis",
    "7",
    "15",
    "/",
    ":",
    "-",
    "HA",
    "Herz",
    "as",
    "♦",
    " ",
]


@given(st.data(), st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=7), st.sampled_from(["", " "]))
def test_any_text_is_a_legal_move_or_is_refused(data, pieces, joint):
    position = data.draw(st.sampled_from(positions()))
    try:
        actions = read_move(joint.join(pieces), position.view(position.turn), WORDS)
    except ValueError as error:
        assert str(error).endswith(".")
    else:
        with suppress(IllegalAction):
            assert position.check(actions[0]) in position.legal
