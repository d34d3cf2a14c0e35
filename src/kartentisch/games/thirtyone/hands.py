"""What three cards are worth, and how hands compare."""

from dataclasses import dataclass
from functools import cache
from typing import Final, Literal

from kartentisch.core.cards import ACE, Card, Cards, Suit
from kartentisch.games.thirtyone.options import ThirtyOneOptions

TRIPLE, THIRTY_ONE, FIRE = 30.5, 31, 33
SUIT_STRENGTH: Final[dict[Suit, int]] = {"D": 0, "H": 1, "S": 2, "C": 3}


@dataclass(frozen=True, slots=True)
class Hand:
    """`suit` is the one that makes the value; three of a rank have none."""

    cards: Cards
    value: float
    kind: Literal["suit", "triple", "thirty-one", "fire"]
    suit: Suit | None


def card_value(card: Card) -> int:
    return 11 if card.rank == ACE else min(card.rank, 10)


def evaluate(cards: Cards, options: ThirtyOneOptions) -> Hand:
    return _evaluate(cards, options.triples, options.fire != "triple")


@cache
def _evaluate(cards: Cards, triples: bool, fire: bool) -> Hand:
    if triples and len({card.rank for card in cards}) == 1:
        if fire and cards[0].rank == ACE:
            return Hand(cards, FIRE, "fire", None)
        return Hand(cards, TRIPLE, "triple", None)
    totals = {suit: sum(card_value(card) for card in cards if card.suit == suit) for suit in SUIT_STRENGTH}
    suit = max(totals, key=lambda suit: (totals[suit], SUIT_STRENGTH[suit]))
    return Hand(cards, totals[suit], "thirty-one" if totals[suit] == THIRTY_ONE else "suit", suit)


def strength(hand: Hand, options: ThirtyOneOptions) -> tuple[float, int]:
    """Hands compare as these pairs do: the value, then what `ties` makes of equal values."""
    if hand.kind == "triple" and options.ties in ("triples", "ranked"):
        return hand.value, hand.cards[0].rank
    if hand.suit is not None and options.ties == "ranked":
        return hand.value, SUIT_STRENGTH[hand.suit]
    return hand.value, 0


def cut_strength(card: Card) -> tuple[int, int]:
    return card.rank, SUIT_STRENGTH[card.suit]


def ends_deal(hand: Hand, options: ThirtyOneOptions) -> bool:
    if hand.kind == "fire":
        return options.fire != "best"
    return hand.kind == "thirty-one" and options.thirty_one != "plain"
