"""Where card orders come from. The rules only ever get the order."""

import operator
import random
from collections.abc import Callable, Iterable

from kartentisch.core.cards import Card, Cards, in_order, read_card
from kartentisch.core.problems import Problem

Shuffle = Callable[[list[Card]], Iterable[str]]


def system_shuffle(cards: list[Card]) -> list[Card]:
    random.SystemRandom().shuffle(cards)
    return cards


class SeededShuffle:
    def __init__(self, seed: int | str | bytes) -> None:
        self._random = random.Random(seed)

    def __call__(self, cards: list[Card]) -> list[Card]:
        # Python promises the same numbers for a seed only of `random()`, not of `shuffle()`.
        return sorted(cards, key=lambda _: self._random.random())


def checked_seed(seed: int | None) -> int | None:
    """Takes NumPy's integers too."""
    try:
        return None if seed is None else operator.index(seed)
    except TypeError:
        raise ValueError(f"seed must be a whole number, not {seed!r}") from None


def take_order(shuffle: Shuffle, cards: Cards) -> Cards:
    """The order that `shuffle` gives to `cards`, checked to hold each of them once."""
    answer = shuffle(list(cards))
    if not isinstance(answer, Iterable):
        raise ValueError(f"shuffle must return the cards in their new order, not {answer!r}")
    texts = answer.split() if isinstance(answer, str) else list(answer)
    try:
        order = tuple(read_card(text) for text in texts)
    except ValueError as error:
        raise ValueError(f"shuffle must return cards, but {error}") from None
    if in_order(order) != cards:
        missing = " ".join(card for card in cards if card not in order)
        extra = " ".join(in_order({card for card in order if order.count(card) > cards.count(card)}))
        none = Problem("cli-none", "none")
        raise ValueError(
            Problem(
                "cli-bad-shuffle",
                "shuffle must return each of its {size} cards once; missing: {missing}; extra: {extra}",
                size=len(cards),
                missing=missing or none,
                extra=extra or none,
            )
        )
    return order
