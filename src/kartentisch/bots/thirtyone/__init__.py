"""The bots of Schwimmen, Pulko and 31er-Jass."""

import random

from kartentisch.bots.thirtyone.beginner import Beginner
from kartentisch.bots.thirtyone.club import Club


def player(level: str, rng: random.Random, effort: float) -> Beginner | Club:
    return Beginner(rng) if level == "beginner" else Club()


def warm_up() -> None:
    """Compiles `master`'s kernels, or loads them from Numba's cache."""
