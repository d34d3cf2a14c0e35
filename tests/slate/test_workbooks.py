import io
import struct
import zipfile
from datetime import datetime

import pytest
from openpyxl import Workbook

from kartentisch.games import GAMES
from kartentisch.slate.remarks import SlateError
from kartentisch.slate.sheets import limits, workbooks
from kartentisch.slate.sheets.reading import read_sheet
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


def with_cells(cells):
    return edited(workbook(ROWS), b"</sheetData>", cells + b"</sheetData>")


def test_cells_scattered_over_a_huge_sheet_are_refused_unless_they_are_empty():
    def far(content):
        return b"".join(b'<row r="%d"><c r="XFD%d">%s</c></row>' % (row, row, content) for row in range(5, 5000))

    assert "too large" in refusal(with_cells(far(b"<v>1</v>")))
    assert totals(with_cells(far(b""))) == TOTALS


@pytest.mark.parametrize("column", [b"XFD", b"CV", b"E"])
def test_one_cell_in_a_far_corner_is_refused(column):
    assert "too large" in refusal(with_cells(b'<row r="1048576"><c r="%s1048576"><v>1</v></c></row>' % column))


def test_a_huge_sheet_behind_the_one_that_is_read_does_no_harm():
    book = Workbook()
    for row in ROWS:
        book.active.append(row)
    other = book.create_sheet("Kasse")
    other["A1"] = other["XFD1048576"] = 1
    book.save(file := io.BytesIO())
    assert (totals(file.getvalue()), codes(read(file.getvalue()).notes)) == (TOTALS, ["sheet-other-sheets"])


def test_the_watch_ends_a_process_that_outgrows_the_cap(monkeypatch, tmp_path):
    """Only Linux holds the cap by itself, so a script that sets none stands in for the other systems."""
    (tmp_path / "workbook_process.py").write_text(
        "import os, time\n"
        "print(os.getpid(), flush=True)\n"
        "held = b'x' * 2**26\n"
        "time.sleep(5)\n"
        'print(\'{"fault": "damaged"}\')\n'
    )
    monkeypatch.setattr(workbooks, "__file__", str(tmp_path / "workbooks.py"))
    monkeypatch.setattr(limits, "MOST_WORKBOOK_MEMORY", 2**25)
    assert "too large" in refusal(workbook(ROWS))


def test_an_error_is_not_taken_for_an_empty_cell():
    assert "Row 5, column 2 (B, Rüedi): “#REF!” cannot" in refusal(workbook([*ROWS, [1, "#REF!"]]))
    assert "“#DIV/0!” cannot" in refusal(with_cells(b'<row r="5"><c r="B5" t="e"><f>1/0</f><v>#DIV/0!</v></c></row>'))


def test_a_formula_whose_result_is_empty_is_an_empty_cell():
    assert totals(with_cells(b'<row r="5"><c r="B5" t="str"><f>""</f><v></v></c></row>')) == TOTALS


def ods(more=""):
    def cell(value):
        if isinstance(value, int | float):
            return f'<table:table-cell office:value-type="float" office:value="{value}"/>'
        return f'<table:table-cell office:value-type="string"><text:p>{value or ""}</text:p></table:table-cell>'

    rows = "".join(f"<table:table-row>{''.join(map(cell, row))}</table:table-row>" for row in ROWS)
    table = f'<table:table table:name="Abend">{rows}{more}</table:table>'
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f"<office:document-content>{table}</office:document-content>")
    return file.getvalue()


def ods_row(attributes="", text="", rows=1, columns=1):
    cell = f'<table:table-cell table:number-columns-repeated="{columns}" {attributes}>{text}</table:table-cell>'
    return f'<table:table-row table:number-rows-repeated="{rows}">{cell}</table:table-row>'


def test_an_ods_file_is_read_with_its_repeats():
    one = 'office:value-type="float" office:value="1"'
    assert totals(ods(ods_row(rows=1048000, columns=16384))) == TOTALS
    assert totals(ods(ods_row(one, rows=3, columns=2))) == {"Anna": 25, "Rüedi": 4}
    for rows, columns in [(1048000, 16384), (1048000, 50), (30000, 2)]:
        assert "too large" in refusal(ods(ods_row(one, rows=rows, columns=columns)))


