"""The bots. Each sees only its seat's view. Importing this package loads neither NumPy nor Numba."""

import math
import random
import threading
from collections.abc import Mapping
from typing import Any, Final, Protocol

from kartentisch.bots import thirtyone, zuger
from kartentisch.bots.calibration import corrected
from kartentisch.bots.estimates import Estimate
from kartentisch.bots.family import FamilyBots, Searcher
from kartentisch.core.actions import Action
from kartentisch.core.options import plain
from kartentisch.core.shuffles import checked_seed
from kartentisch.games import Family, View
from kartentisch.match import Match

LEVELS: Final = ("random", "beginner", "club", "expert", "master")

_FAMILIES: Final[dict[Family, FamilyBots[Any]]] = {"thirtyone": thirtyone.BOTS, "zuger": zuger.BOTS}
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
    return _LevelBot(level, random.Random(checked_seed(seed)), effort)


def set_effort(bot: Bot, effort: float) -> None:
    """Changes how much one of our bots searches from now on. It keeps what it has learned."""
    if isinstance(bot, _LevelBot):
        bot.effort = effort


def sample(view: View, *, seed: int | None = None) -> Match:
    """A whole match that fits the view: its seat sees the same there, and the hidden cards are dealt at random."""
    return family_of(view).sample(view, random.Random(checked_seed(seed)))


def weigh_moves(
    view: View, rng: random.Random, effort: float = 1.0, levels: Mapping[int, str] | None = None
) -> list[Estimate]:
    """What `master`'s search says about the view's moves, the best first.

    `levels` says how seats go on after this move. Without an entry, the view's own goes on as `club` would, and any
    other is judged by its last deal.
    """
    family = family_of(view)
    return corrected(family.estimates(view, rng, effort, levels), family.correction(view), levels or {})


def weigh_moves_lightly(view: View, levels: Mapping[int, str]) -> list[Estimate]:
    """The same from `expert`'s nets, with no search. Another seat that `levels` leaves out counts as a person."""
    if not view.legal:
        raise ValueError("the view has no legal action: its seat is not to move")
    return family_of(view).light_estimates(view, levels)


def family_of(view: View) -> FamilyBots[Any]:
    if not isinstance(view, View):
        raise ValueError(f"view must come from Match.view, not {view!r}")
    return _FAMILIES[view.family]


def warm_up() -> None:
    """Compiles `master`'s kernels, or loads them from Numba's cache. It blocks, so call it in the background."""
    for family in _FAMILIES.values():
        family.warm_up()
    _warm.set()


def is_warm() -> bool:
    return _warm.is_set()


class _LevelBot:
    """One of `LEVELS`, for whichever game a view is from."""

    def __init__(self, level: str, rng: random.Random, effort: float) -> None:
        self._level, self._rng, self.effort = level, rng, effort
        self._masters: dict[Family, Searcher[Any]] = {}

    def choose(self, view: View) -> Action:
        if not view.legal:
            raise ValueError("the view has no legal action: its seat is not to move")
        match self._level:
            case "random":
                return self._rng.choice(view.legal)
            case "beginner":
                return family_of(view).beginner(self._rng).choose(view)
            case "club":
                return family_of(view).club().choose(view)
            case "expert":
                return family_of(view).expert(self._rng).choose(view)
        if view.family not in self._masters:
            self._masters[view.family] = family_of(view).master(self._rng)
        return self._masters[view.family].choose(view, self.effort)

    def __repr__(self) -> str:
        return f"<bot {self._level}>"
