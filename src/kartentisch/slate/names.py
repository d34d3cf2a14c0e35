"""The names at the head of the columns."""

from collections.abc import Sequence
from typing import Final

from kartentisch.core.names import appearance, distinct_name

MOST_NAMES: Final = 16


def told_apart(names: Sequence[str]) -> tuple[str, ...]:
    """A second Anna is `Anna 2`, unless somebody is called that already."""
    distinct: list[str] = []
    seen: set[str] = set()
    for name in names:
        distinct.append(distinct_name(name, [*names, *distinct]) if appearance(name) in seen else name)
        seen.add(appearance(name))
    return tuple(distinct)
