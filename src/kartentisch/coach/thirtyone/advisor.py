"""The 31 games as `coach.families.Advisor`."""

from typing import Final

from kartentisch.bots.estimates import Estimate
from kartentisch.bots.thirtyone.exchanges import hands_after
from kartentisch.coach.comparing import is_as_good, merit, most_natural
from kartentisch.coach.thirtyone.wording import figure_text, reason
from kartentisch.coach.wording import move_text
from kartentisch.core.actions import Action
from kartentisch.games.thirtyone.hands import TRIPLE
from kartentisch.games.thirtyone.state import Showdown
from kartentisch.games.thirtyone.view import ThirtyOneView

__all__ = ["LEAST_COST", "advised", "cost", "figure_text", "move_text", "passes_up_a_top_hand", "reason", "went_badly"]

LEAST_COST = 0.05
TRIFLES_FOR_A_TOP_HAND: Final = 3


def advised(view: ThirtyOneView, moves: list[Estimate]) -> Estimate:
    values = {action: hand.value for action, hand in hands_after(view).items()}
    best = most_natural(view, moves, values)
    if view.worth:
        # Prefer a move that keeps the hand's value unless its figure is worse: a hint could not explain the other.
        keeping = [each for each in moves if values.get(each.action, view.worth.value) >= view.worth.value]
        if best not in keeping:
            best = next((each for each in keeping if merit(each) >= merit(best)), best)
    if passes_up_a_top_hand(view, best.action):
        # Rollouts assume that the others leave the card for a later turn, which people seldom do.
        tops = (each for each in moves if values.get(each.action, 0) >= TRIPLE)
        return next((each for each in tops if is_as_good(each, moves[0], TRIFLES_FOR_A_TOP_HAND)), best)
    return best


def passes_up_a_top_hand(view: ThirtyOneView, action: Action) -> bool:
    """Whether the player could have held 30½ or more, and plays on with less."""
    if view.knocker is not None or action == "knock":
        return False
    values = {each: hand.value for each, hand in hands_after(view).items()}
    keeps_hand = action == "draw" and view.options.return_drawn
    kept = view.worth.value if keeps_hand and view.worth else values.get(action, 0)
    return kept < TRIPLE <= max(values.values())


def cost(best: Estimate, other: Estimate) -> float:
    return round(best.figures["change"] - other.figures["change"], 2)


def went_badly(result: Showdown, seat: int) -> bool:
    return (seat in result.seats) != (result.rule == "best")
