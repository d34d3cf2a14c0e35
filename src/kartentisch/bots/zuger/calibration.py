"""From how often something happens in playouts to how often it happens at the table.

In a playout a seat plays by its net alone. One that searches at every turn does better: it falls less often, and
topples others more often. The factors on the odds were fitted to deals among `master` and `club` bots.
"""

from typing import Final, NamedTuple

import numpy as np

from kartentisch.bots.zuger.styles import Impressions
from kartentisch.games.zuger.ranking import HAND_SIZE
from kartentisch.games.zuger.view import ZugerView


class _Factors(NamedTuple):
    """For a seat that searches, by `_CARDS_IN_HAND`; and for opponents that all do."""

    own: tuple[float, ...]
    opponents: float


_CARDS_IN_HAND: Final = (2, 5, 8, 11)
_FACTORS: Final = {"falls": _Factors((1.15, 0.98, 0.57, 0.48), 3.0), "topples": _Factors((1.0, 1.55, 1.8, 1.7), 0.38)}


def calibrated(figure: str, chance: float, view: ZugerView, impressions: Impressions) -> float:
    assert view.seat is not None
    own, opponents = _FACTORS[figure]
    others = [impressions.searches(seat) for seat in view.playing or view.order if seat != view.seat]
    factor = 1 + (opponents - 1) * sum(others) / max(len(others), 1)
    if view.seat not in impressions.known or impressions.searches(view.seat):
        factor *= float(np.interp(len(view.hand) or HAND_SIZE, _CARDS_IN_HAND, own))
    chance = min(chance, 1)
    return chance * factor / (chance * factor + (1 - chance))
