"""Obligatorisch, and dealing the cards."""

from collections.abc import Callable
from functools import cache
from operator import itemgetter
from typing import Final

from kartentisch.core.actions import Action, action_of
from kartentisch.core.cards import Cards, in_order
from kartentisch.core.errors import Refusal
from kartentisch.core.events import Event, said
from kartentisch.core.seats import seats_after
from kartentisch.core.standing import Standing
from kartentisch.games.zuger import declaring
from kartentisch.games.zuger.bessere import BESSERE
from kartentisch.games.zuger.ending import may_compel
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.ranking import HAND_SIZE, PACK
from kartentisch.games.zuger.state import Deal

PACKET: Final = 4
COMPEL, WAIVE = action_of("compel"), action_of("waive")


def dealt_in(seats: int, dealer: int) -> tuple[int, ...]:
    """From Vorhand round. The dealer of four gets no cards."""
    return seats_after(dealer, seats)[:3]


def begin(options: ZugerOptions, standing: Standing) -> Deal:
    nothing, unsaid = ((),) * standing.seats, (None,) * standing.seats
    order = dealt_in(standing.seats, standing.dealer)
    deal = Deal(options, standing, order, "obligatorisch", nothing, nothing, nothing, unsaid, unsaid)
    return _ask(deal, may_compel(options, standing))


def _ask(deal: Deal, seats: tuple[int, ...]) -> Deal:
    return deal._replace(turn=seats[0]) if seats else deal._replace(phase="dealing", turn=None, to_shuffle=PACK)


def legal(deal: Deal) -> tuple[Action, ...]:
    return COMPEL, WAIVE


def refusal(deal: Deal, action: Action) -> Refusal | None:
    return None if action in legal(deal) else Refusal.NOT_NOW


def apply(deal: Deal, action: Action) -> Deal:
    if action == COMPEL:
        return _ask(deal._replace(compelled=True, log=(*deal.log, Event("compelled", deal.mover))), ())
    asked = may_compel(deal.options, deal.standing)
    return _ask(deal._replace(log=(*deal.log, Event("waived", deal.mover))), asked[asked.index(deal.mover) + 1 :])


def shuffled(deal: Deal, order: Cards) -> Deal:
    dealt = HAND_SIZE * len(deal.order)
    hands = list(deal.hands)
    for place, seat in enumerate(deal.order):
        hands[seat] = in_order(_share(place, len(deal.order))(order))
    rest = order[dealt:]
    shown = rest[0] if rest else order[-1]
    events = said("dealt", deal.standing.dealer, number=deal.standing.deal)
    events += said("trump", None, shown, number=deal.options.factors[shown.suit])
    deal = deal._replace(to_shuffle=(), hands=tuple(hands), trump=shown.suit, trump_card=shown, log=deal.log + events)
    return _lay_out_bessere(deal, rest[1:]) if rest else declaring.begin(deal)


@cache
def _share(place: int, players: int) -> Callable[[Cards], Cards]:
    """Picks one player's packets out of the pack."""
    return itemgetter(*(top for top in range(HAND_SIZE * players) if top // PACKET % players == place))


def _lay_out_bessere(deal: Deal, rest: Cards) -> Deal:
    piles = {seat: in_order(rest[place * BESSERE : (place + 1) * BESSERE]) for place, seat in enumerate(deal.order)}
    return deal._replace(phase="bessere", turn=deal.order[0], bessere=(piles[0], piles[1]), stock=rest[2 * BESSERE :])
