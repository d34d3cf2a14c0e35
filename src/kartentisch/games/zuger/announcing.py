"""Robbing and announcing Weis, up to the first lead."""

from dataclasses import replace

from kartentisch.core.actions import Action, action_of
from kartentisch.core.cards import Card, card_of, without
from kartentisch.core.errors import Reason
from kartentisch.core.events import Event, EventKind
from kartentisch.core.seats import next_of, with_seat
from kartentisch.games.zuger.offers import Holdings
from kartentisch.games.zuger.ranking import PUUR, card_points
from kartentisch.games.zuger.scoring import alone
from kartentisch.games.zuger.state import Deal
from kartentisch.games.zuger.weis import Weis, find_weis, has_stoeck, total, valid_holder

ROB, WEIS, NO_WEIS = action_of("rob"), action_of("weis"), action_of("no-weis")


def legal(deal: Deal) -> tuple[Action, ...]:
    seat = deal.mover
    announcements = (WEIS, NO_WEIS) if _weis_of(deal, seat) else (NO_WEIS,)
    may_rob = len(deal.hands) == 2 and _trump_six(deal) in deal.hands[seat]
    return (ROB, *announcements) if may_rob else announcements


def refusal(deal: Deal, action: Action) -> Reason | None:
    if action in legal(deal):
        return None
    return {ROB: Reason.NO_ROBBING, WEIS: Reason.NO_WEIS}.get(action, Reason.NOT_NOW)


def apply(deal: Deal, action: Action) -> Deal:
    seat = deal.mover
    if action == ROB:
        return _rob(deal, seat)
    points = _weis_of(deal, seat)[0].points if action == WEIS else 0
    deal = deal.with_events(Event("weis", seat, number=points) if points else Event("no-weis", seat))
    deal = deal._replace(turn=next_of(deal.playing, seat), announced=with_seat(deal.announced, seat, points))
    return _begin_play(_settle_weis(deal)) if seat == deal.playing[-1] else deal


def _rob(deal: Deal, seat: int) -> Deal:
    assert deal.trump_card is not None
    six, taken = _trump_six(deal), deal.trump_card
    deal = deal.with_hand(seat, (*without(deal.hands[seat], six), taken))
    return deal._replace(trump_card=six).with_events(Event("robbed", seat, (six, taken)))


def _settle_weis(deal: Deal) -> Deal:
    """Only the seat with the best Weis writes any, and it writes all that it has."""
    best = {seat: _weis_of(deal, seat)[0] for seat in deal.playing if deal.announced[seat]}
    holder = valid_holder(best, deal.trump)
    if holder is None:
        return deal
    valid = _weis_of(deal, holder)
    deal = deal._replace(valid_weis=valid, holdings=Holdings(holder, total(valid)))
    deal = deal.with_events(Event("weis-valid", holder, number=total(valid)))
    for seat, weis in best.items():
        if seat != holder:
            lost: EventKind = "weis-beaten" if weis.points < best[holder].points else "weis-outranked"
            deal = deal.with_events(Event(lost, seat, number=weis.points))
    return deal


def _begin_play(deal: Deal) -> Deal:
    holdings = deal.holdings
    for seat in deal.playing:
        if has_stoeck(deal.hands[seat], deal.trump, deal.options):
            holdings = replace(holdings, stoeck_holder=seat)
        if card_of(deal.trump, PUUR) in deal.hands[seat]:
            holdings = replace(holdings, puur_holder=seat)
    deal = deal._replace(phase="tricks", holdings=holdings, trick_seats=deal.playing)
    if len(deal.playing) > 1:
        return deal
    # Whoever plays alone plays no trick, and counts the hand.
    seat = deal.mover
    entry = alone(card_points(deal.hands[seat], deal.trump), holdings.weis_of(seat), holdings.stoeck_of(seat))
    return deal.scored("alone", {seat: entry})


def _weis_of(deal: Deal, seat: int) -> tuple[Weis, ...]:
    return find_weis(deal.hands[seat], deal.trump, deal.options)


def _trump_six(deal: Deal) -> Card:
    return card_of(deal.trump, 6)
