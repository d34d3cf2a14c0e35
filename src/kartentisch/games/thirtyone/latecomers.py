"""Somebody who comes late is dealt in between two deals."""

from dataclasses import replace

from kartentisch.core.standing import Standing
from kartentisch.games.thirtyone.scoring import OUT


def with_latecomer(standing: Standing) -> Standing:
    """One more seat, the last, with the lowest score of a seat still in."""
    return replace(standing, scores=(*standing.scores, min(score for score in standing.scores if score != OUT)))
