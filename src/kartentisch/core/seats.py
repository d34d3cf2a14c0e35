"""Seats are numbered from 0 in playing order."""

from functools import cache
from typing import TypeVar

T = TypeVar("T")


@cache
def seats_after(seat: int, seats: int) -> tuple[int, ...]:
    """Once round the table, from the next seat to `seat` itself."""
    return tuple((seat + offset) % seats for offset in range(1, seats + 1))


@cache
def next_of(among: tuple[int, ...], seat: int) -> int:
    """The seat after `seat`, where `among` is in playing order and contains it."""
    return among[(among.index(seat) + 1) % len(among)]


def with_seat(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    changed = [*values]
    changed[seat] = value
    return tuple(changed)
