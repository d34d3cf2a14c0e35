"""Which moves a hint names, and in what order.

Order and figures come from the same rollouts, in which the seat makes the move and then follows `club`'s policy.
The `light` coach has a net's forecast of the same in their place.
"""

import random
from collections.abc import Mapping
from typing import Final

from kartentisch.bots import weigh_moves, weigh_moves_lightly
from kartentisch.bots.estimates import Estimate
from kartentisch.coach.comparing import merit
from kartentisch.coach.families import ADVISORS
from kartentisch.games import View

MOST_HINTS: Final = 3


def weigh(
    view: View, levels: Mapping[int, str] | None = None, *, light: bool = False, effort: float = 1
) -> list[Estimate]:
    """Estimates every move, with a fixed seed so that hints repeat. `levels` names the other seats that are bots."""
    others = {seat: level for seat, level in (levels or {}).items() if seat != view.seat}
    return weigh_moves_lightly(view, others) if light else weigh_moves(view, random.Random(0), effort, others)


def advised(view: View, found: list[Estimate]) -> Estimate:
    """The best move. Of several that are as good, the one that a person would expect."""
    return ADVISORS[view.family].advised(view, found)


def listed(view: View, found: list[Estimate]) -> list[Estimate]:
    """The advised move, then the next best by their figures. An offer is named only if it is the advice."""
    best = advised(view, found)
    distinct = {frozenset((each.action, *each.then)): each for each in found if each.action.verb != "offer"}
    distinct.pop(frozenset((best.action, *best.then)), None)
    # At the Bessere, the first question is whether to take them at all.
    others = sorted(distinct.values(), key=lambda each: each.action != "keep")[: MOST_HINTS - 1]
    return [best, *sorted(others, key=merit, reverse=True)]
