"""Finds the row or column of names, and classifies the other rows by their labels."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, takewhile
from typing import Final, Literal

from kartentisch.slate.remarks import Remark, SlateError, remark
from kartentisch.slate.sheets import cells
from kartentisch.slate.sheets.cells import is_mark, is_word
from kartentisch.slate.sheets.choices import Names
from kartentisch.slate.sheets.fit import BROKEN
from kartentisch.slate.sheets.limits import MOST_COLUMNS
from kartentisch.slate.sheets.lines import Line, turned

Label = Literal["total", "carried", "aside", "unknown", "missing"]
"""In a sheet whose deals have a number or date, `unknown` is a row with another word there, `missing` one with none."""

SAMPLED_LINES: Final = 200

# Penalties for a layout, on the scale of `fit.py`.
_NO_NAMES: Final = 9.0
_NAMES_HEADED_AS_SUCH: Final = -2.0
_DEALS_COUNTED_ON_TOP: Final = -2.0
_SIDE_UNDER_NOTHING: Final = 2.5
_SIDE_UNDER_A_WORD: Final = 5.0


@dataclass(frozen=True)
class Layout:
    """`doubt` is the layout's penalty, apart from its figures. If `labelled`, deals have a label in `label_column`."""

    names: Names
    head: Line
    body: list[tuple[Line, Label | None]]
    label_column: int
    labelled: bool
    notes: list[Remark]
    doubt: float

    @cached_property
    def deals(self) -> list[Line]:
        return [line for line, label in self.body if label in (None, "missing")]


def on_top(lines: Sequence[Line]) -> Layout:
    return _layout("names-on-top", lines, [], 0)


def down_the_side(lines: Sequence[Line]) -> Layout | None:
    """The transposed sheet, if one of its columns could be names with their figures to the right."""
    if len(lines) > MOST_COLUMNS or not lines or lines[-1].number > 10 * MOST_COLUMNS:
        return None
    found: dict[int, list[int]] = {}
    # Under such a heading the names may stand on the right, too.
    headings = {at for line in lines for at, text in line.rest.items() if cells.NAME_HEADING.fullmatch(text)}
    for index, line in enumerate(lines):
        for column, text in line.rest.items():
            beside = (at for at in line.cells if at > column or (at < column and column in headings))
            if _could_be_name(text) and any(_counts(line, at) for at in beside):
                found.setdefault(column, []).append(index)
    column = max(sorted(found), key=lambda at: len(found[at]), default=0)
    if len(rows := found.get(column, [])) < 2:
        return None
    names = [lines[index][column] for index in rows]
    above = lines[rows[0] - 1]
    headed = rows[0] > 0 and (max(above.cells) > column or column in headings) and _label(above) != "aside"
    start = rows[0] - headed
    end = max(index for index, line in enumerate(lines) if index in rows or len(line.cells) > 1) + 1
    doubt = _doubt_of_side(above if headed else None, column, names)
    if headed and len(set(names)) == len(names):
        # Rows that name each deal's dealer or trump may stand above the players', with the deals' numbers.
        heads = list(takewhile(lambda at: len(_beside(lines[at], column)) > 1, range(start, -1, -1)))
        dealers = [at for at in heads if set(_beside(lines[at], column)) <= set(names)]
        counts = [at for at in heads if _counts_deals(lines[at], column, max(above.cells))]
        if dealers and counts:
            start, doubt = min(dealers[0], counts[0]), _DEALS_COUNTED_ON_TOP
    notes = [line.note("title") for line in lines[:start]] + [line.note("row-left-out") for line in lines[end:]]
    columns = turned(lines[start:end])
    index = next(index for index, line in enumerate(columns) if line.number == column + 1)
    if index == len(columns) - 1:
        columns, index = [columns[-1], *columns[:-1]], 0
    return _layout("names-down-the-side", columns, notes, doubt, index)


def _doubt_of_side(above: Line | None, column: int, names: Sequence[str]) -> float:
    corner, on_top = (above[column], _beside(above, column)) if above else ("", [])
    doubt = _SIDE_UNDER_A_WORD if corner else _SIDE_UNDER_NOTHING
    if cells.OTHER_HEADING.fullmatch(corner):
        doubt = BROKEN
    if cells.NAME_HEADING.fullmatch(corner):
        doubt = _NAMES_HEADED_AS_SUCH
    # If both the top and the side list the same names, the list that repeats them names the dealers.
    if set(on_top) == set(names) and len(list(groupby(on_top))) > len(names) == len(set(names)):
        return 0
    comes_round = len(set(names)) * 3 < len(list(groupby(names))) * 2
    return doubt + _NO_NAMES * bool(comes_round or (above and set(names) & set(above.cells.values())))


