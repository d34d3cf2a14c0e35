"""The one correction to the chances in hints: it is for opponents that are `master` bots.

A playout cannot search for them, and they do better than the quick policy that stands in.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Final

from kartentisch.bots.estimates import Estimate
from kartentisch.games import View

# The factor on the odds of a bad deal, where all opponents are masters. `scripts/fit_master_odds.py` prints these.
ODDS: Final = {"zuger": 3.4, "middle": 1.7}
# With a stock, `master` sees too little of the others to do better than its stand-in.
_IS_BAD: Final = {"falls": 1, "pays": 1, "scores": -1}


def corrected(view: View, levels: Mapping[int, str], found: list[Estimate]) -> list[Estimate]:
    if view.family == "zuger":
        odds, seats = ODDS["zuger"], view.playing or view.order
    else:
        odds, seats = ODDS["middle"] if view.options.exchange == "middle" else 1, view.order
    masters = [levels.get(seat) == "master" for seat in seats if seat != view.seat]
    if not any(masters):
        return found
    (name,) = _IS_BAD.keys() & found[0].figures.keys()
    factor = odds ** (_IS_BAD[name] * sum(masters) / len(masters))
    return [replace(each, figures={**each.figures, name: with_odds(each.figures[name], factor)}) for each in found]


def with_odds(chance: float, factor: float) -> float:
    return chance * factor / (chance * factor + 1 - chance)
