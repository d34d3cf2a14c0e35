"""The facts that a match consists of."""

from typing import NamedTuple

from kartentisch.core.cards import Cards


class Shuffled(NamedTuple):
    order: Cards


class Moved(NamedTuple):
    seat: int
    action: str


class TimeCalled(NamedTuple):
    time_up: bool = True


class Written(NamedTuple):
    """The totals after a deal; `winners` if it was the last."""

    scores: tuple[int, ...]
    winners: tuple[int, ...] = ()


Step = Shuffled | Moved | TimeCalled | Written
