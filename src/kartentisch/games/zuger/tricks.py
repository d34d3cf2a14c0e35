"""Playing the twelve tricks."""

from typing import Final

from kartentisch.core.actions import Action, action_of
from kartentisch.core.cards import Card, Cards, Suit, in_order, without
from kartentisch.core.errors import Refusal
from kartentisch.core.events import Event, said
from kartentisch.core.seats import with_seat
from kartentisch.games.zuger import bargaining
from kartentisch.games.zuger.ranking import HAND_SIZE, LAST_TRICK, PACK, barred, card_points, playable, winning_place
from kartentisch.games.zuger.scoring import played_out
from kartentisch.games.zuger.state import Deal, Trick
from kartentisch.games.zuger.weis import STOECK, stoeck_cards

_play_of: Final = {card: action_of("play", card) for card in PACK}.__getitem__
_PLAYED: Final = [{card: said("played", seat, card) for card in PACK} for seat in range(4)]


def legal(deal: Deal) -> tuple[Action, ...]:
    hand = deal.hands[deal.trick_seats[len(deal.trick)]]
    plays = tuple(map(_play_of, playable(hand, deal.trick, deal.trump)))
    return plays + bargaining.legal_offers(deal) if deal.options.bargaining else plays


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
    seats, trick, (card,) = deal.trick_seats, deal.trick + action.cards, action.cards
    seat = seats[len(trick) - 1]
    hands = with_seat(deal.hands, seat, without(deal.hands[seat], card))
    log = deal.log + _PLAYED[seat][card]
    if seat == deal.holdings.stoeck_holder and _completes_stoeck(card, hands[seat], deal.trump):
        log += said("stoeck", seat, number=STOECK)
    if len(trick) < len(seats):
        return deal._replace(hands=hands, trick=trick, turn=seats[len(trick)], log=log)

    trump, tricks = deal.trump, deal.tricks
    place, is_last = winning_place(trick, trump), len(tricks) == HAND_SIZE - 1
    bonus = LAST_TRICK * is_last
    winner, points = seats[place], card_points(trick, trump) + bonus
    log += (Event("trick", winner, trick, points),)
    if not tricks and deal.valid_weis:
        shown = in_order({card for weis in deal.valid_weis for card in weis.cards})
        log += (Event("weis-shown", deal.holdings.weis_holder, shown, deal.holdings.weis),)
    deal = deal._replace(
        hands=hands,
        turn=winner,
        trick_seats=seats[place:] + seats[:place],
        trick=(),
        tricks=(*tricks, Trick(seats, trick, winner, points, bonus)),
        offered=(),
        log=log,
    )
    return _score(deal) if is_last else deal


def _completes_stoeck(card: Card, hand: Cards, trump: Suit) -> bool:
    ober, king = stoeck_cards(trump)
    return card in (ober, king) and ober not in hand and king not in hand


def _score(deal: Deal) -> Deal:
    held, points = deal.holdings, deal.card_points
    entries = {
        seat: played_out(
            deal.options, points[seat], held.weis * (seat == held.weis_holder), STOECK * (seat == held.stoeck_holder)
        )
        for seat in deal.playing
    }
    return deal.scored("played", entries)
