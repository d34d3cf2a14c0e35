"""Sheets of lives and strokes."""

import pytest

from tests.slate.sample_sheets import result, rows, started
from tests.slate.scribe import codes
from tests.slate.test_sheets import read


@pytest.mark.parametrize(
    ("text", "lives"),
    [
        ("A;B;C/3;3;3/3;2;3/3;1;3/2;1;3", (2, 1, 3)),
        ("A;B;C/3;2;3/3;1;3/2;1;3", (2, 1, 3)),
        ("A;B;C/3;3;3/;2;/;1;/2;;", (2, 1, 3)),
        ("A;B;C/III;III;III/III;II;III/III;I;III/II;I;III", (2, 1, 3)),
        ("Nr;A;B;C/Start;3;3;3/1;3;2;3/2;3;1;3/3;2;1;3/Stand;2;1;3", (2, 1, 3)),
        ("Name;1;2;3/A;3;3;2/B;2;1;1/C;3;3;3", (2, 1, 3)),
        ("A;B;C/3;2;3/3;1;3/3;schwimmt;3/2;S;3", (2, 0, 3)),
        *((f"A;B;C/3;2;3/3;1;3/3;0;3/3;{out};3/2;{out};3", (2, -1, 3)) for out in ("raus", "out", "x", "†", "-", "")),
        ("A;B;C/3;2;3/3;1;3/3;0;3/3;-1;3/2;;3", (2, -1, 3)),
        ("A;B;C/0;1;0/0;2;0/1;2;0/1;3;0", (2, 0, 3)),
        ("A;B;C/3;3;3/0;1;0/0;1;0/1;0;0", (2, 1, 3)),
        ("Nr;A;B;C/Leben;3;3;3/1;0;1;0/2;0;1;0/3;1;0;0/übrig;2;1;3", (2, 1, 3)),
        ("A;B;C/0;1;0/0;1;0/1;0;0/Leben;2;1;3", (2, 1, 3)),
        ("A;B;C/♥♥♥;♥♥♥;♥♥♥/♥♥♥;♥♥;♥♥♥/♥♥♥;♥;♥♥♥/♥♥;♥;♥♥♥", (2, 1, 3)),
        ("A;B/2;2/1;2/1;1", (1, 1)),
        ("A;B;C/ooo;ooo;ooo/ooo;oo;ooo/ooo;o;ooo/oo;o;ooo", (2, 1, 3)),
        ("A;B;C/3 Leben;3 Leben;3 Leben/3;2;3/3;1;3/2;1;3", (2, 1, 3)),
        ("A;B;C/;1;/;1;/1;;", (2, 1, 3)),
        ("A;B;C/;x;/;x;/;x;/;raus;/x;;", (2, -1, 3)),
        ("A;Leben;B;Leben;C;Leben/0;3;1;2;0;3/0;3;1;1;0;3/1;2;0;1;0;3", (2, 1, 3)),
    ],
)
def test_lives_paid_or_left_start_the_same_slate(text, lives):
    assert started(text, "schwimmen").scores == lives


def test_lives_left_are_the_totals_whatever_they_start_from():
    assert result("A;B/5;5/4;5/4;4/3;4", "31er-jass") == {"A": 3, "B": 4}
    assert started("A;B/5;5/4;5/4;4/3;4", "31er-jass", lives=5).scores == (3, 4)


def test_zugers_words_are_names_in_the_other_games():
    assert result("A;Sack;Weis/1;0;0/0;1;0", "pulko") == {"A": 1, "Sack": 1, "Weis": 0}


@pytest.mark.parametrize("first", ["", "3;3;3;/"])
def test_a_latecomer_starts_from_their_first_figure(first):
    text = f"A;B;C;D/{first}3;3;2;/3;2;2;/2;2;2;2/2;2;2;1"
    sheet = read(rows(text), "schwimmen")
    assert (sheet.start, [row[3] for row in sheet.rows]) == ((3, 3, 3, 2), [None, None, 0, -1])
    assert "sheet-cell-latecomer" in codes(sheet.notes)
    assert started(text, "schwimmen").scores == (2, 2, 2, 1)


def test_nobody_is_late_where_only_changes_are_written():
    assert read(rows("A;B;C/;2;/2;;/;1;/;;2/;0;"), "schwimmen").start == (3, 3, 3)


@pytest.mark.parametrize(
    ("text", "totals"), [("A;B;C/3;3;3/3;3;2/2;3;2/2;3;1", (10, 12, 8)), ("A;B;C/1;0;0/0;0;1/1;0;0", (2, 0, 1))]
)
def test_lives_read_as_zuger_are_added_up_with_a_note(text, totals):
    sheet = read(rows(text))
    assert (sheet.totals, codes(sheet.notes)) == (totals, ["sheet-like-lives"])


def test_running_strokes():
    assert result("A;B;C/1;0;0/1;1;0/2;1;0/2;1;1", "pulko") == {"A": 2, "B": 1, "C": 1}
