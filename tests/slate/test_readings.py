"""Sheets that can be read in several ways, that have a slip, or that are impossible."""

import pytest

from kartentisch.slate.remarks import SlateError
from tests.slate.sample_sheets import RUNNING, offers, result, rows, started
from tests.slate.scribe import codes
from tests.slate.test_sheets import read, refusal


def test_a_cross_for_at_home_gets_a_note():
    sheet = read(rows("A;B;C/9;6;x/x;-10;15"))
    assert (sheet.rows, codes(sheet.notes)) == (((9, 6, None), (None, -10, 15)), ["sheet-cell-home"] * 2)


def test_a_deal_and_its_total_in_one_cell_are_no_names():
    assert "Row 2, column 1 (A, Ann): “9/9” cannot be read" in refusal("Ann;Bob\n9/9;6/6\n-10/-1;15/21")


def test_totals_that_could_be_a_deal_are_known_by_the_plus_or_minus_below():
    assert result("A;B;C/9;6;0/-10;4;11/7;-10;-10/6;0;1/-94;-100;-99") == {"A": 6, "B": 0, "C": 1}


def test_a_deal_that_brings_everybody_to_the_target_counts():
    assert result("Nr;A;B/Start;86;84/;7;8/;7;8") == {"A": 100, "B": 100}


@pytest.mark.parametrize(
    "text",
    [
        "Nr;Trumpf;mal;A;B;C/1;Schellen;4;36;24;0/2;Eichel;1;5;4;7/3;Rosen;2;-20;16;14",
        "Nr;x;A;B;C/1;4;36;24;0/2;1;5;4;7/3;2;Sack;16;14",
        "A;B;C;fach;Total/36;24;0;4;60/5;4;7;1;16/-20;16;14;2;10",
        "A;B;C;mal;Rest/36;24;0;4;840/5;4;7;1;824/-20;16;14;2;814",
    ],
)
def test_a_column_of_factors_is_no_player(text):
    assert result(text, "zuger-fabrik") == {"A": 21, "B": 44, "C": 21}


def test_a_fall_costs_what_the_trump_makes_it():
    assert result("Trumpf;A;B/Schellen;Sack;60/Eichel;15;Sack", "zuger-fabrik") == {"A": -25, "B": 50}
    assert "depends on the trump" in refusal("A;B\nSack;60", "zuger-fabrik")


@pytest.mark.parametrize(
    ("text", "game", "taken", "choice", "other"),
    [
        ("A;B/7;8/17;13", "zuger", (24, 21), "running-totals", (17, 13)),
        (RUNNING[0], "zuger", (18, 4, 15), "by-deal", (41, 6, 25)),
        ("A;B/1;0/2;0", "schwimmen", (3, 0), "running-totals", (2, 0)),
        ("A;B/3;4/4;3/7;7", "zuger", (7, 7), "all-rows", (14, 14)),
        ("A;B/3;4/4;3/7;7/10;5", "zuger", (24, 19), "sure-rows", (17, 12)),
        ("Nr;A;B/1;7;7/2;10;5/Bier;2;1", "zuger", (17, 12), "all-rows", (19, 13)),
        ("A;B;C/1;7;7/2;6;7/3;5;7", "zuger", (6, 18, 21), "sure-columns", (18, 21)),
        ("A;B;C/7;7;14/10;5;15/8;6;14", "zuger", (25, 18), "all-columns", (25, 18, 43)),
        ("A;B;Kasse/7;8;2/10;5;1", "zuger", (17, 13), "all-columns", (17, 13, 3)),
        (";Ann;Bob/Cy;7;7/Di;10;5", "zuger", (17, 12), "names-down-the-side", (14, 15)),
    ],
)
def test_where_two_readings_fit_the_other_is_offered_and_so_is_the_way_back(text, game, taken, choice, other):
    assert (read(rows(text), game).totals, offers(text, game)) == (taken, {choice: other})
    assert read(rows(text), game).notes
    assert read(rows(text), game, choice).totals == other
    assert taken in offers(text, game, choice).values()


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("A;B;C/5;5;5/5;5;5/5;5;5", "zuger"),
        ("A;B;C/-10;7;8/0;7;8/4;7;9", "zuger"),
        ("A;B/20;10/28;28/40;20", "zuger-fabrik"),
        ("A;B;C/2;6;8/4;4;8/2;10;4", "zuger"),
        ("A;B;C/0;0;15/7;8;0", "zuger"),
        ("A;B;C/5;5;6/5;5;5/4;6;6", "zuger"),
        ("A;B;C/1;0;0/1;0;0/1;0;0", "schwimmen"),
        ("A;B;C/1;1;0/1;0;0/0;0;1", "schwimmen"),
        ("A;B;C/1;0;0/1;1;0/1;1;0", "pulko"),
    ],
)
def test_a_clean_sheet_with_a_pattern_is_just_added_up(text, game):
    sheet = read(rows(text), game)
    figures = [map(int, row.split(";")) for row in text.split("/")[1:]]
    assert (sheet.totals, sheet.notes, sheet.others) == (tuple(map(sum, zip(*figures, strict=True))), (), ())


