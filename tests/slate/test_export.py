import csv
import io
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from kartentisch.games import GAMES
from kartentisch.rooms.names import clean_name
from kartentisch.slate.marks import SlateHeading
from kartentisch.slate.names import told_apart
from kartentisch.slate.remarks import SlateError
from kartentisch.slate.sheets.exporting import to_csv
from kartentisch.slate.sheets.importing import carry_over
from kartentisch.slate.sheets.reading import read_sheet
from kartentisch.slate.slate import Slate
from kartentisch.slate.thirtyone.deals import ThirtyOneDeal
from kartentisch.slate.zuger.deals import ZugerDeal
from kartentisch.text.catalogue import LANGUAGES, Catalogue
from tests.slate.scribe import begin, codes, correct, reseat, write

AWKWARD = [
    "Anna Maria",
    "Rüedi",
    "😀",
    "👨‍👩‍👧",
    "<b>",
    "=1+1",
    "@x",
    "+41",
    "-",
    "007",
    "1.2.24",
    "Total",
    "Deal",
    "Nr",
]
AWKWARD += [
    "Trump",
    "Rosen",
    "'s Vreni",
    "'=1",
    "'",
    'a"b',
    "a,b",
    "a;=1+1",
    "a|b",
    "sep=;",
    "Anna",
    "Anna 2",
    '="x"',
    "x",
    "Sack",
    "kartentisch1:",
]
NAMES = st.sampled_from(AWKWARD) | st.text("aä1=+-'\",;. #()", min_size=1, max_size=5).filter(str.strip)


def exported(slate, language="en"):
    return to_csv(slate, Catalogue(language, "slate"), str, "," if language == "en" else ";")


def imported(data, game="zuger"):
    """As the page does it, with whatever game is chosen there."""
    sheet = carry_over(read_sheet(data, GAMES[game]), GAMES[game])
    heading = sheet.heading or SlateHeading(game, sheet.names, None, sheet.scores)
    return Slate.begin(heading, sheet.deals, sheet.corrections)


def notes(data):
    return codes(read_sheet(data, GAMES["zuger"]).notes)


def test_an_export_has_a_row_for_each_deal_that_counts():
    deals = ZugerDeal("split", (15, 0, "home"), "H"), ZugerDeal("misdeal"), ZugerDeal("played", (100, 50, None))
    slate = correct(write(begin(scores=(1, 2, -3)), *deals), 1, None)
    *table, about, code, _ = exported(slate).decode().split("\r\n")
    assert table == [
        "\ufeffDeal,Trump,Anna,Beat,Carla",
        "Carried over,,1,2,-3",
        "1,H,15,0,–",
        "3,,10,5,-10",
        "Total,,26,7,-13",
    ]
    assert about.startswith(",,,,Kartentisch opens")
    assert code.startswith(",,,,kartentisch1:")


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(NAMES, min_size=2, max_size=4), st.sampled_from(LANGUAGES), st.data())
def test_an_export_imports_again_to_the_same_names_and_totals_and_holds_no_formula(typed, language, data):
    names = told_apart([clean_name(name) for name in typed])
    figures = st.tuples(*[st.integers(-2, 3) | st.just("home")] * len(names))
    slate = Slate.begin(SlateHeading("zuger", names, scores=data.draw(st.none() | st.just((5,) * len(names)))))
    slate = write(slate, *(ZugerDeal("written", row) for row in data.draw(st.lists(figures, max_size=4))))
    for row in data.draw(st.sets(st.sampled_from(range(4)))) & set(range(len(slate.rows))):
        slate = correct(slate, row, None)
    file = exported(slate, language)
    again = imported(file, "zuger")
    assert (again.heading.names, again.standing.scores) == (names, slate.standing.scores)
    head = next(csv.reader(io.StringIO(file.decode()), delimiter="," if language == "en" else ";"))
    assert not any(cell.startswith(tuple("=+-@")) for cell in head)


def finished_fabrik():
    deals = [
        ZugerDeal("played", (100, "home", 40, None), "D", weis_holder=0, weis=50, stoeck_holder=2),
        ZugerDeal("misdeal"),
        ZugerDeal("split", (15, 0, "home", "home"), "H", compelled=True),
        ZugerDeal("played", ("home", 150, 7, None), "D", last=True),
    ]
    slate = write(begin("zuger-fabrik", 4, dealer=1, target=60), *deals[:2])
    slate = write(slate, replace(deals[2], dealer=3), replace(deals[3], dealer=0))
    return correct(correct(slate, 1, None), 0, replace(deals[0], weis=20))


