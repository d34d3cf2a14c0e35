"""What `master` expects of other players before the tricks: who comes with what, and what they lay away."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Final

import numpy as np

from kartentisch.bots.kernels.zuger_machine import Array
from kartentisch.bots.kernels.zuger_tricks import SUIT_SIZE, TRUMPS
from kartentisch.bots.kernels.zuger_worlds import STRENGTH_UNIT
from kartentisch.bots.zuger.appraisal import card_worth, chance_to_count, least_worth
from kartentisch.bots.zuger.masks import CARDS, TRUMP, mask_of
from kartentisch.bots.zuger.tables import stoeck_in, weis_in
from kartentisch.games.zuger.declaring import who_plays
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.ranking import POINTS
from kartentisch.games.zuger.state import Declaration

Said = Sequence[Declaration | None]

_MISJUDGEMENT: Final = 9.0
_CAPRICE: Final = 0.02
_DISPENSABLE: Final = mask_of(card for card in CARDS[TRUMP] if card_worth(card, TRUMP) < 3)


def _by_pattern(values: list[float]) -> Array:
    held = np.arange(TRUMPS + 1)[:, None] >> np.arange(SUIT_SIZE) & 1
    sums: Array = (held * np.reshape(values, (-1, 1, SUIT_SIZE))).sum(axis=2)
    return sums


_WORTH: Final = _by_pattern([card_worth(card, TRUMP) for card in CARDS[TRUMP]])
_POINTS: Final = _by_pattern([POINTS[TRUMP][card] for card in CARDS[TRUMP]])


def _add_up(table: Array, hands: Array) -> Array:
    sums: Array = np.sum([values[hands >> SUIT_SIZE * suit & TRUMPS] for suit, values in enumerate(table)], axis=0)
    return sums


def points_in(hands: Array) -> Array:
    return _add_up(_POINTS, hands)


def worth_in_tricks(hands: Array) -> Array:
    return _add_up(_WORTH, hands)


def worth_of(options: ZugerOptions, hands: Array) -> Array:
    strengths, totals = weis_in(options, hands)
    extras = totals * _chances_to_count()[strengths // STRENGTH_UNIT] + stoeck_in(options, hands)
    worth: Array = worth_in_tricks(hands) + extras * (1 if options.weis_saves else 0.5)
    return worth


@cache
def _chances_to_count() -> Array:
    return np.array([chance_to_count(points) for points in range(301)])


def declaration_chances(worth: Array, before: Said, later: int) -> dict[Declaration, Array]:
    """How likely a hand of this worth is to say each thing, after `before` and with `later` speakers to come."""
    gaps = [(worth - least) / _MISJUDGEMENT for least in least_worth(before, later)]
    comes, dares = (0.5 + 0.5 * gap / np.sqrt(1 + gap * gap) for gap in gaps)
    chances: dict[Declaration, Array] = {"come": comes, "home": 1 - dares}
    if later:
        chances["maybe"] = dares - comes
    return {word: (chance + _CAPRICE) / (1 + _CAPRICE * len(chances)) for word, chance in chances.items()}


def lineups(worth: Array, said: Said, speakers: int) -> Iterator[tuple[tuple[int, ...], Array]]:
    """Each way in which the declaring can go on: the places that then play, and its chance in each world."""
    if len(said) == speakers:
        yield who_plays(tuple(range(speakers)), said), np.ones(len(worth))
        return
    for word, chance in declaration_chances(worth[:, len(said)], said, speakers - len(said) - 1).items():
        for playing, onward in lineups(worth, (*said, word), speakers):
            yield playing, chance * onward


def chance_to_be_left(pile: Array) -> Array:
    """In proportion, how likely these cards are to be out of play, when three of them were laid away as worthless."""
    spare = np.bitwise_count(pile & _DISPENSABLE).astype(np.int64)
    ways: Array = spare * (spare - 1) * (spare - 2) / 6 + 0.3
    return ways
