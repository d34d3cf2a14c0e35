"""Calibrates the chances in hints where opponents are `master` bots.

A rollout cannot search for them, and they play better than the rollout policy that stands in.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from kartentisch.bots.estimates import Estimate

# The factor on the odds of a bad deal, where all opponents are masters. `scripts/fit_master_odds.py` prints these.
ODDS: Final = {"zuger": 4.1, "middle": 1.2}
_IS_BAD: Final = {"falls": 1, "pays": 1, "scores": -1}


class Correction(NamedTuple):
    """`odds` applies in full if all of `opponents` are masters."""

    odds: float
    opponents: Sequence[int]


def corrected(found: list[Estimate], correction: Correction, levels: Mapping[int, str]) -> list[Estimate]:
    masters = [levels.get(seat) == "master" for seat in correction.opponents]
    if not any(masters):
        return found
    (name,) = _IS_BAD.keys() & found[0].figures.keys()
    factor = correction.odds ** (_IS_BAD[name] * sum(masters) / len(masters))
    return [replace(each, figures={**each.figures, name: with_odds(each.figures[name], factor)}) for each in found]


def with_odds(chance: float, factor: float) -> float:
    return chance * factor / (chance * factor + 1 - chance)
