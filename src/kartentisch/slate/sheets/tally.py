"""The arithmetic of one reading: what the cells mean, what they add up to, and how well that fits the rules."""

from collections.abc import Sequence
from functools import cache, cached_property
from operator import add, sub

from kartentisch.core.cards import SUITS
from kartentisch.core.options import Factors
from kartentisch.games.thirtyone.scoring import OUT
from kartentisch.games.zuger.scoring import FALL
from kartentisch.slate.names import told_apart
from kartentisch.slate.reckoning import Figures
from kartentisch.slate.remarks import Remark, SlateError
from kartentisch.slate.sheets import cells, fit
from kartentisch.slate.sheets.choices import Kept
from kartentisch.slate.sheets.columns import Columns
from kartentisch.slate.sheets.fit import Notation
from kartentisch.slate.sheets.layouts import Layout
from kartentisch.slate.sheets.lines import Line


def is_even_start(lives: Figures) -> bool:
    return len(set(lives)) == 1 and (lives[0] or 0) > 1


def measured_from(stated: Figures, totals: Figures) -> set[int]:
    """The target, if there is one, from which `stated` is every total's difference, with either sign."""
    pairs = [(number, total or 0) for number, total in zip(stated, totals, strict=True) if number is not None]
    found = ({total + sign * number for number, total in pairs} for sign in (1, -1))
    return {min(marks) for marks in found if len(marks) == 1 and len(pairs) == len(stated)}


