import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kartentisch.games import GAMES
from kartentisch.slate.remarks import SlateError
from kartentisch.slate.sheets.limits import MOST_BYTES, MOST_COLUMNS, MOST_LINES
from kartentisch.slate.sheets.reading import read_sheet
from kartentisch.text.catalogue import LANGUAGES, Catalogue
from tests.slate.scribe import codes

CLEAN = "Anna,Rüedi,Käthi\n15,-10,0\n7,7,0\n5,4,6\n"
TOTALS = {"Anna": 27, "Rüedi": 1, "Käthi": 6}


def read(text, game="zuger", *read_as, **options):
    data = text if isinstance(text, bytes) else text.encode()
    sheet = read_sheet(data, GAMES[game], GAMES[game].options(options), read_as)
    for language in LANGUAGES:
        assert all(Catalogue(language, "slate")(note.code, **note.args) for note in sheet.notes)
    return sheet


def totals(text, game="zuger"):
    sheet = read(text, game)
    return dict(zip(sheet.names, sheet.totals, strict=True))


def refusal(text, game="zuger", *read_as):
    with pytest.raises(SlateError) as error:
        read(text, game, *read_as)
    remark = error.value.remark
    return Catalogue("en", "slate")(remark.code, **remark.args)


def with_column(heading, *cells, first=True, sheet=CLEAN):
    pairs = zip((heading, *cells), sheet.splitlines(), strict=True)
    return "".join(f"{cell},{line}\n" if first else f"{line},{cell}\n" for cell, line in pairs)


def test_a_clean_sheet_needs_no_note():
    assert (totals(CLEAN), read(CLEAN).notes) == (TOTALS, ())


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("separator", [",", ";", "\t", "|", ", ", " ; ", "  "])
@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman", "cp850"]
)
def test_any_separator_encoding_and_line_end(encoding, separator, line_end):
    assert totals(CLEAN.replace(",", separator).replace("\n", line_end).encode(encoding)) == TOTALS


@pytest.mark.parametrize("encoding", ["cp1252", "mac_roman"])
@pytest.mark.parametrize("name", ["Jürg", "Käthi", "Jörg", "René", "Weiß", "Zoë", "Özil", "François", "Niño", "Søren"])
def test_a_single_accent_tells_the_encoding(name, encoding):
    assert totals(f"{name};Beat\n7;–\n".encode(encoding)) == {name: 7, "Beat": 0}


