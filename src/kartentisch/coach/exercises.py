"""Turns a player's own mistake into a puzzle, which their browser keeps."""

from dataclasses import dataclass
from functools import partial

from kartentisch.bots.estimates import Estimate
from kartentisch.coach.analysis import Analysis
from kartentisch.coach.comparing import is_as_good
from kartentisch.coach.puzzles.puzzle import Puzzle, Scene
from kartentisch.coach.timeline import Timeline


@dataclass(frozen=True, slots=True)
class Exercise:
    """`id` stands for the position, whichever coach found the mistake. `puzzle` is the text to keep."""

    id: str
    puzzle: str
    cost: float
    light: bool


def exercise_from(timeline: Timeline, analysis: Analysis) -> Exercise | None:
    """None if the move was no mistake, or an offer, which a puzzle does not allow."""
    best, played, move = analysis.better(), analysis.played, analysis.move
    if best is None or played.action.verb == "offer" or played.action in best.then:
        return None
    passes_up = partial(analysis.advisor.passes_up_a_top_hand, analysis.view)

    def solves(other: Estimate) -> bool:
        if other is played or (passes_up(other.action) and not passes_up(best.action)):
            return False
        # A move that is about as good as the best must not be called wrong.
        is_trifling = analysis.cost(best, other) < analysis.advisor.LEAST_COST / 2
        return is_trifling or is_as_good(other, best)

    others = [each for each in analysis.found if each is not best]
    right, wrong = [best, *filter(solves, others)], [each for each in others if not solves(each)]
    scene = Scene.of(move.before, timeline.record.steps[: move.recorded])
    puzzle = Puzzle.posed(scene, right, wrong, played.action, light=analysis.light)
    return Exercise(scene.id, puzzle.text, analysis.cost(best, played), analysis.light)
