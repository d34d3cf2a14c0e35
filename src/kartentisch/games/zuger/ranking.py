"""The cards' order and points, which card may be played, and which one takes a trick."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Final

from kartentisch.core.cards import ACE, JACK, KING, PACKS, QUEEN, SUITS, TEN, Card, Cards, Suit
from kartentisch.core.errors import Refusal

PACK: Final = PACKS[36]
HAND_SIZE: Final = 12
LAST_TRICK: Final = 5
PUUR, NELL = JACK, 9

_OF_SUITS: Final = {pair: frozenset(card for card in PACK if card.suit in pair) for pair in product(SUITS, SUITS)}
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
    points, total = POINTS[trump], 0
    for card in cards:
        total += points[card]
    return total


def winning_place(trick: Cards, trump: Suit) -> int:
    """Which of the trick's cards, counted from the lead, is taking it."""
    power, best = POWER[trump], trick[0]
    for card in trick[1:]:
        if card.suit in (best.suit, trump) and power[card] > power[best]:
            best = card
    return trick.index(best)


def playable(hand: Cards, trick: Cards, trump: Suit) -> Sequence[Card]:
    """The cards of the hand that may be played to this trick."""
    if not trick:
        return hand
    led = trick[0].suit
    allowed = hand if _OF_SUITS[led, led].isdisjoint(hand) else [*filter(_OF_SUITS[led, trump].__contains__, hand)]
    if led == trump:
        return hand if len(allowed) == 1 and allowed[0].rank == PUUR else allowed
    # With three players at most, only the second card can have trumped before this one.
    if trick[-1].suit != trump:
        return allowed
    power = POWER[trump]
    highest = power[trick[-1]]
    only_trumps = _OF_SUITS[trump, trump].issuperset(hand)
    return hand if only_trumps else [card for card in allowed if card.suit != trump or power[card] > highest]


def barred(hand: Cards, trick: Cards, trump: Suit) -> dict[Card, Refusal]:
    """The cards that are not `playable`, each with the reason."""
    allowed = playable(hand, trick, trump)
    follow = Refusal.FOLLOW_TRUMP if trick and trick[0].suit == trump else Refusal.FOLLOW_SUIT
    return {card: Refusal.UNDERTRUMP if card.suit == trump else follow for card in hand if card not in allowed}
