"""What a search says about a move. `master` picks by it, and the coach explains it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from kartentisch.core.actions import Action


@dataclass(frozen=True, slots=True)
class Estimate:
    """`value` is what the search maximises, and `noise` the standard error of its gap to the best move's.

    A gap below `trifle` does not matter. `then` is the rest of a move that takes several actions.
    `figures` are for people, each named by its family: chances from 0 to 1, or expected slate points.
    """

    action: Action
    value: float
    noise: float
    trifle: float = 0
    figures: Mapping[str, float] = field(default_factory=dict)
    then: tuple[Action, ...] = ()
