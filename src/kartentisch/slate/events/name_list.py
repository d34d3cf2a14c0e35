"""Reads a list of names as people paste or save it. Whatever is left out or put together gets a note."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from kartentisch.core.names import appearance
from kartentisch.slate.events.draw import check_limits
from kartentisch.slate.events.remarks import EventError, remark
from kartentisch.slate.names import told_apart
from kartentisch.slate.remarks import Remark, SlateError
from kartentisch.slate.sheets import cells
from kartentisch.slate.sheets.decoding import decode
from kartentisch.slate.sheets.limits import MOST_BYTES, MOST_IMPORTED_CELLS
from kartentisch.slate.sheets.workbooks import SIGNATURES, workbook_rows

_Row = tuple[int, list[str]]

# On a tie the earlier one wins, since a comma may be part of a name.
_SEPARATORS: Final = "\t;|,"
_HEADING: Final = re.compile(
    rf"(?:{cells.NAME_HEADING.pattern})|(?:mitglied(?:er)?|members?|participants?|full name|familienname):?", re.I
)
_FIRST_NAME: Final = re.compile("vor|first", re.I)
_ROWS_ABOVE_A_HEADING: Final = 8
_BULLET: Final = re.compile(r"(?:[-–*•·◦▪☐]|#?\d{1,3}[.):]+) +|#?\d{1,3}[.)]+(?=[^\W\d])|•")
_BARE_NUMBER: Final = re.compile(r"#?\d{1,3} +(?=\D)")
_NO_NAME: Final = re.compile(rf"[\d\s.,:/()+'’%#–-]*|\S+@\S+\.\w+|[xX✓✔]|{cells.DATE.pattern}")
_REMARK: Final = re.compile(rf"#+ .*|(?:{cells.TOTAL.pattern})[ \d]*|.*:", re.I)
_TITLE_WORD: Final = re.compile(
    r"turnier|meisterschaft|teilnehm|anmeldung|mitglied|[ck]lub\b|verein|saison|jass(?:en|et|abend)?\b|spielabend"
    r"|schnauz|schwimmen|pulko|liste\b|\b(?:tournament|season|list|participants|members|players)\b|:$",
    re.I,
)
_WHEN: Final = re.compile(r"\b20\d\d\b|\b\d{1,2}\. ?\d{1,2}\.")
_BESIDE_A_NAME: Final = re.compile(r"\([^()]*\)|(?<!\S)[^\s@]++@\S+")
_LINES_OF_A_TITLE: Final = 3
_BETWEEN_NAMES: Final = re.compile(
    r"\w{4,}liste|waiting list|\d+ (?:teilnehmer|spieler|mitglieder|personen|players|members|people)"
    r"|\S+@\S+\.\w+|\+?\d[\d ./-]{6,}",
    re.I,
)
_AND: Final = re.compile(" (?:und|and|&) ")
_MOST_NOTES: Final = 20


@dataclass(frozen=True, slots=True)
class NameList:
    names: tuple[str, ...]
    notes: tuple[Remark, ...]


def read_names(data: bytes) -> NameList:
    if len(data) > MOST_BYTES:
        raise EventError("list-too-large", megabytes=MOST_BYTES >> 20)
    notes: list[Remark] = []
    rows, separator = _rows(data, notes)
    rows = [(number, row) for number, raw in rows if any(row := list(map(cells.tidy, raw)))]
    rows = [(number, row) for number, row in rows if not all(map(cells.RULED_LINE.fullmatch, filter(None, row)))]
    lines = _under_heading(rows, separator, notes)
    if lines is None:
        lines = _without_heading(_below_title(rows, notes), separator, notes)
    names = [cells.name_in(name) for name in _without_marks(lines, notes)]
    check_limits(len(names), 0)
    distinct = told_apart(names)
    notes += [
        remark("list-twice", name=name, second=own) for name, own in zip(names, distinct, strict=True) if name != own
    ]
    notes += namesakes(distinct)
    if len(notes) > _MOST_NOTES:
        notes[_MOST_NOTES:] = [remark("list-more-notes", count=len(notes) - _MOST_NOTES)]
    return NameList(distinct, tuple(notes))


def namesakes(names: Iterable[str]) -> list[Remark]:
    """A note on each name that differs from an earlier one only in its capitals."""
    first: dict[str, str] = {}
    pairs = ((first.setdefault(appearance(name).casefold(), name), name) for name in names)
    return [remark("sheets-namesakes", one=one, other=other) for one, other in pairs if one != other]


def _rows(data: bytes, notes: list[Remark]) -> tuple[Sequence[_Row], str]:
    try:
        if data.startswith(SIGNATURES):
            return workbook_rows(data, notes, MOST_IMPORTED_CELLS), "\t"
        text = decode(data, notes)
    except SlateError:
        raise EventError("list-unreadable") from None
    lines = text.splitlines()
    separator = max(_SEPARATORS, key=lambda each: sum(each in line for line in lines))
    if hint := re.match(r'"?sep=([^"\r\n])', text, re.I):
        separator, lines[0] = hint[1], ""
    # A quoted cell may hold a line break. But a stray quotation mark must not swallow the names below it.
    with suppress(csv.Error):
        rows = list(
            csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True, strict=True)
        )
        if not any(len(row) == 1 and "\n" in row[0] for row in rows):
            return list(enumerate(rows, 1)), separator
    try:
        return [(number, _split(line, separator)) for number, line in enumerate(lines, 1) if line], separator
    except csv.Error:
        raise EventError("list-unreadable") from None


def _split(line: str, separator: str) -> list[str]:
    try:
        return next(csv.reader(io.StringIO(line), delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        return next(csv.reader(io.StringIO(line), delimiter=separator, quoting=csv.QUOTE_NONE))


def _under_heading(rows: Sequence[_Row], separator: str, notes: list[Remark]) -> list[tuple[int, str]] | None:
    """The columns under a heading such as Name, or First name and Surname. None without one."""
    headed = [at for at, (_, row) in enumerate(rows[:_ROWS_ABOVE_A_HEADING]) if any(map(_HEADING.fullmatch, row))]
    if not headed:
        return None
    # A title such as "Players" may stand above the real heading, which may come again further down.
    top = next(at for at in headed if rows[at][1] == rows[headed[-1]][1])
    head, body = rows[top][1], rows[top + 1 :]
    notes += [_left_out(*row) for row in rows[: top + 1]]
    # A lone word above rows of several cells is a title, and heads no column.
    if len(head) == 1 and any(len(row) > 1 for _, row in body):
        return _without_heading(body, separator, notes)
    columns = [column for column, text in enumerate(head) if _HEADING.fullmatch(text)]
    columns.sort(key=lambda column: not _FIRST_NAME.match(head[column]))
    lines = []
    for number, row in body:
        parts = [row[column] for column in columns if column < len(row) and row[column]]
        if row == head or not parts or _REMARK.fullmatch(row[0]):
            notes.append(_left_out(number, row))
        else:
            lines.append((number, " ".join(parts)))
    return lines


def _below_title(rows: Sequence[_Row], notes: list[Remark]) -> Sequence[_Row]:
    """Leaves out the first lines where they name an occasion or a date, and the lines below them do not."""
    texts = [
        _BESIDE_A_NAME.sub("", " ".join(row)).strip() for _, row in rows[: _LINES_OF_A_TITLE + _ROWS_ABOVE_A_HEADING]
    ]
    signs = [sign for sign in (_TITLE_WORD, _WHEN) if 2 * sum(map(bool, map(sign.search, texts[1:]))) < len(texts) - 1]
    top = 0
    for text in texts[:_LINES_OF_A_TITLE]:
        if _BULLET.match(text) or not any(sign.search(text) for sign in signs):
            break
        notes.append(_left_out(*rows[top]))
        top += 1
    if len(rows) > top + 2:
        first, second, third = (number for number, _ in rows[top : top + 3])
        # Several words that stand apart may be a title of any other kind.
        if second - first > third - second and len(texts[top].split()) > 2:
            notes.append(_doubted(first, texts[top]))
    return rows[top:]


def _without_heading(rows: Sequence[_Row], separator: str, notes: list[Remark]) -> list[tuple[int, str]]:
    if len(rows) == 1:
        number, row = rows[0]
        *first, last = filter(None, row)
        return [(number, name.strip()) for name in (*first, *_AND.split(last))]
    lines, joined, beside = [], [], []
    for number, row in rows:
        filled = list(filter(None, row))
        parts = filled if len(filled) == 1 else [text for text in filled if not _NO_NAME.fullmatch(text)]
        if len(parts) > 2:
            raise EventError("list-columns", line=number, text=cells.quoted(", ".join(filled)))
        if not parts:
            notes.append(_left_out(number, row))
            continue
        lines.append((number, (", " if separator == "," else " ").join(parts)))
        joined += [lines[-1]] * (len(parts) == 2)
        beside += [(number, text) for text in filled if text not in parts]
    notes += [remark("list-joined", line=number, text=cells.quoted(text)) for number, text in joined[:1]]
    notes += [remark("list-beside", line=number, text=cells.quoted(text)) for number, text in beside[:1]]
    return lines


def _without_marks(lines: Sequence[tuple[int, str]], notes: list[Remark]) -> list[str]:
    """Takes off numbers and bullets. Where the names have them, the lines above the first are a title."""
    mark = _BARE_NUMBER if sum(bool(_BARE_NUMBER.match(text)) for _, text in lines) > len(lines) / 2 else _BULLET
    marked = [number for number, text in lines if mark.match(text)]
    begins = marked[0] if len(marked) > len(lines) / 2 else 0
    names = []
    for number, text in lines:
        name = text[found.end() :] if (found := mark.match(text)) else text
        # "12." is a place on the list that nobody has taken.
        is_blank = re.fullmatch(r"\d{1,3}[.)]|[-–*•]?", name)
        if number < begins or is_blank or _REMARK.fullmatch(name) or _BETWEEN_NAMES.fullmatch(text):
            notes.append(_left_out(number, [text]))
            continue
        names.append(name)
        if begins and not found:
            notes.append(_doubted(number, text))
    return names


def _doubted(number: int, text: str) -> Remark:
    return remark("list-doubted", line=number, text=cells.quoted(text))


def _left_out(number: int, row: Sequence[str]) -> Remark:
    return remark("list-left-out", line=number, text=cells.quoted(", ".join(filter(None, row))))
