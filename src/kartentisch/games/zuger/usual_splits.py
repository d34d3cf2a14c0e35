"""The few splits that people really offer, out of the many that the rules allow."""

from typing import Final

from kartentisch.games.zuger.offers import Share
from kartentisch.games.zuger.view import ZugerView

# The offerer's share and the other's, when two play.
_FOR_TWO: Final = ((7, 7), (10, 5), (5, 10))
# What the third player gets, while the offerer and another share the rest.
_FOR_THE_THIRD: Final[tuple[Share, ...]] = (5, 1, "fall")


def usual_splits(view: ZugerView) -> list[tuple[Share, ...]]:
    """The shares by seat that this seat would usually offer, in the order to list them."""
    if view.seat is None or view.seat not in view.playing:
        return []
    others = [seat for seat in view.playing if seat != view.seat]
    halves: dict[int, Share] = dict.fromkeys(view.playing, "half")
    splits: list[dict[int, Share]]
    if len(others) == 1:
        splits = [{view.seat: own, others[0]: other} for own, other in _FOR_TWO]
    else:
        splits = [{**halves, third: share} for share in _FOR_THE_THIRD for third in others]
    return [tuple(split.get(seat, "-") for seat in range(len(view.scores))) for split in splits]
