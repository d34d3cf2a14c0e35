"""From a file of any kind to its rows."""

from kartentisch.slate.remarks import Remark, SlateError
from kartentisch.slate.sheets.decoding import decode
from kartentisch.slate.sheets.delimited import text_rows
from kartentisch.slate.sheets.limits import MOST_BYTES, MOST_COLUMNS, MOST_LINES
from kartentisch.slate.sheets.lines import Line, lines_from
from kartentisch.slate.sheets.workbooks import SIGNATURES, workbook_rows


def lines_of(data: bytes, notes: list[Remark], most_cells: int) -> list[Line]:
    """Detects the file type from the content, since the name is often wrong."""
    if len(data) > MOST_BYTES:
        raise SlateError("sheet-too-large", megabytes=MOST_BYTES >> 20)
    workbook = data.startswith(SIGNATURES)
    rows = workbook_rows(data, notes, most_cells) if workbook else enumerate(text_rows(decode(data, notes), notes), 1)
    lines, cells = [], 0
    for line in lines_from((number, row) for number, row in rows if any(row)):
        lines.append(line)
        if len(lines) > MOST_LINES or max(line.cells) >= MOST_COLUMNS:
            raise SlateError("sheet-too-many-cells", rows=MOST_LINES, columns=MOST_COLUMNS)
        if (cells := cells + len(line.cells)) > most_cells:
            raise SlateError("sheet-too-many-entries", limit=most_cells)
    return lines
