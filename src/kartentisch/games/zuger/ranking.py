"""The cards' order and points, which card may be played, and which one takes a trick."""

from collections.abc import Iterable
from typing import Final

from kartentisch.core.cards import ACE, JACK, KING, PACKS, QUEEN, SUITS, TEN, Card, Cards, Suit
from kartentisch.core.errors import Refusal

PACK: Final = PACKS[36]
HAND_SIZE: Final = 12
LAST_TRICK: Final = 5
PUUR, NELL = JACK, 9

_PLAIN_POINTS: Final = {ACE: 11, KING: 4, QUEEN: 3, JACK: 2, TEN: 10}
_TRUMP_POINTS: Final = _PLAIN_POINTS | {PUUR: 20, NELL: 14}
_TRUMP_RANKS: Final = (6, 7, 8, TEN, QUEEN, KING, ACE, NELL, PUUR)

POINTS: Final = {
    trump: {card: (_TRUMP_POINTS if card.suit == trump else _PLAIN_POINTS).get(card.rank, 0) for card in PACK}
    for trump in SUITS
}
# Within a suit the higher power wins, and every trump's is above every other card's.
POWER: Final = {
    trump: {card: ACE + 1 + _TRUMP_RANKS.index(card.rank) if card.suit == trump else card.rank for card in PACK}
    for trump in SUITS
}
DEAL_POINTS: Final = sum(POINTS["C"].values()) + LAST_TRICK


def card_points(cards: Iterable[Card], trump: Suit) -> int:
    return sum(map(POINTS[trump].__getitem__, cards))


def winning_place(trick: Cards, trump: Suit) -> int:
    """Which of the trick's cards, counted from the lead, is taking it."""
    power, best = POWER[trump], trick[0]
    for card in trick[1:]:
        if card.suit in (best.suit, trump) and power[card] > power[best]:
            best = card
    return trick.index(best)


def barred(hand: Cards, trick: Cards, trump: Suit) -> dict[Card, Refusal]:
    """The cards of the hand that may not be played to this trick, each with the reason."""
    if not trick:
        return {}
    led = trick[0].suit
    trumps = [card for card in hand if card.suit == trump]
    if led == trump:
        if all(card.rank == PUUR for card in trumps):
            return {}
        return {card: Refusal.FOLLOW_TRUMP for card in hand if card.suit != trump}
    off_suit = [card for card in hand if card.suit not in (led, trump)]
    can_follow = len(off_suit) + len(trumps) < len(hand)
    reasons = dict.fromkeys(off_suit, Refusal.FOLLOW_SUIT) if can_follow else {}
    if len(trumps) < len(hand):
        power = POWER[trump]
        highest = max(map(power.__getitem__, trick))
        reasons.update({card: Refusal.UNDERTRUMP for card in trumps if power[card] < highest})
    return reasons
