"""The lighter coach's figures: a second net says how the deal will end after each move, with no search."""

import math
from collections.abc import Iterable, Mapping
from typing import Final

from kartentisch.bots.nets import Net, Observation

# The kinds of opponent that the net tells apart. People count as varied.
KINDS: Final = ("random", "beginner", "club", "expert", "varied")
_KIND_OF: Final[dict[str | None, str]] = {"master": "expert", None: "varied", **dict(zip(KINDS, KINDS, strict=True))}


def forecast(
    net: Net, seen: Observation, seat: int, others: Iterable[int], levels: Mapping[int, str]
) -> dict[int, list[float]]:
    """By action number: a chance, and then expected points. The seat goes on as `club`, unless `levels` says better."""
    kinds = [_KIND_OF[levels.get(other)] for other in others if other != seat]
    is_expert = _KIND_OF[levels.get(seat)] == "expert"
    company = [float(is_expert), *(kinds.count(kind) / len(kinds) for kind in KINDS)]
    outputs = net(seen._replace(table=seen.table + company))
    return {number: [(1 + math.tanh(odds / 2)) / 2, *points] for number, (odds, *points) in outputs.items()}
