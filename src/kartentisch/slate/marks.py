"""All that is ever written on a slate: its heading, and then marks that are only ever added to."""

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

    A seat is a place among the `names`, for good. Without `lineups`, all of them play from the first deal to the last.
    """

    game: str
    names: tuple[str, ...]
    options: dict[str, Any] | None = None
    scores: tuple[int, ...] | None = None
    dealer: int = 0
    minutes: int | None = None
    lineups: tuple[Lineup, ...] = ()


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
    """`version` is the row's as the scribe saw it. Without a `deal`, the row is struck out."""

    id: str
    row: int
    version: int
    deal: Deal | None
    kind: Literal["correct"] = "correct"


@dataclass(frozen=True, slots=True)
class AmendHeading:
    """With the heading as the scribe had `seen` it, only what differs from that is changed."""

    id: str
    heading: SlateHeading
    seen: SlateHeading | None = None
    kind: Literal["amend"] = "amend"


@dataclass(frozen=True, slots=True)
class UndoMark:
    """Wipes the mark with the id `mark`, which must be the last one standing."""

    id: str
    mark: str
    kind: Literal["undo"] = "undo"


Mark = WriteRow | CorrectRow | AmendHeading | UndoMark
