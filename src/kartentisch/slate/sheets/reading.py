"""Reads a score sheet. What is left out or taken for granted gets a note, and a doubtful figure stops the reading."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final, Literal

from kartentisch.games import RULES, Game
from kartentisch.slate.names import told_apart
from kartentisch.slate.reckoning import Figures
from kartentisch.slate.remarks import Remark, remark
from kartentisch.slate.sheets import cells
from kartentisch.slate.sheets.cells import Line, figure, is_entry
from kartentisch.slate.sheets.columns import aligned, find_names, sort_columns
from kartentisch.slate.sheets.files import lines_of

Label = Literal["total", "carried", "aside"]

Labelled = list[tuple[Line, Label | None]]

_MOST_NOTES: Final = 30


@dataclass(frozen=True, slots=True)
class Sheet:
    """`start` is a first row that is labelled as carried over. The `totals` include it."""

    names: tuple[str, ...]
    start: tuple[int, ...] | None
    rows: tuple[Figures, ...]
    totals: tuple[int, ...]
    notes: tuple[Remark, ...]


def read_sheet(data: bytes, game: Game) -> Sheet:
    notes: list[Remark] = []
    lines = lines_of(data, notes)
    index = find_names(lines)
    notes += [remark("sheet-title", row=str(line.number), text=line.text) for line in lines[:index]]
    labelled = _labelled(lines[index], lines[index + 1 :])
    reader = _Reader(lines[index], labelled, game, notes)
    for line, label in labelled:
        reader.take(line, label)
    return reader.finish()


def _labelled(head: Line, lines: Sequence[Line]) -> Labelled:
    labelled: Labelled = []
    announced = False
    for line in lines:
        label = "total" if announced else _label(head, line)
        # The word may stand on a row of its own, above the figures.
        announced = label == "total" and all(map(cells.TOTAL.fullmatch, line.cells.values()))
        labelled.append((line, label))
    return labelled


def _label(head: Line, line: Line) -> Label | None:
    texts = list(line.cells.values())
    words = [text for text in texts if not is_entry(text)]
    if not words:
        return None
    entries = [text for text in texts if not cells.TOTAL.fullmatch(text)]
    if any(map(cells.TOTAL.fullmatch, words)) or all(map(cells.TOTAL_PREFIX.match, texts)):
        return "total"
    if sum(map(bool, map(cells.SUM_FORMULA.fullmatch, entries))) > 1:
        return "total"
    if cells.CARRIED.fullmatch(texts[0]):
        return "carried"
    commented = texts[0].startswith(("# ", "//")) and len(words) == len(texts)
    if line.cells == head.cells or commented or cells.DERIVED.fullmatch(texts[0].partition(":")[0]):
        return "aside"
    return "aside" if all(map(cells.UNIT.fullmatch, texts)) else None


class _Reader:
    """Goes down the rows with the players' sums so far."""

    def __init__(self, head: Line, labelled: Labelled, game: Game, notes: list[Remark]) -> None:
        deals = [line for line, label in labelled if label is None]
        self._game = game
        self._notes = notes
        self._columns = sort_columns(aligned(head, deals, notes), deals, notes)
        self._players = list(self._columns.names)
        self._names = told_apart(list(self._columns.names.values()))
        self._start: tuple[int, ...] | None = None
        self._rows: list[Figures] = []
        self._sums = self._sums_at_last_total = (0,) * len(self._players)
        self._totals_on_top: Line | None = None
        self._has_deals = any(map(self._has_figures, deals))
        with_figures = [line for line, label in labelled if label in (None, "total") and self._has_figures(line)]
        self._last = with_figures[-1] if with_figures else None

    def take(self, line: Line, label: Label | None) -> None:
        if label == "carried" and not self._rows and self._start is None:
            self._start = self._sums = tuple(number or 0 for number in self._figures(line))
        elif label == "total" and not self._rows and self._has_deals and self._totals_on_top is None:
            self._totals_on_top = line
        elif label in ("total", "carried"):
            self._check_totals(line)
        elif label == "aside":
            self._note("row-left-out", line)
        elif not self._has_figures(line):
            if any(map(cells.is_word, line.cells.values())):
                self._note("row-left-out", line)
        elif line is self._last and self._is_unlabelled_total(line):
            self._check_totals(line)
        else:
            self._add(line)

    def finish(self) -> Sheet:
        if self._totals_on_top:
            self._check_totals(self._totals_on_top)
        allowed = RULES[self._game.family].seat_range(self._game.preset)
        if len(self._names) not in allowed:
            self._notes.insert(0, remark("sheet-many-names", count=len(self._names), limit=allowed[-1]))
        notes = self._notes[:_MOST_NOTES]
        if len(self._notes) > _MOST_NOTES:
            notes.append(remark("sheet-more-notes", count=len(self._notes) - _MOST_NOTES))
        return Sheet(self._names, self._start, tuple(self._rows), self._sums, tuple(notes))

    def _has_figures(self, line: Line) -> bool:
        return any(column in line.cells for column in self._players)

    def _add(self, line: Line) -> None:
        figures = self._figures(line)
        self._rows.append(figures)
        self._sums = tuple(total + (number or 0) for total, number in zip(self._sums, figures, strict=True))
        for column in self._columns.totals:
            stated, across = figure(line[column]), sum(filter(None, figures))
            if stated is not None and stated not in (across, sum(self._sums)):
                raise line.fault("wrong-row-total", column, sum=across)

    def _figures(self, line: Line) -> Figures:
        return tuple(self._figure(line, column) for column in self._players)

    def _figure(self, line: Line, column: int) -> int | None:
        text = line[column]
        if (number := figure(text)) is not None or not text or cells.AT_HOME.fullmatch(text):
            return number
        if self._game.family == "thirtyone" and cells.TALLY.fullmatch(text):
            return len(text)
        raise line.fault("formula" if text.startswith("=") else "bad-cell", column, name=self._name(column))

    def _check_totals(self, line: Line) -> None:
        texts = {column: cells.TOTAL_PREFIX.sub("", text) for column, text in line.cells.items()}
        stated = [column for column, text in texts.items() if not cells.TOTAL.fullmatch(line[column])]
        if not stated:
            return
        # A label typed into the first player's column pushes the figures to the right.
        first = self._players[0]
        pushed = first in texts and first not in stated and len(stated) >= len(self._players)
        since = [total - before for total, before in zip(self._sums, self._sums_at_last_total, strict=True)]
        unchecked = False
        for seat, player in enumerate(self._players):
            column = player + pushed
            if column not in stated or cells.SUM_FORMULA.fullmatch(texts[column]):
                unchecked = True
                continue
            number = self._figure(Line(line.number, texts), column) or 0
            if number not in (self._sums[seat], since[seat] if self._is_subtotal(line, since) else None):
                raise line.fault("wrong-total", column, name=self._names[seat], sum=self._sums[seat])
        self._sums_at_last_total = self._sums
        self._note("totals-unchecked" if unchecked else "totals-checked", line)

    def _is_subtotal(self, line: Line, since: Sequence[int]) -> bool:
        return [figure(line[column]) or 0 for column in self._players] == list(since)

    def _is_unlabelled_total(self, line: Line) -> bool:
        """Whether the last row repeats the sums. One that nearly does is taken for totals too, and so is refused."""
        numbered = any(figure(line[column]) is not None for column in self._columns.numbering)
        if numbered or any(map(cells.SUIT.fullmatch, line.cells.values())):
            return False
        stated = [number or 0 for number in self._figures(line)]
        agreeing = [total for total, number in zip(self._sums, stated, strict=True) if total == number]
        above = [*self._rows, *filter(None, [self._start])]
        largest = max((abs(number or 0) for row in above for number in row), default=0)
        if len(agreeing) < len(stated):
            beyond = [total for total in agreeing if abs(total) > largest]
            return len(above) > 2 and len(agreeing) * 2 >= len(stated) and bool(beyond)
        if not any(stated):
            return False
        # The same figures twice, or a single stroke each, are what an ordinary deal looks like.
        ordinary = len(above) < 2 or max(map(abs, stated)) == 1
        if ordinary and not self._columns.numbering:
            self._note("row-like-totals", line)
            return False
        return True

    def _name(self, column: int) -> str:
        return self._names[min(sum(player < column for player in self._players), len(self._names) - 1)]

    def _note(self, key: str, line: Line) -> None:
        self._notes.append(remark(f"sheet-{key}", row=str(line.number), text=line.text))
