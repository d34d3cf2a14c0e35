"""Seats are numbered from 0 in playing order."""

from typing import TypeVar

T = TypeVar("T")


def seats_after(seat: int, seats: int) -> tuple[int, ...]:
    """Once round the table, from the next seat to `seat` itself."""
    return tuple((seat + offset) % seats for offset in range(1, seats + 1))


def next_of(among: tuple[int, ...], seat: int) -> int:
    """The seat after `seat`, where `among` is in playing order and contains it."""
    return among[(among.index(seat) + 1) % len(among)]


def with_seat(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    """`values` go by seat, and this one's is replaced."""
    return (*values[:seat], value, *values[seat + 1 :])
