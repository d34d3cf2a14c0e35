"""The process that opens a workbook for `workbooks.py`: the file comes in, and lines of JSON go out.

It is run as a script and imports nothing of Kartentisch, so that it starts at once.
"""

import gc
import io
import json
import os
import re
import sys
import zipfile
from collections.abc import Callable
from contextlib import suppress
from datetime import date, time
from functools import lru_cache, partial
from typing import Final

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

Rows = list[tuple[int, list[str]]]

_LARGE_SHEET_BYTES: Final = 200_000
_PACKED: Final = "\u2400packed sheet "
_PLACEHOLDER: Final = '<worksheet><sheetData><row><c t="str"><v>{}</v></c></row></sheetData></worksheet>'
_FIGURE: Final = re.compile(r"\W*\d{1,4}(?:[.,]0*)?\W*|[-–]")
# calamine shows an error, or a formula without a result, as an empty cell, which would read as "at home".
# These changes make text of them.
_XML_CHANGES: Final = (
    (rb"""t=["']e["'](?=[^<>]*><(?:\w+:)?[fv]\b)""", rb't="str"'),
    (
        rb'<c( r="\w+")?(?: (?!t="str")\w+="\w*")*>\s*<f\b[^<>]*(?:/>|>([^<]*)</f>)\s*(?:<v ?/>|<v></v>)?\s*</c>',
        rb'<c\1 t="str"><v>=\2</v></c>',
    ),
    (rb'office:string-value=""(?=[^<>]*value-type="error")', b""),
    (rb'calcext:value-type="error"', b""),
    (
        rb'<table:table-cell(?![^<>]*value-type)([^<>]*) table:formula="(?:\w+:)?([^"]*)"',
        rb'<table:table-cell\1 office:value-type="string" office:string-value="\2"',
    ),
)
# In xls, a BOOLERR or FORMULA record with an error can only be changed into one with a truth value.
_XLS_CHANGES: Final = (
    (rb"(?s)(\x05\x02\x08\x00.{3}\x00..)[\x00\x07\x0f\x17\x1d\x24\x2a]\x01", b"\\1\x01\x00"),
    (rb"(?s)(\x06\x00.{5}\x00..)\x02\x00[\x00\x07\x0f\x17\x1d\x24\x2a](...\xff\xff)", b"\\1\x01\x00\x01\\2"),
)


class Refused(Exception):
    pass


def main(most_memory: int, most_unpacked: int, most_rows: int, most_columns: int, most_cells: int) -> None:
    if sys.platform == "linux":
        import resource

        # Linux enforces the memory limit at once. Elsewhere the parent polls for it.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_DATA, (most_memory, most_memory))
    gc.disable()
    print(os.getpid(), flush=True)
    try:
        data = sys.stdin.buffer.read()
        _read(_Book(data, most_unpacked), partial(_rows, most_rows, most_columns, most_cells, most_unpacked))
    except Refused as refusal:
        _report(fault=str(refusal))
    # A damaged file makes zipfile raise almost anything, and a panic in Rust is no Exception.
    except BaseException as error:
        _report(fault="too-large" if isinstance(error, MemoryError) or "limit exceeded" in str(error) else "damaged")


class _Book:
    """An xlsx file's large sheets stay packed until they are asked for. A placeholder with their number stands in."""

    def __init__(self, data: bytes, most_unpacked: int) -> None:
        self._data, self._most_unpacked = data, most_unpacked
        xls = not data.startswith(b"PK")
        shown = _changed(data, _XLS_CHANGES) if xls else _unpacked(data, most_unpacked)
        self.truth = "#ERROR" if xls and shown != data else "True"
        self._book = _opened(shown)
        visible = (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible)
        self.titles = [sheet.name for sheet in self._book.sheets_metadata if (sheet.typ, sheet.visible) == visible]

    def is_filled(self, title: str) -> bool:
        return self._book.get_sheet_by_name(title).start is not None

    def sheet(self, title: str) -> CalamineSheet:
        sheet = self._book.get_sheet_by_name(title)
        if (sheet.height, sheet.width) == (1, 1) and (text := str(sheet.to_python()[0][0])).startswith(_PACKED):
            unpacked = _unpacked(self._data, self._most_unpacked, wanted=int(text.removeprefix(_PACKED)))
            return _opened(unpacked).get_sheet_by_name(title)
        return sheet


