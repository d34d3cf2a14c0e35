"""What the referee answers, and which hands it refuses to judge."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from kartentisch.core.cards import Cards
from kartentisch.text.words import Words


@dataclass(frozen=True, slots=True)
class Appraisal:
    """One hand. `figures` has `value`, or at Zuger `weis`, `stoeck` and `points`."""

    worth: str
    reasons: list[str]
    figures: dict[str, float]
    wins: bool = False
    pays: bool = False


@dataclass(frozen=True, slots=True)
class Decision:
    """`verdict` compares the hands, the answer first; it is empty for a single hand."""

    hands: list[Appraisal]
    verdict: list[str]


def check_hands(words: Words, hands: Sequence[Cards], pack: Cards, sizes: range) -> None:
    for card, count in Counter(card for hand in hands for card in hand).items():
        if card not in pack:
            raise ValueError(words("referee-not-in-pack", card=words.card(card), size=len(pack), lowest=pack[0].rank))
        if count > 1:
            raise ValueError(words("referee-twice", card=words.card(card)))
    for hand in hands:
        if len(hand) not in sizes:
            key = "referee-hand-size" if len(sizes) == 1 else "referee-hand-sizes"
            raise ValueError(words(key, most=sizes[-1], count=len(hand)))
