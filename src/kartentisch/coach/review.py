"""Judges a seat's moves by the information that it had, not by their outcome."""

import random
from dataclasses import dataclass, replace
from functools import partial
from typing import Final, Literal, NamedTuple

from kartentisch.bots import weigh_moves, weigh_moves_lightly
from kartentisch.bots.estimates import Estimate
from kartentisch.coach.advice import advised
from kartentisch.coach.comparing import is_as_good
from kartentisch.coach.families import ADVISORS, Advisor
from kartentisch.coach.hints import Hint, side_by_side
from kartentisch.coach.timeline import RecordedMove, Timeline
from kartentisch.games import View
from kartentisch.text.narration import Narrator

FIRST_EFFORT: Final = 0.25
SECOND_EFFORT: Final = 1.5
LAST_EFFORT: Final = 1.0
BEYOND_NOISE: Final = 3  # standard errors


@dataclass(frozen=True, slots=True)
class Judgement:
    """A `mistake`, where `other` was better by `cost`, or an `unlucky` good move, where it was that much worse.

    `cost` is in expected lives, strokes or slate points.
    """

    kind: Literal["mistake", "unlucky"]
    step: int
    deal: int
    played: Hint
    other: Hint
    cost: float
    summary: str


class _Analysis(NamedTuple):
    """What one search says about a move that was made."""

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

    def cost(self, best: Estimate, other: Estimate) -> float:
        return self.advisor.cost(best, other)

    def is_clear(self, best: Estimate, other: Estimate) -> bool:
        """Whether `other` is worse by more than the sampling noise, and by enough to mention."""
        is_real = best.value - other.value > BEYOND_NOISE * max(best.noise, other.noise)
        return is_real and self.cost(best, other) >= self.advisor.LEAST_COST

    def runner_up(self) -> Estimate:
        plan = {self.played.action, *self.played.then}
        return next(estimate for estimate in self.found if estimate.action not in plan)


def review_deal(
    narrator: Narrator, timeline: Timeline, deal: int, seat: int, *, light: bool = False
) -> list[Judgement]:
    """The seat's mistakes. If no move was even doubtful and the deal went badly all the same, its best decision.

    A short search finds doubtful moves. A longer one, on fresh samples, confirms them, so that sampling noise is not
    reported as a mistake. Both assume that the seat plays on as `master`. A third assumes `club`, as hints do, and
    gives the figures that are shown. The `light` coach asks its net each time, with `expert` for `master`.
    """
    analyse = partial(_analyse, light=light)
    timeline.check_seat(seat)
    moves = [move for move in timeline.moves_of(deal) if move.before.turn == seat and len(_view(move).legal) > 1]
    analyses = [analyse(move, FIRST_EFFORT, "master") for move in moves]
    suspects = [analyse(analysis.move, SECOND_EFFORT, "master") for analysis in analyses if _is_suspect(analysis)]
    doubtful = [
        analysis
        for analysis in suspects
        if analysis.passes_up_a_top_hand or not is_as_good(analysis.played, analysis.found[0])
    ]
    result = timeline.results.get(deal)
    if doubtful or result is None or not ADVISORS[result.family].went_badly(result, seat):
        clear = [
            analysis
            for analysis in doubtful
            if analysis.passes_up_a_top_hand or analysis.is_clear(analysis.found[0], analysis.played)
        ]
        return [
            mistake
            for analysis in clear
            if (mistake := _mistake(narrator, analyse(analysis.move, LAST_EFFORT, "club")))
        ]
    good = [analysis for analysis in analyses if analysis.is_clear(analysis.played, analysis.runner_up())]
    for first in sorted(good, key=lambda analysis: -analysis.cost(analysis.played, analysis.runner_up())):
        analysis = analyse(first.move, LAST_EFFORT, "club")
        if analysis.is_clear(analysis.played, other := analysis.runner_up()):
            played, worse = side_by_side(narrator, analysis.view, [analysis.played, other], analysis.found, light=light)
            cost, summary = analysis.cost(analysis.played, other), narrator.words("coach-unlucky")
            return [Judgement("unlucky", analysis.move.step, deal, played, worse, cost, summary)]
    return []


def _mistake(narrator: Narrator, analysis: _Analysis) -> Judgement | None:
    view, best = analysis.view, advised(analysis.view, analysis.found)
    cost = max(analysis.cost(best, analysis.played), 0.0)
    if analysis.is_clear(best, analysis.played):
        summary = narrator.words(f"coach-cost-{view.options.scoring}", count=cost)
    elif analysis.passes_up_a_top_hand and not analysis.advisor.passes_up_a_top_hand(view, best.action):
        summary = narrator.words("coach-cost-top-hand")
    else:
        return None
    better, played = side_by_side(narrator, view, [best, analysis.played], analysis.found, light=analysis.light)
    return Judgement("mistake", analysis.move.step, view.deal, played, better, cost, summary)


def _view(move: RecordedMove) -> View:
    """The mover's view without the offers that were not made, since not offering is never a mistake."""
    view = move.before.view(move.before.turn)
    legal = tuple(action for action in view.legal if action.verb != "offer" or action == move.action)
    return replace(view, legal=legal)


def _analyse(move: RecordedMove, effort: float, level: str, *, light: bool) -> _Analysis:
    view = _view(move)
    assert view.seat is not None
    rng, levels = random.Random(f"{move.step} {effort}"), {view.seat: level}
    return _Analysis(
        move, view, weigh_moves_lightly(view, levels) if light else weigh_moves(view, rng, effort, levels), light
    )


def _is_suspect(analysis: _Analysis) -> bool:
    return analysis.found[0].value - analysis.played.value > analysis.played.noise or analysis.passes_up_a_top_hand
