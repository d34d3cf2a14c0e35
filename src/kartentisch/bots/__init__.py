"""The bots. Each sees only its seat's view. Importing this package does not load Numba."""

import math
import random
import threading
from importlib import import_module
from typing import Final, Protocol

from kartentisch.core.actions import Action
from kartentisch.games import RULES, Family, View

LEVELS: Final = ("random", "beginner", "club", "master")

_warm = threading.Event()


class Bot(Protocol):
    def choose(self, view: View) -> Action:
        """One of `view.legal`."""


def bot(level: str, *, seed: int | None = None, effort: float = 1.0) -> Bot:
    """A bot for any game. `effort` scales a fixed amount of search, so a seed gives the same moves on any machine."""
    if level not in LEVELS:
        raise ValueError(f"there is no bot level {level!r}; the levels are {', '.join(LEVELS)}")
    if seed is not None and not isinstance(seed, int):
        raise ValueError(f"seed must be a whole number, not {seed!r}")
    if not isinstance(effort, int | float) or not 0 < effort < math.inf:
        raise ValueError(f"effort must be a number above 0, not {effort!r}")
    return _Levelled(level, random.Random(seed), effort)


def warm_up() -> None:
    """Compiles `master`'s kernels, or loads them from Numba's cache. It blocks, so call it in the background."""
    for family in RULES:
        import_module(f"kartentisch.bots.{family}").warm_up()
    _warm.set()


def is_warm() -> bool:
    return _warm.is_set()


class _Levelled:
    """Learns from the first view which family of games it is playing."""

    def __init__(self, level: str, rng: random.Random, effort: float) -> None:
        self._level, self._rng, self._effort = level, rng, effort
        self._players: dict[Family, Bot] = {}

    def choose(self, view: View) -> Action:
        if not view.legal:
            raise ValueError("the view has no legal action: its seat is not to move")
        if self._level == "random":
            return self._rng.choice(view.legal)
        if view.family not in self._players:
            family = import_module(f"kartentisch.bots.{view.family}")
            self._players[view.family] = family.player(self._level, self._rng, self._effort)
        return self._players[view.family].choose(view)

    def __repr__(self) -> str:
        return f"<bot {self._level}>"
