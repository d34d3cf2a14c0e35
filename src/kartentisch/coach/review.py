"""Judges a seat's moves by the information that it had, not by their outcome."""

from dataclasses import dataclass
from functools import partial
from typing import Final, Literal

from kartentisch.coach.analysis import Analysis, analyse, is_choice_of
from kartentisch.coach.comparing import is_as_good
from kartentisch.coach.exercises import Exercise, exercise_from
from kartentisch.coach.families import ADVISORS
from kartentisch.coach.hints import Hint, side_by_side
from kartentisch.coach.timeline import Timeline
from kartentisch.text.narration import Narrator

FIRST_EFFORT: Final = 0.25
SECOND_EFFORT: Final = 1.5
LAST_EFFORT: Final = 1.0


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
    exercise: Exercise | None = None


def review_deal(
    narrator: Narrator, timeline: Timeline, deal: int, seat: int, *, light: bool = False
) -> list[Judgement]:
    """The seat's mistakes. If no move was even doubtful and the deal went badly all the same, its best decision.

    A short search finds doubtful moves. A longer one, on fresh samples, confirms them, so that sampling noise is not
    reported as a mistake. Both assume that the seat plays on as `master`. A third assumes `club`, as hints do, and
    gives the figures that are shown. The `light` coach asks its net each time, with `expert` for `master`.
    """
    search = partial(analyse, light=light)
    timeline.check_seat(seat)
    analyses = [search(move, "master", FIRST_EFFORT) for move in timeline.moves_of(deal) if is_choice_of(move, seat)]
    suspects = [search(analysis.move, "master", SECOND_EFFORT) for analysis in analyses if _is_suspect(analysis)]
    doubtful = [analysis for analysis in suspects if analysis.is_doubtful]
    result = timeline.results.get(deal)
    if doubtful or result is None or not ADVISORS[result.family].went_badly(result, seat):
        last = [search(analysis.move, "club", LAST_EFFORT) for analysis in doubtful if analysis.is_wrong]
        return [mistake for analysis in last if (mistake := _mistake(narrator, timeline, analysis))]
    # The short search only screens, and the longer one below decides.
    good = [analysis for analysis in analyses if not is_as_good(analysis.runner_up(), analysis.played, trifles=0)]
    for first in sorted(good, key=lambda analysis: -analysis.cost(analysis.played, analysis.runner_up())):
        analysis = search(first.move, "club", LAST_EFFORT)
        if analysis.is_clear(analysis.played, other := analysis.runner_up()):
            played, worse = side_by_side(narrator, analysis.view, [analysis.played, other], analysis.found, light=light)
            cost, summary = analysis.cost(analysis.played, other), narrator.words("coach-unlucky")
            return [Judgement("unlucky", analysis.move.step, deal, played, worse, cost, summary)]
    return []


def _mistake(narrator: Narrator, timeline: Timeline, analysis: Analysis) -> Judgement | None:
    if (best := analysis.better()) is None:
        return None
    view, cost = analysis.view, analysis.cost(best, analysis.played)
    if analysis.is_clear(best, analysis.played):
        summary = narrator.words(f"coach-cost-{view.options.scoring}", count=cost)
    else:
        summary = narrator.words("coach-cost-top-hand")
    better, played = side_by_side(narrator, view, [best, analysis.played], analysis.found, light=analysis.light)
    exercise = exercise_from(timeline, analysis)
    return Judgement("mistake", analysis.move.step, view.deal, played, better, cost, summary, exercise)


def _is_suspect(analysis: Analysis) -> bool:
    return analysis.found[0].value - analysis.played.value > analysis.played.noise or analysis.passes_up_a_top_hand
