"""What the batched environment needs of a family of games."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final

import numpy as np

PLAYERS: Final = ("self", "random", "beginner", "club", "expert", "varied")


@dataclass(frozen=True, slots=True, kw_only=True)
class Engine:
    """A family's kernels under one set of options. Each is called with `rules` first.

    `step` and `advise` then take `players`, and `observe` and `reveal` the last of those, which is working space.
    """

    game: np.dtype[Any]
    actions: int
    wait: int  # the mask of the one action of a seat that has nothing to decide
    table_features: int
    move_features: int
    state_features: int
    rules: tuple[Any, ...]
    players: Callable[[bool], tuple[Any, ...]]  # with `expert`'s net, or without
    kernels: Any