def _opened(data: bytes) -> CalamineWorkbook:
    try:
        return CalamineWorkbook.from_filelike(io.BytesIO(data))
    except CalamineError:
        # An ods file is expanded on opening, and one over calamine's size limit is reported as an unknown format.
        if re.search(rb'number-rows-repeated="\d{4}', data):
            raise Refused("too-large") from None
        raise


def _read(book: _Book, rows_of: Callable[[CalamineSheet, str], Rows]) -> None:
    filled: dict[str, Rows] = {}
    chosen, later = None, book.titles[:]
    while later and chosen is None:
        title = later.pop(0)
        if rows := rows_of(book.sheet(title), book.truth):
            filled[title] = rows
        if any(sum(bool(_FIGURE.fullmatch(text)) for text in row) > 1 for _, row in rows):
            chosen = title
    chosen = chosen or next(iter(filled), "")
    earlier = [title for title in filled if title != chosen]
    # A huge sheet further on may end this process, and must not take the result with it.
    _report(title=chosen, rows=filled.get(chosen, []), others=", ".join(earlier + later))
    _report(others=", ".join(earlier + [title for title in later if book.is_filled(title)]))


def _rows(most_rows: int, most_columns: int, most_cells: int, most_text: int, sheet: CalamineSheet, truth: str) -> Rows:
    top, left = sheet.start or (0, 0)
    if sheet.height * sheet.width > 2 * most_rows * most_columns:
        raise Refused("too-large")
    rows: Rows = []
    # `typed`, since True equals 1 as a cache key.
    text_of = lru_cache(maxsize=None, typed=True)(partial(_text, truth))
    for number, cells in enumerate(sheet.to_python(), top + 1):
        if not (filled := len(cells) - cells.count("")):
            continue
        if (most_cells := most_cells - filled) < 0:
            raise Refused("too-many-cells")
        row = [""] * left + list(map(text_of, cells))
        rows.append((number, row[:most_columns]))
        most_text -= sum(map(len, row))
        if len(rows) > most_rows or any(map(str.strip, row[most_columns:])) or most_text < 0:
            raise Refused("too-large")
    return rows


def _text(truth: str, cell: object) -> str:
    if isinstance(cell, date | time):
        return cell.isoformat()
    return f"{cell:.12g}" if isinstance(cell, float) else truth if cell is True else str(cell)


def _unpacked(data: bytes, most: int, wanted: int | None = None) -> bytes:
    """The archive without compression. zipfile reads no more of a part than its stated size."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w") as target:
        for number, part in enumerate(source.infolist()):
            is_sheet = re.search(r"worksheets/[^/]*\.xml$", part.filename)
            if is_sheet and part.file_size > _LARGE_SHEET_BYTES and number != wanted:
                target.writestr(part.filename, _PLACEHOLDER.format(f"{_PACKED}{number}"))
                continue
            if (most := most - part.file_size) < 0:
                raise Refused("unpacks-too-large")
            content = source.read(part)
            of_cells = is_sheet or part.filename == "content.xml"
            if of_cells and any(sign in content for sign in (b"<f", b'"e"', b"'e'", b"formula=", b'"error"')):
                content = _changed(content, _XML_CHANGES)
            # An xlsb file's sheets are dropped, since its error cells could not be told from empty ones.
            if not part.filename.endswith(".bin"):
                target.writestr(part.filename, content)
    return file.getvalue()


def _changed(content: bytes, changes: tuple[tuple[bytes, bytes], ...]) -> bytes:
    for pattern, replacement in changes:
        content = re.sub(pattern, replacement, content)
    return content


def _report(**found: object) -> None:
    print(json.dumps(found), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
