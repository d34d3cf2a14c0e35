"""The game for two: taking up the three Bessere, or declining them."""

from typing import Final

from kartentisch.core.actions import Action, action_of
from kartentisch.core.cards import in_order, without
from kartentisch.core.errors import Reason
from kartentisch.core.events import Event
from kartentisch.core.seats import with_seat
from kartentisch.games.zuger import declaring
from kartentisch.games.zuger.state import Deal

BESSERE: Final = 3
KEEP: Final = action_of("keep")


def legal(deal: Deal) -> tuple[Action, ...]:
    seat = deal.mover
    discards = tuple(action_of("discard", card) for card in deal.hands[seat])
    return discards if deal.discards[seat] else (KEEP, *discards)


def refusal(deal: Deal, action: Action) -> Reason | None:
    if action in legal(deal):
        return None
    match (action.verb, *action.cards):
        case ("keep",):
            return Reason.ALL_THREE_BESSERE
        case ("discard", _):
            return Reason.NOT_IN_HAND
    return Reason.NOT_NOW


def apply(deal: Deal, action: Action) -> Deal:
    seat = deal.mover
    bessere = deal.bessere[seat]
    if action == KEEP:
        return _pass_on(deal, Event("bessere-declined", seat, bessere, secret=True))
    (card,) = action.cards
    discards = in_order((*deal.discards[seat], card))
    deal = deal.with_hand(seat, without(deal.hands[seat], card))
    deal = deal._replace(discards=with_seat(deal.discards, seat, discards))
    deal = deal.with_events(Event("laid-away", seat, (card,), secret=True))
    if len(discards) < BESSERE:
        return deal
    deal = deal.with_hand(seat, deal.hands[seat] + bessere)._replace(bessere=with_seat(deal.bessere, seat, ()))
    return _pass_on(deal, Event("bessere-taken", seat, bessere, secret=True))


def _pass_on(deal: Deal, event: Event) -> Deal:
    deal = deal.with_events(event)
    return declaring.begin(deal) if deal.mover == deal.order[-1] else deal._replace(turn=deal.order[-1])
