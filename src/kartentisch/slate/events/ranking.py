"""The ranking: the sum of each player's results, or of their best."""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Generic, TypeVar

P = TypeVar("P", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Rank(Generic[P]):
    """`dropped` are indices of the player's results that do not count. Whoever is `short` has too few results."""

    player: P
    place: int
    total: Fraction
    dropped: frozenset[int]
    short: bool


def ranking(results: Mapping[P, Sequence[Fraction]], best: int | None = None) -> list[Rank[P]]:
    """The highest first, and equals in the order given. A player without any result is left out."""
    needed = best or max(map(len, results.values()), default=0)
    # Whole multiples of one unit are as exact as fractions, and much quicker to add and compare.
    unit = math.lcm(*{result.denominator for own in results.values() for result in own})
    merits, dropped = {}, {}
    for player, own in results.items():
        if values := [result.numerator * (unit // result.denominator) for result in own]:
            order = sorted(range(len(values)), key=values.__getitem__, reverse=True)
            highest_first = [values[index] for index in order]
            merits[player] = (len(values) >= needed, sum(highest_first[:needed]), highest_first)
            dropped[player] = frozenset(order[needed:])
    ranks: list[Rank[P]] = []
    for place, player in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
        has_enough, total, _ = merits[player]
        is_shared = bool(ranks) and merits[ranks[-1].player] == merits[player]
        own_place = ranks[-1].place if is_shared else place
        ranks.append(Rank(player, own_place, Fraction(total, unit), dropped[player], not has_enough))
    return ranks
