import io
import zipfile
from datetime import datetime

import pytest
from openpyxl import Workbook

from tests.slate.scribe import codes
from tests.slate.test_sheets import read, refusal, totals

ROWS = [["Anna", "Rüedi"], [15.0, -10], [7, "7"], [None, 4]]
TOTALS = {"Anna": 22, "Rüedi": 1}


def workbook(*sheets):
    book = Workbook()
    book.remove(book.active)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def edited(data, old, new):
    """The workbook with a change to its first sheet's XML."""
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as source, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as target:
        assert old in source.read("xl/worksheets/sheet1.xml")
        for name in source.namelist():
            target.writestr(name, source.read(name).replace(old, new) if "sheet1" in name else source.read(name))
    return file.getvalue()


def test_a_workbook_with_a_title_dates_and_a_margin():
    dates = ["Datum", *(datetime(2024, 3, day) for day in (12, 12, 19))]
    rows = [[], [None, "Jassabend"], *([None, date, *row] for date, row in zip(dates, ROWS, strict=True))]
    assert totals(workbook(rows)) == TOTALS


def test_the_first_sheet_with_figures_is_read_and_the_others_are_named():
    sheet = read(workbook([["Deckblatt"]], ROWS, [["Carla", "Dani"], [1, 2]]))
    assert (sheet.names, codes(sheet.notes)) == (("Anna", "Rüedi"), ["sheet-other-sheets"])


def test_a_formula_counts_with_its_stored_result():
    data = workbook([*ROWS, ["=2+3", 0]])
    assert "Row 5, column 1 (A, Anna): “=2+3” is a formula without a result" in refusal(data)
    assert totals(edited(data, b"<f>2+3</f><v />", b"<f>2+3</f><v>5</v>")) == {"Anna": 27, "Rüedi": 1}


def test_a_row_of_sums_is_not_added():
    assert totals(workbook([*ROWS, ["=SUM(A2:A4)", "=SUM(B2:B4)"]])) == TOTALS


def test_a_name_that_a_program_stored_as_a_formula_is_a_name():
    assert totals(workbook([["=1+1", "Beat"], [7, 8]])) == {"=1+1": 7, "Beat": 8}


@pytest.mark.parametrize(("cell", "text"), [(7.5, "7.5"), (True, "True"), (datetime(2024, 5, 10), "2024-05-10")])
def test_a_bad_cell_is_named(cell, text):
    assert f"Row 5, column 2 (B, Rüedi): “{text}" in refusal(workbook([*ROWS, [1, cell]]))


def test_a_wrong_stated_size_drops_nothing():
    assert totals(edited(workbook(ROWS), b'ref="A1:B4"', b'ref="A1:A1"')) == TOTALS


def test_a_small_file_that_unpacks_to_a_huge_one_is_refused():
    assert "unpacks to more than 16 MB" in refusal(
        edited(workbook(ROWS), b"<sheetData>", b"<sheetData>" + b" " * 2**24)
    )


def test_cells_scattered_over_a_huge_sheet_are_refused():
    far = b"".join(b'<row r="%d"><c r="XFD%d"/></row>' % (row, row) for row in range(5, 5000))
    assert "too large" in refusal(edited(workbook(ROWS), b"</sheetData>", far + b"</sheetData>"))


def test_a_damaged_workbook_is_refused():
    assert "damaged" in refusal(workbook(ROWS)[:2000])
    assert "damaged" in refusal(edited(workbook(ROWS), b"</sheetData>", b"<"))
