"""The names at the head of the columns."""

from collections.abc import Sequence
from itertools import count


def told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """A second Anna is `Anna 2`, unless somebody is called that already."""
    distinct: list[str] = []
    for name in names:
        numbered = (f"{name} {number}" for number in count(2))
        free = (other for other in numbered if other not in names and other not in distinct)
        distinct.append(next(free) if name in distinct else name)
    return tuple(distinct)
