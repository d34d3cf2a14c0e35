"""Cards as bits, for nets and kernels: nine to a suit from its weakest up, and the trumps first."""

from collections.abc import Iterable
from typing import Final

from kartentisch.core.cards import SUITS, Card, Cards, Suit, in_order
from kartentisch.games.zuger.ranking import PACK, POWER


def _numbered(trump: Suit) -> Cards:
    return tuple(sorted(PACK, key=lambda card: (card.suit != trump, SUITS.index(card.suit), POWER[trump][card])))


CARDS: Final = {trump: _numbered(trump) for trump in SUITS}
NUMBERS: Final = {trump: {card: number for number, card in enumerate(CARDS[trump])} for trump in SUITS}
# The numbering makes every trump suit look like this one.
TRUMP: Final[Suit] = "C"


def mask_of(cards: Iterable[Card], trump: Suit = TRUMP) -> int:
    return sum(1 << number for number in set(map(NUMBERS[trump].__getitem__, cards)))


def cards_of(mask: int, trump: Suit = TRUMP) -> Cards:
    return in_order(card for number, card in enumerate(CARDS[trump]) if mask >> number & 1)
