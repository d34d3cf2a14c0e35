"""A slate is sent whole after each mark, but only its new rows have to be turned into JSON."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

T = TypeVar("T")


class GrowingList(Generic[T]):
    def __init__(self, dump: Callable[[T], bytes]) -> None:
        self._dump = dump
        self._items: list[T] = []
        self._json = b""

    def json_of(self, items: Sequence[T]) -> bytes:
        """The items with commas between them."""
        known, self._items = self._items, list(items)
        kept = [self._json] if known and self._items[: len(known)] == known else []
        self._json = b",".join([*kept, *map(self._dump, self._items[len(known) if kept else 0 :])])
        return self._json
