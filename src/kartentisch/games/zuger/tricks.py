"""Playing the twelve tricks."""

from functools import cache
from typing import Final

from kartentisch.core.actions import Action, action_of
from kartentisch.core.cards import Card, in_order, without
from kartentisch.core.errors import Refusal
from kartentisch.core.events import Event, Events
from kartentisch.core.seats import with_seat
from kartentisch.games.zuger import bargaining
from kartentisch.games.zuger.ranking import HAND_SIZE, LAST_TRICK, PACK, barred, card_points, winning_place
from kartentisch.games.zuger.scoring import played_out
from kartentisch.games.zuger.state import Deal, Trick
from kartentisch.games.zuger.weis import STOECK, stoeck_cards

_PLAY: Final = {card: action_of("play", card) for card in PACK}


def legal(deal: Deal) -> tuple[Action, ...]:
    hand = deal.hands[deal.mover]
    refused = barred(hand, deal.trick, deal.trump)
    return tuple([_PLAY[card] for card in hand if card not in refused]) + bargaining.legal_offers(deal)


def refusal(deal: Deal, action: Action) -> Refusal | None:
    if action.verb == "offer":
        return bargaining.offer_refusal(deal, action)
    if action.verb != "play" or len(action.cards) != 1:
        return Refusal.NOT_NOW
    hand, card = deal.hands[deal.mover], action.cards[0]
    return barred(hand, deal.trick, deal.trump).get(card) if card in hand else Refusal.NOT_IN_HAND


def apply(deal: Deal, action: Action) -> Deal:
    if action.verb == "offer":
        return bargaining.make_offer(deal, action)
    seat, card = deal.mover, action.cards[0]
    hands = with_seat(deal.hands, seat, without(deal.hands[seat], card))
    trick, log = (*deal.trick, card), deal.log + _played(seat, card)
    if seat == deal.holdings.stoeck_holder:
        pair = stoeck_cards(deal.trump)
        if card in pair and not any(held in pair for held in hands[seat]):
            log += (Event("stoeck", seat, number=STOECK),)
    if len(trick) < len(deal.trick_seats):
        return deal._replace(hands=hands, trick=trick, turn=deal.trick_seats[len(trick)], log=log)

    seats, place = deal.trick_seats, winning_place(trick, deal.trump)
    is_last = len(deal.tricks) == HAND_SIZE - 1
    won = Trick(seats, trick, seats[place], card_points(trick, deal.trump) + LAST_TRICK * is_last)
    log += (Event("trick", won.winner, trick, won.points),)
    if deal.valid_weis and not deal.tricks:
        shown = in_order({card for weis in deal.valid_weis for card in weis.cards})
        log += (Event("weis-shown", deal.holdings.weis_holder, shown, deal.holdings.weis),)
    deal = deal._replace(
        hands=hands,
        turn=won.winner,
        trick_seats=seats[place:] + seats[:place],
        trick=(),
        tricks=(*deal.tricks, won),
        offered=(),
        log=log,
    )
    return _score(deal) if is_last else deal


@cache
def _played(seat: int, card: Card) -> Events:
    return (Event("played", seat, (card,)),)


def _score(deal: Deal) -> Deal:
    held, points = deal.holdings, deal.card_points
    entries = {
        seat: played_out(
            deal.options, points[seat], held.weis * (seat == held.weis_holder), STOECK * (seat == held.stoeck_holder)
        )
        for seat in deal.playing
    }
    return deal.scored("played", entries)
