"""The bidding model: how likely a hand is to come, stay home or say eventuell, and what it lays away."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import comb
from typing import Final

import numpy as np

from kartentisch.bots.kernels.jit import Array
from kartentisch.bots.zuger.hand_evaluation import card_worth, chance_to_count, least_worth
from kartentisch.bots.zuger.master.batches import stoeck_in, weis_in
from kartentisch.bots.zuger.master.kernels.dealing import STRENGTH_UNIT
from kartentisch.bots.zuger.master.kernels.tricks import SUIT_SIZE, TRUMPS
from kartentisch.bots.zuger.numbering import CARDS, TRUMP, mask_of
from kartentisch.games.zuger.bessere import BESSERE
from kartentisch.games.zuger.declaring import who_plays
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.ranking import HAND_SIZE, PACK, POINTS
from kartentisch.games.zuger.state import Declaration

Said = Sequence[Declaration | None]

# By how many card points a player misjudges a hand: `club`, one who plays the cards steadily, and a stranger.
EXACT, STEADY, UNKNOWN = 0.0, 3.5, 9.0
_AT_RANDOM: Final = 0.02  # of a stranger's declarations
_STAND_IN: Final = 0.002  # `club` never declares at random, but somebody else may have spoken in its seat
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


def declaration_chances(worth: Array, before: Said, later: int, misjudgement: float) -> dict[Declaration, Array]:
    """How likely a hand of this worth is to say each thing, after `before` and with `later` speakers to come."""
    comes, dares = (_chance_to_suffice(worth - least, misjudgement) for least in least_worth(before, later))
    chances: dict[Declaration, Array] = {"come": comes, "home": 1 - dares}
    if later:
        chances["maybe"] = dares - comes
    at_random = max(_AT_RANDOM * (misjudgement / UNKNOWN) ** 2, _STAND_IN)
    return {word: (chance + at_random) / (1 + at_random * len(chances)) for word, chance in chances.items()}


def _chance_to_suffice(surplus: Array, misjudgement: float) -> Array:
    if misjudgement == EXACT:
        return 1.0 * (surplus >= 0)
    chance: Array = 0.5 + 0.5 * surplus / np.sqrt(misjudgement * misjudgement + surplus * surplus)
    return chance


def lineups(worth: Array, said: Said, misjudgements: Sequence[float]) -> Iterator[tuple[tuple[int, ...], Array]]:
    """Each way in which the declaring can go on: the places that then play, and its chance in each world."""
    place, speakers = len(said), len(misjudgements)
    if place == speakers:
        yield who_plays(tuple(range(speakers)), said), np.ones(len(worth))
        return
    for word, chance in declaration_chances(worth[:, place], said, speakers - place - 1, misjudgements[place]).items():
        for playing, onward in lineups(worth, (*said, word), misjudgements):
            yield playing, chance * onward


def with_bessere(options: ZugerOptions, hands: Array, piles: Array, rng: np.random.Generator) -> Array:
    """Each hand after laying away three cards as `club` does, and taking any three of its pile."""
    cards = 1 << np.arange(len(PACK))
    for _ in range(BESSERE):
        held = np.nonzero(hands[:, None] & cards)[1].reshape(len(hands), -1)
        lengths = np.bitwise_count(hands[:, None] >> held - held % SUIT_SIZE & TRUMPS)
        left = hands[:, None] ^ cards[held]
        hands = left[np.arange(len(hands)), (worth_of(options, left) - lengths / 10).argmax(axis=1)]
    shuffled = (rng.random((len(hands), len(PACK))) - (piles[:, None] & cards > 0)).argsort(axis=1, kind="stable")
    exchanged: Array = hands | cards[shuffled[:, :BESSERE]].sum(axis=1)
    return exchanged


def chance_of_exchange(hands: Array, piles: Array) -> Array:
    """The relative likelihood of each hand, and of its pile of cards out of play, after taking the Bessere.

    Three worthless cards of the pile were laid away, out of those and the worthless ones that the hand had already.
    """
    spare = np.bitwise_count(piles & _DISPENSABLE).astype(np.int64)
    ways: Array = spare * (spare - 1) * (spare - 2) / 6 + 0.3
    chances: Array = ways * _chances_to_keep()[np.bitwise_count(hands & _DISPENSABLE)]
    return chances


@cache
def _chances_to_keep() -> Array:
    """By the worthless cards in a hand, summed over how many of them came with the Bessere."""

    def chance(held: int, new: int) -> float:
        return comb(held, new) * comb(HAND_SIZE - held, BESSERE - new) / comb(held - new + BESSERE, BESSERE)

    return np.array([sum(chance(held, new) for new in range(min(held, BESSERE) + 1)) for held in range(HAND_SIZE + 1)])