def test_letters_of_other_alphabets_go_to_the_general_detector():
    assert list(totals("Александр;Екатерина;Владимир\n7;7;0\n".encode("cp1251"))) == [
        "Александр",
        "Екатерина",
        "Владимир",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Jassabend\n\n" + CLEAN,
        "Jassabend, Rössli, 12. März\n" + CLEAN,
        "Jass; im Rössli\n2024\n" + CLEAN,
        "Zuger,,\nDatum,12.03.2024,\nZiel,100,\n,,\n" + CLEAN,
        "Jass, Rössli\nZug, 12. März\n" + CLEAN.replace(",", ";"),
        "Spieler 1,Spieler 2,Spieler 3\n" + CLEAN,
        CLEAN.replace("\n", "\n\n,,\n  \n"),
        CLEAN.replace("\n", ",,\n"),
        CLEAN.replace(",0\n", "\n"),
        CLEAN.replace(",0\n", ",–\n", 1).replace(",0\n", ",daheim\n"),
        CLEAN.replace("\n7", "\nAnna,Rüedi,Käthi\n7"),
        CLEAN.replace("\n15", "\nPunkte,Punkte,Punkte\n15"),
        CLEAN.replace("Rüedi", "Ru\u0308edi\u00a0"),
        '"Anna","Rüedi","Käthi"\n"+15","−10","-"\n"7,0","7.00",""\n"５","4.-","6 P"',
        "Anna;Rüedi;Käthi\n15,0;–10,0;0,0\n7,0;7,0;0,0\n5,0;4,0;6,0\n",
        'Anna;Rüedi;Käthi\n1.5E+01;(10);0\n7;7;0\n\'5;="4";6\n',
        "```\n| Anna | Rüedi | Käthi |\n|---|---|---|\n| 15 | 10- | 0 |\n| 7 | 7 | 0 |\n| 5 | 4 | 6 |\n```\n",
        *(with_column(heading, 1, 2, 3) for heading in ("", "Nr.", "#", "Runde", "Deal", "Spiel Nr")),
        with_column("", "1.", "2.", "3."),
        with_column("", "Spiel 1", "Spiel 2", "Spiel 3"),
        with_column("Runde", 1, 2, 4),
        with_column("Runde", 3, 2, 1),
        with_column("Runde", 12, 14, 17),
        with_column("Runde", 1, 2, 3, first=False),
        *(with_column(heading, "12.03.2024", "", "2024-03-19") for heading in ("", "Datum", "Wann")),
        *(with_column(heading, 45363, 45363, 45370) for heading in ("", "Date")),
        *(with_column(heading, "Rosen", "♠", "Eichel", first=False) for heading in ("", "Trumpf", "Was")),
        with_column("Faktor", 4, 1, 2),
        with_column("Geber", "Anna", "Rüedi", "Käthi"),
        with_column("Bemerkung", "", "geteilt", "", first=False),
        *(with_column(heading, 5, 14, 15, first=False) for heading in ("", "Total")),
        with_column("Summe", 5, 19, 34, first=False),
        "Anna,Rüedi,Käthi\n1,15,-10,0\n2,7,7,0\n3,5,4,6\n",
        CLEAN + "Sieger: Anna\n",
        "Anna,Stand,Rüedi,Stand,Käthi,\n15,15,-10,-10,0,0\n7,22,7,-3,0,0\n5,27,4,1,6,6\n",
        CLEAN + "27,1,6\n",
        CLEAN + "\n27,1,6\n",
        CLEAN + "Total,27,1,6\n",
        CLEAN + "27,1,6,Summe\n",
        CLEAN + "Total\n27,1,6\n",
        CLEAN + "Total: 27,Total: 1,Total: 6\n",
        CLEAN + "=SUM(A2:A4),=SUM(B2:B4),=SUM(C2:C4)\n",
        with_column("", 1, 2, 3, "", sheet=CLEAN + "27,1,6\n"),
        with_column("", "", "", "", "Total:", sheet=CLEAN + "27,1,6\n"),
        with_column("Nr", 1, 2, 3, "Summe", "+/-", sheet=CLEAN + "27,1,6\n-73,-99,-94\n"),
        ",Anna,Rüedi,Käthi\nTotal,27,1,6\n1,15,-10,0\n2,7,7,0\n3,5,4,6\n",
        ",Anna,Rüedi,Käthi\nÜbertrag,15,-10,0\n2,7,7,0\nZwischensumme,22,-3,0\n3,5,4,6\nTotal,5,4,6\nTotal,27,1,6\n",
    ],
)
def test_a_sheet_as_people_save_it_gives_the_clean_result(text):
    assert totals(text) == TOTALS


def test_whatever_is_left_out_has_a_note():
    text = "Jassabend\n" + with_column("Ort", "Rössli", "", "", "Total", sheet=CLEAN + "27,1,6\n") + "Prost!\n"
    assert codes(read(text).notes) == [
        "sheet-title",
        "sheet-column-other",
        "sheet-totals-checked",
        "sheet-row-left-out",
    ]


@pytest.mark.parametrize(
    "name", ["Anna Maria", "😀", "<b>", "=1+1", "x" * 20, "007", "1", "Trump", "Tag", "No", "Total", "Rose", "'s Vreni"]
)
@pytest.mark.parametrize("first", [True, False])
def test_any_name_is_just_a_name(name, first):
    text = f"{name},Beat\n10,5\n-10,15\n7,7\n" if first else f"Beat,{name}\n5,10\n15,-10\n7,7\n"
    assert totals(text) == {name: 7, "Beat": 27}


def test_a_name_may_hold_another_separator():
    assert totals("Anna; 2,Beat\n7,8\n") == {"Anna; 2": 7, "Beat": 8}


def test_a_second_anna_is_anna_2():
    assert totals("Anna,Anna,Beat\n1,2,3\n") == {"Anna": 1, "Anna 2": 2, "Beat": 3}
    assert totals("Anna,Anna,Anna 2\n1,2,3\n") == {"Anna": 1, "Anna 3": 2, "Anna 2": 3}


