"""The game for two: taking up the three Bessere, or declining them."""

from typing import Final

from kartentisch.core.actions import Action, action_of
from kartentisch.core.cards import in_order, without
from kartentisch.core.errors import Refusal
from kartentisch.core.events import Event, unseen
from kartentisch.core.seats import with_seat
from kartentisch.games.zuger import declaring
from kartentisch.games.zuger.ranking import PACK
from kartentisch.games.zuger.state import Deal

BESSERE: Final = 3
KEEP: Final = action_of("keep")
_DISCARD: Final = {card: action_of("discard", card) for card in PACK}


def legal(deal: Deal) -> tuple[Action, ...]:
    seat = deal.mover
    discards = tuple([_DISCARD[card] for card in deal.hands[seat]])
    return discards if deal.discards[seat] else (KEEP, *discards)


def refusal(deal: Deal, action: Action) -> Refusal | None:
    if action in legal(deal):
        return None
    match (action.verb, *action.cards):
        case ("keep",):
            return Refusal.ALL_THREE_BESSERE
        case ("discard", _):
            return Refusal.NOT_IN_HAND
    return Refusal.NOT_NOW


def apply(deal: Deal, action: Action) -> Deal:
    seat = deal.mover
    bessere = deal.bessere[seat]
    if action == KEEP:
        return _pass_on(deal, Event("bessere-declined", seat, bessere, secret=True))
    (card,) = action.cards
    deal = deal._replace(
        hands=with_seat(deal.hands, seat, without(deal.hands[seat], card)),
        discards=with_seat(deal.discards, seat, in_order((*deal.discards[seat], card))),
        log=deal.log + unseen("laid-away", seat, card),
    )
    if len(deal.discards[seat]) < BESSERE:
        return deal
    hands = with_seat(deal.hands, seat, in_order(deal.hands[seat] + bessere))
    deal = deal._replace(hands=hands, bessere=with_seat(deal.bessere, seat, ()))
    return _pass_on(deal, Event("bessere-taken", seat, bessere, secret=True))


def _pass_on(deal: Deal, event: Event) -> Deal:
    deal = deal._replace(log=(*deal.log, event))
    return declaring.begin(deal) if deal.mover == deal.order[-1] else deal._replace(turn=deal.order[-1])
