"""Actions are their text: a verb, then what it applies to."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import Any

from kartentisch.core.cards import Card, Cards


class Action(str):
    """A move such as `knock`, `swap H7 DA` or `offer 7/-/7 keep`. It is a `str`, and equal to its text."""

    @cached_property
    def verb(self) -> str:
        return self.partition(" ")[0]

    @cached_property
    def cards(self) -> Cards:
        return tuple(Card[word] for word in self.split()[1:] if word in Card.__members__)

    @classmethod
    def __get_pydantic_core_schema__(cls, _source: object, handler: Callable[[type], Any]) -> Any:
        return handler(str)


@cache
def action_of(verb: str, *cards: Card) -> Action:
    return Action(" ".join((verb, *cards)))
