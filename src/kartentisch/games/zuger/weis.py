"""Weis and Stöck: what a hand holds, and whose Weis is valid."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Final, Literal

from kartentisch.core.cards import JACK, KING, QUEEN, Card, Cards, Suit, card_of, in_order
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
    return _find_weis(hand, trump, options.low_fours)


@lru_cache(maxsize=4096)
def _find_weis(hand: Cards, trump: Suit | None, low_fours: bool) -> tuple[Weis, ...]:
    runs: list[list[Card]] = []
    by_rank: dict[int, list[Card]] = {}
    for card in in_order(hand):
        by_rank.setdefault(card.rank, []).append(card)
        if runs and runs[-1][-1].suit == card.suit and runs[-1][-1].rank + 1 == card.rank:
            runs[-1].append(card)
        else:
            runs.append([card])
    found = [Weis("run", RUN_POINTS[len(run)], tuple(run)) for run in runs if len(run) in RUN_POINTS]
    found += [
        Weis("four", _BETTER_FOURS.get(rank, _FOUR_POINTS), tuple(cards))
        for rank, cards in by_rank.items()
        if len(cards) == 4 and (low_fours or rank > _HIGHEST_LOW_FOUR)
    ]
    return tuple(sorted(found, key=lambda weis: weis_strength(weis, trump), reverse=True))


def weis_strength(weis: Weis, trump: Suit | None) -> tuple[int, int, int, bool]:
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
    return options.stoeck and all(card in hand for card in stoeck_cards(trump))
