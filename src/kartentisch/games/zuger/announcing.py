"""Robbing and announcing Weis, up to the first lead."""

from kartentisch.core.actions import Action, action_of
from kartentisch.core.cards import Card, card_of, in_order, without
from kartentisch.core.errors import Refusal
from kartentisch.core.events import Event, said
from kartentisch.core.seats import next_of, with_seat
from kartentisch.games.zuger.offers import Holdings
from kartentisch.games.zuger.ranking import PUUR, card_points
from kartentisch.games.zuger.scoring import alone
from kartentisch.games.zuger.state import Deal
from kartentisch.games.zuger.weis import STOECK, Weis, find_weis, has_stoeck, total, valid_holder

ROB, WEIS, NO_WEIS = action_of("rob"), action_of("weis"), action_of("no-weis")


def legal(deal: Deal) -> tuple[Action, ...]:
    seat = deal.mover
    announcements = (WEIS, NO_WEIS) if _weis_of(deal, seat) else (NO_WEIS,)
    may_rob = len(deal.hands) == 2 and _trump_six(deal) in deal.hands[seat]
    return (ROB, *announcements) if may_rob else announcements


def refusal(deal: Deal, action: Action) -> Refusal | None:
    if action in legal(deal):
        return None
    return {ROB: Refusal.NO_ROBBING, WEIS: Refusal.NO_WEIS}.get(action, Refusal.NOT_NOW)


def apply(deal: Deal, action: Action) -> Deal:
    seat = deal.mover
    if action == ROB:
        return _rob(deal, seat)
    points = _weis_of(deal, seat)[0].points if action == WEIS else 0
    log = deal.log + (said("weis", seat, number=points) if points else said("no-weis", seat))
    deal = deal._replace(turn=next_of(deal.playing, seat), announced=with_seat(deal.announced, seat, points), log=log)
    return _close(deal) if seat == deal.playing[-1] else deal


def _rob(deal: Deal, seat: int) -> Deal:
    assert deal.trump_card is not None
    six, taken = _trump_six(deal), deal.trump_card
    hands = with_seat(deal.hands, seat, in_order((*without(deal.hands[seat], six), taken)))
    return deal._replace(hands=hands, trump_card=six, log=(*deal.log, Event("robbed", seat, (six, taken))))


def _close(deal: Deal) -> Deal:
    hands, trump = deal.hands, deal.trump
    holder = valid_holder({seat: _weis_of(deal, seat)[0] for seat in deal.playing if deal.announced[seat]}, trump)
    valid = () if holder is None else _weis_of(deal, holder)
    stoeck_holder = puur_holder = None
    for seat in deal.playing:
        if has_stoeck(hands[seat], trump, deal.options):
            stoeck_holder = seat
        if card_of(trump, PUUR) in hands[seat]:
            puur_holder = seat
    holdings = Holdings(holder, total(valid), stoeck_holder, puur_holder)
    log = deal.log + said("weis-valid", holder, number=holdings.weis) if valid else deal.log
    for seat in deal.playing:
        if (points := deal.announced[seat]) and seat != holder:
            log += said("weis-beaten" if points < valid[0].points else "weis-outranked", seat, number=points)
    deal = deal._replace(phase="tricks", valid_weis=valid, holdings=holdings, trick_seats=deal.playing, log=log)
    if len(deal.playing) > 1:
        return deal
    stoeck = 0 if holdings.stoeck_holder is None else STOECK
    return deal.scored("alone", {deal.mover: alone(card_points(hands[deal.mover], trump), holdings.weis, stoeck)})


def _weis_of(deal: Deal, seat: int) -> tuple[Weis, ...]:
    return find_weis(deal.hands[seat], deal.trump, deal.options)


def _trump_six(deal: Deal) -> Card:
    return card_of(deal.trump, 6)
