"""Finds the row of names, and tells the players' columns from the others."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import Final, Literal

from kartentisch.slate.remarks import Remark, SlateError, remark
from kartentisch.slate.sheets import cells
from kartentisch.slate.sheets.cells import Line, figure, is_entry, is_word, letter, quoted

Kind = Literal["player", "numbering", "totals", "running", "other"]

_SAMPLED_LINES: Final = 200
_LARGEST_FACTOR: Final = 4
# A spreadsheet may show a date as its count of days, or as digits without dots.
_SMALLEST_DATE: Final = 10_000
# Nobody writes 1, 2, 3 and so on for this many deals by chance.
_SURELY_NUMBERED: Final = 8


@dataclass(slots=True)
class Columns:
    """The columns by what they hold, and the players' names as the sheet has them."""

    names: dict[int, str] = field(default_factory=dict)
    numbering: list[int] = field(default_factory=list)
    totals: list[int] = field(default_factory=list)


def find_names(lines: Sequence[Line]) -> int:
    """The index of the row of names: of the rows above the first deal, the one that heads the most figures."""
    sample = lines[:_SAMPLED_LINES]
    candidates: list[int] = []
    first_deal = len(sample)
    for index, line in enumerate(sample):
        words, entries = sum(map(is_word, line.cells.values())), sum(map(is_entry, line.cells.values()))
        if candidates and entries > words and len(line.cells) > 1:
            first_deal = index
            break
        if words and len(line.cells) > 1 and not all(map(cells.UNIT.fullmatch, line.cells.values())):
            candidates.append(index)
    if not candidates:
        raise SlateError("sheet-no-names" if lines else "sheet-empty")
    used = {column for line in sample[first_deal:] for column, text in line.cells.items() if is_entry(text)}

    def fitness(index: int) -> tuple[int, bool, int]:
        row = sample[index].cells
        headed = sum(column in used and is_word(text) for column, text in row.items())
        return headed, not any(map(is_entry, row.values())), index

    return max(candidates, key=fitness)


def aligned(head: Line, deals: Sequence[Line], notes: list[Remark]) -> Line:
    """The row of names, moved to the right if it was typed without a gap above the deals' numbers."""
    beyond = max(head.cells) + 1
    numbers = [figure(line[0]) for line in deals]
    numbered = len(deals) > 1 and _counts_up(numbers) and head[0] and not cells.NUMBER_HEADING.fullmatch(head[0])
    if numbered and any(is_entry(line[beyond]) for line in deals):
        notes.append(remark("sheet-names-moved"))
        return Line(head.number, {column + 1: text for column, text in head.cells.items()})
    return head


def sort_columns(head: Line, deals: Sequence[Line], notes: list[Remark]) -> Columns:
    """`deals` leaves out the rows that are labelled as something else."""
    columns = Columns()
    for column in sorted({*head.cells, *(column for line in deals for column in line.cells)}):
        heading = head[column]
        texts = [line[column] for line in deals if line[column]]
        kind = _kind_of_sums(deals, column, columns) if not heading or cells.TOTAL.fullmatch(heading) else None
        kind = kind or (
            _kind_by_heading(heading, texts, columns) if heading else _kind_by_content(deals, column, columns)
        )
        place = {"letter": letter(column), "text": quoted(heading or texts[0])}
        if kind == "player":
            columns.names[column] = cells.name_in(heading)
            if figure(heading) is not None or any(pattern.fullmatch(heading) for pattern in cells.HEADINGS):
                notes.append(remark("sheet-column-is-player", **place))
            continue
        notes.append(remark(f"sheet-column-{'totals' if kind == 'running' else kind}", **place))
        if kind in ("numbering", "totals"):
            (columns.numbering if kind == "numbering" else columns.totals).append(column)
    if len(columns.names) < 2:
        raise SlateError("sheet-too-few-names", row=str(head.number), text=head.text)
    if not columns.numbering and all(cells.DEAL_LABEL.fullmatch(head[column]) for column in columns.names):
        raise SlateError("sheet-sideways", row=str(head.number), text=head.text)
    return columns


def _kind_of_sums(deals: Sequence[Line], column: int, before: Columns) -> Kind | None:
    """Whether the column is the running total of the player beside it, or mostly the totals of the rows."""
    stated = [figure(line[column]) for line in deals]

    def agreeing(sums: Iterable[int]) -> list[bool]:
        return [number == total for number, total in zip(stated, sums, strict=True) if number is not None]

    if len(before.names) > 1:
        across = [sum(figure(line[player]) or 0 for player in before.names) for line in deals]
        if any(sum(found) * 2 > len(found) for found in (agreeing(across), agreeing(accumulate(across)))):
            return "totals"
    if column - 1 in before.names:
        found = agreeing(accumulate(figure(line[column - 1]) or 0 for line in deals))
        return "running" if len(found) > 1 and all(found) else None
    return None


def _kind_by_heading(heading: str, texts: Sequence[str], before: Columns) -> Kind:
    """A heading is believed only if the cells agree with it, since somebody may be called Trump or Tag."""
    numbers = [number for number in map(figure, texts) if number is not None]
    mostly_entries = sum(map(is_entry, texts)) * 2 > len(texts)
    if cells.NUMBER_HEADING.fullmatch(heading):
        rising = all(earlier < later for earlier, later in pairwise([0, *numbers]))
        return "numbering" if not mostly_entries or rising or _roughly_counts(numbers) else "player"
    if cells.FACTOR_HEADING.fullmatch(heading):
        factors = all(1 <= number <= _LARGEST_FACTOR for number in numbers)
        return "player" if mostly_entries and not factors else "other"
    if cells.OTHER_HEADING.fullmatch(heading):
        return "player" if mostly_entries and any(number < _SMALLEST_DATE for number in numbers) else "other"
    if cells.TOTAL.fullmatch(heading) and not mostly_entries:
        return "other"
    if texts and any(all(map(pattern.fullmatch, texts)) for pattern in (cells.DATE, cells.SUIT)):
        return "other"
    counted = not before.names and not before.numbering and len(texts) >= _SURELY_NUMBERED
    return "numbering" if counted and _counts_up([figure(text) for text in texts]) else "player"


def _kind_by_content(deals: Sequence[Line], column: int, before: Columns) -> Kind:
    found = [(line, number) for line in deals if (number := figure(line[column])) is not None]
    numbers = [number for _, number in found]
    if all(number >= _SMALLEST_DATE for number in numbers):
        return "other"
    if not before.names and _roughly_counts(numbers):
        return "numbering"
    raise found[0][0].fault("no-name", column)


def _counts_up(numbers: Sequence[int | None]) -> bool:
    return any(list(numbers) == list(range(first, first + len(numbers))) for first in (0, 1))


def _roughly_counts(numbers: Sequence[int]) -> bool:
    """Numbering survives a slip, a gap, a second evening and being sorted backwards."""
    if len(numbers) < 2 or min(numbers) < 0:
        return numbers in ([0], [1])
    steps = [after - before for before, after in pairwise(numbers)]
    return max(steps.count(1), steps.count(-1)) * 2 >= len(steps) or (numbers[0] == 1 and min(steps) >= 0)
