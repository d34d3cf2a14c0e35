"""Goes down the rows under one reading, and keeps count of what speaks against it."""

from collections.abc import Sequence
from functools import cache, partial
from operator import add, sub
from typing import Final, Literal

from kartentisch.core.cards import SUITS
from kartentisch.games import Options
from kartentisch.games.thirtyone.options import ThirtyOneOptions
from kartentisch.games.thirtyone.scoring import OUT
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.scoring import FALL
from kartentisch.slate.names import told_apart
from kartentisch.slate.reckoning import Figures
from kartentisch.slate.remarks import Remark, SlateError
from kartentisch.slate.sheets import cells, fit
from kartentisch.slate.sheets.choices import Choice, Kept, WhichRows
from kartentisch.slate.sheets.columns import Columns
from kartentisch.slate.sheets.layouts import Label, Layout
from kartentisch.slate.sheets.lines import Line

_MOST_FAULTS: Final = 10
_DEALS_PER_SLIP: Final = 5


class Trial:
    """`rows` are what each deal changed, and `lines` where they stand. `sums` are the totals so far.

    The first of the `faults` refuses the sheet if this reading is the best all the same. `broken` are the deals that
    are against the rules, and `worst` fits least. The `doubtful` rows may or may not be deals; `which_rows` says.
    """

    def __init__(
        self, layout: Layout, columns: Columns, options: Options, kept: Kept, which_rows: WhichRows | None
    ) -> None:
        self.layout, self.columns, self.options, self.kept, self.which_rows = layout, columns, options, kept, which_rows
        self.names = told_apart(list(columns.names.values()))
        self.start: tuple[int, ...] | None = None
        self.rows: list[Figures] = []
        self.lines: list[Line] = []
        self.sums = self._sums_at_last_total = (0,) * len(self.names)
        self.notes: list[Remark] = []
        self.faults: list[SlateError] = []
        self.broken: list[Line] = []
        self.doubtful: list[Line] = []
        self.paid_when_out: Remark | None = None
        self.worst: Line | None = None
        self.strain = self._worst_strain = 0.0
        self.finished = self._after_totals = False
        self._agreeing_totals = self._wrong_totals = self._scoring_deals = self._largest = self._sum_rows = 0
        self._paying = 0
        self._players = list(columns.names)
        self._lives = options if isinstance(options, ThirtyOneOptions) and options.scoring == "lives" else None
        self._out = OUT if self._lives and self._lives.swimming else 0
        self._strain_of = cache(partial(fit.strain, options))
        self._totals, self._falls = columns.holding("totals"), columns.holding("falls")
        self._running = {at: self._players.index(role.of) for at, role in columns.roles.items() if role.of is not None}

    @property
    def choices(self) -> set[Choice | None]:
        return {self.layout.names, self.kept, self.which_rows, self.columns.choice}

    @property
    def confirmed(self) -> bool:
        """Whether the sheet's own totals bear it out."""
        return self._agreeing_totals > 0 and not self._wrong_totals

    @property
    def fits(self) -> bool:
        slips = len(self.broken) <= len(self.rows) // _DEALS_PER_SLIP
        return self.finished and slips and self.strain <= len(self.rows) * fit.BROKEN / 2

    def run(self, *, to_the_end: bool) -> "Trial":
        """Unless `to_the_end`, it gives up once the reading is plainly wrong."""
        body = [(line, None if self._is_players(line, label) else label) for line, label in self.layout.body]
        filled = [(line, label) for line, label in body if self._has_figures(line)]
        self._last = next((line for line, label in reversed(filled) if label not in ("aside", "carried")), None)
        self._last_deal = max((line.number for line, label in filled if label is None), default=0)
        on_top = None
        for line, label in body:
            if (
                label == "total"
                and not self.rows
                and self.start is None
                and self._last_deal > line.number
                and not on_top
            ):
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
        """Whether what looked like a label stands in a player's column."""
        return label in ("unknown", "missing") and self._players[0] <= min(self.columns.roles) and not line.shift

    def _has_figures(self, line: Line) -> bool:
        return not line.cells.keys().isdisjoint(self._players)

    def _take(self, line: Line, label: Label | None) -> None:
        if label == "carried" and not self.rows and self.start is None:
            self._start_from([number or 0 for number in self._stated(line)])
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
        """Whether a row that does not call itself a total is a deal."""
        stated = self._stated(line)
        if self._is_start(stated, line):
            self.notes.append(line.note("first-row-lives"))
            self._start_from([number or 0 for number in stated])
            return
        if label is None and (self.layout.labelled or any(map(cells.SUIT.fullmatch, line.rest.values()))):
            self._add(line, stated)
            return
        written = tuple(number or 0 for number in stated)
        marked, by_deal = label is not None, self.kept == "by-deal"
        if (by_deal or marked) and any(written) and written in self._possible_totals(marked):
            self._settle_sums(line, stated, marked)
        elif (
            by_deal
            and (marked or line is self._last)
            and not self._is_late(line)
            and self._nearly_sums(written, marked)
        ):
            self._settle(line, stated, "sums")
        elif marked and self.rows and (self.layout.labelled or self._after_totals):
            self._settle(line, stated, "deal" if self._seems_to_count(line, label, stated) else "aside")
        else:
            self._add(line, stated)

    def _seems_to_count(self, line: Line, label: Label | None, stated: Figures) -> bool:
        """For a row that is not labelled like the deals, and holds no sums."""
        changes, between = self._changes(stated), line.number < self._last_deal
        numbers = list(filter(None, changes))
        if self._is_late(line):
            return label == "missing" and fit.could_be_a_deal(self.options, changes)
        if label == "missing":
            return between or self._strain_of(changes) < fit.BROKEN
        # A fine or a correction between the deals counts, though it is no deal.
        amends = between and (len(numbers) == 1 or min(numbers, default=0) < 0)
        return amends or (bool(numbers) and fit.could_be_a_deal(self.options, changes))

    def _possible_totals(self, marked: bool) -> list[tuple[int, ...]]:
        since = tuple(map(sub, self.sums, self._sums_at_last_total))
        return [self.sums, since] if marked else [self.sums]

    def _settle_sums(self, line: Line, stated: Figures, marked: bool) -> None:
        """A row that equals the sums above it."""
        # The same figures twice, or a single stroke each, are what an ordinary deal looks like.
        largest = max(abs(number or 0) for number in stated)
        ordinary = self._scoring_deals < 2 or largest == 1
        if line is not self._last and not self._sum_rows:
            ordinary |= self._strain_of(stated) < fit.UNUSUAL or largest == 2
        if marked and (line.rest or not ordinary):
            self._check_totals(line)
        elif marked or not ordinary:
            self._settle(line, stated, "sums")
        elif line is self._last or (self._scoring_deals > 1 and isinstance(self.options, ZugerOptions)):
            self._settle(line, stated, "like-sums")
        else:
            self._add(line, stated)

    def _nearly_sums(self, written: Sequence[int], marked: bool) -> bool:
        """Such a row is taken for totals with a slip, and so is refused."""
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
        if not self._lives or self.rows or self.start is not None or not all((number or 0) > 0 for number in stated):
            return False
        if self.kept == "lives-left":
            return len(set(stated)) == 1
        later = (other.figures.get(at, 0) for other in self.layout.deals if other is not line for at in self._players)
        return self.kept == "by-deal" and any(number < 0 for number in later)

    def _start_from(self, scores: Sequence[int]) -> None:
        self.start = self.sums = tuple(scores)
        self._scoring_deals += any(scores)
        self._largest = max(map(abs, scores))

    def _stated(self, line: Line) -> Figures:
        """The figures as they are written."""
        if line.rest.keys().isdisjoint(self._players) and self.kept != "lives-left":
            return tuple(map(line.figures.get, self._players))
        return tuple(self._figure(line, seat) for seat in range(len(self._players)))

    def _figure(self, line: Line, seat: int) -> int | None:
        column = self._players[seat]
        text = line.rest.get(column, "")
        if self.kept == "lives-left":
            if cells.OUT.fullmatch(text) or (column not in line.figures and not text and self._has_gone(line, seat)):
                return self._out
            if cells.SWIMMING.fullmatch(text):
                return 0
        if not text:
            return line.figures.get(column)
        if isinstance(self.options, ZugerOptions):
            if cells.FALL.fullmatch(text):
                return self._fall(line, seat, self.options)
        elif cells.TALLY.fullmatch(text):
            return len(text)
        elif self._lives and (cells.OUT.fullmatch(text) or cells.SWIMMING.fullmatch(text)):
            return self._after_the_last_life(line, seat)
        if (number := cells.worked_out(text)) is not None:
            self._note_cell("cell-worked-out", line, seat, figure=number)
            return number
        self.faults.append(line.fault("formula" if text[0] == "=" else "bad-cell", column, name=self.names[seat]))
        return None

    def _has_gone(self, line: Line, seat: int) -> bool:
        """Whether a dash or gap follows the last life, in a row that repeats what has not changed."""
        if not self._lives or self.start is None or self.sums[seat] != self._out + 1:
            return False
        stated = [line.figures.get(column) for column in self._players]
        repeats = any(number == before for number, before in zip(stated, self.sums, strict=True))
        explained = any(
            number is not None and number < before for number, before in zip(stated, self.sums, strict=True)
        )
        later = (other for other in self.layout.deals if other.number > line.number)
        return repeats and not explained and not any(self._players[seat] in other.figures for other in later)

    def _after_the_last_life(self, line: Line, seat: int) -> int | None:
        """Among lives paid, a word for swimming or out stands for the payment that led to it, or for none."""
        assert self._lives
        column = self._players[seat]
        meant = self._out if cells.OUT.fullmatch(line[column]) else 0
        due = self._lives_left(seat) - meant
        if due > 1 or self.kept != "by-deal":
            self.faults.append(line.fault("bad-cell", column, name=self.names[seat]))
        minus = self.start is not None or min(self.sums) < 0
        return None if due != 1 else -1 if minus else 1

    def _fall(self, line: Line, seat: int, options: ZugerOptions) -> int | None:
        factors = {options.factors[suit] for suit in SUITS}
        for column in self.columns.holding("trump"):
            if suit := cells.SUIT.fullmatch(line[column]):
                factors = {options.factors[name] for name in SUITS if suit[name]}
            elif column in line.figures:
                factors = {line.figures[column]}
                break
        if len(factors) > 1:
            self.faults.append(line.fault("fall-without-trump", self._players[seat], name=self.names[seat]))
            return None
        fall = FALL * factors.pop()
        self._note_cell("cell-fall", line, seat, figure=fall)
        return fall + (self.sums[seat] if self.kept == "running-totals" else 0)

    def _note_cell(self, key: str, line: Line, seat: int, **args: int) -> None:
        self.notes.append(line.fault(key, self._players[seat], name=self.names[seat], **args).remark)

    def _changes(self, stated: Figures) -> Figures:
        if self.kept == "by-deal":
            return stated
        return tuple(None if now is None else now - before for now, before in zip(stated, self.sums, strict=True))

    def _add(self, line: Line, stated: Figures) -> None:
        if self._lives and self.kept == "lives-left" and self.start is None:
            self._start_from([max(self._lives.lives, *(number or 0 for number in stated))] * len(stated))
        changes = self._changes(stated)
        numbers = [number or 0 for number in changes]
        strain = self._strain_of(changes)
        if isinstance(self.options, ThirtyOneOptions):
            strain = max(strain, self._strain_of_marks(line, numbers))
        self.strain += strain
        if strain > self._worst_strain:
            self.worst, self._worst_strain = line, strain
        if strain >= fit.BROKEN:
            self.broken.append(line)
        self.rows.append(changes)
        self.lines.append(line)
        self.sums = tuple(map(add, self.sums, numbers))
        self._scoring_deals += any(numbers)
        self._largest = max(self._largest, max(numbers), -min(numbers))
        self._after_totals = False
        self._check_beside(line, stated, numbers)

    def _lives_left(self, seat: int) -> int:
        assert self._lives
        start = self.start[seat] if self.start else 0
        return (start if self.start else self._lives.lives) - abs(self.sums[seat] - start)

    def _strain_of_marks(self, line: Line, numbers: Sequence[int]) -> float:
        """Lives only fall, strokes only rise, and whoever is out pays no more."""
        wrong_way = {"by-deal": 0, "running-totals": -1, "lives-left": 1}[self.kept]
        for seat, number in enumerate(numbers):
            if number * wrong_way > 0:
                self.faults.append(line.fault(f"against-{self.kept}", self._players[seat], name=self.names[seat]))
                return fit.BROKEN
            if number and self._lives and self._lives_left(seat) <= self._out:
                fault = line.fault("paid-when-out", self._players[seat], name=self.names[seat])
                self.paid_when_out = self.paid_when_out or fault.remark
                # The table may have played with more lives.
                return fit.UNUSUAL if self.kept == "by-deal" else fit.BROKEN
        # Lives paid are all plus or all minus, and minus below a row of lives at the start.
        self._paying = self._paying or (1 if not self._lives else -1 if self.start else next(filter(None, numbers), 0))
        if any(number * self._paying < 0 for number in numbers):
            return fit.BROKEN
        # Nobody writes a standing down again when nothing has happened.
        repeated = self.kept != "by-deal" and self.rows and not any(numbers)
        return 2 * fit.UNUSUAL if repeated else 0

    def _check_beside(self, line: Line, stated: Figures, numbers: Sequence[int]) -> None:
        """The columns that are worked out from the players'."""
        for column in self._totals:
            across = sum(filter(None, stated))
            if line.figures.get(column, across) not in (across, sum(numbers), sum(self.sums)):
                self.faults.append(line.fault("wrong-row-total", column, sum=across))
        for column, seat in self._running.items():
            total = self.sums[seat]
            right = [total, total - self._sums_at_last_total[seat], *([self._lives_left(seat)] if self._lives else [])]
            if line.figures.get(column, total) not in right:
                self.faults.append(line.fault("wrong-running-total", column, name=self.names[seat], sum=total))
        for column in self._falls:
            before = self.lines[-2].figures.get(column) if len(self.lines) > 1 else 0
            marked = column in line.rest or line.figures.get(column) not in (None, 0, before)
            if marked and min(numbers) >= 0:
                self.notes.append(line.fault("fall-not-written", column).remark)

    def _check_totals(self, line: Line, *, proves: bool = True) -> None:
        if all(map(cells.TOTAL.fullmatch, line.cells.values())):
            return
        stated = [self._total(line, seat) for seat in range(len(self._players))]
        possible = self._possible_totals(marked=True)
        if self._lives:
            possible.append(tuple(max(self._lives_left(seat), OUT) for seat in range(len(stated))))
        right = [all(number in (None, total) for number, total in zip(stated, sums, strict=True)) for sums in possible]
        if not any(right):
            seat = next(seat for seat, number in enumerate(stated) if number not in (None, self.sums[seat]))
            key = "wrong-total" if self.kept == "by-deal" else "wrong-standing"
            self.faults.append(line.fault(key, self._players[seat], name=self.names[seat], sum=self.sums[seat]))
        if proves:
            self._wrong_totals += not any(right)
            self._agreeing_totals += any(stated) and any(right)
        self._sums_at_last_total = self.sums
        self._after_totals = True
        self.notes.append(line.note("totals-unchecked" if None in stated else "totals-checked"))

    def _total(self, line: Line, seat: int) -> int | None:
        """A player's stated total, or null if there is none to check."""
        column = self._players[seat]
        if column not in line.cells:
            column = next((at for at, whose in self._running.items() if whose == seat), column)
        text = cells.TOTAL_PREFIX.sub("", line[column])
        if not text or cells.TOTAL.fullmatch(line[column]) or cells.SUM_FORMULA.fullmatch(text):
            return None
        if (number := cells.figure(text)) is not None:
            return number
        if self._lives and not cells.TALLY.fullmatch(text) and (cells.is_mark(text) or cells.AT_HOME.fullmatch(text)):
            return None
        return self._figure(line, seat) or 0