@pytest.mark.parametrize(
    ("text", "game", "words"),
    [
        ("A;Total;B;Total/7;7;8;8/9;17;6;14/5;22;9;23", "zuger", "Row 3, column 2 (B, A): the running total “17”"),
        ("Ann;A;Bob;B/7;7;8;8/12;19;4;12/6;26;9;21", "zuger", "the running total “26” is wrong"),
        ("A;B;B Total/7;8;8/9;6;15", "zuger", "the running total “15” is wrong, since the deals so far add up to 14"),
        ("Nr;A;B/1;7;8/2;17;13/3;24;20/4;39;20/Total;39;21", "zuger", "“21” is wrong, since the last deal left 20"),
        ("Nr;A;B/1;7;8/2;10;5/Halbzeit;17;14/3;7;7", "zuger", "Row 4, column 3 (C, B): the total “14” is wrong"),
        (
            "Name;R1;R2;Total/A;7;10;17/B;8;5;14",
            "zuger",
            "Row 3, column 4 (D, B): the total “14” is wrong, since the row",
        ),
        ("Name;R1;R2/A;7;1o/B;8;5", "zuger", "Row 2, column 3 (C, A): “1o” cannot be read"),
        ("A;7;1o/B;8;5", "zuger", "Row 1, column 3 (C, A): “1o” cannot be read"),
        ("A;B;C/3;3;3/2;3;3/2;2;3/3;2;3/3;2;2/3;1;2", "schwimmen", "hold the lives left, but “3” is more than before"),
        ("Ann;Bob;Cy/9 W;6 St;weg/4;6;6", "zuger", "Row 2, column 1 (A, Ann): “9 W” cannot be read"),
        ("Ann;Bob/1o;S/8;7", "zuger", "Row 2, column 1 (A, Ann): “1o” cannot be read"),
        ("Ann;Bob/acht;sieben/8;7", "zuger", "Row 2, column 1 (A, Ann): “acht” cannot be read"),
        ("Ann;Bob/?;?/8;7", "zuger", "Row 2, column 1 (A, Ann): “?” cannot be read"),
        ("Ann;Bob/9 (9);6 (6)/7 (16);8 (14)", "zuger", "Row 2, column 1 (A, Ann): “9 (9)” cannot be read"),
        ("A;B;C/1;o;o/o;1;o", "schwimmen", "“o” cannot be read"),
        ("A;B;C/7;8;0/4;x;5", "zuger", "“x” cannot be read"),
        ("A;B;C/7;8;x/4;6;5/Total;11;14;-5", "zuger", "the total “-5” is wrong"),
        ("A;B;C/9;6;0/5;4;7/7;8;0/21;19;7/-79;-81;-93", "zuger", "the total “19” is wrong"),
        ("A;B/7+2=10;5", "zuger", "“7+2=10” cannot be read"),
        ("A;B/7+2x2;5", "zuger", "“7+2x2” cannot be read"),
        ("A;B;C/7;8;sieben/7;8;acht", "zuger", "“sieben” cannot be read"),
        ("A;B;C/7;8;1o/7;8;2o", "zuger", "“1o” cannot be read"),
        ("Nr;A;B/1;7;8/2;Sack;1o", "zuger", "“1o” cannot be read"),
        ("A;B/1;0/Sack;0", "pulko", "“Sack” cannot be read"),
        ("Anna   Beat   Carla/7 8 0/          5 5", "zuger", "Row 3 (“5, 5”) has a gap"),
    ],
)
def test_a_slip_is_named_under_the_reading_that_fits(text, game, words):
    assert words in refusal(rows(text), game)


def test_a_slip_in_running_totals_is_pointed_out():
    sheet = read(rows("A;B/7;8/17;13/24;20/22;35/29;42/39;47"))
    assert (sheet.totals, codes(sheet.notes)) == ((39, 47), ["sheet-read-no-deal", "sheet-step-is-no-deal"])


def test_a_fall_that_is_marked_but_not_written_is_pointed_out():
    assert "sheet-fall-not-written" in codes(read(rows("A;B;Sack/15;;B/7;7;")).notes)


def test_a_reading_that_cannot_apply_is_refused():
    assert "not scored in lives" in refusal("A;B\n7;7", "zuger", "lives-left")
    assert "both as by-deal and as running-totals" in refusal("A;B\n7;7", "zuger", "by-deal", "running-totals")
    assert "no column of names" in refusal("A;B\n7;7", "zuger", "names-down-the-side")


@pytest.mark.parametrize(
    ("text", "game", "read_as", "code"),
    [
        ("A;B;C/3;3;3/3;2;3/3;1;3/2;1;3", "schwimmen", ["by-deal"], "sheet-paid-when-out"),
        ("A;B/1;0/1;0/1;0/1;0/0;1/1;0", "schwimmen", [], "sheet-paid-when-out"),
        ("A;B/7;2/3;9/8;4", "pulko", [], "sheet-impossible"),
        ("A;B;C/80;59;18/21;101;35/57;50;50", "zuger", [], "sheet-impossible"),
    ],
)
def test_an_impossible_sheet_is_added_up_with_a_note_but_names_no_winner(text, game, read_as, code):
    assert code in codes(read(rows(text), game, *read_as).notes)
    with pytest.raises(SlateError, match=code):
        started(text, game, *read_as)


def test_the_house_rules_decide_what_is_possible():
    assert started("A;B/1;0/1;0/1;0/1;0/0;1/1;0", "schwimmen", lives=5).scores == (0, 4)
