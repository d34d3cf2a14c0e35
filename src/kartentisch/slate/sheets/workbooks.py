"""xlsx files."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from datetime import date, time, timedelta
from typing import Any, Final

from kartentisch.slate.remarks import Remark, SlateError, remark
from kartentisch.slate.sheets.cells import is_entry, quoted
from kartentisch.slate.sheets.limits import MOST_COLUMNS, MOST_LINES, MOST_UNPACKED_BYTES

# Formatting alone can stretch a sheet over a million rows or thousands of columns.
_MOST_CELLS: Final = MOST_LINES * MOST_COLUMNS


def workbook_rows(data: bytes, notes: list[Remark]) -> list[list[str]]:
    """The rows of the first visible sheet that has figures."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
                raise SlateError("sheet-unpacks-too-large", megabytes=MOST_UNPACKED_BYTES >> 20)
        with warnings.catch_warnings(action="ignore"):
            return _first_with_figures(data, notes)
    except SlateError:
        raise
    except Exception:  # A damaged file makes zipfile and openpyxl raise almost anything.
        raise SlateError("sheet-not-a-sheet") from None


def _first_with_figures(data: bytes, notes: list[Remark]) -> list[list[str]]:
    from openpyxl import load_workbook

    with (
        closing(load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False)) as values,
        closing(load_workbook(io.BytesIO(data), read_only=True, keep_links=False)) as formulas,
    ):
        titles = [sheet.title for sheet in values.worksheets if sheet.sheet_state == "visible"]
        sheets: dict[str, list[list[str]]] = {title: [] for title in titles}
        cells = 0
        for title in titles:
            for row in _rows(values[title], formulas[title]):
                sheets[title].append(row)
                cells += len(row) + 1
                if cells > _MOST_CELLS:
                    raise SlateError("sheet-too-many-cells", rows=MOST_LINES, columns=MOST_COLUMNS)
    filled = [title for title, rows in sheets.items() if any(map(any, rows))]
    with_figures = (title for title in filled if any(sum(map(is_entry, row)) > 1 for row in sheets[title]))
    chosen = next(with_figures, (filled or titles)[0])
    if others := [title for title in filled if title != chosen]:
        notes.append(remark("sheet-other-sheets", read=quoted(chosen), others=quoted(", ".join(others))))
    return sheets[chosen]


def _rows(values: Any, formulas: Any) -> Iterator[list[str]]:
    # The size that a sheet states for itself may be wrong.
    values.reset_dimensions()
    formulas.reset_dimensions()
    for shown, typed in zip(values.iter_rows(), formulas.iter_rows(values_only=True), strict=True):
        # A formula that no spreadsheet has worked out yet stays as its text; "str" is a result that is empty.
        yield [
            _text(formula if cell.value is None and cell.data_type != "str" else cell.value)
            for cell, formula in zip(shown, typed, strict=True)
        ]


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case float():
            return f"{value:.12g}"
        case date() | time():
            return value.isoformat()
        case timedelta() | str() | int():
            return str(value)
        case _:
            return str(getattr(value, "text", "="))
