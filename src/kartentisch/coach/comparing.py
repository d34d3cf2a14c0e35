"""Compares the search's estimates of moves."""

from collections.abc import Mapping
from typing import Final

from kartentisch.bots import bot
from kartentisch.bots.estimates import Estimate
from kartentisch.core.actions import Action
from kartentisch.games import View

WITHIN_NOISE: Final = 2  # standard errors


def most_natural(view: View, moves: list[Estimate], hand_values: Mapping[Action, float]) -> Estimate:
    """Of the moves that are as good as the first, the one that a person would expect."""
    usual = bot("club").choose(view)

    def naturalness(each: Estimate) -> tuple[bool, bool, float, float]:
        return each.action.verb != "offer", each.action == usual, hand_values.get(each.action, 0), merit(each)

    return max((each for each in moves if is_as_good(each, moves[0])), key=naturalness)


def is_as_good(move: Estimate, best: Estimate, trifles: int = 1) -> bool:
    return best.value - move.value <= WITHIN_NOISE * max(move.noise, best.noise) + trifles * best.trifle


def merit(move: Estimate) -> float:
    """The figure that a hint shows for the move, rounded as it is shown. Higher is better."""
    figures = move.figures
    if "lead" in figures:
        return round(figures["lead"], 1)
    return in_100(figures["scores"]) if "scores" in figures else -in_100(figures["pays"])


def in_100(chance: float) -> int:
    return round(100 * chance)
