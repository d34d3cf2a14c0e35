import csv
import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kartentisch.games import GAMES
from kartentisch.server.names import clean_name
from kartentisch.slate.marks import SlateHeading
from kartentisch.slate.names import told_apart
from kartentisch.slate.remarks import SlateError
from kartentisch.slate.sheets.exporting import to_csv
from kartentisch.slate.sheets.importing import carry_over
from kartentisch.slate.sheets.reading import read_sheet
from kartentisch.slate.slate import Slate
from kartentisch.slate.thirtyone import ThirtyOneDeal
from kartentisch.slate.zuger_deals import ZugerDeal
from kartentisch.text.catalogue import LANGUAGES, Catalogue
from tests.slate.scribe import begin, correct, write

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
]
NAMES = st.sampled_from(AWKWARD) | st.text("aä1=+-'\",;. #()", min_size=1, max_size=5).filter(str.strip)


def exported(slate, language="en"):
    return to_csv(slate, Catalogue(language, "slate"), str, "," if language == "en" else ";")


def imported(data, game, options=None):
    sheet = carry_over(read_sheet(data, GAMES[game]), GAMES[game])
    return Slate.begin(SlateHeading(game, sheet.names, options, sheet.scores), sheet.deals)


def test_an_export_has_a_row_for_each_deal_that_counts():
    deals = ZugerDeal("split", (15, 0, "home"), "H"), ZugerDeal("misdeal"), ZugerDeal("played", (100, 50, None))
    slate = correct(write(begin(scores=(1, 2, -3)), *deals), 1, None)
    assert exported(slate).decode().split("\r\n") == [
        "\ufeffDeal,Trump,Anna,Beat,Carla",
        "Carried over,,1,2,-3",
        "1,H,15,0,–",
        "3,,10,5,-10",
        "Total,,26,7,-13",
        "",
    ]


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


@pytest.mark.parametrize(
    ("game", "options"),
    [("schwimmen", {"knocker_pays_double": True}), ("31er-jass", {"swimming": False}), ("pulko", {"target": 4})],
)
def test_lives_and_strokes_import_again(game, options):
    deals = [ThirtyOneDeal("showdown", seats, knocker=1) for seats in [(0,), (0, 1), (0,), (2,)]]
    slate = write(begin(game, **options), *deals)
    again = imported(exported(slate), game, options)
    assert (again.standing, again.opening) == (slate.standing, slate.opening)


def test_an_imported_sheet_keeps_its_totals_beyond_the_target():
    assert imported(b"Anna,Beat\n150,60\n30,5\n", "zuger").standing.scores == (180, 65)


@pytest.mark.parametrize("sheet", [b"A,B\n1,\n1,\n", b"A,B\n-1,0\n-1,0\n", b"A,B\n3,3\n-1,0\n-1,0\n"])
def test_lives_paid_may_be_written_as_plus_or_minus(sheet):
    assert imported(sheet, "schwimmen").standing.scores == (1, 3)


def test_lives_with_both_signs_are_refused():
    with pytest.raises(SlateError, match="mixed-signs"):
        imported(b"A,B\n-1,0\n1,0\n", "schwimmen")