class Tally:
    """`rows` are each deal's changes, `lines` their places in the sheet, and `sums` the totals so far.

    If this reading is chosen, the first of its `faults` is raised. `broken` are the deals that are against the rules,
    and `worst` is the one with the highest penalty.
    """

    def __init__(self, layout: Layout, columns: Columns, notation: Notation, kept: Kept) -> None:
        self.layout, self.columns, self.notation, self.kept = layout, columns, notation, kept
        self.names = told_apart(list(columns.names.values()))
        self.start: tuple[int, ...] | None = None
        self.rows: list[Figures] = []
        self.lines: list[Line] = []
        self.sums = self._sums_at_last_total = (0,) * len(self.names)
        self.notes: list[Remark] = []
        self.faults: list[SlateError] = []
        self.broken: list[Line] = []
        self.paid_when_out: Remark | None = None
        self.worst: Line | None = None
        self.penalty = self._worst_penalty = 0.0
        self._after_totals = False
        self._agreeing_totals = self._wrong_totals = self._scoring_deals = self._largest = 0
        self._paying = 0
        self._plus: bool | None = None
        self._unseen = set(range(len(self.names)))
        self._lists_everybody = False
        self._players = list(columns.names)
        self._lives = notation.lives
        self._out = self._lives.out if self._lives else 0
        self._penalty_of = cache(notation.penalty)
        self._totals, self._falls = columns.holding("totals"), columns.holding("falls")
        self._running = {at: self._players.index(role.of) for at, role in columns.roles.items() if role.of is not None}

    @property
    def confirmed(self) -> bool:
        """Whether the sheet has totals of its own, and all agree with this reading."""
        return self._agreeing_totals > 0 and not self._wrong_totals

    def _possible_totals(self, marked: bool) -> list[tuple[int, ...]]:
        since = tuple(map(sub, self.sums, self._sums_at_last_total))
        left = [tuple(max(self._lives_left(seat), OUT) for seat in range(len(since)))] if self._lives else []
        return [self.sums, since, *left] if marked else [self.sums]

    def _start_from(self, stated: Figures) -> None:
        self._unseen = {seat for seat, number in enumerate(stated) if number is None}
        self._lists_everybody = True
        self.start = self.sums = scores = tuple(number or 0 for number in stated)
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
        if self.notation.factors and cells.FALL.fullmatch(text):
            return self._fall(line, seat, self.notation.factors)
        if not self.notation.marks:
            if cells.CROSS.fullmatch(text) and self._could_be_home(line):
                self._note_cell("cell-home", line, seat)
                return None
        elif cells.TALLY.fullmatch(text) or (cells.CIRCLE.fullmatch(text) and self._draws_circles):
            return len(text)
        elif self._lives and (cells.OUT.fullmatch(text) or cells.SWIMMING.fullmatch(text)):
            return self._after_the_last_life(line, seat)
        if (number := cells.worked_out(text)) is not None:
            self._note_cell("cell-worked-out", line, seat, figure=number)
            return number
        self.faults.append(line.fault("formula" if text[0] == "=" else "bad-cell", column, name=self.names[seat]))
        return None

    @cached_property
    def _draws_circles(self) -> bool:
        """Whether the sheet tallies with circles. If not, a single `o` may mean zero."""
        return any(text.lower() == "oo" for line in self.layout.deals for text in line.rest.values())

    def _could_be_home(self, line: Line) -> bool:
        """Whether a cross can mean "at home": the deal is complete without those players."""
        if all(cells.CROSS.fullmatch(line[column]) for column in self._players):
            return True
        if any(cells.FALL.fullmatch(line[column]) for column in self._players):
            return True
        return fit.is_whole_deal(self._changes(tuple(map(line.figures.get, self._players))))

    def _has_gone(self, line: Line, seat: int) -> bool:
        """Whether a dash or gap means "out": it follows the last life, in a row that repeats unchanged lives."""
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
        """In a sheet of lives paid, reads "swims" or "out" as the payment that led to it, or as no payment."""
        assert self._lives
        column = self._players[seat]
        meant = self._out if cells.OUT.fullmatch(line[column]) else 0
        due = self._lives_left(seat) - meant
        if due > 1 or self.kept != "by-deal":
            self.faults.append(line.fault("bad-cell", column, name=self.names[seat]))
        minus = not self._plus and (self.start is not None or min(self.sums) < 0)
        return None if due != 1 else -1 if minus else 1

    def _fall(self, line: Line, seat: int, by_suit: Factors) -> int | None:
        factors = {by_suit[suit] for suit in SUITS}
        for column in self.columns.holding("trump"):
            if suit := cells.SUIT.fullmatch(line[column]):
                factors = {by_suit[name] for name in SUITS if suit[name]}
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
            return tuple(number and -number for number in stated) if self._paid_as_plus(stated) else stated
        return tuple(None if now is None else now - before for now, before in zip(stated, self.sums, strict=True))

    def _paid_as_plus(self, stated: Figures) -> bool:
        """Whether lives paid are written without a minus, below a row of starting lives. The first payment decides."""
        if self._plus is None and self._lives and self.start and any(stated):
            self._plus = is_even_start(self.start) and min(filter(None, stated)) > 0
            # It could as well be the lives left.
            self.penalty += fit.UNUSUAL * self._plus
        return bool(self._plus)

    def _add(self, line: Line, stated: Figures) -> None:
        arrival = self.kept == "lives-left" and self._seat_players(line, stated)
        changes = self._changes(stated)
        numbers = [number or 0 for number in changes]
        penalty = self._penalty_of(changes)
        if self.notation.marks:
            penalty = max(penalty, self._penalty_of_marks(line, numbers, arrival))
        self.penalty += penalty
        if penalty > self._worst_penalty:
            self.worst, self._worst_penalty = line, penalty
        if penalty >= fit.BROKEN:
            self.broken.append(line)
        self.rows.append(changes)
        self.lines.append(line)
        self.sums = tuple(map(add, self.sums, numbers))
        self._scoring_deals += any(numbers)
        self._largest = max(self._largest, max(numbers), -min(numbers))
        self._after_totals = False
        self._check_beside(line, stated, numbers)

    def _seat_players(self, line: Line, stated: Figures) -> bool:
        """Sets the lives that each starts with. Returns whether a latecomer arrives in this row.

        A gap means "not here yet" only in a sheet that also writes the lives that have not changed.
        """
        assert self._lives
        if self.start is None:
            self.start = self.sums = (max(self._lives.full, *(number or 0 for number in stated)),) * len(stated)
            self._scoring_deals, self._largest = 1, self.start[0]
        written = {seat: number for seat, number in enumerate(stated) if number is not None}
        late = {
            seat: number
            for seat, number in written.items()
            if self._lists_everybody and seat in self._unseen and number > self._out
        }
        self._lists_everybody |= len(written) > 1 and any(self.sums[seat] == written[seat] for seat in written)
        self._unseen -= written.keys()
        self.start = tuple(late.get(seat, number) for seat, number in enumerate(self.start))
        self.sums = tuple(late.get(seat, number) for seat, number in enumerate(self.sums))
        for seat, number in late.items():
            self._note_cell("cell-latecomer", line, seat, figure=number)
        return bool(late)

    def _lives_left(self, seat: int) -> int:
        assert self._lives
        start = self.start[seat] if self.start else 0
        return (start if self.start else self._lives.full) - abs(self.sums[seat] - start)

    def _penalty_of_marks(self, line: Line, numbers: Sequence[int], arrival: bool) -> float:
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
        # A row of totals that repeats the one above is unlikely, since every deal changes something.
        repeated = self.kept != "by-deal" and self.rows and not any(numbers) and not arrival
        return 2 * fit.UNUSUAL if repeated else 0

    def _check_beside(self, line: Line, stated: Figures, numbers: Sequence[int]) -> None:
        """Checks the columns of totals and falls against the players' columns."""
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
        stated = tuple(self._total(line, seat) for seat in range(len(self._players)))
        possible = self._possible_totals(marked=True)
        right = [all(number in (None, total) for number, total in zip(stated, sums, strict=True)) for sums in possible]
        if not any(right) and self._is_result(stated):
            self.notes.append(line.note("row-left-out"))
            return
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

    def _is_result(self, stated: Figures) -> bool:
        """Whether the figures are the totals less the target, or, below the totals, the places."""
        if self._is_off_target(stated, self.sums):
            return True
        places = tuple(1 + sum(other > total for other in self.sums) for total in self.sums)
        return self._after_totals and (stated == places or bool(measured_from(stated, self.sums)))

    def _is_off_target(self, stated: Figures, totals: Figures) -> bool:
        return self.notation.target in measured_from(stated, totals)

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
