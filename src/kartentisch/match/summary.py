"""What a match comes to: everybody's place, and its highlights."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Final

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
    """Of those who are out, whoever lasted longer is ahead."""
    rules, out_in = setup.rules, dict[int, int]()
    for result in reversed(results):
        out_in |= {seat: result.deal for seat, score in enumerate(result.scores) if rules.is_out(score)}
    ranks = [(score, out_in.get(seat, math.inf)) for seat, score in enumerate(scores)]
    return Summary(
        tuple(1 + sum(other > rank for other in ranks) for rank in ranks),
        rules.balances(setup.options, scores),
        tuple(islice(rules.highlights(setup.options, results), MOST_HIGHLIGHTS)),
    )
