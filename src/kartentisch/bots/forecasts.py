"""The lighter coach's figures: a second net says how the deal will end after each move, with no search."""

import math
from collections.abc import Iterable, Mapping
from typing import Final

from kartentisch.bots.nets import Layer, Net, Observation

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


def for_company(net: Net, shares: Mapping[str, float]) -> Net:
    """For a seat that goes on as `expert` among these kinds of opponent. It then takes a plain observation."""
    company = [1.0, *(shares.get(kind, 0.0) for kind in KINDS)]
    biases = Layer(net.table.biases, [row[-len(company) :] for row in net.table.weights])(company)
    return net._replace(table=Layer(biases, [row[: -len(company)] for row in net.table.weights]))
