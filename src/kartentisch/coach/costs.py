"""What a seat's moves cost against the best ones, for following a player's progress.

The lighter coach is the measure everywhere, on a server too, so that all of a player's matches compare.
"""

import hashlib
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Final

from kartentisch.bots import weigh_moves_lightly
from kartentisch.coach.analysis import analyse, is_choice_of
from kartentisch.coach.exercises import Exercise, exercise_from
from kartentisch.coach.timeline import Timeline
from kartentisch.match import Match

# Few enough that a device, which does one thing at a time, soon gets to a waiting move.
MOVES_AT_ONCE: Final = 20


@dataclass(frozen=True, slots=True)
class Costs:
    """`costs` has one figure for each move that was a choice, in expected lives, strokes or slate points.

    `next` is the step to go on from, if any is left. Only costs from the same `coach` compare.
    """

    coach: str
    costs: list[float]
    exercises: list[Exercise]
    next: int | None


def costs_from(timeline: Timeline, seat: int, step: int) -> Costs:
    timeline.check_seat(seat)
    choices = (move for move in timeline.moves[step:] if is_choice_of(move, seat))
    analyses = [analyse(move, "master", light=True) for move in islice(choices, MOVES_AT_ONCE)]
    costs = [analysis.cost(analysis.found[0], analysis.played) for analysis in analyses]
    wrong = (analyse(analysis.move, "club", light=True) for analysis in analyses if analysis.is_wrong)
    exercises = [exercise for analysis in wrong if (exercise := exercise_from(timeline, analysis))]
    following = next(choices, None)
    return Costs(_fingerprint(timeline.record.header.game), costs, exercises, following.step if following else None)


@cache
def _fingerprint(game: str) -> str:
    """What the coach says of one fixed position, which changes with its nets and with how they are read."""
    match = Match(game, 3, seed=0)
    while len(match.legal) < 2:
        match.play(match.legal[0])
    said = [(each.action, round(each.value, 4)) for each in weigh_moves_lightly(match.view(match.turn), {})]
    return hashlib.sha256(repr(said).encode()).hexdigest()[:8]
