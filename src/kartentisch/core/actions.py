"""Actions are their text: a verb, then what it applies to."""

from collections.abc import Callable
from functools import cache
from typing import Any

from kartentisch.core.cards import Card, Cards


class Action(str):
    """A move such as `knock`, `swap H7 DA` or `offer 7/-/7 keep`. It is a `str`, and equal to its text."""

    __slots__ = ("cards", "verb")

    def __init__(self, _text: object) -> None:
        verb, *words = self.split(" ")
        self.verb = verb
        self.cards: Cards = tuple(Card[word] for word in words if word in Card.__members__)

    def __reduce__(self) -> tuple[type, tuple[str]]:
        return Action, (str(self),)

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, handler: Callable[[type], Any]) -> Any:
        return handler(str)


@cache
def action_of(verb: str, *cards: Card) -> Action:
    return Action(" ".join((verb, *cards)))
