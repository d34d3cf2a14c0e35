"""Cards in the one notation that records, actions and the API use: suit first, then rank."""

from collections.abc import Iterable
from enum import StrEnum
from typing import Final, Literal, cast

from kartentisch.core.problems import Problem

Suit = Literal["C", "S", "H", "D"]
SUITS: Final[tuple[Suit, ...]] = ("C", "S", "H", "D")

TEN, JACK, QUEEN, KING, ACE = range(10, 15)
RANK_TEXT: Final = {**{rank: str(rank) for rank in range(2, 11)}, JACK: "J", QUEEN: "Q", KING: "K", ACE: "A"}
_RANK_OF_TEXT: Final = {text: rank for rank, text in RANK_TEXT.items()}


class Card(StrEnum):
    """A card is its text. `rank` runs from 2 to 14 (the ace), `number` from 0 to 51 by suit and rank."""

    suit: Suit
    rank: int
    number: int

    def __init__(self, text: str) -> None:
        self.suit = cast(Suit, text[0])
        self.rank = _RANK_OF_TEXT[text[1:]]
        self.number = SUITS.index(self.suit) * 13 + self.rank - 2

    def __repr__(self) -> str:
        return repr(str(self))

    C2 = "C2"
    C3 = "C3"
    C4 = "C4"
    C5 = "C5"
    C6 = "C6"
    C7 = "C7"
    C8 = "C8"
    C9 = "C9"
    C10 = "C10"
    CJ = "CJ"
    CQ = "CQ"
    CK = "CK"
    CA = "CA"
    S2 = "S2"
    S3 = "S3"
    S4 = "S4"
    S5 = "S5"
    S6 = "S6"
    S7 = "S7"
    S8 = "S8"
    S9 = "S9"
    S10 = "S10"
    SJ = "SJ"
    SQ = "SQ"
    SK = "SK"
    SA = "SA"
    H2 = "H2"
    H3 = "H3"
    H4 = "H4"
    H5 = "H5"
    H6 = "H6"
    H7 = "H7"
    H8 = "H8"
    H9 = "H9"
    H10 = "H10"
    HJ = "HJ"
    HQ = "HQ"
    HK = "HK"
    HA = "HA"
    D2 = "D2"
    D3 = "D3"
    D4 = "D4"
    D5 = "D5"
    D6 = "D6"
    D7 = "D7"
    D8 = "D8"
    D9 = "D9"
    D10 = "D10"
    DJ = "DJ"
    DQ = "DQ"
    DK = "DK"
    DA = "DA"


Cards = tuple[Card, ...]

PACKS: Final[dict[int, Cards]] = {
    size: tuple(card for card in Card if card.rank > ACE - size // 4) for size in (32, 36, 52)
}
_BY_SUIT_AND_RANK: Final = {(card.suit, card.rank): card for card in Card}


def card_of(suit: Suit, rank: int) -> Card:
    return _BY_SUIT_AND_RANK[suit, rank]


def read_card(text: object) -> Card:
    if isinstance(text, str) and text in Card.__members__:
        return Card[text]
    raise ValueError(
        Problem(
            "cli-no-card",
            "{text!r} is not a card: write the suit (C, S, H, D), then the rank (2 to 10, J, Q, K, A)",
            text=text,
        )
    )


def in_order(cards: Iterable[Card]) -> Cards:
    """Hands are kept sorted, so that their order tells nothing about the shuffle."""
    return tuple(sorted(cards, key=lambda card: card.number))


def without(cards: Cards, card: Card) -> Cards:
    return tuple(other for other in cards if other != card)