@pytest.mark.parametrize(
    ("text", "game", "expected"),
    [
        ("Anna,Beat\n1,14\n2,13\n3,12\n", "zuger", (6, 39)),
        ("Anna,Beat\n7,7\n7,7\n", "zuger", (14, 14)),
        ("Nr,Anna,Beat\n1,3,4\n2,4,3\n3,7,7\n", "zuger", (14, 14)),
        ("Anna,Beat\n1,0\n0,1\n1,1\n", "pulko", (2, 2)),
        ("Anna;Beat\n|;\nx;\n;II\n|;\n", "pulko", (3, 2)),
        (",Anna,Beat\n,3,4\n,4,3\n,7,7\nTotal,14,14\n", "zuger", (14, 14)),
        ("Trumpf,Anna,Beat\nRosen,3,4\nRosen,4,3\nRosen,7,7\n", "zuger", (14, 14)),
        ("Anna,Beat,Total\n10,5,0\n7,0,7\n", "zuger", (17, 5, 7)),
        ("Nr,1,2\n1,10,5\n2,7,7\n", "zuger", (17, 12)),
        ("Jass,Rössli\nH,S\n10,5\n", "zuger", (10, 5)),
        ("Anna,Beat\n", "zuger", (0, 0)),
    ],
)
def test_deals_that_look_like_numbering_or_totals_are_counted(text, game, expected):
    assert read(text, game).totals == expected


@pytest.mark.parametrize("cell", ["zehn", "1O", "7,5", "1.000", "5²", "NaN", "#REF!", "7 7", "+-5", "?", "x", "Rosen"])
@pytest.mark.parametrize("row", [3, 5])
def test_a_bad_cell_is_named_by_row_column_and_text(cell, row):
    rows = ["Jass", "Anna;Beat", "7;7", "10;5", "5;10"]
    rows[row - 1] = f"7;{cell}"
    assert refusal("\n".join(rows)).startswith(f"Row {row}, column 2 (B, Beat): “{cell}” cannot be read")


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CLEAN + "Total,27,2,6\n", "Row 5, column 3 (C, Rüedi): the total “2” is wrong, since the column adds up to 1"),
        (CLEAN + "27,2,6\n", "Row 5, column 2 (B, Rüedi): the total “2” is wrong"),
        (with_column("Total", 5, 13, 15, first=False), "Row 3, column 4 (D): the total “13” is wrong"),
        (CLEAN + "1,2,3,4\n", "Row 5, column 4 (D): “4” stands under no name"),
        ("Anna,Beat\n15,0,7,0\n", "“7” stands under no name"),
        (CLEAN + "Pause\n", "Row 5, column 1 (A, Anna): “Pause” cannot be read"),
        (CLEAN + "=5+5,1,1\n", "“=5+5” is a formula without a result"),
        ("Anna,Beat\nx,y\nfünf,5\n7,7\n", "Row 2, column 1 (A, Anna): “x” cannot be read"),
        ('Anna,Beat,Notiz\n7,7,"gut\n10,5,\n', "Row 2 opens a quotation mark"),
        ("10,5\n7,7\n", "no row with at least two names"),
        (",Spiel 1,Spiel 2\nAnna,10,7\n", "numbers deals where the names belong"),
        ("Anna\n7\n", "no row with at least two names"),
        ("Nr,Anna\n1,7\n", "should name at least two players"),
        ("\n\n", "is empty"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(500) + b"\x01", "is not CSV, TSV or xlsx"),
        (b"%PDF-1.7\n", "is not CSV, TSV or xlsx"),
        pytest.param(CLEAN + " " * MOST_BYTES, "larger than 1 MB", id="bytes"),
        pytest.param(CLEAN + "1,1\n" * MOST_LINES, "limit is 20,000 rows", id="rows"),
        pytest.param("A," * MOST_COLUMNS + "A\n1,1\n", "100 columns", id="columns"),
    ],
)
def test_a_doubtful_sheet_is_refused_with_its_cause(text, words):
    assert words in refusal(text)


CELLS = [
    "Anna",
    "Nr",
    "Total",
    "Start",
    "Trumpf",
    "Rosen",
    "",
    "-",
    "1",
    "2",
    "3",
    "x",
    '"',
    "=SUM(A)",
    "1.1.24",
    "\x00",
]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(st.lists(st.sampled_from(CELLS), max_size=5), max_size=6), st.sampled_from(["zuger", "pulko"]))
def test_any_file_is_read_or_refused_and_the_totals_are_the_rows_added(rows, game):
    try:
        sheet = read("\n".join(",".join(row) for row in rows), game)
    except SlateError:
        return
    counted = [sheet.start or (0,) * len(sheet.names), *sheet.rows]
    assert sheet.totals == tuple(sum(filter(None, column)) for column in zip(*counted, strict=True))
