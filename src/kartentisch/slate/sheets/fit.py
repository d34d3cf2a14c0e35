"""How well a row of figures fits one deal of the game.

The penalty is 0 for an ordinary deal, higher for an unlikely one, and `BROKEN` for one against the rules. Real tables
have house rules, so penalties only rank the readings of a sheet, and reject none.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Final, NamedTuple

from kartentisch.core.options import Factors
from kartentisch.games.zuger.offers import WHOLE
from kartentisch.slate.reckoning import Figures

BROKEN: Final = 6.0
UNUSUAL: Final = 1.5
RARE: Final = 0.25

_MOST_LIVES: Final = 6


class Lives(NamedTuple):
    """What each player starts with, and the figure that stands for out."""

    full: int
    out: int


@dataclass(frozen=True, slots=True)
class Notation:
    """What the sheet reader needs to know about a game and its house rules. Fields that do not apply keep defaults."""

    penalty: Callable[[Figures], float]
    is_impossible: Callable[[Figures], bool]  # no house rule could make one deal of the row
    totals_penalty: float  # for reading the rows as running totals, and not as deals
    marks: bool = False  # the figures count single lives or strokes, and may be drawn as a tally
    lives: Lives | None = None
    least_deal: int = 0  # the fewest points that a deal hands out
    least_weis: int | None = None
    target: int | None = None  # against which a total may be written as plus or minus
    factors: Factors | None = None  # by which trump multiplies a deal, and a fall

    def could_be_a_deal(self, row: Figures) -> bool:
        """Whether a row that is labelled as something else looks like an everyday deal all the same."""
        return not self.is_trifling(row) and self.penalty(row) < UNUSUAL

    def is_trifling(self, row: Figures) -> bool:
        """Whether the row has too few points to be a deal, as a count of falls or of drinks has."""
        return 0 < sum(map(abs, filter(None, row))) < self.least_deal


def is_whole_deal(row: Figures) -> bool:
    """Whether these figures make a complete deal of Zuger: they add up to the pack's points, or somebody fell."""
    numbers = list(filter(None, row))
    # Two who split write 7 each.
    return sum(numbers) >= WHOLE - 1 or min(numbers, default=0) < 0 < max(numbers)


def looks_like_lives(rows: Sequence[Figures]) -> bool:
    """Whether supposed deals of Zuger are lives that count down, or single lives paid or strokes."""
    columns = [[number for number in column if number is not None] for column in zip(*rows, strict=True)]
    largest = max((abs(number) for column in columns for number in column), default=0)
    steps = {before - after for column in columns for before, after in pairwise(column)}
    return len(rows) > 1 and (largest == 1 or (largest <= _MOST_LIVES and 1 in steps and steps <= {0, 1, 2}))
