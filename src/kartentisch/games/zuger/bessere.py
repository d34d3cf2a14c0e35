"""The game for two: taking up the three Bessere, or declining them."""

from typing import Final

from kartentisch.core.actions import Action, action_of
from kartentisch.core.cards import in_order, without
from kartentisch.core.errors import Refusal
from kartentisch.core.events import Event
from kartentisch.core.seats import with_seat
from kartentisch.games.zuger import declaring
from kartentisch.games.zuger.state import Deal

BESSERE: Final = 3
KEEP: Final = action_of("keep")


def legal(deal: Deal) -> tuple[Action, ...]:
    candidates = (KEEP, *(action_of("discard", card) for card in deal.hands[deal.mover]))
    return tuple(action for action in candidates if refusal(deal, action) is None)


def refusal(deal: Deal, action: Action) -> Refusal | None:
    match (action.verb, *action.cards):
        case ("keep",):
            return Refusal.ALL_THREE_BESSERE if deal.discards[deal.mover] else None
        case ("discard", card):
            return None if card in deal.hands[deal.mover] else Refusal.NOT_IN_HAND
    return Refusal.NOT_NOW


def apply(deal: Deal, action: Action) -> Deal:
    seat = deal.mover
    bessere = deal.bessere[seat]
    if action == KEEP:
        return _pass_on(deal, Event("bessere-declined", seat, bessere, secret=True))
    deal = deal._replace(
        hands=with_seat(deal.hands, seat, without(deal.hands[seat], *action.cards)),
        discards=with_seat(deal.discards, seat, in_order(deal.discards[seat] + action.cards)),
        log=(*deal.log, Event("laid-away", seat, action.cards, secret=True)),
    )
    if len(deal.discards[seat]) < BESSERE:
        return deal
    hands = with_seat(deal.hands, seat, in_order(deal.hands[seat] + bessere))
    deal = deal._replace(hands=hands, bessere=with_seat(deal.bessere, seat, ()))
    return _pass_on(deal, Event("bessere-taken", seat, bessere, secret=True))


def _pass_on(deal: Deal, event: Event) -> Deal:
    deal = deal._replace(log=(*deal.log, event))
    return declaring.begin(deal) if deal.mover == deal.order[-1] else deal._replace(turn=deal.order[-1])
