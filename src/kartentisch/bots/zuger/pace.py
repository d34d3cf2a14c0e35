"""How far the scores may still move, which says what a lead is worth."""

from typing import Final, NamedTuple

from kartentisch.core.cards import SUITS
from kartentisch.games.zuger.options import ZugerOptions

# The slate points of a usual deal, by seats, and how far a usual deal moves one seat against another.
_A_DEAL_WRITES: Final = {2: 22, 3: 19, 4: 29}
_A_DEAL_SWINGS: Final = 6.0


class Pace(NamedTuple):
    """The variance of a lead: that one deal adds, and that each point left to make adds."""

    of_a_deal: float
    of_a_point: float


def pace_of(options: ZugerOptions, seats: int) -> Pace:
    factors = [options.factors[suit] for suit in SUITS]
    a_deal = _A_DEAL_WRITES[seats] * sum(factors) / len(factors)
    a_deal /= 1 if options.ending == "par" else seats
    variance = _A_DEAL_SWINGS**2 * sum(factor * factor for factor in factors) / len(factors)
    return Pace(variance, variance / a_deal)
