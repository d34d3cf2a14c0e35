"""Somebody who comes late is dealt in between two deals."""

from dataclasses import replace

from kartentisch.core.standing import Standing
from kartentisch.games.thirtyone.scoring import OUT
from kartentisch.games.thirtyone.state import Showdown


def with_latecomer(standing: Standing) -> Standing:
    """One more seat, the last, with the lowest score of a seat still in."""
    return replace(standing, scores=(*standing.scores, min(score for score in standing.scores if score != OUT)))


def shown_to_latecomers(result: Showdown, scores: tuple[int, ...]) -> Showdown:
    """The showdown before they came, for the seats that now have these scores. They were not dealt in."""
    more = len(scores) - len(result.scores)
    return replace(
        result,
        hands=result.hands + (None,) * more,
        cut=result.cut + (None,) * more,
        changes=result.changes + (0,) * more,
        scores=scores,
    )
