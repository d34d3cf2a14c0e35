from dataclasses import replace

import pytest

from kartentisch.slate.marks import AmendHeading, CorrectRow, UndoMark, WriteRow
from kartentisch.slate.remarks import Overtaken, SlateError
from kartentisch.slate.thirtyone.deals import ThirtyOneDeal
from kartentisch.slate.zuger.deals import ZugerDeal
from tests.slate.scribe import add, begin, codes, correct, undo, write


def split(*shares):
    return ZugerDeal("split", shares)


def pays(*seats):
    return ThirtyOneDeal("showdown", seats)


def amended(slate, **changes):
    return add(slate, AmendHeading("amend", replace(slate.heading, **changes)))


def test_a_correction_after_the_end_changes_the_winner_and_leaves_the_struck_figures():
    slate = write(begin(seats=2, target=15), split(15, 0), split(5, 10))
    assert slate.standing.winners == (0,)
    slate = correct(correct(slate, 0, split(10, 5)), 0, split(0, 15))
    assert (slate.standing.scores, slate.standing.winners) == ((5, 25), (1,))
    assert slate.rows[0].struck == ((15, 0), (10, 5))


def test_a_correction_can_open_a_finished_match_again():
    slate = correct(write(begin(seats=2, target=15), split(15, 0), split(5, 10)), 0, split(15, "fall"))
    assert (slate.standing.over, slate.standing.dealer) == (False, 0)


def test_rows_after_an_earlier_end_stay_on_the_slate_without_counting():
    slate = correct(write(begin("pulko", 2, target=2), pays(0), pays(1), pays(1)), 0, pays(1))
    assert (slate.standing.scores, slate.standing.winners) == ((0, 2), (1,))
    assert [(row.counted, row.figures) for row in slate.rows[1:]] == [(True, (0, 1)), (False, (0, 1))]


def test_the_dealer_follows_a_correction_that_brings_a_player_back():
    slate = write(begin("schwimmen", 3, (3, 0, 3)), pays(1))
    assert slate.standing.dealer == 2
    assert correct(slate, 0, pays(0)).standing.dealer == 1


def test_a_later_payment_of_a_player_whom_a_correction_put_out_is_pointed_out():
    slate = correct(write(begin("schwimmen", 3, (3, 0, 3)), pays(0), pays(1)), 0, pays(1))
    assert (slate.standing.scores, codes(slate.rows[1].warnings)) == ((3, -1, 3), ["already-out"])


def test_striking_out_a_row_moves_the_dealer_back():
    slate = correct(write(begin(), split(7, 7, "home"), split(7, 7, "home")), 0, None)
    assert (slate.standing.scores, slate.standing.dealer) == ((7, 7, 0), 1)
    assert (slate.rows[0].figures, slate.rows[0].struck) == (None, ((7, 7, None),))


def test_striking_out_a_row_does_not_change_who_inherited_later():
    slate = write(begin(seats=4), ZugerDeal("all-home"), split(7, None, 7, "home"))
    assert correct(slate, 0, None).standing.scores == (7, 10, 7, 0)


def test_undo_touches_one_entry_only():
    written = write(begin(seats=2), split(10, 5), split(7, 7))
    corrected = correct(written, 0, split(5, 10))
    assert undo(corrected).rows == written.rows
    assert undo(undo(corrected)).rows == written.rows[:1]


def test_a_scribe_who_has_not_seen_the_latest_entry_is_refused():
    slate = correct(write(begin(seats=2), split(10, 5)), 0, split(5, 10))
    late = [
        WriteRow("x", 0, split(7, 7)),
        WriteRow("x", 2, split(7, 7)),
        CorrectRow("x", 0, 1, None),
        UndoMark("x", "0"),
    ]
    for mark in late:
        with pytest.raises(Overtaken):
            slate.checked(mark)


def test_nothing_is_written_after_the_end():
    with pytest.raises(SlateError, match="match-over"):
        write(begin("pulko", target=1), pays(0), pays(1))


def test_starting_totals_and_rules_can_be_corrected():
    slate = write(begin(seats=2, scores=(40, 50)), ZugerDeal("split", (10, 5), "H"))
    slate = amended(slate, scores=(40, 55), options={"factors": {"C": 1, "S": 1, "H": 2, "D": 1}})
    assert slate.standing.scores == (60, 65)
    assert undo(slate).standing.scores == (50, 55)


@pytest.mark.parametrize(
    ("changes", "refusal"),
    [
        ({"options": {"compulsory": ["C"]}}, "row-does-not-fit"),
        ({"names": ("A", "B", "C")}, "other-table"),
        ({"game": "pulko", "options": None}, "other-table"),
        ({"scores": (100, 100)}, "bad-start"),
        ({"options": {"goal": 5}}, "bad-rules"),
        ({"minutes": 0}, "bad-minutes"),
    ],
)
def test_a_heading_that_does_not_fit_is_refused(changes, refusal):
    with pytest.raises(SlateError, match=refusal):
        amended(write(begin(seats=2), split(10, 5)), **changes)
