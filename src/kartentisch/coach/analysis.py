"""What one search says about a move that was made."""

import random
from dataclasses import replace
from typing import Final, NamedTuple

from kartentisch.bots import weigh_moves, weigh_moves_lightly
from kartentisch.bots.estimates import Estimate
from kartentisch.coach.advice import advised
from kartentisch.coach.comparing import is_as_good
from kartentisch.coach.families import ADVISORS, Advisor
from kartentisch.coach.timeline import RecordedMove
from kartentisch.games import View

BEYOND_NOISE: Final = 3  # standard errors


class Analysis(NamedTuple):
    move: RecordedMove
    view: View
    found: list[Estimate]
    light: bool

    @property
    def advisor(self) -> Advisor:
        return ADVISORS[self.view.family]

    @property
    def played(self) -> Estimate:
        return next(estimate for estimate in self.found if estimate.action == self.move.action)

    @property
    def passes_up_a_top_hand(self) -> bool:
        return self.advisor.passes_up_a_top_hand(self.view, self.move.action)

    @property
    def is_doubtful(self) -> bool:
        return self.passes_up_a_top_hand or not is_as_good(self.played, self.found[0])

    @property
    def is_wrong(self) -> bool:
        return self.is_doubtful and (self.passes_up_a_top_hand or self.is_clear(self.found[0], self.played))

    def cost(self, best: Estimate, other: Estimate) -> float:
        return max(self.advisor.cost(best, other), 0.0)

    def is_clear(self, best: Estimate, other: Estimate) -> bool:
        """Whether `other` is worse by more than the sampling noise, and by enough to mention."""
        is_real = best.value - other.value > BEYOND_NOISE * max(best.noise, other.noise)
        return is_real and self.cost(best, other) >= self.advisor.LEAST_COST

    def runner_up(self) -> Estimate:
        plan = {self.played.action, *self.played.then}
        return next(estimate for estimate in self.found if estimate.action not in plan)

    def better(self) -> Estimate | None:
        """The move that a hint would advise, if the one played is a mistake beside it."""
        best = advised(self.view, self.found)
        takes_the_top_hand = self.passes_up_a_top_hand and not self.advisor.passes_up_a_top_hand(self.view, best.action)
        return best if takes_the_top_hand or self.is_clear(best, self.played) else None


def analyse(move: RecordedMove, level: str, effort: float = 1.0, *, light: bool) -> Analysis:
    """`level` is how the seat is taken to go on after the move."""
    view = _view(move)
    assert view.seat is not None
    rng, levels = random.Random(f"{move.step} {effort}"), {view.seat: level}
    return Analysis(
        move, view, weigh_moves_lightly(view, levels) if light else weigh_moves(view, rng, effort, levels), light
    )


def is_choice_of(move: RecordedMove, seat: int) -> bool:
    return move.before.turn == seat and len(_view(move).legal) > 1


def _view(move: RecordedMove) -> View:
    """The mover's view without the offers that were not made, since not offering is never a mistake."""
    view = move.before.view(move.before.turn)
    legal = tuple(action for action in view.legal if action.verb != "offer" or action == move.action)
    return replace(view, legal=legal)
