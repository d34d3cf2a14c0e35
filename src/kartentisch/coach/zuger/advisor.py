"""Zuger as `coach.families.Advisor`."""

from typing import Final

from kartentisch.bots.estimates import Estimate
from kartentisch.coach.comparing import most_natural
from kartentisch.coach.zuger.wording import figure_text, move_text, reason
from kartentisch.core.actions import Action
from kartentisch.games.zuger.state import ZugerResult
from kartentisch.games.zuger.view import ZugerView

__all__ = ["LEAST_COST", "advised", "cost", "figure_text", "move_text", "passes_up_a_top_hand", "reason", "went_badly"]

LEAST_COST = 0.7
WORTH_ASKING: Final = 0.5  # the least estimated chance of acceptance for an offer to be advised


def advised(view: ZugerView, moves: list[Estimate]) -> Estimate:
    return most_natural(view, [each for each in moves if each.figures.get("agreed", 1) >= WORTH_ASKING], {})


def passes_up_a_top_hand(view: ZugerView, action: Action) -> bool:
    return False


def cost(best: Estimate, other: Estimate) -> float:
    return round(best.value - other.value, 1)


def went_badly(result: ZugerResult, seat: int) -> bool:
    return result.entries[seat].fell
