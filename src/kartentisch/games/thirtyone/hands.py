"""What three cards are worth, and how hands compare."""

from dataclasses import dataclass
from typing import Final, Literal

from kartentisch.core.cards import ACE, Card, Cards, Suit
from kartentisch.games.thirtyone.options import ThirtyOneOptions

TRIPLE, THIRTY_ONE, FIRE = 30.5, 31, 33
SUIT_STRENGTH: Final[dict[Suit, int]] = {"D": 0, "H": 1, "S": 2, "C": 3}

SpecialHand = Literal["thirty-one", "fire"]
"""The kinds of hand that can end a deal."""

SPECIAL_HANDS: Final[dict[SpecialHand, Cards]] = {
    "fire": (Card.SA, Card.HA, Card.DA),
    "thirty-one": (Card.HA, Card.HK, Card.HQ),
}
"""An example of each kind, the best first. The slate and the rule card find out from these what the rules do."""


@dataclass(frozen=True, slots=True)
class Hand:
    """`suit` is the one that makes the value; three of a rank have none."""

    cards: Cards
    value: float
    kind: Literal["suit", "triple", SpecialHand]
    suit: Suit | None


def card_value(card: Card) -> int:
    return 11 if card.rank == ACE else min(card.rank, 10)


def evaluate(cards: Cards, options: ThirtyOneOptions) -> Hand:
    if options.triples and len({card.rank for card in cards}) == 1:
        if cards[0].rank == ACE and options.fire != "triple":
            return Hand(cards, FIRE, "fire", None)
        return Hand(cards, TRIPLE, "triple", None)
    totals = dict.fromkeys(SUIT_STRENGTH, 0)
    for card in cards:
        totals[card.suit] += card_value(card)
    suit = max(totals, key=lambda suit: (totals[suit], SUIT_STRENGTH[suit]))
    return Hand(cards, totals[suit], "thirty-one" if totals[suit] == THIRTY_ONE else "suit", suit)


def special_hands(options: ThirtyOneOptions) -> dict[SpecialHand, Hand]:
    """The examples that are special under these options, the best first."""
    hands = {kind: evaluate(cards, options) for kind, cards in SPECIAL_HANDS.items()}
    return {kind: hand for kind, hand in hands.items() if hand.kind == kind}


def strength(hand: Hand, options: ThirtyOneOptions) -> tuple[float, int]:
    """Hands compare as these pairs do: the value, then what `ties` makes of equal values."""
    if hand.kind == "triple" and options.ties in ("triples", "ranked"):
        return hand.value, hand.cards[0].rank
    if hand.suit is not None and options.ties == "ranked":
        return hand.value, SUIT_STRENGTH[hand.suit]
    return hand.value, 0


def cut_strength(card: Card) -> tuple[int, int]:
    return card.rank, SUIT_STRENGTH[card.suit]


def ends_deal(hand: Hand, options: ThirtyOneOptions) -> SpecialHand | None:
    """The hand's kind, if it ends the deal as soon as it is held."""
    if hand.kind == "fire" and options.fire != "best":
        return "fire"
    if hand.kind == "thirty-one" and options.thirty_one != "plain":
        return "thirty-one"
    return None
