"""Writes a plain xlsx workbook. A library for it would have to be fetched by every device."""

import io
import re
import zipfile
from collections.abc import Mapping, Sequence
from typing import Final

from kartentisch.slate.sheets.cells import letter

Cell = str | int | float | None
Rows = Sequence[Sequence[Cell]]

_SCHEMAS: Final = "http://schemas.openxmlformats.org"
_MAIN: Final = f"{_SCHEMAS}/spreadsheetml/2006/main"
_RELATIONS: Final = f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPE: Final = "application/vnd.openxmlformats-officedocument.spreadsheetml"
MEDIA_TYPE: Final = f"{_TYPE}.sheet"
_ENTITIES: Final = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"})
# What XML cannot hold is written as _x0001_, and so is an underscore that would begin such a code.
_CODED: Final = re.compile("[\x00-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def workbook(sheets: Mapping[str, Rows]) -> bytes:
    """From each sheet's title to its rows. Text is stored as text, and so is never taken for a formula."""
    paths = [f"worksheets/sheet{number}.xml" for number in range(1, len(sheets) + 1)]
    listed = (f'<sheet name="{_escaped(title)}" sheetId="{at}" r:id="rId{at}"/>' for at, title in enumerate(sheets, 1))
    types = (
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
        f'<Override PartName="/xl/workbook.xml" ContentType="{_TYPE}.sheet.main+xml"/>',
        *(f'<Override PartName="/xl/{path}" ContentType="{_TYPE}.worksheet+xml"/>' for path in paths),
    )
    parts = {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types">{"".join(types)}</Types>',
        "_rels/.rels": _relationships("officeDocument", ["xl/workbook.xml"]),
        "xl/workbook.xml": (
            f'<workbook xmlns="{_MAIN}" xmlns:r="{_RELATIONS}"><sheets>{"".join(listed)}</sheets></workbook>'
        ),
        "xl/_rels/workbook.xml.rels": _relationships("worksheet", paths),
        **{f"xl/{path}": _sheet(rows) for path, rows in zip(paths, sheets.values(), strict=True)},
    }
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for path, content in parts.items():
            archive.writestr(path, f'<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n{content}')
    return file.getvalue()


def _relationships(kind: str, targets: Sequence[str]) -> str:
    each = (
        f'<Relationship Id="rId{at}" Type="{_RELATIONS}/{kind}" Target="{to}"/>' for at, to in enumerate(targets, 1)
    )
    return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{"".join(each)}</Relationships>'


def _sheet(rows: Rows) -> str:
    widths: dict[int, int] = {}
    lines = []
    for number, row in enumerate(rows, 1):
        filled = {column: cell for column, cell in enumerate(row) if cell is not None}
        widths |= {column: max(widths.get(column, 0), len(str(cell))) for column, cell in filled.items()}
        written = (_cell(f"{letter(column)}{number}", cell) for column, cell in filled.items())
        lines.append(f'<row r="{number}">{"".join(written)}</row>')
    columns = "".join(
        f'<col min="{column + 1}" max="{column + 1}" width="{width + 3}" customWidth="1"/>'
        for column, width in sorted(widths.items())
    )
    return f'<worksheet xmlns="{_MAIN}"><cols>{columns}</cols><sheetData>{"".join(lines)}</sheetData></worksheet>'


def _cell(place: str, cell: str | float) -> str:
    if isinstance(cell, str):
        return f'<c r="{place}" t="inlineStr"><is><t>{_escaped(cell)}</t></is></c>'
    return f'<c r="{place}"><v>{cell}</v></c>'


def _escaped(text: str) -> str:
    return _CODED.sub(lambda found: f"_x{ord(found[0]):04X}_", text).translate(_ENTITIES)
