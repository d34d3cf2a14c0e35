"""A club player's rules of thumb for the tricks."""

from typing import Final

from kartentisch.bots.zuger.counting import Count
from kartentisch.bots.zuger.hand_evaluation import card_worth
from kartentisch.core.cards import Card, Cards, Suit
from kartentisch.games.zuger.ranking import POINTS, POWER, winning_place

WORTH_A_TRUMP: Final = 13
FAT: Final = 10
LONG_IN_TRUMPS: Final = 4


def choose_card(count: Count, legal: Cards) -> Card:
    if securing := securing_cards(count, legal):
        return min(securing, key=lambda card: _cost_of_taking(count, card))
    return _follow(count, legal) if count.view.trick else _lead(count, legal)


def securing_cards(count: Count, legal: Cards) -> Cards:
    """The cards that are certain to bring the seat its 21 with this trick."""
    missing = count.missing(count.seat)
    enough = [card for card in legal if 0 < missing <= count.trick_points + count.points[card]]
    if not count.view.trick:
        # The best trump is as certain later, when it also catches something.
        enough = [card for card in enough if card.suit != count.trump or count.above(card)]
    return tuple(filter(count.is_certain, enough))


def _lead(count: Count, legal: Cards) -> Card:
    trumps_out = any(count.possible_trumps(seat) for seat in count.opponents)
    best_trumps = [card for card in count.trumps if not count.above(card)]
    if trumps_out and best_trumps and len(count.trumps) >= min(LONG_IN_TRUMPS, len(count.out[count.trump])):
        return best_trumps[0]
    side = [card for card in legal if card.suit != count.trump]
    # An ace that is led invites a trump, so the side suits' winners wait until the trumps are gone.
    winners = [card for card in side if count.is_certain(card)]
    if winners:
        return max(winners, key=count.points.__getitem__)
    return _cheapest(count, legal) if side or not best_trumps else best_trumps[0]


def _follow(count: Count, legal: Cards) -> Card:
    view = count.view
    winners = [card for card in legal if count.is_likely(card)]
    if not winners:
        return _cheapest(count, legal)
    card = min(winners, key=lambda card: _cost_of_taking(count, card))
    taker = view.trick_seats[winning_place(view.trick, count.trump)]
    spare = _cheapest(count, legal)
    at_stake = count.trick_points + count.points[spare]
    worthwhile = (
        card.suit != count.trump
        or at_stake >= WORTH_A_TRUMP
        or 0 < count.missing(taker) <= at_stake
        or (count.above(card) > 0 and (count.points[card] >= FAT or spare.suit == count.trump))
    )
    return card if worthwhile else spare


def _cost_of_taking(count: Count, card: Card) -> float:
    return cost_of_taking(card, count.trump, count.above(card))


def _cheapest(count: Count, legal: Cards) -> Card:
    return min(legal, key=lambda card: loss(card, count.trump, count.above(card), count.length(card.suit)))


def cost_of_taking(card: Card, trump: Suit, above: int) -> float:
    """A card that could be caught later is better brought home now, and a sure winner is better kept."""
    points, power = POINTS[trump][card], POWER[trump][card]
    if card.suit != trump:
        return -points if above else 1 - points / 100
    return 10 + (power / 10 - points if above > 1 else power)


def loss(card: Card, trump: Suit, above: int, length: int) -> float:
    """Of giving a card up, with `above` unseen cards that beat it and `length` of its suit in the hand."""
    points = POINTS[trump][card]
    if card.suit == trump:
        return points + card_worth(card, trump) + POWER[trump][card] / 100
    return points + (8, 2, 0)[min(above, 2)] + length / 4 + card.rank / 100
