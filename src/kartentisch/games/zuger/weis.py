"""Weis and Stöck: what a hand holds, and whose Weis is valid."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import groupby
from typing import Final, Literal

from kartentisch.core.cards import JACK, KING, QUEEN, SUITS, Cards, Suit, card_of
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.ranking import PACK

RUN_POINTS: Final = {3: 20, 4: 50, 5: 100, 6: 150, 7: 200, 8: 250, 9: 300}
STOECK: Final = 20
_FOUR_POINTS: Final = 100
_BETTER_FOURS: Final = {9: 150, JACK: 200}
_HIGHEST_LOW_FOUR: Final = 8
# A hand as bits, so that each suit's runs are worked out only once.
_BIT: Final = {card: 1 << card.number for card in PACK}
_SUIT_BITS: Final = {suit: sum(bit for card, bit in _BIT.items() if card.suit == suit) for suit in SUITS}


@dataclass(frozen=True, slots=True)
class Weis:
    kind: Literal["run", "four"]
    points: int
    cards: Cards


def find_weis(hand: Cards, trump: Suit | None, options: ZugerOptions) -> tuple[Weis, ...]:
    """All the Weis in a hand, the best first. A card may count in a run and in a four."""
    return _find_weis(hand, trump, options.low_fours)


@lru_cache(maxsize=4096)
def _find_weis(hand: Cards, trump: Suit | None, low_fours: bool) -> tuple[Weis, ...]:
    held = sum(map(_BIT.__getitem__, hand))
    found = []
    for suit in SUITS:
        found += _runs(suit, held & _SUIT_BITS[suit])
    found += [four for bits, four in _fours(low_fours) if held & bits == bits]
    if len(found) < 2:
        return tuple(found)
    return tuple(sorted(found, key=lambda weis: weis_strength(weis, trump), reverse=True))


@cache
def _runs(suit: Suit, held: int) -> list[Weis]:
    stretches = groupby((card for card in PACK if card.suit == suit), key=lambda card: bool(held & _BIT[card]))
    runs = [tuple(cards) for is_held, cards in stretches if is_held]
    return [Weis("run", RUN_POINTS[len(run)], run) for run in runs if len(run) in RUN_POINTS]


@cache
def _fours(low_fours: bool) -> list[tuple[int, Weis]]:
    ranks = sorted({card.rank for card in PACK if low_fours or card.rank > _HIGHEST_LOW_FOUR})
    fours = {rank: tuple(card_of(suit, rank) for suit in SUITS) for rank in ranks}
    return [
        (sum(map(_BIT.__getitem__, cards)), Weis("four", _BETTER_FOURS.get(rank, _FOUR_POINTS), cards))
        for rank, cards in fours.items()
    ]


def weis_strength(weis: Weis, trump: Suit | None) -> tuple[int, int, int, bool]:
    top = weis.cards[-1]
    return weis.points, len(weis.cards), top.rank, weis.kind == "run" and top.suit == trump


def valid_holder(best: Mapping[int, Weis], trump: Suit | None) -> int | None:
    """`best` has each announcing seat's best Weis, in order: of equals the earlier seat's is valid."""
    return max(best, key=lambda seat: weis_strength(best[seat], trump), default=None)


def total(all_weis: Iterable[Weis]) -> int:
    return sum(weis.points for weis in all_weis)


@cache
def stoeck_cards(trump: Suit) -> Cards:
    return card_of(trump, QUEEN), card_of(trump, KING)


def has_stoeck(hand: Cards, trump: Suit, options: ZugerOptions) -> bool:
    ober, king = stoeck_cards(trump)
    return options.stoeck and king in hand and ober in hand
