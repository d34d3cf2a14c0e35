"""From a file of any kind to its rows."""

from kartentisch.slate.remarks import Remark, SlateError
from kartentisch.slate.sheets.cells import RULED_LINE, Line, tidy
from kartentisch.slate.sheets.decoding import decode
from kartentisch.slate.sheets.delimited import text_rows
from kartentisch.slate.sheets.limits import MOST_BYTES, MOST_COLUMNS, MOST_LINES
from kartentisch.slate.sheets.workbooks import workbook_rows


def lines_of(data: bytes, notes: list[Remark]) -> list[Line]:
    """The content decides what kind of file it is, since its name is often wrong."""
    if len(data) > MOST_BYTES:
        raise SlateError("sheet-too-large", megabytes=MOST_BYTES >> 20)
    rows = workbook_rows(data, notes) if data.startswith(b"PK\x03\x04") else text_rows(decode(data, notes))
    lines = []
    for number, row in enumerate(rows, 1):
        cells = {column: text for column, cell in enumerate(row) if cell and (text := tidy(cell))}
        if not all(map(RULED_LINE.fullmatch, cells.values())):
            lines.append(Line(number, cells))
        if len(lines) > MOST_LINES or max(cells, default=0) >= MOST_COLUMNS:
            raise SlateError("sheet-too-many-cells", rows=MOST_LINES, columns=MOST_COLUMNS)
    return lines
