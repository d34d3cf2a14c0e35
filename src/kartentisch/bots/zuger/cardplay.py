"""A club player's rules of thumb for the tricks."""

from typing import Final

from kartentisch.bots.zuger.appraisal import card_worth
from kartentisch.bots.zuger.counting import Count
from kartentisch.core.cards import Card, Cards
from kartentisch.games.zuger.ranking import winning_place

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
    """A card that could be caught later is better brought home now, and a sure winner is better kept."""
    if card.suit != count.trump:
        return -count.points[card] if count.above(card) else 1 - count.points[card] / 100
    return 10 + (count.power[card] / 10 - count.points[card] if count.above(card) > 1 else count.power[card])


def _cheapest(count: Count, legal: Cards) -> Card:
    def loss(card: Card) -> float:
        if card.suit == count.trump:
            return count.points[card] + card_worth(card, count.trump) + count.power[card] / 100
        promise = (8, 2, 0)[min(count.above(card), 2)]
        return count.points[card] + promise + count.length(card.suit) / 4 + card.rank / 100

    return min(legal, key=loss)
