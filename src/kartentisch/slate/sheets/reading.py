"""Reads a score sheet: lists its possible readings, scores each, and takes the one with the least penalty.

Everything that is skipped or assumed gets a note, and an unreadable figure is an error.
"""

import math
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from typing import Final

from kartentisch.games import GAMES, RULES, Game, Options
from kartentisch.slate.families import SHEET_RULES
from kartentisch.slate.marks import SlateHeading
from kartentisch.slate.reckoning import Figures
from kartentisch.slate.remarks import Remark, SlateError, remark
from kartentisch.slate.sheets import fit, reopening
from kartentisch.slate.sheets.choices import CHOICES, QUESTIONS, Choice, Kept
from kartentisch.slate.sheets.columns import sort_columns
from kartentisch.slate.sheets.exporting import column_sums, exported_rows
from kartentisch.slate.sheets.files import lines_of
from kartentisch.slate.sheets.fit import Notation
from kartentisch.slate.sheets.layouts import Layout, down_the_side, on_top
from kartentisch.slate.sheets.limits import MOST_CELLS
from kartentisch.slate.sheets.lines import Line
from kartentisch.slate.sheets.saved import SavedSlate, from_code
from kartentisch.slate.sheets.trial import Trial

_MOST_NOTES: Final = 30
_MOST_NAMES_TO_JUDGE: Final = 24
_PLAIN: Final[frozenset[Choice]] = frozenset({"names-on-top", "by-deal", "all-columns"})
_AS_EXPORTED: Final = tuple(sorted(_PLAIN))
# How much lower than the default reading's a penalty must be for a reading to be taken, and to be offered.
_TO_BE_TAKEN: Final = 4.0
_TO_BE_OFFERED: Final = 1.0
# Between layouts the headings count for more than the figures do.
_MOST_LAYOUT_PENALTY: Final = 3.0


@dataclass(frozen=True, slots=True)
class OtherReading:
    """An alternative that differs by `choice`. Passing `read_as` to `read_sheet` selects it."""

    choice: Choice
    read_as: tuple[Choice, ...]
    names: tuple[str, ...]
    totals: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Sheet:
    """`start` has the scores before the first deal, `rows` each deal's changes, and `totals` the sum of both.

    `impossible` says why no match under these rules could have these figures. A slate's own export has a `heading`, and
    `saved` has the whole slate unless the file was edited too much.
    """

    names: tuple[str, ...]
    start: tuple[int, ...] | None
    rows: tuple[Figures, ...]
    totals: tuple[int, ...]
    notes: tuple[Remark, ...]
    others: tuple[OtherReading, ...] = ()
    impossible: Remark | None = None
    heading: SlateHeading | None = None
    saved: SavedSlate | None = None


def read_sheet(
    data: bytes,
    game: Game,
    options: Options | None = None,
    read_as: Collection[Choice] = (),
    *,
    most_cells: int = MOST_CELLS,
) -> Sheet:
    """`options` are the table's rules, if they are not the preset. `read_as` resolves the sheet's ambiguities."""
    notes: list[Remark] = []
    lines, code = reopening.split_off_code(lines_of(data, notes, most_cells))
    options, heading = options or game.preset, None
    if code:
        try:
            saved = from_code(code)
            found = reopening.as_in_file(lines, saved)
        except ValueError:
            notes.append(remark("export-damaged"))
        else:
            if found:
                return _reopened(found, retyped=len(found.corrections) - len(saved.corrections))
            if saved.heading.lineups:
                raise SlateError("export-does-not-fit")
            heading = saved.heading
            notes.append(remark("export-edited"))
    elif heading := reopening.early_export(lines, game, options):
        notes.append(remark("export-early"))
    if heading is None:
        return _read_lines(lines, game, options, read_as, notes)
    game = GAMES[heading.game]
    sheet = _read_lines(lines, game, game.options(heading.options), read_as or _AS_EXPORTED, notes)
    dealer = heading.dealer if heading.dealer < len(sheet.names) else 0
    return replace(sheet, heading=replace(heading, names=sheet.names, scores=sheet.start, dealer=dealer))


def _reopened(saved: SavedSlate, retyped: int) -> Sheet:
    heading, slate = saved.heading, saved.begin()
    rows = tuple(row.figures for row in exported_rows(slate) if row.row is not None)
    notes = (remark("export-retyped", count=retyped) if retyped else remark("export-read"),)
    return Sheet(heading.names, heading.scores, rows, column_sums(slate), notes, heading=heading, saved=saved)


