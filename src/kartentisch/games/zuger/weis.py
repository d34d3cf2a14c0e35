"""Weis and Stöck: what a hand holds, and whose Weis is valid."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Final, Literal

from kartentisch.core.cards import JACK, KING, QUEEN, SUITS, Card, Cards, Suit, card_of, in_order
from kartentisch.games.zuger.options import ZugerOptions

RUN_POINTS: Final = {3: 20, 4: 50, 5: 100, 6: 150, 7: 200, 8: 250, 9: 300}
STOECK: Final = 20
_FOUR_POINTS: Final = 100
_BETTER_FOURS: Final = {9: 150, JACK: 200}
_HIGHEST_LOW_FOUR: Final = 8


@dataclass(frozen=True, slots=True)
class Weis:
    kind: Literal["run", "four"]
    points: int
    cards: Cards


def find_weis(hand: Cards, trump: Suit | None, options: ZugerOptions) -> tuple[Weis, ...]:
    """All the Weis in a hand, the best first. A card may count in a run and in a four."""
    found = [*_runs(hand), *_fours(hand, options)]
    return tuple(sorted(found, key=lambda weis: weis_strength(weis, trump), reverse=True))


def _runs(hand: Cards) -> list[Weis]:
    """Three or more cards of a suit in a row."""
    rows: list[list[Card]] = []
    for card in in_order(hand):
        if rows and (rows[-1][-1].suit, rows[-1][-1].rank + 1) == (card.suit, card.rank):
            rows[-1].append(card)
        else:
            rows.append([card])
    return [Weis("run", RUN_POINTS[len(row)], tuple(row)) for row in rows if len(row) in RUN_POINTS]


def _fours(hand: Cards, options: ZugerOptions) -> list[Weis]:
    """All four cards of a rank."""
    return [
        Weis("four", _BETTER_FOURS.get(rank, _FOUR_POINTS), tuple(card_of(suit, rank) for suit in SUITS))
        for rank, count in Counter(card.rank for card in hand).items()
        if count == len(SUITS) and (options.low_fours or rank > _HIGHEST_LOW_FOUR)
    ]


def weis_strength(weis: Weis, trump: Suit | None) -> tuple[int, int, int, bool]:
    """More points win, then more cards, then the higher card, then a run in trumps."""
    top = weis.cards[-1]
    return weis.points, len(weis.cards), top.rank, weis.kind == "run" and top.suit == trump


def valid_holder(best: Mapping[int, Weis], trump: Suit | None) -> int | None:
    """`best` has each announcing seat's best Weis, in order: of equals the earlier seat's is valid."""
    return max(best, key=lambda seat: weis_strength(best[seat], trump), default=None)


def total(all_weis: Iterable[Weis]) -> int:
    return sum(weis.points for weis in all_weis)


def stoeck_cards(trump: Suit) -> Cards:
    return card_of(trump, QUEEN), card_of(trump, KING)


def has_stoeck(hand: Cards, trump: Suit, options: ZugerOptions) -> bool:
    ober, king = stoeck_cards(trump)
    return options.stoeck and king in hand and ober in hand
