"""Recomputes a slate from its first row to its last, so that a correction carries through to all later rows."""

from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass, replace

from kartentisch.core.standing import Standing
from kartentisch.games import Options, Setup
from kartentisch.games.zuger.scoring import AT_HOME, Entry
from kartentisch.games.zuger.working import Working, working_of
from kartentisch.slate.families import SCORERS
from kartentisch.slate.lineups import Arrival, SlateStanding, arrivals, lineups_of, reseated, seats_in_row
from kartentisch.slate.marks import Deal, SlateHeading
from kartentisch.slate.reckoning import Figures, Reckoning
from kartentisch.slate.remarks import Remark, SlateError, remark
from kartentisch.slate.seating import Seating

History = Sequence[Deal | None]
"""One row's versions, the oldest first, with `None` where it was struck out."""


@dataclass(frozen=True, slots=True)
class SlateRow:
    """`figures` is null for a row that was struck out, and `struck` has the figures before each correction.

    `seats` were at the table, and `turn` was due to deal. A row is not `counted` if a correction has ended the match
    before it.
    """

    deal: Deal
    version: int
    seats: tuple[int, ...]
    turn: int
    figures: Figures | None
    struck: tuple[Figures, ...]
    counted: bool
    warnings: tuple[Remark, ...]
    notes: tuple[Remark, ...]
    entries: tuple[Entry, ...]
    workings: tuple[Working, ...]
    order: tuple[int, ...]
    factor: int


def check(options: Options, names: Sequence[str], seats: Sequence[int], deal: Deal) -> None:
    """Raises if those at the table cannot have played this deal."""
    scorer = SCORERS[deal.family]
    placed = scorer.among(deal, Seating(seats, names))
    if deal.family != options.family:
        raise SlateError("other-game")
    scorer.check(options, [names[seat] for seat in seats], placed)


def check_struck(setup: Setup, deal: Deal) -> None:
    """A struck-out deal may have been written under other house rules, so only its family and size are checked."""
    if deal.family != setup.family:
        raise SlateError("other-game")
    SCORERS[deal.family].check_struck(deal)


class WorkedOut:
    """The computed rows and standing. The stored figures in `written` stand in where today's rules reject a deal."""

    def __init__(
        self,
        setup: Setup,
        heading: SlateHeading,
        opening: SlateStanding,
        histories: Sequence[History],
        written: Mapping[int, Figures],
    ) -> None:
        self._setup, self._heading, self._opening, self._written = setup, heading, opening, written
        self._upcoming = list(lineups_of(heading)[1:])
        self._have_played = set(opening.seats)
        self.standing = opening
        self.rows: list[SlateRow] = []
        self.arrivals: list[Arrival] = []
        for history in histories:
            self._add(history)
        self._finish()

    def with_row(self, deal: Deal, written: Figures) -> "WorkedOut":
        """An incremental update: while the match is not over, it equals recomputing with one more row."""
        longer = copy(self)
        longer.rows, longer.arrivals = self.rows.copy(), self.arrivals.copy()
        longer._upcoming, longer._have_played = self._upcoming.copy(), self._have_played.copy()
        longer._written = {len(self.rows): written}
        longer._add([deal])
        longer._finish()
        return longer

    def _finish(self) -> None:
        self._reseat(after_the_end=False)
        if self._upcoming and self.standing.playing.time_up and self._upcoming[0].row == len(self.rows):
            self._let_leave()

    def _let_leave(self) -> None:
        """When a match is ended early, those who have left cannot win it."""
        before = self.standing
        seats = tuple(seat for seat in before.seats if seat in self._upcoming[-1].seats)
        if seats:
            playing = Standing(tuple(before.scores[seat] for seat in seats), time_up=True, over=True)
            self.standing = SlateStanding(seats, playing, before.scores)
            self.arrivals += arrivals(len(self.rows), before, self.standing)

    def _reseat(self, *, after_the_end: bool) -> None:
        while self._upcoming and self._upcoming[0].row <= len(self.rows) and (after_the_end or not self.standing.over):
            before = self.standing
            self.standing = reseated(self._setup, before, self._upcoming.pop(0), self._have_played)
            self._have_played |= set(self.standing.seats)
            self.arrivals += arrivals(len(self.rows), before, self.standing)

    def _add(self, history: History) -> None:
        deals = [deal for deal in history if deal is not None]
        deal, struck_out = deals[-1], history[-1] is None
        # Figures that were typed in as written count in full, so that an imported sheet keeps its totals.
        counts_anyway = deal.outcome == "written" and not struck_out
        self._reseat(after_the_end=counts_anyway)
        standing = self.standing
        counted = not standing.over or deal.outcome == "written"
        before = standing.with_playing(replace(standing.playing, over=False)) if counted else self._from_the_start()
        latest = self._reckoning(before, deal, self._written.get(len(self.rows)))
        nobody = (None,) * len(before.scores)
        struck = deals if struck_out else deals[:-1]
        late = (remark("after-the-end"),) if standing.over and counted else ()
        entries = latest.entries and before.by_seat(latest.entries, [AT_HOME] * len(nobody))
        self.rows.append(
            SlateRow(
                deal=deal,
                version=len(history),
                seats=seats_in_row(self._heading, len(self.rows)),
                turn=standing.dealer if standing.seats == before.seats else before.dealer,
                figures=None if struck_out else before.by_seat(latest.figures, nobody),
                struck=tuple(before.by_seat(self._reckoning(before, version).figures, nobody) for version in struck),
                counted=counted,
                warnings=() if struck_out or not counted else latest.warnings + late,
                notes=latest.notes,
                entries=entries,
                workings=tuple(working_of(entry, latest.factor) for entry in entries),
                order=tuple(before.seats[place] for place in latest.order),
                factor=latest.factor,
            )
        )
        if counted and not struck_out:
            self.standing = standing.with_playing(latest.after)

    def _from_the_start(self) -> SlateStanding:
        """The stand-in standing from which a row after the match's end is scored."""
        seats = seats_in_row(self._heading, len(self.rows))
        if seats == self._opening.seats:
            return self._opening
        return SlateStanding(seats, replace(self._setup, seats=len(seats)).standing(), self._opening.scores)

    def _reckoning(self, before: SlateStanding, deal: Deal, written: Figures | None = None) -> Reckoning:
        options, names, playing = self._setup.options, self._heading.names, before.playing
        is_last = deal.last or self._setup.within_limit(playing).time_up
        try:
            present = [names[seat] for seat in before.seats]
            scorer, standing = SCORERS[deal.family], replace(playing, time_up=is_last)
            return scorer.reckon(options, present, standing, scorer.among(deal, Seating(before.seats, names)))
        except (ValueError, LookupError):
            by_seat = dict(enumerate(written or ()))
            figures = tuple(by_seat.get(seat) for seat in before.seats)
            scores = tuple(score + (figure or 0) for score, figure in zip(playing.scores, figures, strict=True))
            after = self._setup.rules.advance(options, replace(playing, time_up=is_last), scores)
            return Reckoning(figures, after, (remark("rule-changed" if written else "rule-changed-no-figures"),))