def _read_lines(
    lines: Sequence[Line], game: Game, options: Options, read_as: Collection[Choice], notes: list[Remark]
) -> Sheet:
    for answers in QUESTIONS:
        if len(given := [answer for answer in answers if answer in read_as]) > 1:
            raise SlateError("sheet-choices-clash", one=given[0], other=given[1])
    notation = SHEET_RULES[game.family].notation(options)
    if "lives-left" in read_as and not notation.lives:
        raise SlateError("sheet-no-lives")
    readings = _Readings(lines, RULES[game.family].seat_range(options), notation, read_as)
    taken = readings.best(read_as)
    if taken.faults:
        raise taken.faults[0]
    others = list(readings.others(taken))
    impossible = _impossible(taken)
    first = [*readings.reasons(taken, others), *filter(None, [impossible])]
    if not notation.marks and fit.looks_like_lives(taken.rows):
        first.insert(0, remark("sheet-like-lives"))
    if len(taken.names) not in readings.seats:
        first.insert(0, remark("sheet-many-names", count=len(taken.names), limit=readings.seats[-1]))
    notes = first + notes + taken.layout.notes + taken.columns.notes + taken.notes
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [remark("sheet-more-notes", count=len(notes) - _MOST_NOTES)]
    offers = (OtherReading(choice, _changed(read_as, choice), other.names, other.sums) for choice, other in others)
    return Sheet(taken.names, taken.start, tuple(taken.rows), taken.sums, tuple(notes), tuple(offers), impossible)


def _ways_to_keep(notation: Notation) -> tuple[Kept, ...]:
    return ("by-deal", "lives-left", "running-totals") if notation.lives else ("by-deal", "running-totals")


def _changed(read_as: Collection[Choice], choice: Choice) -> tuple[Choice, ...]:
    question = next(answers for answers in QUESTIONS if choice in answers)
    return (*(other for other in CHOICES if other in read_as and other not in question), choice)


