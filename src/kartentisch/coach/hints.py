"""The best moves from a player's own view, each with a figure and a reason."""

import random
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Final

from kartentisch.bots import weigh_moves
from kartentisch.bots.estimates import Estimate
from kartentisch.coach import reasons_thirtyone, reasons_zuger
from kartentisch.coach.wording import figure_text, move_text
from kartentisch.games import View
from kartentisch.text.narration import Narrator

MOST_HINTS: Final = 3


@dataclass(frozen=True, slots=True)
class Hint:
    action: str
    move: str
    figure: str
    reason: str


def hints(narrator: Narrator, view: View, levels: Mapping[int, str] | None = None) -> list[Hint]:
    """The best first. The same view always gets the same hints. `levels` names the seats that are bots."""
    estimates = weigh_moves(view, random.Random(0), levels=levels)
    return [explain(narrator, view, estimate) for estimate in _worth_showing(estimates)]


def _worth_showing(estimates: list[Estimate]) -> list[Estimate]:
    """Of the hundred possible offers, only the best one."""
    best_offer = next((estimate for estimate in estimates if estimate.action.verb == "offer"), None)
    return [each for each in estimates if each.action.verb != "offer" or each is best_offer][:MOST_HINTS]


def explain(narrator: Narrator, view: View, estimate: Estimate) -> Hint:
    action = estimate.action
    if view.family == "thirtyone":
        reason = reasons_thirtyone.reason(narrator, view, action)
    else:
        reason = reasons_zuger.reason(narrator, view, action)
    return Hint(str(action), move_text(narrator, view, action), figure_text(narrator, view, estimate), reason)
