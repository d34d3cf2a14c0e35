"""What one seat may know of a 31 game."""

from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from kartentisch.core.cards import Card, Cards, in_order
from kartentisch.core.events import Events
from kartentisch.core.rules import BaseView, Fields
from kartentisch.games.thirtyone.hands import Hand, evaluate
from kartentisch.games.thirtyone.options import HAND_SIZE, ThirtyOneOptions
from kartentisch.games.thirtyone.state import Deal, Phase, Showdown


@dataclass(frozen=True, slots=True, kw_only=True)
class ThirtyOneView(BaseView):
    family: Literal["thirtyone"] = "thirtyone"
    options: ThirtyOneOptions
    phase: Phase
    order: tuple[int, ...]  # the seats dealt in, the dealer last
    hand: Cards
    worth: Hand | None  # with a drawn card, of the best three that may be kept
    drawn: Card | None
    hand_sizes: tuple[int, ...]
    known: tuple[Cards, ...]  # by seat: cards taken in the open and not laid since
    middle: Cards  # empty while the dealer chooses
    aside: Cards
    stock_size: int
    knocker: int | None
    turns: int
    pushes: int
    last_result: Showdown | None


def view(deal: Deal, base: Fields, last_result: Showdown | None) -> ThirtyOneView:
    seat = base["seat"]
    hand = () if seat is None else deal.hands[seat]
    drawn = deal.drawn if seat == deal.turn else None
    return ThirtyOneView(
        **base,
        hand=hand,
        worth=_worth(hand, drawn, deal.options),
        drawn=drawn,
        options=deal.options,
        phase=deal.phase,
        order=deal.order,
        hand_sizes=tuple(map(len, deal.hands)),
        known=_known(base["history"], len(deal.hands)),
        middle=() if deal.phase == "choosing" else deal.middle,
        aside=deal.aside,
        stock_size=len(deal.stock),
        knocker=deal.knocker,
        turns=deal.turns,
        pushes=deal.pushes,
        last_result=last_result,
    )


def _worth(hand: Cards, drawn: Card | None, options: ThirtyOneOptions) -> Hand | None:
    if len(hand) == HAND_SIZE:
        return evaluate(hand, options)
    keepable = (cards for cards in combinations(hand, HAND_SIZE) if not drawn or options.return_drawn or drawn in cards)
    return max((evaluate(cards, options) for cards in keepable), key=lambda kept: kept.value, default=None)


def _known(history: Events, seats: int) -> tuple[Cards, ...]:
    known: dict[int | None, set[Card]] = {seat: set() for seat in range(seats)}
    for event in history:
        if event.kind in ("swapped", "discarded"):
            held = known[event.seat]
            held.discard(event.cards[0])
            held.update(event.cards[1:])
        elif event.kind == "swapped-all":
            known[event.seat] = set(event.cards[HAND_SIZE:])
    return tuple(map(in_order, known.values()))
