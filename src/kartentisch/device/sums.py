"""Adds up a server's slate together with the entries that have not reached the server yet."""

from dataclasses import dataclass

from pydantic import BaseModel

from kartentisch.slate.form import ZugerSlate
from kartentisch.slate.marks import CorrectRow, Deal, ImportedCorrection, Mark, SlateHeading, WriteRow
from kartentisch.slate.rows import SlateRow
from kartentisch.slate.slate import Slate


class WaitingSlate(BaseModel):
    """`deals` are the stored rows, of which some are `struck` out. `waiting` has a row and its new deal, in order."""

    heading: SlateHeading
    deals: list[Deal]
    struck: list[int]
    waiting: list[tuple[int, Deal | None]]

    def slate(self) -> Slate:
        """Raises what the server will, if an entry is impossible."""
        slate = Slate.begin(self.heading, self.deals, [ImportedCorrection(row, None) for row in self.struck])
        for row, deal in self.waiting:
            slate = slate.with_mark(slate.checked(_mark(slate, row, deal)))
        return slate


@dataclass(frozen=True, slots=True)
class Sums:
    """These fields of a `SlateState`, as they will be."""

    rows: tuple[SlateRow, ...]
    at_table: tuple[int, ...]
    scores: tuple[int, ...]
    deal: int
    dealer: int
    winners: tuple[int, ...]
    zuger: ZugerSlate | None

    @classmethod
    def of(cls, slate: Slate) -> "Sums":
        now = slate.standing
        return cls(
            tuple(slate.rows), now.seats, now.scores, now.playing.deal, now.dealer, now.winners, slate.form.zuger
        )


def _mark(slate: Slate, row: int, deal: Deal | None) -> Mark:
    if deal and row >= len(slate.rows):
        return WriteRow("", row, deal)
    return CorrectRow("", row, slate.rows[row].version if row in range(len(slate.rows)) else 0, deal)