def _beside(line: Line, column: int) -> list[str]:
    """The cells to the right, without a heading such as "Total"."""
    known = (cells.TOTAL, cells.DERIVED)
    return [text for at, text in line.cells.items() if at > column and not any(word.fullmatch(text) for word in known)]


def _counts_deals(line: Line, column: int, last: int) -> bool:
    """Whether the row numbers or dates the deals, and does not number the players or their places."""
    texts = _beside(line, column)
    seats = cells.DERIVED.fullmatch(line[column]) or any(cells.NAME_HEADING.match(text) for text in texts)
    counts = [re.sub(r"\D", "", text) for text in texts] == [str(count + 1) for count in range(len(texts))]
    return not seats and last <= max(line.cells) and (counts or all(map(cells.DATE.fullmatch, texts)))


def _could_be_name(text: str) -> bool:
    known = (*cells.HEADINGS, cells.NAME_HEADING, cells.DEAL_LABEL, cells.CARRIED, cells.DERIVED)
    marked = len(text) > 1 and is_mark(text)
    return (is_word(text) or text.isalpha()) and not marked and not any(pattern.fullmatch(text) for pattern in known)


def _counts(line: Line, column: int) -> bool:
    return column not in line.rest or is_mark(line[column])


def _layout(names: Names, lines: Sequence[Line], notes: list[Remark], doubt: float, index: int | None = None) -> Layout:
    index = _find_names(lines) if index is None else index
    notes = notes + [line.note("row-left-out" if line.turned else "title") for line in lines[:index]]
    head, body = _aligned(lines[index], lines[index + 1 :], notes)
    labels: list[Label | None] = []
    announced = False
    for line in body:
        labels.append("total" if announced else "aside" if line.cells == head.cells else _label(line))
        # The word may stand on a row of its own, above the figures.
        announced = labels[-1] == "total" and all(map(cells.TOTAL.fullmatch, line.cells.values()))
    counting = [at for at, text in head.cells.items() if cells.NUMBER_HEADING.fullmatch(text)]
    column = min(counting or (min(line.cells) for line in body), default=0)
    labelled = _mark_unlabelled(head, body, labels, column)
    doubt += _NO_NAMES * _is_series(head)
    return Layout(names, head, list(zip(body, labels, strict=True)), column, labelled, notes, doubt)


def _find_names(lines: Sequence[Line]) -> int:
    """The index of the row of names: the row above the first deal that heads the most columns of figures."""
    sample = lines[:SAMPLED_LINES]
    candidates: list[int] = []
    first_deal = len(sample)
    for index, line in enumerate(sample):
        marks = sum(is_mark(text) for text in line.rest.values() if len(text) > 1) if candidates else 0
        words = sum(is_word(text) and not (marks and is_mark(text)) for text in line.rest.values())
        entries = len(line.cells) - len(line.rest) + marks
        if candidates and entries > words and len(line.cells) > 1:
            first_deal = index
            break
        if words and len(line.cells) > 1 and not _is_subheading(line):
            candidates.append(index)
    if not candidates:
        raise SlateError("sheet-no-names" if lines else "sheet-empty")
    used = {column for line in sample[first_deal:] for column in line.cells if column not in line.rest}

    def fitness(index: int) -> tuple[int, bool, bool, int]:
        row = sample[index]
        names = [column for column, text in row.cells.items() if is_word(text) and not cells.is_garbled(text)]
        return len(used.intersection(names)), len(names) * 2 > len(row.cells), len(row.rest) == len(row.cells), index

    # A row of figures with a word in it is a deal with a typo, if a row of only words stands above it.
    plain = [index for index in candidates if not sample[index].figures and len(sample[index].cells) > 1]
    return max(plain if plain and not used else candidates, key=fitness)


def _is_subheading(line: Line) -> bool:
    """Such as "Points, Total, Points, Total" below the names."""
    texts = list(line.cells.values())
    known = all(any(pattern.fullmatch(text) for pattern in cells.HEADINGS) for text in texts)
    return all(map(cells.UNIT.fullmatch, texts)) or (known and len(set(texts)) > 1 and len(set(texts)) < len(texts) - 1)