def five_lives_with_comings_and_goings():
    slate = begin("schwimmen", 3, dealer=2, lives=5, swimming=False, knocker_pays_double=True)
    slate = write(slate, ThirtyOneDeal("fire", (0,)), ThirtyOneDeal("showdown", (1,), knocker=1))
    return write(reseat(reseat(slate, 0, 3, 1, 2), 0, 3, 1), ThirtyOneDeal("showdown", (1, 3)))


def strokes_ended_on_time():
    return write(
        begin("pulko", target=4), ThirtyOneDeal("showdown", (0, 2)), ThirtyOneDeal("showdown", (2,), last=True)
    )


SLATES = [finished_fabrik, five_lives_with_comings_and_goings, strokes_ended_on_time, begin]


def as_workbook(data):
    book, file = Workbook(), io.BytesIO()
    for row in csv.reader(io.StringIO(data.decode("utf-8-sig"))):
        book.active.append([int(cell) if cell.lstrip("-").isdigit() else cell or None for cell in row])
    book.save(file)
    return file.getvalue()


@pytest.mark.parametrize("make", SLATES)
def test_an_export_opens_as_the_same_slate_also_once_a_spreadsheet_has_saved_it(make):
    slate = make()
    german = exported(slate, "de")
    for data in (exported(slate), german, german.decode("utf-8-sig").encode("cp1252"), as_workbook(exported(slate))):
        again = imported(data, "31er-jass")
        assert (again.heading, again.rows, again.standing) == (slate.heading, slate.rows, slate.standing)


def test_a_name_retyped_in_the_file_is_taken_and_all_else_stays():
    slate = finished_fabrik()
    again = imported(exported(slate).replace(b"Beat", b"Bea"))
    assert (again.heading.names[1], again.rows) == ("Bea", slate.rows)


def test_a_deal_retyped_in_the_file_is_a_correction_also_where_players_came_and_went():
    slate = five_lives_with_comings_and_goings()
    data = exported(slate).replace(b"3,0,-1,,-1", b"3,-1,-1,,0")
    with pytest.raises(SlateError, match="export-does-not-fit"):
        imported(data)
    data = data.replace(b"Total,5,1,4,1", b"Total,4,1,4,2")
    again = imported(data)
    assert (again.standing.scores, again.rows[:2], notes(data)) == ((4, 1, 4, 2), slate.rows[:2], ["export-retyped"])


def test_rows_added_to_the_file_count_under_the_slates_own_rules():
    data = exported(write(begin(target=30), ZugerDeal("split", (15, 0, "home"))))
    data = data.replace(b"Total,,15,0,0", b"2,,5,5,5\r\nTotal,,20,5,5")
    again = imported(data, "pulko")
    assert (again.standing.scores, again.setup.options.target, notes(data)[0]) == ((20, 5, 5), 30, "export-edited")


def test_a_damaged_code_leaves_the_figures():
    data = exported(write(begin(), ZugerDeal("split", (15, 0, "home"))))[:-20]
    assert (imported(data).standing.scores, notes(data)[0]) == ((15, 0, 0), "export-damaged")


@pytest.mark.parametrize(
    ("text", "game", "scores"),
    [
        ("Deal,Trump,Anna,Sack\r\n1,roses,15,–\r\n3,,10,-10\r\nTotal,,25,-10", "zuger", (25, -10)),
        ("Runde;Anna;Beat\r\nÜbertrag;5;5\r\n1;-1;0\r\n2;0;-2\r\nTotal;4;3", "schwimmen", (4, 3)),
        ("Deal,Anna,Beat\r\n1,1,0\r\n2,1,1\r\nTotal,2,1", "pulko", (2, 1)),
    ],
)
def test_an_export_of_the_first_release_opens_and_says_what_to_set_again(text, game, scores):
    data = f"{text}\r\n".encode("utf-8-sig")
    again = imported(data)
    assert (again.heading.game, again.standing.scores, notes(data)[0]) == (game, scores, "export-early")


def test_an_imported_sheet_keeps_its_totals_beyond_the_target():
    assert imported(b"Anna,Beat\n150,60\n30,5\n", "zuger").standing.scores == (180, 65)


@pytest.mark.parametrize("sheet", [b"A,B\n1,\n1,\n", b"A,B\n-1,0\n-1,0\n", b"A,B\n3,3\n-1,0\n-1,0\n"])
def test_lives_paid_may_be_written_as_plus_or_minus(sheet):
    assert imported(sheet, "schwimmen").standing.scores == (1, 3)


def test_lives_with_both_signs_are_refused():
    with pytest.raises(SlateError, match="mixed-signs"):
        imported(b"A,B\n-1,0\n1,0\n", "schwimmen")
