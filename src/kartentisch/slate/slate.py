"""A slate: its marks, and the rows and standing that follow from them."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property
from typing import Final

from kartentisch.core.standing import Standing
from kartentisch.games import Setup
from kartentisch.slate.marks import AmendHeading, CorrectRow, Deal, Mark, SlateHeading, UndoMark, WriteRow
from kartentisch.slate.remarks import Overtaken, SlateError
from kartentisch.slate.rows import SlateRow, check, work_out
from kartentisch.slate.zuger_checks import LARGEST_FIGURE
from kartentisch.slate.zuger_deals import dealer_sits_out

MOST_ROWS: Final = 1000
MOST_MINUTES: Final = 24 * 60


@dataclass(frozen=True)
class Slate:
    """`marks` are those that have not been undone. `imported` deals come before them, and are not undone."""

    first_heading: SlateHeading
    imported: tuple[Deal, ...] = ()
    marks: tuple[WriteRow | CorrectRow | AmendHeading, ...] = ()

    @classmethod
    def begin(cls, heading: SlateHeading, imported: Sequence[Deal] = ()) -> "Slate":
        if len(imported) > MOST_ROWS:
            raise SlateError("too-many-rows", limit=MOST_ROWS)
        slate = cls(_checked_heading(heading), tuple(imported))
        for deal in imported:
            check(slate.setup.options, heading.names, deal)
        return slate

    def checked(self, mark: Mark) -> Mark:
        """The mark as it is to be stored. Raises if it does not fit this slate."""
        match mark:
            case WriteRow():
                if mark.row != len(self.rows):
                    raise Overtaken("row-taken" if 0 <= mark.row < len(self.rows) else "row-gap")
                if self.standing.over:
                    raise SlateError("match-over")
                if mark.row >= MOST_ROWS:
                    raise SlateError("too-many-rows", limit=MOST_ROWS)
                return replace(mark, deal=self._checked_deal(mark.deal, self.standing.dealer))
            case CorrectRow():
                if mark.row not in range(len(self.rows)) or mark.version != self.rows[mark.row].version:
                    raise Overtaken("row-changed")
                return replace(mark, deal=mark.deal and self._checked_deal(mark.deal, self.rows[mark.row].turn))
            case AmendHeading():
                return replace(mark, heading=self._checked_amendment(mark.heading))
            case UndoMark():
                if not self.marks or mark.mark != self.marks[-1].id:
                    raise Overtaken("not-the-last-mark")
                return mark

    def with_mark(self, mark: Mark) -> "Slate":
        return replace(self, marks=self.marks[:-1] if isinstance(mark, UndoMark) else (*self.marks, mark))

    def preview(self, row: int, deal: Deal) -> SlateRow:
        """How the deal would be written into this row, or else after the last."""
        if row in range(len(self.rows)):
            return self.with_mark(self.checked(CorrectRow("", row, self.rows[row].version, deal))).rows[row]
        return self.with_mark(self.checked(WriteRow("", len(self.rows), deal))).rows[-1]

    @cached_property
    def headings(self) -> list[SlateHeading]:
        return [self.first_heading, *(mark.heading for mark in self.marks if isinstance(mark, AmendHeading))]

    @property
    def heading(self) -> SlateHeading:
        return self.headings[-1]

    @cached_property
    def setup(self) -> Setup:
        return _setup_of(self.heading)

    @cached_property
    def opening(self) -> Standing:
        return self.setup.standing(self.heading.scores, self.heading.dealer)

    @property
    def rows(self) -> tuple[SlateRow, ...]:
        return self._worked_out[0]

    @property
    def standing(self) -> Standing:
        return self._worked_out[1]

    @cached_property
    def _worked_out(self) -> tuple[tuple[SlateRow, ...], Standing]:
        histories: list[list[Deal | None]] = [[deal] for deal in self.imported]
        for mark in self.marks:
            if isinstance(mark, WriteRow):
                histories.append([mark.deal])
            elif isinstance(mark, CorrectRow):
                histories[mark.row].append(mark.deal)
        return work_out(self.setup.options, self.heading.names, self.opening, histories)

    def _checked_deal(self, deal: Deal, turn: int) -> Deal:
        if deal.family == "zuger" and deal.dealer is None and dealer_sits_out(self.setup.seats):
            # Who sat out is a fact of this deal, which no correction further up may change.
            deal = replace(deal, dealer=turn)
        check(self.setup.options, self.heading.names, deal)
        return deal

    def _checked_amendment(self, heading: SlateHeading) -> SlateHeading:
        heading = _checked_heading(heading)
        setup = _setup_of(heading)
        if (setup.family, setup.seats) != (self.setup.family, self.setup.seats):
            raise SlateError("other-table")
        for number, row in enumerate(self.rows, 1):
            try:
                if row.figures is not None:
                    check(setup.options, heading.names, row.deal)
            except SlateError:
                raise SlateError("row-does-not-fit", number=number) from None
        return heading


def _setup_of(heading: SlateHeading) -> Setup:
    return Setup.checked(heading.game, len(heading.names), heading.options)


def _checked_heading(heading: SlateHeading) -> SlateHeading:
    """With every option spelled out, so that a later change of a preset leaves the slate alone."""
    try:
        setup = _setup_of(heading)
        setup.standing(None, heading.dealer)
    except ValueError as error:
        raise SlateError("bad-rules", problem=str(error)[:300]) from None
    if any(abs(score) > LARGEST_FIGURE for score in heading.scores or ()):
        raise SlateError("figure-too-large", limit=LARGEST_FIGURE)
    try:
        setup.standing(heading.scores, heading.dealer)
    except ValueError:
        raise SlateError("bad-start") from None
    if heading.minutes is not None and not 1 <= heading.minutes <= MOST_MINUTES:
        raise SlateError("bad-minutes", limit=MOST_MINUTES)
    return replace(heading, options=asdict(setup.options))
