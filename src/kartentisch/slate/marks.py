"""What a slate stores: its heading, and an append-only list of marks (write, correct, amend, undo)."""

from dataclasses import dataclass
from typing import Any, Literal

from kartentisch.slate.thirtyone.deals import ThirtyOneDeal
from kartentisch.slate.zuger.deals import ZugerDeal

Deal = ZugerDeal | ThirtyOneDeal


@dataclass(frozen=True, slots=True)
class Lineup:
    """From `row` on, these seats play, in this order. At Zuger, whoever is new among them starts from `start`."""

    row: int
    seats: tuple[int, ...]
    start: int = 0


@dataclass(frozen=True, slots=True)
class SlateHeading:
    """`scores` are totals carried over from another slate, `dealer` deals first, and `minutes` is the agreed time.

    A seat is an index into `names`, and never changes. Without `lineups`, everybody plays every deal. The match ends
    after `deals` deals at the latest.
    """

    game: str
    names: tuple[str, ...]
    options: dict[str, Any] | None = None
    scores: tuple[int, ...] | None = None
    dealer: int = 0
    minutes: int | None = None
    lineups: tuple[Lineup, ...] = ()
    deals: int | None = None


@dataclass(frozen=True, slots=True)
class ImportedCorrection:
    """Without a `deal`, the row was struck out."""

    row: int
    deal: Deal | None


@dataclass(frozen=True, slots=True)
class WriteRow:
    """`row` counts from 0 and must be the next free one, so two scribes cannot both write the same deal."""

    id: str
    row: int
    deal: Deal
    kind: Literal["write"] = "write"


@dataclass(frozen=True, slots=True)
class CorrectRow:
    """`version` is the row's version that the scribe saw (optimistic concurrency). No `deal` strikes the row out."""

    id: str
    row: int
    version: int
    deal: Deal | None
    kind: Literal["correct"] = "correct"


@dataclass(frozen=True, slots=True)
class AmendHeading:
    """With `seen`, the heading that the scribe started from, it is applied as a three-way merge."""

    id: str
    heading: SlateHeading
    seen: SlateHeading | None = None
    kind: Literal["amend"] = "amend"


@dataclass(frozen=True, slots=True)
class UndoMark:
    """Undoes the mark with the id `mark`, which must be the latest that is not undone yet."""

    id: str
    mark: str
    kind: Literal["undo"] = "undo"


Mark = WriteRow | CorrectRow | AmendHeading | UndoMark
