"""The bots for Zuger and Zuger mit Fabrik."""

import random

from kartentisch.bots.zuger.beginner import Beginner
from kartentisch.bots.zuger.club import Club


def player(level: str, rng: random.Random, effort: float) -> Club:
    return Beginner(rng) if level == "beginner" else Club()


def warm_up() -> None:
    """Compiles `master`'s kernels, or loads them from Numba's cache."""
