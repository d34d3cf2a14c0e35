"""What a match comes to: everybody's place, and its highlights."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Final

from kartentisch.core.final_score import FinalScore
from kartentisch.core.highlights import Highlight
from kartentisch.games import Result, Setup

MOST_HIGHLIGHTS: Final = 3


@dataclass(frozen=True)
class Summary:
    """`places` and `balances` go by seat. Equals share a place, as in 1, 2, 2, 4."""

    places: tuple[int, ...]
    balances: tuple[int, ...] | None
    highlights: tuple[Highlight, ...]


def summarise(setup: Setup, scores: Sequence[int], results: Sequence[Result]) -> Summary:
    rules = setup.rules
    return Summary(
        FinalScore.after([*(result.scores for result in results), scores], rules.is_out).places,
        rules.balances(setup.options, scores),
        tuple(islice(rules.highlights(setup.options, results), MOST_HIGHLIGHTS)),
    )
