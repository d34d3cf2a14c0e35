"""What the bots of one family of games provide."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from random import Random
from typing import Generic, Protocol, TypeVar

from kartentisch.bots.calibration import Correction
from kartentisch.bots.estimates import Estimate
from kartentisch.bots.nets import Observation
from kartentisch.core.actions import Action
from kartentisch.match import Match

V = TypeVar("V", contravariant=True)  # the family's view


class Player(Protocol[V]):
    """Plays without search, and remembers nothing between moves."""

    def choose(self, view: V) -> Action: ...


class Searcher(Protocol[V]):
    """Searches as much as `effort` says, and learns about its opponents through a match."""

    def choose(self, view: V, effort: float) -> Action: ...


@dataclass(frozen=True, slots=True, kw_only=True)
class FamilyBots(Generic[V]):
    """Whatever needs NumPy or Numba imports them only when it is called."""

    beginner: Callable[[Random], Player[V]]
    club: Callable[[], Player[V]]
    expert: Callable[[Random], Player[V]]
    master: Callable[[Random], Searcher[V]]
    estimates: Callable[[V, Random, float, Mapping[int, str] | None], list[Estimate]]
    light_estimates: Callable[[V, Mapping[int, str]], list[Estimate]]
    correction: Callable[[V], Correction]
    sample: Callable[[V, Random], Match]
    warm_up: Callable[[], None]
    # For nets: how many action numbers there are, the legal moves by them, and the features of a view.
    actions: int
    numbered: Callable[[V], dict[int, Action]]
    observe: Callable[[V], Observation]