def test_errors_and_formulas_without_a_result_show_in_ods():
    error = 'office:value-type="string" office:string-value="" calcext:value-type="error"'
    assert "“#REF!” cannot be read" in refusal(ods(ods_row(error, "<text:p>#REF!</text:p>")))
    assert "“=2+3” is a formula without a result" in refusal(ods(ods_row('table:formula="of:=2+3"')))


def xls(*more):
    """The least that is an Excel 97 workbook: one stream of records in a compound file."""

    def record(kind, body=b""):
        return struct.pack("<HH", kind, len(body)) + body

    def cell(row, column, value):
        place = struct.pack("<HHH", row, column, 0)
        if isinstance(value, str):
            return record(0x204, place + struct.pack("<HB", len(value), 1) + value.encode("utf-16-le"))
        return b"" if value is None else record(0x203, place + struct.pack("<d", value))

    def begin(kind):
        return record(0x809, struct.pack("<HH12x", 0x600, kind))

    cells = [cell(row, column, value) for row, values in enumerate(ROWS) for column, value in enumerate(values)]
    book = begin(5) + record(0x85, struct.pack("<IHBB", 100, 0, 1, 0) + b"A") + record(0xA)
    stream = book.ljust(100, b"\0") + begin(0x10) + b"".join([*cells, *(record(*each) for each in more)]) + record(0xA)

    def entry(name, kind, child, start, size):
        fields = struct.pack("<HBBiii36xiQ", 2 * len(name) + 2, kind, 1, -1, -1, child, start, size)
        return name.encode("utf-16-le").ljust(64, b"\0") + fields

    end = -2
    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack("<16x5H6x", 0x3E, 3, 0xFFFE, 9, 6)
    header += struct.pack("<10i", 0, 1, 1, 0, 4096, end, 0, end, 0, 0)
    chain = struct.pack("<10i", -3, end, *range(3, 10), end)
    directory = entry("Root Entry", 5, 1, end, 0) + entry("Workbook", 2, -1, 2, 4096)
    return (
        header.ljust(512, b"\xff") + chain.ljust(512, b"\xff") + directory.ljust(512, b"\0") + stream.ljust(4096, b"\0")
    )


def test_an_xls_file_is_read_and_its_errors_show():
    assert totals(xls()) == TOTALS
    error = struct.pack("<HHHBB", 4, 1, 0, 0x17, 1)
    failed_formula = struct.pack("<HHHBxB3xH6xH", 4, 1, 0, 2, 0x07, 0xFFFF, 0)
    for record in [(0x205, error), (0x6, failed_formula)]:
        assert "Row 5, column 2 (B, Rüedi): “#ERROR” cannot be read" in refusal(xls(record))
    assert "too large" in refusal(xls((0x203, struct.pack("<HHHd", 65535, 255, 0, 1))))


def test_a_damaged_workbook_is_refused():
    assert "damaged" in refusal(workbook(ROWS)[:2000])
    assert "damaged" in refusal(edited(workbook(ROWS), b"</sheetData>", b"<"))


def test_a_large_sheet_is_unpacked_only_if_it_is_the_one_to_read(monkeypatch):
    data = workbook(ROWS, [["Carla", "Dani"], *[[7, 8]] * 4000])
    assert totals(workbook([["Notes"]], [["Carla", "Dani"], *[[7, 8]] * 4000])) == {"Carla": 28000, "Dani": 32000}
    monkeypatch.setattr(limits, "MOST_UNPACKED_BYTES", 100_000)
    assert (totals(data), codes(read(data).notes)) == (TOTALS, ["sheet-other-sheets"])


@pytest.mark.parametrize("data", [workbook(ROWS), b"Anna;Beat\n7;8\n7;8\n7;8"], ids=["xlsx", "csv"])
def test_reading_stops_at_the_limit_on_cells(data):
    with pytest.raises(SlateError, match="too-many-entries"):
        read_sheet(data, GAMES["zuger"], most_cells=6)