def _shape(text: str) -> str:
    return re.sub(r"\d+|\b[IVX]+\b", "#", text)


def _is_series(head: Line) -> bool:
    """Whether half of the supposed names look like deals' labels: figures, dates, or a word with a number."""
    texts = [text for text in head.cells.values() if not any(known.fullmatch(text) for known in cells.HEADINGS)]
    shapes = Counter(map(_shape, texts))

    def is_count(text: str) -> bool:
        serial = (shapes[_shape(text)] > 1 and _shape(text) != text) or cells.WEEKDAY.fullmatch(text)
        return text[0] != "'" and bool(serial or not is_word(text) or not _could_be_name(text))

    return sum(map(is_count, texts)) * 2 >= len(texts)


def _aligned(head: Line, body: Sequence[Line], notes: list[Remark]) -> tuple[Line, list[Line]]:
    """Realigns figures that a label without a heading has pushed one column to the right of their names."""
    first, beyond = min(head.cells), max(head.cells) + 1
    if head.turned or any(known.fullmatch(head[first]) for known in (cells.NUMBER_HEADING, cells.OTHER_HEADING)):
        return head, list(body)
    deals = [line for line in body[:SAMPLED_LINES] if first not in line.rest or cells.DEAL_LABEL.fullmatch(line[first])]
    counts = [re.sub(r"\D", "", line[first]) for line in deals]
    numbered = any(counts == [str(count) for count in range(one, one + len(deals))] for one in (0, 1))
    if len(deals) > 1 and numbered and any(beyond in line.cells and beyond not in line.rest for line in deals):
        notes.append(remark("sheet-names-moved"))
        return head.moved(1), list(body)

    def is_pushed(line: Line) -> bool:
        word = line.rest.get(first, "")
        if not word or min(line.cells) < first or max(line.cells) != beyond:
            return False
        return bool(
            cells.TOTAL.fullmatch(word) or (re.search(r"[^\W\d]{3}", word) and len(line.rest) < len(line.cells))
        )

    # If most deals fill that column too, nothing was pushed: the column only lacks a heading.
    if sum(beyond in line.cells for line in deals) * 2 > len(deals):
        return head, list(body)
    return head, [line.moved(-1) if is_pushed(line) else line for line in body]


def _label(line: Line) -> Label | None:
    if not line.rest:
        return "aside" if next(iter(line.cells.values())) in ("+/-", "-/+") else None
    words, first = line.rest.values(), next(iter(line.cells.values()))
    if _is_subheading(line):
        return "aside"
    if any(map(cells.TOTAL.fullmatch, words)) or all(map(cells.TOTAL_PREFIX.match, line.cells.values())):
        return "total"
    if sum(map(bool, map(cells.SUM_FORMULA.fullmatch, words))) > 1:
        return "total"
    if cells.CARRIED.fullmatch(first):
        return "carried"
    commented = first.startswith(("# ", "//")) and len(words) == len(line.cells)
    return "aside" if commented or cells.DERIVED.fullmatch(first.partition(":")[0]) else None


def _mark_unlabelled(head: Line, body: Sequence[Line], labels: list[Label | None], column: int) -> bool:
    """Marks the rows whose label is not like the deals'. Returns whether the deals have labels."""
    heading = head[column]
    plain = [index for index, label in enumerate(labels) if label is None]
    texts = Counter(body[index][column] for index in plain)
    shapes = Counter(_shape(text) for text in texts.elements())
    names = set(head.cells.values())

    def is_usual(text: str) -> bool:
        serial = _shape(text) != text and shapes[_shape(text)] * 2 > len(plain)
        return serial or text in names or not is_word(text) or bool(cells.DEAL_LABEL.fullmatch(text))

    known = not heading or any(pattern.fullmatch(heading) for pattern in (*cells.HEADINGS, cells.NAME_HEADING))
    usual = {text for text in texts if text and is_usual(text)}
    count = sum(texts[text] for text in usual)
    numbered = count > 1 and usual == {str(number) for number in range(1, count + 1)}
    serial = any(_shape(text) != text and cells.figure(text) is None for text in usual)
    if not (known or numbered or serial) or not (count or texts[""]):
        return False
    labelled = numbered or count > texts[""]
    for index in plain:
        text = body[index][column]
        if text not in usual and (text or labelled):
            derived = cells.FALL.fullmatch(text) or cells.MONEY.search(body[index].text)
            labels[index] = "aside" if derived and known else "unknown" if text else "missing"
    return labelled
