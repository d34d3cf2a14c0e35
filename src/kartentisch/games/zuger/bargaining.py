"""Teilen: making, answering and countering offers."""

from dataclasses import replace
from functools import cache

from kartentisch.core.actions import Action, action_of
from kartentisch.core.errors import Reason
from kartentisch.core.events import Event
from kartentisch.core.seats import next_of
from kartentisch.games.zuger.offers import possible_offers, split_entries
from kartentisch.games.zuger.state import Deal, OpenOffer

ACCEPT, DECLINE = action_of("accept"), action_of("decline")


def legal_offers(deal: Deal) -> tuple[Action, ...]:
    return () if _moment_refusal(deal) else _allowed_offers(deal.playing, len(deal.hands), deal.holdings.weis_holder)


def offer_refusal(deal: Deal, action: Action) -> Reason | None:
    if action in legal_offers(deal):
        return None
    possible = action in possible_offers(deal.playing, len(deal.hands))
    return _moment_refusal(deal) or (Reason.NO_HALVING if possible else Reason.BAD_SHARES)


def _moment_refusal(deal: Deal) -> Reason | None:
    if not deal.options.bargaining:
        return Reason.NO_BARGAINING
    if deal.tricks and len(deal.playing) == 2:
        return Reason.FIRST_TRICK_ONLY
    return Reason.ALREADY_OFFERED if deal.turn in deal.offered else None


@cache
def _allowed_offers(playing: tuple[int, ...], seats: int, weis_holder: int | None) -> tuple[Action, ...]:
    offers = possible_offers(playing, seats).items()
    return tuple(action for action, offer in offers if not offer.halve or offer.may_halve(weis_holder))


def make_offer(deal: Deal, action: Action) -> Deal:
    seat = deal.mover
    deal = deal._replace(phase="bargaining", offer=OpenOffer(seat, action), offered=(*deal.offered, seat))
    return deal._replace(turn=next_of(deal.playing, seat)).with_events(Event("offered", seat, offer=action))


def legal(deal: Deal) -> tuple[Action, ...]:
    return ACCEPT, DECLINE, *legal_offers(deal)


def refusal(deal: Deal, action: Action) -> Reason | None:
    if action.verb == "offer":
        return offer_refusal(deal, action)
    return None if action in (ACCEPT, DECLINE) else Reason.ANSWER_OFFER


def apply(deal: Deal, action: Action) -> Deal:
    seat, offer = deal.mover, deal.offer
    assert offer is not None
    if action.verb == "offer":
        return make_offer(deal, action)
    if action == DECLINE:
        next_to_play = deal.trick_seats[len(deal.trick)]
        return deal._replace(phase="tricks", turn=next_to_play, offer=None).with_events(Event("declined", seat))
    offer = replace(offer, accepted=(*offer.accepted, seat))
    deal = deal._replace(turn=next_of(deal.playing, seat), offer=offer).with_events(Event("accepted", seat))
    if deal.turn != offer.seat:
        return deal
    agreed = possible_offers(deal.playing, len(deal.hands))[offer.action]
    return deal.scored("split", split_entries(deal.options, agreed, deal.holdings))
