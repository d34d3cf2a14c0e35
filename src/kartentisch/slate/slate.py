"""A slate: its marks, and the rows and standing that follow from them."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from typing import Final

from kartentisch.core.standing import Standing
from kartentisch.games import GAMES, MOST_DEALS, RULES, Setup, find_game
from kartentisch.slate.amending import amended
from kartentisch.slate.families import SCORERS
from kartentisch.slate.form import Form
from kartentisch.slate.lineups import Arrival, SlateStanding, check_lineups, lineups_of, seats_in_row
from kartentisch.slate.marks import (
    AmendHeading,
    CorrectRow,
    Deal,
    ImportedCorrection,
    Mark,
    SlateHeading,
    UndoMark,
    WriteRow,
)
from kartentisch.slate.reckoning import Figures
from kartentisch.slate.remarks import Overtaken, SlateError
from kartentisch.slate.rows import SlateRow, WorkedOut, check, check_struck
from kartentisch.slate.zuger.checks import LARGEST_FIGURE

MOST_ROWS: Final = 1000
MOST_ENTRIES: Final = 3000
MOST_MINUTES: Final = 24 * 60


@dataclass(frozen=True)
class Slate:
    """`marks` are those that have not been undone. `imported` deals and their `corrections` come before them.

    `written` has the figures that each mark's row had when it was stored, by the mark's id.
    """

    first_heading: SlateHeading
    imported: tuple[Deal, ...] = ()
    corrections: tuple[ImportedCorrection, ...] = ()
    marks: tuple[WriteRow | CorrectRow | AmendHeading, ...] = ()
    written: Mapping[str, Figures] = field(default_factory=dict)

    @classmethod
    def begin(
        cls, heading: SlateHeading, imported: Sequence[Deal] = (), corrections: Sequence[ImportedCorrection] = ()
    ) -> "Slate":
        if len(imported) > MOST_ROWS or len(corrections) > MOST_ENTRIES:
            raise SlateError("too-many-rows", limit=MOST_ROWS)
        if any(correction.row not in range(len(imported)) for correction in corrections):
            raise SlateError("row-gap")
        slate = cls(_checked_heading(heading, len(imported)), tuple(imported), tuple(corrections))
        for row, (*struck, deal) in enumerate(slate.histories):
            if deal is not None:
                check(slate.setup.options, heading.names, seats_in_row(heading, row), deal)
            for version in filter(None, struck):
                check_struck(slate.setup, version)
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
                return replace(mark, deal=self._checked_deal(mark.deal, mark.row, self.standing.dealer))
            case CorrectRow():
                if mark.row not in range(len(self.rows)) or mark.version != self.rows[mark.row].version:
                    raise Overtaken("row-changed")
                turn = self.rows[mark.row].turn
                return replace(mark, deal=mark.deal and self._checked_deal(mark.deal, mark.row, turn))
            case AmendHeading():
                heading = amended(self.heading, mark.seen, mark.heading) if mark.seen else mark.heading
                return replace(mark, heading=self._checked_amendment(heading), seen=None)
            case UndoMark():
                if not self.marks or mark.mark != self.marks[-1].id:
                    raise Overtaken("not-the-last-mark")
                return mark

    def with_mark(self, mark: Mark, written: Figures | None = None) -> "Slate":
        marks = self.marks[:-1] if isinstance(mark, UndoMark) else (*self.marks, mark)
        slate = replace(self, marks=marks, written={**self.written, mark.id: written} if written else self.written)
        # A new row changes no earlier one, so the new slate inherits the cached properties.
        if isinstance(mark, WriteRow) and "_worked_out" in vars(self) and not self.standing.over:
            worked_out = self._worked_out.with_row(mark.deal, slate.written.get(mark.id, ()))
            vars(slate).update(headings=self.headings, setup=self.setup, opening=self.opening, _worked_out=worked_out)
        return slate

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
        """With the seats of the first deal. It is not checked again, since a stored slate must always open."""
        heading = self.heading
        options = GAMES[heading.game].options(heading.options)
        return Setup(heading.game, len(lineups_of(heading)[0].seats), options, heading.deals)

    @cached_property
    def opening(self) -> SlateStanding:
        seats, scores, dealer = _start_of(self.heading)
        try:
            playing = self.setup.standing(scores, dealer)
        except ValueError:
            playing = Standing(scores or self.setup.standing().scores, dealer)
        return SlateStanding(seats, playing, (0,) * len(self.heading.names)).with_playing(playing)

    @property
    def rows(self) -> Sequence[SlateRow]:
        return self._worked_out.rows

    @property
    def standing(self) -> SlateStanding:
        return self._worked_out.standing

    @property
    def arrivals(self) -> Sequence[Arrival]:
        return self._worked_out.arrivals

    @property
    def form(self) -> Form:
        seats = self.standing.seats
        others = sorted({lineup.seats for lineup in lineups_of(self.heading)} - {seats})
        return SCORERS[self.setup.family].form(self.setup.options, self.standing.playing, seats, others)

    @property
    def rematch_heading(self) -> SlateHeading:
        """For those who are still at the table."""
        seats, loser = lineups_of(self.heading)[-1].seats, self.standing.seats[self.standing.playing.rematch_dealer]
        names = tuple(self.heading.names[seat] for seat in seats)
        dealer = seats.index(loser) if loser in seats else 0
        return replace(self.heading, names=names, scores=None, dealer=dealer, lineups=())

    @cached_property
    def histories(self) -> list[list[Deal | None]]:
        histories: list[list[Deal | None]] = [[deal] for deal in self.imported]
        for mark in (*self.corrections, *self.marks):
            if isinstance(mark, WriteRow):
                histories.append([mark.deal])
            elif isinstance(mark, CorrectRow | ImportedCorrection):
                histories[mark.row].append(mark.deal)
        return histories

    @cached_property
    def _worked_out(self) -> WorkedOut:
        on_rows = (mark for mark in self.marks if not isinstance(mark, AmendHeading))
        written = {mark.row: self.written.get(mark.id, ()) for mark in on_rows}
        return WorkedOut(self.setup, self.heading, self.opening, self.histories, written)

    def _checked_deal(self, deal: Deal, row: int, turn: int) -> Deal:
        seats = seats_in_row(self.heading, row)
        deal = SCORERS[deal.family].as_stored(deal, len(seats), turn)
        check(self.setup.options, self.heading.names, seats, deal)
        return deal

    def _checked_amendment(self, heading: SlateHeading) -> SlateHeading:
        heading = _checked_heading(heading, len(self.rows))
        setup = Slate(heading).setup
        has_other_seats = len(heading.names) != len(self.heading.names) and not heading.lineups
        if setup.family != self.setup.family or has_other_seats:
            raise SlateError("other-table")
        standing = [(number, row.deal) for number, row in enumerate(self.rows) if row.figures is not None]
        for number, deal in standing:
            try:
                check(setup.options, heading.names, seats_in_row(heading, number), deal)
            except SlateError:
                raise SlateError("row-does-not-fit", number=number + 1) from None
        for number, deal in standing[:1]:
            if deal.dealer is not None and heading.dealer not in (self.heading.dealer, deal.dealer):
                raise SlateError("dealer-is-written", number=number + 1, name=heading.names[deal.dealer])
        return heading


def _start_of(heading: SlateHeading) -> tuple[tuple[int, ...], tuple[int, ...] | None, int]:
    """The seats of the first deal, with their totals and the dealer's place among them."""
    if not heading.lineups:
        return lineups_of(heading)[0].seats, heading.scores, heading.dealer
    seats, scores = heading.lineups[0].seats, heading.scores
    if heading.dealer not in seats or (scores is not None and len(scores) <= max(seats)):
        raise SlateError("bad-lineups")
    return seats, scores and tuple(scores[seat] for seat in seats), seats.index(heading.dealer)


