"""Rules of thumb for what a hand is worth."""

import math
from typing import Final

from kartentisch.core.cards import ACE, KING, QUEEN, TEN, Card, Cards, Suit
from kartentisch.games.zuger.ranking import NELL, PUUR

_TRUMPS: Final = {PUUR: 30.0, NELL: 19.0, ACE: 13.0, KING: 9.0, QUEEN: 8.0, TEN: 9.5}
_LOW_TRUMP: Final = 6.5
_SIDE_CARDS: Final = {ACE: 9.0, KING: 3.5, QUEEN: 1.5, TEN: 1.0}


def card_worth(card: Card, trump: Suit) -> float:
    """The card points that it brings home on average."""
    return _TRUMPS.get(card.rank, _LOW_TRUMP) if card.suit == trump else _SIDE_CARDS.get(card.rank, 0.0)


def hand_worth(hand: Cards, trump: Suit) -> float:
    return sum(card_worth(card, trump) for card in hand)


def chance_to_miss(expected: float, missing: int) -> float:
    """The chance that a hand which should make `expected` card points makes fewer than `missing`."""
    if missing <= 0:
        return 0.0
    doubt = 3 + expected / 6
    gap = (expected - missing) / doubt
    return 0.5 - 0.5 * gap / math.sqrt(1 + gap * gap)
