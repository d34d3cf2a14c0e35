"""Scores one reading of a sheet, row by row, and separates the deals from totals and remarks."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Final, Literal

from kartentisch.slate.reckoning import Figures
from kartentisch.slate.sheets import cells, fit
from kartentisch.slate.sheets.choices import Choice, Kept, WhichRows
from kartentisch.slate.sheets.columns import Columns
from kartentisch.slate.sheets.fit import Notation
from kartentisch.slate.sheets.layouts import Label, Layout
from kartentisch.slate.sheets.lines import Line
from kartentisch.slate.sheets.tally import Tally, is_even_start, measured_from

_MOST_FAULTS: Final = 10
_DEALS_PER_SLIP: Final = 5
_CLOSING_ROWS: Final = 5


class Trial(Tally):
    """The `doubtful` rows may or may not be deals. `which_rows` settles them all; without it, each is judged alone."""

    def __init__(
        self, layout: Layout, columns: Columns, notation: Notation, kept: Kept, which_rows: WhichRows | None
    ) -> None:
        super().__init__(layout, columns, notation, kept)
        self.which_rows = which_rows
        self.doubtful: list[Line] = []
        self.finished = False
        self._sum_rows = 0
        self._amended = False

    @property
    def choices(self) -> set[Choice | None]:
        return {self.layout.names, self.kept, self.which_rows, self.columns.choice}

    @property
    def fits(self) -> bool:
        slips = len(self.broken) <= len(self.rows) // _DEALS_PER_SLIP
        return self.finished and slips and self.penalty <= len(self.rows) * fit.BROKEN / 2

    def run(self, *, to_the_end: bool) -> "Trial":
        """Unless `to_the_end`, it gives up once the reading is plainly wrong."""
        body = [(line, None if self._is_players(line, label) else label) for line, label in self.layout.body]
        filled = [(line, label) for line, label in body if self._has_figures(line)]
        self._last = next((line for line, label in reversed(filled) if label not in ("aside", "carried")), None)
        self._last_deal = max((line.number for line, label in filled if label is None), default=0)
        # Totals come last, or just above their plus or minus.
        ends = [(line, tuple(map(line.figures.get, self._players))) for line, _ in filled[-_CLOSING_ROWS:]]
        self._closing = [self._last]
        self._closing += [line for (line, totals), (_, below) in pairwise(ends) if self._is_off_target(below, totals)]
        on_top = None
        for line, label in body:
            untouched = not (self.rows or self.start or on_top)
            if label == "total" and untouched and self._last_deal > line.number:
                on_top = line
            else:
                self._take(line, label)
            slips = len(self.broken) - 1 - len(self.rows) // 2
            if len(self.faults) > _MOST_FAULTS or (slips > 0 and not to_the_end):
                return self
        if on_top:
            self._check_totals(on_top)
        self.finished = True
        return self

    def _is_players(self, line: Line, label: Label | None) -> bool:
        """Whether the supposed label is in a player's column, and so is none."""
        return label in ("unknown", "missing") and self.layout.label_column in self._players

    def _has_figures(self, line: Line) -> bool:
        return not line.cells.keys().isdisjoint(self._players)

    def _take(self, line: Line, label: Label | None) -> None:
        if label == "carried" and not self.rows and self.start is None:
            self._start_from(self._stated(line))
        elif label in ("total", "carried"):
            self._check_totals(line)
        elif label == "aside" or not self._has_figures(line):
            if label == "aside" or any(map(cells.is_word, line.cells.values())):
                self.notes.append(line.note("row-left-out"))
        elif label == "unknown" and self._is_remark(line):
            self.notes.append(line.note("row-left-out"))
        else:
            self._weigh(line, label)

    def _is_late(self, line: Line) -> bool:
        """Whether it comes after the final totals."""
        return self._after_totals and line.number > self._last_deal

    def _is_remark(self, line: Line) -> bool:
        """Whether a row with a label of its own has nothing that could be points."""
        texts = [line.rest.get(column) for column in self._players if column in line.cells]
        unreadable = [text for text in texts if text and not cells.is_mark(text)]
        return bool(unreadable) and (self._is_late(line) or (self.layout.labelled and len(unreadable) == len(texts)))

    def _weigh(self, line: Line, label: Label | None) -> None:
        """Classifies a row that is not labelled as a total: a deal, the start, totals or a remark."""
        stated = self._stated(line)
        if self._is_start(stated, line):
            self.notes.append(line.note("first-row-lives"))
            self._start_from(stated)
            return
        if label is None and (self.layout.labelled or any(map(cells.SUIT.fullmatch, line.rest.values()))):
            self._add(line, stated)
            return
        written = tuple(number or 0 for number in stated)
        marked, by_deal = label is not None, self.kept == "by-deal"
        closing = by_deal and (marked or line in self._closing) and not self._is_late(line)
        trailing = line.number > self._last_deal and not self.layout.head[self.layout.label_column]
        if (by_deal or marked) and any(written) and written in self._possible_totals(marked):
            self._settle_sums(line, stated, marked)
        elif self._is_plus_or_minus(stated, marked):
            self._settle(line, stated, "aside")
        elif closing and self._nearly_sums(written, marked):
            self._settle(line, stated, "sums")
        elif marked and (self.layout.labelled or self._after_totals or line.shift or (trailing and self.rows)):
            self._settle(line, stated, "deal" if self._seems_to_count(line, label, stated) else "aside")
        elif self._after_totals and line is self._last and by_deal and self.notation.is_trifling(stated):
            self._settle(line, stated, "aside")
        else:
            self._add(line, stated)

    def _is_plus_or_minus(self, stated: Figures, marked: bool) -> bool:
        """Whether the row only shows each total's difference from the target. A deal can match that by chance."""
        if self.notation.target is None or not self.rows or not measured_from(stated, self.sums):
            return False
        no_deal = self._penalty_of(self._changes(stated)) >= fit.UNUSUAL
        if self._is_off_target(stated, self.sums):
            return no_deal or marked or self._after_totals
        return no_deal and self._after_totals and self.kept == "by-deal"

    def _seems_to_count(self, line: Line, label: Label | None, stated: Figures) -> bool:
        """Whether to count a row that lacks the deals' kind of label and is not their totals."""
        changes, between = self._changes(stated), line.number < self._last_deal
        numbers = list(filter(None, changes))
        if self._is_late(line):
            return label == "missing" and self.notation.could_be_a_deal(changes)
        if not self.rows:
            return True
        if label == "missing":
            return between or self._penalty_of(changes) < fit.BROKEN
        # A fine or a correction between the deals counts, though it is no deal.
        amends = between and (len(numbers) == 1 or min(numbers, default=0) < 0)
        self._amended |= amends
        return amends or self._is_weis(line, changes) or (bool(numbers) and self.notation.could_be_a_deal(changes))

    def _is_weis(self, line: Line, changes: Figures) -> bool:
        """Whether it has the points of a Weis or Stöck, and says so or is like a row higher up that counted."""
        numbers = list(filter(None, changes))
        if self.notation.least_weis is None or min(numbers, default=0) < self.notation.least_weis:
            return False
        named = any(map(cells.WEIS_HEADING.fullmatch, line.rest.values()))
        return (named or (self._amended and len(numbers) == 1)) and self._penalty_of(changes) < fit.UNUSUAL

    def _settle_sums(self, line: Line, stated: Figures, marked: bool) -> None:
        """Decides whether a row that equals the sums so far is their total or a deal."""
        # The same figures twice, or a single stroke each, are what an ordinary deal looks like.
        largest = max(abs(number or 0) for number in stated)
        ordinary = self._scoring_deals < 2 or largest == 1
        if line not in self._closing and not self._sum_rows:
            ordinary |= self._penalty_of(stated) < fit.UNUSUAL or largest == 2
        if marked and (line.rest or not ordinary):
            self._check_totals(line)
        elif marked or not ordinary:
            self._settle(line, stated, "sums")
        elif line is self._last or (self._scoring_deals > 1 and not self.notation.marks):
            self._settle(line, stated, "like-sums")
        else:
            self._add(line, stated)

    def _nearly_sums(self, written: Sequence[int], marked: bool) -> bool:
        """Whether the row looks like totals with an arithmetic error, for which the sheet is refused."""
        agreeing = [total for total, number in zip(self.sums, written, strict=True) if total == number]
        enough = len(self.rows) + (self.start is not None) > (1 if marked else 2) and len(agreeing) * 2 >= len(written)
        return enough and any(abs(total) > self._largest for total in agreeing)

    def _settle(self, line: Line, stated: Figures, likeliest: Literal["deal", "like-sums", "sums", "aside"]) -> None:
        self.doubtful.append(line)
        counts = likeliest in ("deal", "like-sums") if self.which_rows is None else self.which_rows == "all-rows"
        if counts:
            self.notes.append(line.note("row-like-totals" if "sums" in likeliest else "row-counted"))
            self._add(line, stated)
        elif "sums" in likeliest:
            self._sum_rows += 1
            self._check_totals(line, proves=False)
        else:
            self.notes.append(line.note("row-left-out"))

    def _is_start(self, stated: Figures, line: Line) -> bool:
        """Whether the first row holds the lives that everybody starts with."""
        if not self._lives or self.rows or self.start is not None:
            return False
        if self.kept == "lives-left":
            # A latecomer has a gap there.
            present = [number for number in stated if number is not None]
            least = self._lives.full if None in stated else 1
            return len(present) > 1 and len(set(present)) == 1 and present[0] >= least
        if not all((number or 0) > 0 for number in stated):
            return False
        later = (other.figures.get(at, 0) for other in self.layout.deals if other is not line for at in self._players)
        paid = list(filter(None, later)) if self.kept == "by-deal" else []
        whole = is_even_start(stated) and (stated[0] or 0) >= min(self._lives.full, 3)
        return bool(paid) and (min(paid) < 0 or (whole and max(paid) <= 2))
