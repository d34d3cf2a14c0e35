"""Who is connected to a room, on this node and on others."""

from collections.abc import Iterable
from typing import NamedTuple


class Presence(NamedTuple):
    """The known devices that have a socket open, and those of them whose player has not seen the present turn yet."""

    present: frozenset[str] = frozenset()
    reading: frozenset[str] = frozenset()


def combined(nodes: Iterable[Presence]) -> Presence:
    present, reading = zip(*nodes, strict=True)
    return Presence(frozenset().union(*present), frozenset().union(*reading))
