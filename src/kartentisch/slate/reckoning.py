"""The scored result of one deal, in either family of games."""

from dataclasses import dataclass

from kartentisch.core.standing import Standing
from kartentisch.games.zuger.scoring import Entry
from kartentisch.slate.remarks import Remark

Figures = tuple[int | None, ...]
"""What each seat writes; `None` for one that took no part."""


@dataclass(frozen=True, slots=True)
class Reckoning:
    """`warnings` flag doubtful figures, and `notes` explain figures. `entries` and `order` are only for Zuger."""

    figures: Figures
    after: Standing
    warnings: tuple[Remark, ...] = ()
    notes: tuple[Remark, ...] = ()
    entries: tuple[Entry, ...] = ()
    order: tuple[int, ...] = ()
    factor: int = 1
