"""The best moves from a player's own view, each with a figure and a reason."""

from collections.abc import Mapping
from dataclasses import dataclass

from kartentisch.bots.estimates import Estimate
from kartentisch.coach.advice import listed, weigh
from kartentisch.coach.comparing import is_as_good, merit
from kartentisch.coach.families import ADVISORS
from kartentisch.games import View
from kartentisch.text.narration import Narrator


@dataclass(frozen=True, slots=True)
class Hint:
    """`rest` is what remains of a move with several actions: the other cards to lay away for the Bessere.

    `light` marks a hint from the lighter coach.
    """

    action: str
    move: str
    figure: str
    reason: str
    rest: tuple[str, ...] = ()
    light: bool = False


@dataclass(frozen=True, slots=True)
class Hints:
    step: int
    hints: list[Hint]


def hints(
    narrator: Narrator, view: View, levels: Mapping[int, str] | None = None, *, light: bool = False, effort: float = 1
) -> list[Hint]:
    """The best first. `levels` names the seats that are bots."""
    found = weigh(view, levels, light=light, effort=effort)
    return side_by_side(narrator, view, listed(view, found), found, light=light)


def side_by_side(
    narrator: Narrator, view: View, moves: list[Estimate], found: list[Estimate], *, light: bool = False
) -> list[Hint]:
    """Words `moves`, the best first. If a lower move has a better figure, the reason for its rank replaces it."""
    advisor, best, words, told = ADVISORS[view.family], moves[0], narrator.words, []
    for move in moves:
        if merit(move) <= merit(best):
            figure = advisor.figure_text(narrator, view, move)
        else:
            figure = words("coach-figure-as-good" if is_as_good(move, best) else "coach-figure-standing")
        reason = advisor.reason(narrator, view, move, found if move is best else [])
        text = advisor.move_text(narrator, view, move)
        told.append(Hint(str(move.action), text, figure, reason, tuple(map(str, move.then)), light))
    return told
