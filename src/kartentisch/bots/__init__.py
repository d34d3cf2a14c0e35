"""The bots. Each sees only its seat's view. Importing this package does not load Numba."""

import math
import random
import threading
from collections.abc import Mapping
from importlib import import_module
from types import ModuleType
from typing import Final, Protocol

from kartentisch.bots.calibration import corrected
from kartentisch.bots.estimates import Estimate
from kartentisch.core.actions import Action
from kartentisch.core.options import plain
from kartentisch.core.shuffles import checked_seed
from kartentisch.games import RULES, Family, View
from kartentisch.match import Match

LEVELS: Final = ("random", "beginner", "club", "master")

_warm = threading.Event()


class Bot(Protocol):
    def choose(self, view: View) -> Action:
        """One of `view.legal`."""


def bot(level: str, *, seed: int | None = None, effort: float = 1.0) -> Bot:
    """A bot for any game. `effort` scales a fixed amount of search, so a seed gives the same moves on any machine."""
    if level not in LEVELS:
        raise ValueError(f"there is no bot level {level!r}; the levels are {', '.join(LEVELS)}")
    effort = plain(effort)
    if not isinstance(effort, int | float) or not 0 < effort < math.inf:
        raise ValueError(f"effort must be a number above 0, not {effort!r}")
    return _Levelled(level, random.Random(checked_seed(seed)), effort)


def set_effort(bot: Bot, effort: float) -> None:
    """Changes how much one of our bots searches from now on. It keeps what it has learned."""
    if isinstance(bot, _Levelled):
        bot.effort = effort


def sample(view: View, *, seed: int | None = None) -> Match:
    """A whole match that fits the view: its seat sees the same there, and the hidden cards are dealt at random."""
    match: Match = _family(view).sample(view, random.Random(checked_seed(seed)))
    return match


def weigh_moves(
    view: View, rng: random.Random, effort: float = 1.0, levels: Mapping[int, str] | None = None
) -> list[Estimate]:
    """What `master`'s search says about the view's moves, the best first.

    `levels` says how seats go on after this move. Without an entry, the view's own goes on as `club` would, and any
    other is judged by its last deal.
    """
    found: list[Estimate] = _family(view).estimates(view, rng, effort, levels)
    return corrected(view, levels or {}, found)


def _family(view: View) -> ModuleType:
    if not isinstance(view, View):
        raise ValueError(f"view must come from Match.view, not {view!r}")
    return import_module(f"kartentisch.bots.{view.family}")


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
        self._level, self._rng, self.effort = level, rng, effort
        self._players: dict[Family, Bot] = {}

    def choose(self, view: View) -> Action:
        if not view.legal:
            raise ValueError("the view has no legal action: its seat is not to move")
        if self._level == "random":
            return self._rng.choice(view.legal)
        if view.family not in self._players:
            self._players[view.family] = _family(view).player(self._level, self._rng, self.effort)
        player = self._players[view.family]
        if hasattr(player, "effort"):
            player.effort = self.effort
        return player.choose(view)

    def __repr__(self) -> str:
        return f"<bot {self._level}>"
