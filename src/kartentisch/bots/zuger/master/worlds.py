"""Samples worlds (determinizations) from a view: the ways in which the unseen cards may lie."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Final

import numpy as np

from kartentisch.bots.kernels.jit import Array, Record
from kartentisch.bots.zuger.master import bidding_model
from kartentisch.bots.zuger.master.encoding import rule_tables
from kartentisch.bots.zuger.master.kernels.dealing import CONSTRAINTS, UNSAID, draw_worlds
from kartentisch.bots.zuger.master.kernels.tricks import EVERY_CARD, PLACES
from kartentisch.bots.zuger.numbering import TRUMP, mask_of
from kartentisch.core.cards import Card, Cards, Suit, card_of
from kartentisch.games.zuger.bessere import BESSERE
from kartentisch.games.zuger.ranking import HAND_SIZE, PACK, barred
from kartentisch.games.zuger.view import ZugerView

TRUMP_SIX: Final = mask_of([card_of(TRUMP, 6)])
OWN_BESSERE: Final = 2  # with two seats, the spare place holds the Bessere that the seat is deciding about
NO_FIT: Final = "no deal fits this view: it must be one that a match gave, unchanged"

# In thousandths, how many conceal a Weis; and tries for each world wanted. Later rows are for views that few deals fit.
_ATTEMPTS: Final = ((20, 12), (1000, 12), (1000, 2000))
_DECLINES_TO_ROB: Final = 0.05
_STRANGERS: Final = (bidding_model.UNKNOWN,) * PLACES


def plays(view: ZugerView) -> Iterator[tuple[int, Cards, Card]]:
    """Each card played so far: its seat, the trick before it, and the card."""
    for seats, cards in (*((trick.seats, trick.cards) for trick in view.tricks), (view.trick_seats, view.trick)):
        for position, card in enumerate(cards):
            yield seats[position], cards[:position], card


def out_of_play(view: ZugerView) -> int:
    """With two seats, the cards that the seat knows to be in nobody's hand."""
    if view.trump is None or view.trump_card is None or view.bottom_card is None:
        return 0
    return mask_of((view.trump_card, view.bottom_card, *view.discards, *view.declined), view.trump)


def draw(
    view: ZugerView, count: int, rng: np.random.Generator, misjudgements: Sequence[float] = _STRANGERS
) -> tuple[Array, Array]:
    """Up to `count` worlds, as the hands before the first lead by place, and how likely each is before the tricks.

    `misjudgements` are by place, as in `bidding_model`.
    """
    constraints, rules = _constraints(view), rule_tables(view.options.low_fours)
    hands, weights = np.empty((count, PLACES), np.int64), np.empty(count)
    work = np.empty((2, len(PACK)), np.int64)
    for secrecy, patience in _ATTEMPTS:
        constraints["secrecy"] = secrecy
        found = draw_worlds(
            rules, constraints, int(rng.integers(2**60)), patience * max(count, 200), work, hands, weights
        )
        if found > count // 10:
            break
    if not found:
        raise ValueError(NO_FIT)
    hands, weights = hands[:found], weights[:found]
    piles = constraints["unseen"] & ~hands.sum(axis=1)
    if (seat := _taker_of_bessere(view)) is not None:
        place = view.order.index(seat)
        if view.legal and view.announced[seat] is None:
            # Nothing is known of that hand yet, so the exchange can be played through, even if it is still to come.
            hands[:, place] = bidding_model.with_bessere(view.options, hands[:, place], piles, rng)
        else:
            weights = weights * bidding_model.chance_of_exchange(hands[:, place], piles)
    return hands, weights * _plausibility(view, hands, misjudgements)


def _taker_of_bessere(view: ZugerView) -> int | None:
    """With two seats, the other one, unless it has declined them."""
    declined = any(event.kind == "bessere-declined" and event.seat != view.seat for event in view.history)
    return next(seat for seat in view.order if seat != view.seat) if view.bottom_card and not declined else None


def resample(weights: Array, count: int, rng: np.random.Generator) -> Array:
    """Systematic resampling: the indices of `count` equally weighted worlds, in random order."""
    edges = weights.cumsum()
    chosen = np.searchsorted(edges, (np.arange(count) + rng.random()) * (edges[-1] / count), side="right")
    shuffled: Array = np.minimum(chosen, len(weights) - 1)[rng.random(count).argsort(kind="stable")]
    return shuffled


def _constraints(view: ZugerView) -> Record:
    constraints: Record = np.zeros(1, CONSTRAINTS)[0]
    trump, order, holder = view.trump or TRUMP, view.order, view.holdings.weis_holder
    known: dict[int, list[Card]] = {seat: list(view.hand) if seat == view.seat else [] for seat in order}
    for seat, trick, card in plays(view):
        known[seat].append(card)
        constraints["barred"][order.index(seat)] |= _ruled_out(trick, card, trump) if trick else 0
    for place, seat in enumerate(order):
        held = view.hand_sizes[seat] + len(known[seat]) - len(view.hand) * (seat == view.seat)
        constraints["size"][place] = held if view.trump else HAND_SIZE
    if view.trump_card and not view.bottom_card:
        known[order[-1]].append(view.trump_card)
    for event in view.history:
        if event.seat is not None and event.kind in ("robbed", "weis-shown"):
            known[event.seat] += event.cards[1:] if event.kind == "robbed" else event.cards

    constraints["announced"], constraints["holder"] = UNSAID, UNSAID if holder is None else order.index(holder)
    constraints["total"], constraints["unseen"] = view.holdings.weis, EVERY_CARD & ~out_of_play(view)
    for place, seat in enumerate(order):
        constraints["known"][place] = mask_of(known[seat], trump)
        constraints["unseen"] &= ~constraints["known"][place]
        if (announced := view.announced[seat]) is not None:
            constraints["announced"][place] = announced
            if seat != view.seat and not (seat == holder and view.shown_weis):
                constraints["unshown"][place] = view.holdings.weis if seat == holder else announced
    if view.phase == "bessere" and view.legal:
        constraints["size"][OWN_BESSERE] = BESSERE
    return constraints


@lru_cache(maxsize=1024)
def _ruled_out(trick: Cards, card: Card, trump: Suit) -> int:
    """The cards with which in hand `card` would have been refused."""
    if card.suit == trick[0].suit:
        return 0
    return mask_of((other for other in PACK if card in barred((card, other), trick, trump)), trump)


def _plausibility(view: ZugerView, hands: Array, misjudgements: Sequence[float]) -> Array:
    chances = np.ones(len(hands))
    said = [view.declarations[seat] for seat in view.order]
    for place, seat in enumerate(view.order):
        if seat == view.seat:
            continue
        if word := said[place]:
            worth = bidding_model.worth_of(view.options, hands[:, place])
            later = len(said) - place - 1
            chances *= bidding_model.declaration_chances(worth, said[:place], later, misjudgements[place])[word]
        if view.bottom_card and view.announced[seat] is not None:
            chances *= np.where(hands[:, place] & TRUMP_SIX, _DECLINES_TO_ROB, 1)
    return chances
