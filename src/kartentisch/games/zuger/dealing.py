"""Dealing the cards, and naming trump."""

from typing import Final

from kartentisch.core.cards import Cards, in_order
from kartentisch.core.events import Event
from kartentisch.core.seats import seats_after
from kartentisch.core.standing import Standing
from kartentisch.games.zuger import declaring, obligatorisch
from kartentisch.games.zuger.bessere import BESSERE
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.ranking import HAND_SIZE
from kartentisch.games.zuger.state import Deal

PACKET: Final = 4


def dealt_in(seats: int, dealer: int) -> tuple[int, ...]:
    """From Vorhand round. The dealer of four gets no cards."""
    return seats_after(dealer, seats)[:3]


def begin(options: ZugerOptions, standing: Standing) -> Deal:
    nothing, unsaid = ((),) * standing.seats, (None,) * standing.seats
    order = dealt_in(standing.seats, standing.dealer)
    deal = Deal(options, standing, order, "obligatorisch", nothing, nothing, nothing, unsaid, unsaid)
    return obligatorisch.begin(deal)


def shuffled(deal: Deal, order: Cards) -> Deal:
    """Packets of four go round until everybody has twelve. The next card names trump, or else the last one dealt."""
    players = len(deal.order)
    dealt, rest = order[: HAND_SIZE * players], order[HAND_SIZE * players :]
    packets = [dealt[top : top + PACKET] for top in range(0, len(dealt), PACKET)]
    for place, seat in enumerate(deal.order):
        deal = deal.with_hand(seat, (card for packet in packets[place::players] for card in packet))
    shown = rest[0] if rest else dealt[-1]
    deal = deal._replace(to_shuffle=(), trump=shown.suit, trump_card=shown).with_events(
        Event("dealt", deal.standing.dealer, number=deal.standing.deal),
        Event("trump", cards=(shown,), number=deal.options.factors[shown.suit]),
    )
    return _lay_out_bessere(deal, rest[1:]) if rest else declaring.begin(deal)


def _lay_out_bessere(deal: Deal, rest: Cards) -> Deal:
    piles = {seat: in_order(rest[place * BESSERE : (place + 1) * BESSERE]) for place, seat in enumerate(deal.order)}
    return deal._replace(phase="bessere", turn=deal.order[0], bessere=(piles[0], piles[1]), stock=rest[2 * BESSERE :])
