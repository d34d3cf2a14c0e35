"""Playing the twelve tricks."""

from kartentisch.core.actions import Action, action_of
from kartentisch.core.cards import Card, in_order, without
from kartentisch.core.errors import Reason
from kartentisch.core.events import Event
from kartentisch.games.zuger import bargaining
from kartentisch.games.zuger.ranking import HAND_SIZE, LAST_TRICK, card_points, playable, why_barred, winning_place
from kartentisch.games.zuger.scoring import played_out
from kartentisch.games.zuger.state import Deal, Trick
from kartentisch.games.zuger.weis import STOECK, stoeck_cards


def legal(deal: Deal) -> tuple[Action, ...]:
    cards = playable(deal.hands[deal.mover], deal.trick, deal.trump)
    return (*(action_of("play", card) for card in cards), *bargaining.legal_offers(deal))


def refusal(deal: Deal, action: Action) -> Reason | None:
    if action.verb == "offer":
        return bargaining.offer_refusal(deal, action)
    if action.verb != "play" or len(action.cards) != 1:
        return Reason.NOT_NOW
    hand, card = deal.hands[deal.mover], action.cards[0]
    return why_barred(card, hand, deal.trick, deal.trump) if card in hand else Reason.NOT_IN_HAND


def apply(deal: Deal, action: Action) -> Deal:
    if action.verb == "offer":
        return bargaining.make_offer(deal, action)
    deal = _play(deal, deal.mover, *action.cards)
    if len(deal.trick) < len(deal.trick_seats):
        return deal._replace(turn=deal.trick_seats[len(deal.trick)])
    deal = _take_trick(deal)
    if len(deal.tricks) == 1:
        deal = _show_weis(deal)
    return _score(deal) if len(deal.tricks) == HAND_SIZE else deal


def _play(deal: Deal, seat: int, card: Card) -> Deal:
    hand, stoeck = without(deal.hands[seat], card), stoeck_cards(deal.trump)
    deal = deal.with_hand(seat, hand)._replace(trick=(*deal.trick, card)).with_events(Event("played", seat, (card,)))
    # Stöck is called with the second of its two cards.
    if seat == deal.holdings.stoeck_holder and card in stoeck and not any(other in hand for other in stoeck):
        return deal.with_events(Event("stoeck", seat, number=STOECK))
    return deal


def _take_trick(deal: Deal) -> Deal:
    seats, place = deal.trick_seats, winning_place(deal.trick, deal.trump)
    bonus = LAST_TRICK if len(deal.tricks) == HAND_SIZE - 1 else 0
    trick = Trick(seats, deal.trick, seats[place], card_points(deal.trick, deal.trump) + bonus, bonus)
    deal = deal._replace(tricks=(*deal.tricks, trick), trick=(), offered=())
    deal = deal._replace(turn=trick.winner, trick_seats=seats[place:] + seats[:place])
    return deal.with_events(Event("trick", trick.winner, trick.cards, trick.points))


def _show_weis(deal: Deal) -> Deal:
    if not deal.valid_weis:
        return deal
    cards = in_order({card for weis in deal.valid_weis for card in weis.cards})
    return deal.with_events(Event("weis-shown", deal.holdings.weis_holder, cards, deal.holdings.weis))


def _score(deal: Deal) -> Deal:
    held, points = deal.holdings, deal.card_points
    entries = {
        seat: played_out(deal.options, points[seat], held.weis_of(seat), held.stoeck_of(seat)) for seat in deal.playing
    }
    return deal.scored("played", entries)
