"""Classifies a sheet's columns as players, numbering, totals and so on, by their headings and by arithmetic."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate, islice, pairwise, product
from typing import Final, Literal

from kartentisch.core.cards import SUITS
from kartentisch.games.zuger.offers import WHOLE
from kartentisch.games.zuger.scoring import FALL
from kartentisch.games.zuger.weis import STOECK
from kartentisch.slate.remarks import Remark, SlateError, remark
from kartentisch.slate.sheets import cells, fit
from kartentisch.slate.sheets.cells import is_mark, quoted
from kartentisch.slate.sheets.choices import WhichColumns
from kartentisch.slate.sheets.fit import BROKEN, Notation
from kartentisch.slate.sheets.layouts import SAMPLED_LINES, Layout
from kartentisch.slate.sheets.lines import Line

Kind = Literal["player", "numbering", "totals", "running", "falls", "trump", "other"]

_LARGEST_FACTOR: Final = 4
_MOST_FALLS: Final = 3
_MOST_TO_COMPARE: Final = 12
# A spreadsheet may show a date as its count of days, or as digits without dots.
_SMALLEST_DATE: Final = 10_000
# With fewer deals than this, a player's figures often match a pattern by chance.
_PATTERN_DEALS: Final = 3


@dataclass(frozen=True, slots=True)
class Role:
    """A column's class. For a running total, `of` is the player's column that it sums.

    A role with `evidence` is a guess of that strength: the column may still be a player's.
    """

    kind: Kind
    of: int | None = None
    evidence: float | None = None


_PLAYER: Final = Role("player")


@dataclass(frozen=True, slots=True)
class Columns:
    """One classification of all columns. `choice` is null if none is ambiguous. `doubt` is the evidence against it."""

    choice: WhichColumns | None
    names: dict[int, str]
    roles: dict[int, Role]
    notes: list[Remark]
    doubt: float

    def holding(self, kind: Kind) -> list[int]:
        return [column for column, role in self.roles.items() if role.kind == kind]


def sort_columns(layout: Layout, notation: Notation) -> list[Columns]:
    """One classification; or two if columns are ambiguous, with and without those columns as players."""
    sorter = _Sorter(layout, notation)
    sure = sorter.roles
    doubtful = {column: role.evidence for column, role in sure.items() if role.evidence is not None}
    if not doubtful:
        return [sorter.sorting(None, sure, 0)]
    plain = sorter.sorting("all-columns", sure | dict.fromkeys(doubtful, _PLAYER), sum(doubtful.values()))
    return [plain, sorter.sorting("sure-columns", sure, 0)] if len(plain.names) - len(doubtful) > 1 else [plain]


class _Sorter:
    def __init__(self, layout: Layout, notation: Notation) -> None:
        self._notation = notation
        self._head, self._deals = layout.head, layout.deals
        self._sample = self._deals[:SAMPLED_LINES]
        used = sorted(set(self._head.cells).union(*(line.cells for line in self._deals)))
        # A column's first entry may be far down, so each is sampled separately.
        self._filled = {column: self._first_lines(column) for column in used}
        self._figures = {column: [self._figure(line, column) for line in self._sample] for column in used}
        self._assign({})
        # Recognising a column of remainders or factors needs all players' columns, so it takes a second pass.
        found: dict[int, Role] = {}
        for test in (self._as_remainder, self._as_factor):
            players = [column for column, role in self.roles.items() if role.kind == "player"]
            for column in players if len(players) <= _MOST_TO_COMPARE else ():
                others = [other for other in players if other != column and other not in found]
                if len(others) > 1 and (role := test(column, others)):
                    found[column] = role
            if found:
                self._assign(found)

    def _assign(self, found: dict[int, Role]) -> None:
        self.roles: dict[int, Role] = {}
        for column in self._figures:
            owned = any(role.of == column for role in self.roles.values())
            self.roles[column] = found.get(column) or (_PLAYER if owned else self._role(column))

    def sorting(self, choice: WhichColumns | None, roles: dict[int, Role], doubt: float) -> Columns:
        head, names, notes = self._head, {}, []
        for column, role in roles.items():
            heading = head[column]
            if role.kind == "player":
                paired = any(other.of == column for other in roles.values())
                name = cells.UNIT_SUFFIX.sub("", heading) if paired else heading
                names[column] = cells.name_in(name.removesuffix(":") if head.turned else name)
                if column not in head.figures and not any(known.fullmatch(heading) for known in cells.HEADINGS):
                    continue
            text = quoted(heading or self._filled[column][0][column])
            key = {"player": "is-player", "trump": "other", "running": "totals"}.get(role.kind, role.kind)
            notes.append(remark(f"sheet-column-{key}", text=text, **head.place(column)))
        if len(names) < 2:
            raise SlateError("sheet-too-few-names", text=head.text, **head.place())
        numbered = any(role.kind == "numbering" for role in roles.values())
        if not numbered and all(cells.DEAL_LABEL.fullmatch(head[column]) for column in names):
            raise SlateError("sheet-sideways", text=head.text, **head.place())
        return Columns(choice, names, roles, notes, doubt)

    def _first_lines(self, column: int) -> list[Line]:
        return list(islice((line for line in self._deals if column in line.cells), SAMPLED_LINES))

    @staticmethod
    def _figure(line: Line, column: int) -> int | None:
        if text := line.rest.get(column):
            return FALL if cells.FALL.fullmatch(text) else cells.worked_out(text)
        return line.figures.get(column)

    def _role(self, column: int) -> Role:
        players = [other for other, role in self.roles.items() if role.kind == "player"]
        heading = self._head[column]
        if role := self._announced_sums(column, players):
            return role
        kind = self._by_heading(column, players) if heading else self._by_content(column, players)
        return self._by_arithmetic(column, players) if kind == "player" else Role(kind)

    def _announced_sums(self, column: int, players: Sequence[int]) -> Role | None:
        """The role of a column that is headed as sums, or not at all, if most of its figures are such sums."""
        heading, headings = self._head[column], list(self._head.cells.values())
        if heading and not cells.SUM_WORD.search(heading) and not cells.UNIT.fullmatch(heading):
            return None
        named = cells.SUM_WORD.sub("", heading).strip(" .:()_-")
        for player, name in self._head.cells.items():
            ahead = player > column and not cells.SUM_WORD.search(name) and self._by_heading(player, []) == "player"
            if named not in ("", heading) and named == cells.UNIT_SUFFIX.sub("", name) and (player in players or ahead):
                return Role("running", player)
        repeated = bool(heading) and headings.count(heading) > 1
        if repeated and column - 1 in players and headings[-1] == heading:
            return Role("running", column - 1)
        across = self._across(players)
        if len(players) > 1 and any(_mostly(self._agreeing(column, sums)) for sums in (across, accumulate(across))):
            return Role("totals")
        for player in self._beside(column, players):
            if len(found := self._runs_with(column, player)) > 1 and _mostly(found):
                return Role("running", player)
        return None

    def _by_heading(self, column: int, players: Sequence[int]) -> Kind:
        """Classifies by the heading, but only if the cells agree, since a player may be called Trump or Tag."""
        heading, lines = self._head[column], self._filled[column]
        numbers = [line.figures[column] for line in lines if column in line.figures]
        words = [line.rest[column] for line in lines if column in line.rest]
        mostly_entries = len(words) * 2 < len(lines)
        if cells.NUMBER_HEADING.fullmatch(heading):
            rising = all(earlier < later for earlier, later in pairwise([0, *numbers]))
            return "numbering" if not mostly_entries or rising or _roughly_counts(numbers) else "player"
        if cells.FACTOR_HEADING.fullmatch(heading):
            factors = all(1 <= number <= _LARGEST_FACTOR for number in numbers)
            return "player" if mostly_entries and not factors else "trump"
        if cells.OTHER_HEADING.fullmatch(heading) or cells.NAME_HEADING.fullmatch(heading):
            if not players and len(numbers) > 1 and _counts_up(numbers):
                return "numbering"
            return "player" if mostly_entries and any(number < _SMALLEST_DATE for number in numbers) else "other"
        bare = " ".join(word for word in heading.split() if word not in self._head.cells.values()) or heading
        others = len(players) + sum(at > column for at in self._head.cells)
        extra = not self._notation.marks and self._deals and players and others > 1
        if extra and cells.FALL.fullmatch(bare) and all(0 <= number <= _MOST_FALLS for number in numbers):
            return "falls"
        weis = all(number == 0 or (number >= STOECK and number % 10 == 0) for number in numbers)
        if extra and cells.WEIS_HEADING.fullmatch(bare) and weis:
            return "other"
        if (cells.TOTAL.fullmatch(heading) and not mostly_entries) or cells.MONEY.search(heading):
            return "other"
        if cells.DERIVED.fullmatch(heading) and (len(players) > 1 or self._head.turned) and not mostly_entries:
            return "other"
        if words and len(words) == len(lines):
            if all(map(cells.SUIT.fullmatch, words)):
                return "trump"
            # Names, dates, labels or remarks. A single word may be a typo.
            named = set(words) <= set(self._head.cells.values()) or all(map(cells.DATE.fullmatch, words))
            counted = all(map(cells.DEAL_LABEL.fullmatch, words)) and not players
            prose = len(words) > 1 and len(self._head.cells) > 2 and all(map(_is_prose, words))
            if named or ((counted or prose) and not any(map(is_mark, words))):
                return "other"
        return "player"

    def _by_content(self, column: int, players: Sequence[int]) -> Kind:
        lines = self._filled[column]
        numbers = [line.figures[column] for line in lines if column in line.figures]
        if all(number >= _SMALLEST_DATE for number in numbers):
            return "trump" if all(cells.SUIT.fullmatch(line[column]) for line in lines) else "other"
        if not players and _roughly_counts(numbers):
            return "numbering"
        raise next(line for line in lines if column in line.figures).fault("no-name", column)

    def _by_arithmetic(self, column: int, players: Sequence[int]) -> Role:
        """Classifies a column whose heading could be a name, by how its figures relate to the others'."""
        if cells.DERIVED.fullmatch(self._head[column]) and len(players) > 1:
            return Role("other", evidence=2 * BROKEN)
        own = self._figures[column]
        numbers = [number for number in own if number is not None]
        first = not any(self._head.turned or role.kind in ("player", "numbering") for role in self.roles.values())
        if first and len(numbers) == len(own) and _counts_up(numbers):
            # With the names down the side, the top row usually numbers the deals, so less evidence is needed.
            weight = len(numbers) * (_PATTERN_DEALS if self._head.turned else 1)
            if len(numbers) > 1 and weight >= _PATTERN_DEALS + 2 * (numbers[0] == 0):
                return Role("numbering", evidence=weight)
        if len(players) > 1 and any(numbers):
            falls = [sum((self._figures[at][row] or 0) <= FALL for at in players) for row in range(len(own))]
            if len(own) > 1 and [number or 0 for number in own] == falls:
                return Role("falls", evidence=len(own) + sum(falls))
        # Strokes and lives are so small that they match any pattern by chance, so they are no evidence.
        evidence = sum(abs(number) > 2 for number in numbers) / 2
        if len(numbers) < 2 or not evidence:
            return _PLAYER
        across, several = self._across(players), len(numbers) >= _PATTERN_DEALS
        if (
            several
            and len(players) > 1
            and any(all(self._agreeing(column, sums)) for sums in (across, accumulate(across)))
        ):
            return Role("totals", evidence=evidence)
        for player in self._beside(column, players):
            alike = self._head[column].startswith(self._head[player])
            slips = self._runs_with(column, player, falling=False).count(False)
            runs = slips <= (several and all(self._figures[player])) and own[0] == self._figures[player][0]
            if runs and (several or alike) and own != self._figures[player]:
                return Role("running", player, evidence)
        return _PLAYER

    def _as_remainder(self, column: int, others: Sequence[int]) -> Role | None:
        """Detects a column of points left: a target less the table's or the neighbour's sum, or the reverse."""
        own, target = self._figures[column], self._notation.target
        if target is None:
            return None
        count = len(set(own) - {None})
        table = [other for other in others if not self._could_be_factors(other)]
        for group, sign in product((table, [column - 1] * (column - 1 in others)), (1, -1)):
            pairs = zip(own, accumulate(self._across(group)), strict=False)
            wholes = {sign * number + total for number, total in pairs if number is not None}
            if wholes == {target * len(group)}:
                return Role("other", evidence=BROKEN * count)
            # The table may have played to another target.
            least = 2 * WHOLE if count >= _PATTERN_DEALS else target
            if count > 1 and len(wholes) == 1 and min(wholes) >= least:
                return Role("other", evidence=count / 2)
        return None

    def _could_be_factors(self, column: int) -> bool:
        numbers = [number for number in self._figures[column] if number is not None]
        return len(numbers) > 1 and min(numbers) >= 1 and 1 < max(numbers) <= _LARGEST_FACTOR

    def _as_factor(self, column: int, others: Sequence[int]) -> Role | None:
        """Detects a column of trump factors: small figures that divide the rest of each row into a valid deal."""
        factors = self._notation.factors
        if factors is None or not self._could_be_factors(column):
            return None
        evidence = 0.0
        for line, factor in zip(self._sample, self._figures[column], strict=True):
            if factor is None:
                continue
            numbers = [number for other in others if (number := line.figures.get(other))]
            plain = tuple(number // factor for number in numbers)
            if any(number % factor for number in numbers) or self._notation.penalty(plain) >= BROKEN:
                return None
            if self._notation.is_trifling(plain) and line.rest.keys().isdisjoint(others):
                return None
            # The larger the factor, the less often it divides by chance. And a player hardly ever writes 1.
            evidence += len(numbers) * math.log2(factor) / 2 if factor > 1 else 1
            for suit in filter(None, map(cells.SUIT.fullmatch, line.rest.values())):
                evidence += fit.UNUSUAL * any(suit[name] and factors[name] == factor for name in SUITS)
        return Role("trump", evidence=evidence)

    def _beside(self, column: int, players: Sequence[int]) -> list[int]:
        """The players whose running total this could be: the left neighbour, or the first who has none yet."""
        taken = {role.of for role in self.roles.values()}
        free = [player for player in players if player not in taken]
        return [player for player in free if player in (column - 1, free[0])][::-1]

    def _across(self, players: Sequence[int]) -> list[int]:
        return [sum(filter(None, row)) for row in zip(*(self._figures[player] for player in players), strict=True)]

    def _agreeing(self, column: int, sums: Iterable[int]) -> list[bool]:
        return [
            number == total for number, total in zip(self._figures[column], sums, strict=False) if number is not None
        ]

    def _runs_with(self, column: int, player: int, *, falling: bool = True) -> list[bool]:
        """For each figure, whether it is the player's running total.

        The previous figure plus the change also counts, since a wrong sum is usually carried forward. With `falling`,
        so does the previous figure less the change, as for lives left.
        """
        found, before, since, total = [], 0, 0, 0
        for stated, number in zip(self._figures[column], self._across([player]), strict=True):
            since, total = since + number, total + number
            if stated is not None:
                found.append(stated in (total, before + since) or (falling and stated == before - since))
                before, since = stated, 0
        return found


def _is_prose(text: str) -> bool:
    return bool(re.match(r"[^\W\d]", text)) and len(text) > 1 and not cells.NUMBER_WORD.fullmatch(text)


def _mostly(found: Sequence[bool]) -> bool:
    return sum(found) * 2 > len(found)


def _counts_up(numbers: Sequence[int]) -> bool:
    return any(list(numbers) == list(range(first, first + len(numbers))) for first in (0, 1))


def _roughly_counts(numbers: Sequence[int]) -> bool:
    """Whether these are deal numbers, allowing for a typo, a gap, a restart and reverse order."""
    if len(numbers) < 2 or min(numbers) < 0:
        return numbers in ([0], [1])
    steps = [after - before for before, after in pairwise(numbers)]
    return max(steps.count(1), steps.count(-1)) * 2 >= len(steps) or (numbers[0] == 1 and min(steps) >= 0)
