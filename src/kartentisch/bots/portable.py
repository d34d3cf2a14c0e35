"""For code that is written once, and runs both in plain Python and within the kernels.

`expert` needs its features without Numba, and training and `master` need the same ones compiled. Such a function uses
only numbers, tuples, attributes and indexing, and allocates nothing. `kernels.portable` teaches Numba all of them.
"""

from collections.abc import Callable
from typing import Any, Final, TypeVar

F = TypeVar("F", bound=Callable[..., Any])
Row = Any  # a list of floats, or in a kernel an array
Rows = Any

FUNCTIONS: Final[list[Callable[..., Any]]] = []


def portable(function: F) -> F:
    FUNCTIONS.append(function)
    return function


def lowest_bit(mask: int) -> int:
    return (mask & -mask).bit_length() - 1


def count_bits(mask: int) -> int:
    return mask.bit_count()


def fill(row: Row, start: int, values: tuple[float, ...]) -> int:
    """Writes `values` from `start` on, and returns where the next ones go."""
    row[start : start + len(values)] = values
    return start + len(values)


@portable
def nth_bit(mask: int, place: int) -> int:
    """The mask with only that one of its bits."""
    for _ in range(place):
        mask &= mask - 1
    return mask & -mask


@portable
def squashed(number: float) -> float:
    """Any number, brought between -1 and 1."""
    return number / (1 + abs(number))


class Lookup(dict[Any, Any]):
    """In place of a kernel's table: it works an entry out when it is first asked for."""

    def __init__(self, entry: Callable[[Any], Any]) -> None:
        self._entry = entry

    def __missing__(self, key: Any) -> Any:
        self[key] = entry = self._entry(key)
        return entry