def _impossible(trial: Trial) -> Remark | None:
    if trial.paid_when_out:
        return trial.paid_when_out
    # A single impossible row may be a carried-over standing or a typo, so most rows must be impossible.
    found = (line for line, row in zip(trial.lines, trial.rows, strict=True) if trial.notation.is_impossible(row))
    lines = list(islice(found, max(len(trial.rows) // 2 + 1, 2)))
    return lines[0].note("impossible") if len(lines) > max(len(trial.rows) // 2, 1) else None


class _Readings:
    """All possible readings of the sheet, each with its penalty."""

    def __init__(self, lines: Sequence[Line], seats: range, notation: Notation, read_as: Collection[Choice]) -> None:
        self.seats, self._notation, self._read_as = seats, notation, read_as
        self._trials: list[Trial] = []
        # For a layout that could not be read: its penalty, and the error.
        self._failures: dict[Choice, tuple[float, SlateError]] = {}
        for names, find in zip(QUESTIONS[0], (on_top, down_the_side), strict=True):
            doubt = math.inf
            try:
                if (layout := find(lines)) is None:
                    raise SlateError("sheet-no-names-down-the-side")
                doubt = layout.doubt
                self._trials += self._tried(layout)
            except SlateError as error:
                self._failures[names] = doubt + _MOST_LAYOUT_PENALTY, error

    def _tried(self, layout: Layout) -> Iterator[Trial]:
        for columns in sort_columns(layout, self._notation):
            for kept in _ways_to_keep(self._notation):
                whole = kept == "by-deal" or kept in self._read_as
                # With dozens of players, the rules cannot tell a deal from running totals.
                if not whole and len(columns.names) > _MOST_NAMES_TO_JUDGE:
                    continue
                trial = Trial(layout, columns, self._notation, kept, None).run(to_the_end=whole)
                if whole or trial.fits or (trial.finished and trial.confirmed):
                    yield trial
                    for which in ("all-rows", "sure-rows") if trial.doubtful else ():
                        yield Trial(layout, columns, self._notation, kept, which).run(to_the_end=whole)

    def best(self, read_as: Collection[Choice]) -> Trial:
        """Raises if the likeliest layout could not be tried."""
        excluded = {other for answers in QUESTIONS if set(answers) & set(read_as) for other in answers} - set(read_as)
        ranked: list[tuple[float, Trial | SlateError]] = []
        for names in (answer for answer in QUESTIONS[0] if answer not in excluded):
            trials = [trial for trial in self._trials if names in trial.choices and not excluded & trial.choices]
            if trials:
                trial = min(trials, key=lambda trial: self._rank(trial, read_as))
                ranked.append((self._layout_doubt(trial), trial))
            elif names in self._failures:
                ranked.append(self._failures[names])
        found = min(ranked, key=lambda pair: pair[0])[1] if ranked else SlateError("sheet-no-names")
        if isinstance(found, SlateError):
            raise found
        return found

    def _rank(self, trial: Trial, read_as: Collection[Choice]) -> tuple[bool, bool, bool, float]:
        """A sort key: agreement with the sheet's own totals first, then the penalty, biased to the default reading."""
        asked_rows = any(choice in read_as for choice in QUESTIONS[2])
        passed_over = bool(trial.doubtful) and (trial.which_rows is None) == asked_rows
        cost = self._penalty(trial) + _TO_BE_TAKEN * (trial.columns.choice == "sure-columns")
        if trial.kept != "by-deal":
            cost += self._notation.totals_penalty
            cost += 0 if trial.fits else math.inf
        return asked_rows and passed_over, not trial.confirmed, passed_over, cost

    def _penalty(self, trial: Trial) -> float:
        crowded = len(trial.names) not in self.seats
        return trial.penalty + trial.columns.doubt + fit.BROKEN * (crowded + len(trial.faults))

    def _layout_doubt(self, trial: Trial) -> float:
        # Layouts differ in their number of deals, so the mean counts.
        mean = trial.penalty / len(trial.rows) if trial.rows else fit.UNUSUAL
        penalty = self._penalty(trial) - trial.penalty + mean
        return trial.layout.doubt + min(penalty, _MOST_LAYOUT_PENALTY)

    def others(self, taken: Trial) -> Iterator[tuple[Choice, Trial]]:
        """The readings that differ in one choice, give another result, and are plausible."""
        seen = [(taken.names, taken.start, taken.rows)]
        for choice in CHOICES:
            if choice in taken.choices or not any(choice in trial.choices for trial in self._trials):
                continue
            with suppress(SlateError):
                other = self.best(_changed(self._read_as, choice))
                result = other.names, other.start, other.rows
                if choice in other.choices and result not in seen and self._is_worth_offering(other, taken, choice):
                    seen.append(result)
                    yield choice, other

    def _is_worth_offering(self, other: Trial, taken: Trial, choice: Choice) -> bool:
        overruled = any(answer in self._read_as for answers in QUESTIONS if choice in answers for answer in answers)
        if other.faults or (_impossible(other) and not overruled):
            return False
        if choice in QUESTIONS[0]:
            return overruled or self._layout_doubt(other) < fit.BROKEN
        if other.layout is not taken.layout:
            return False
        if choice in QUESTIONS[2] or choice in _PLAIN:
            return True
        proven = taken.confirmed and not other.confirmed
        return other.fits and not proven and self._penalty(other) + _TO_BE_OFFERED <= self._penalty(taken)

    def reasons(self, taken: Trial, others: Sequence[tuple[Choice, Trial]]) -> Iterator[Remark]:
        """Notes on why each choice was made, where it is not the default or an alternative is offered."""
        for answers in (QUESTIONS[0], QUESTIONS[1], QUESTIONS[3]):
            choice = next((answer for answer in answers if answer in taken.choices), None)
            if choice is None or (choice in _PLAIN and not any(offered in answers for offered, _ in others)):
                continue
            key, line = "fits-better", taken.layout.head
            if choice in self._read_as:
                key = "as-asked"
            elif choice in _PLAIN:
                key = "usual"
            elif choice == "names-down-the-side":
                key = "names-stand-there"
            elif choice != "sure-columns":
                plain = self._plain_beside(taken)
                if taken.confirmed and not plain.confirmed:
                    key = "totals-agree"
                elif plain.worst:
                    key, line = "no-deal", plain.worst
            yield line.note(f"read-{key}", choice=choice)
        if taken.kept != "by-deal":
            yield from (line.note("step-is-no-deal") for line in taken.broken)

    def _plain_beside(self, taken: Trial) -> Trial:
        return next(trial for trial in self._trials if trial.columns is taken.columns and trial.kept == "by-deal")