def _checked_heading(heading: SlateHeading, rows: int) -> SlateHeading:
    """Spells out every option, so that a later change of a preset does not change the slate."""
    try:
        game = find_game(heading.game)
        allowed = RULES[game.family].seat_range(game.options(heading.options))
    except ValueError as error:
        raise SlateError("bad-rules", problem=str(error)[:300]) from None
    check_lineups(heading, allowed, rows)
    seats, scores, dealer = _start_of(heading)
    try:
        setup = Setup.checked(heading.game, len(seats), heading.options)
        setup.standing(None, dealer)
    except ValueError as error:
        raise SlateError("bad-rules", problem=str(error)[:300]) from None
    starts = (*(heading.scores or ()), *(lineup.start for lineup in heading.lineups))
    if any(abs(score) > LARGEST_FIGURE for score in starts):
        raise SlateError("figure-too-large", limit=LARGEST_FIGURE)
    try:
        setup.standing(scores, dealer)
    except ValueError:
        raise SlateError("bad-start") from None
    check_length(heading.minutes, heading.deals)
    return replace(heading, options=asdict(setup.options))


def check_length(minutes: int | None, deals: int | None) -> None:
    if minutes is not None and not 1 <= minutes <= MOST_MINUTES:
        raise SlateError("bad-minutes", limit=MOST_MINUTES)
    if deals is not None and not 1 <= deals <= MOST_DEALS:
        raise SlateError("bad-deals", limit=MOST_DEALS)
