"""The cards' order and points, which card may be played, and which one takes a trick."""

from collections.abc import Iterable
from typing import Final

from kartentisch.core.cards import ACE, JACK, KING, PACKS, QUEEN, SUITS, TEN, Card, Cards, Suit, card_of
from kartentisch.core.errors import Reason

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
    return sum(POINTS[trump][card] for card in cards)


def beats(card: Card, other: Card, trump: Suit) -> bool:
    """Whether `card` takes the trick from `other`, which has held it so far."""
    return card.suit in (other.suit, trump) and POWER[trump][card] > POWER[trump][other]


def winning_place(trick: Cards, trump: Suit) -> int:
    """Which of the trick's cards, counted from the lead, is taking it."""
    best = trick[0]
    for card in trick[1:]:
        if beats(card, best, trump):
            best = card
    return trick.index(best)


def why_barred(card: Card, hand: Cards, trick: Cards, trump: Suit) -> Reason | None:
    """Why this card of the hand may not be played to the trick, or None if it may."""
    if not trick:
        return None
    led = trick[0].suit
    if card.suit == led:
        return None
    if card.suit == trump:
        undertrumps = not beats(card, trick[winning_place(trick, trump)], trump)
        has_only_trumps = all(other.suit == trump for other in hand)
        return Reason.UNDERTRUMP if undertrumps and not has_only_trumps else None
    could_follow = [other for other in hand if other.suit == led]
    if not could_follow:
        return None
    if led == trump:
        # Nobody can be made to give up the Puur.
        return None if could_follow == [card_of(trump, PUUR)] else Reason.FOLLOW_TRUMP
    return Reason.FOLLOW_SUIT


def playable(hand: Cards, trick: Cards, trump: Suit) -> Cards:
    return tuple(card for card in hand if not why_barred(card, hand, trick, trump))


def barred(hand: Cards, trick: Cards, trump: Suit) -> dict[Card, Reason]:
    return {card: reason for card in hand if (reason := why_barred(card, hand, trick, trump))}
