"""How version 0 turns a family's actions and views into numbers. It never changes: a new layout is a new version."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from kartentisch.core.actions import Action
from kartentisch.core.rules import BaseView

V = TypeVar("V", bound=BaseView)
Part = Sequence[float]


@dataclass(frozen=True, slots=True)
class Encoding(Generic[V]):
    """An action's number is its index in `actions`. `features` yields the family's parts of an observation."""

    actions: tuple[Action, ...]
    features: Callable[[V], Iterable[Part]]

    def observe(self, view: V) -> NDArray[np.float32]:
        """The view as numbers from -1 to 1. Seats are absolute, as they are in offers."""
        seats = range(len(view.scores))
        common = [multi_hot(seats, [seat]) for seat in (view.seat, view.turn, view.dealer)]
        return np.clip(np.concatenate([*common, *self.features(view)], dtype=np.float32), -1, 1)


def multi_hot(among: Iterable[object], marked: Iterable[object]) -> Part:
    chosen = set(marked)
    return [item in chosen for item in among]
