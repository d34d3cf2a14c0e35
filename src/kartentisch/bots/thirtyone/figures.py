"""The figures that a hint shows for a move."""

from collections.abc import Collection
from typing import Final

from kartentisch.bots.kernels.thirtyone_bits import Floats
from kartentisch.core.actions import Action
from kartentisch.games.thirtyone.play import KNOCK
from kartentisch.games.thirtyone.view import ThirtyOneView

# With a middle, `master` plays better than its stand-in in the playouts. These factors on the odds of a good outcome
# were measured at bot tables: for the seat's own later turns, and against a table of masters.
OWN_EDGE: Final = 1.25
MASTERS_EDGE: Final = 1.5


def figures(view: ThirtyOneView, action: Action, changes: Floats, masters: Collection[int]) -> dict[str, float]:
    """`changes` has the change of the seat's score in each playout."""
    hits, lives = changes[changes != 0], view.options.scoring == "lives"
    edge = _edge(view, action, masters)
    weight = len(hits) * (1 / edge if lives else edge)
    chance = weight / (weight + len(changes) - len(hits))
    return {"pays" if lives else "scores": chance, "change": chance * float(hits.mean()) if len(hits) else 0.0}


def _edge(view: ThirtyOneView, action: Action, masters: Collection[int]) -> float:
    if view.options.exchange == "stock":
        return 1
    moves_again = view.seat in masters and view.knocker is None and action != KNOCK
    share = sum(seat in masters for seat in view.order if seat != view.seat) / (len(view.order) - 1)
    return (OWN_EDGE if moves_again else 1) / (1 + (MASTERS_EDGE - 1) * share)
