"""Players who come late or leave early, and who deals."""

from dataclasses import replace

import pytest

from kartentisch.slate.marks import AmendHeading
from kartentisch.slate.remarks import SlateError
from kartentisch.slate.thirtyone.deals import ThirtyOneDeal
from kartentisch.slate.zuger.deals import ZugerDeal
from tests.slate.scribe import add, begin, codes, correct, reseat, undo, write


def pays(*seats):
    return ThirtyOneDeal("showdown", seats)


def test_a_latecomer_starts_with_the_lowest_score_still_in_and_deals_where_they_sit():
    slate = reseat(write(begin("schwimmen", 3, scores=(0, 2, 3)), pays(0), pays(1)), 0, 1, 2, 3)
    assert (slate.standing.scores, slate.standing.dealer) == ((-1, 1, 3, 1), 2)
    assert [row.figures for row in slate.rows] == [(-1, 0, 0, None), (None, -1, 0, None)]
    assert write(slate, pays(3)).standing.dealer == 3
    assert correct(slate, 1, pays(2)).standing.scores == (-1, 2, 2, 2)
    assert undo(slate).heading.names == ("Anna", "Beat", "Carla")


def test_whoever_leaves_keeps_their_column_and_neither_deals_pays_nor_wins():
    slate = reseat(write(begin("schwimmen", 3, scores=(1, 3, 1), swimming=False), pays(1)), 0, 2)
    assert (slate.standing.scores, slate.standing.dealer) == ((1, 2, 1), 2)
    with pytest.raises(SlateError, match="not-at-the-table"):
        write(slate, pays(1))
    end = write(slate, pays(0))
    assert (end.standing.winners, end.rematch_heading.names) == ((2,), ("Anna", "Carla"))


def test_sitting_out_saves_no_lives_and_the_last_one_in_wins():
    slate = write(reseat(begin("schwimmen", 3), 0, 1), pays(0), pays(0))
    assert reseat(slate, 0, 1, 2).standing.scores == (1, 3, 1)
    assert reseat(begin("schwimmen", 3, scores=(2, -1, 3)), 0, 1).standing.winners == (0,)


def test_at_zuger_a_fourth_makes_the_dealer_inherit_from_then_on():
    three = write(begin(), ZugerDeal("played", (100, 57, None)))
    slate = write(reseat(three, 0, 3, 1, 2, start=5), ZugerDeal("split", (15, "home", 0, "home")))
    assert [row.figures for row in slate.rows] == [(10, 5, -10, None), (15, 10, 0, None)]
    assert (slate.standing.scores, slate.standing.dealer) == ((25, 15, -10, 5), 2)
    assert correct(slate, 0, ZugerDeal("played", (57, 100, None, "home"))).standing.scores == (20, 20, -10, 5)
    with pytest.raises(SlateError, match="not-at-the-table"):
        correct(slate, 0, ZugerDeal("played", (57, 100, "home", 0)))
    with pytest.raises(SlateError, match="how-many"):
        reseat(slate, 0, 1, 2, 3, 4)


def test_a_correction_that_ends_the_match_earlier_leaves_the_latecomer_out_of_it():
    slate = write(
        reseat(write(begin("pulko", 2, scores=(1, 1), target=2), ThirtyOneDeal("written", ())), 0, 1, 2), pays(2)
    )
    ended = correct(slate, 0, pays(0))
    assert (ended.standing.winners, ended.standing.seats, ended.rows[1].counted) == ((0,), (0, 1), False)


def test_the_first_dealer_of_four_is_corrected_in_the_deal_that_names_them():
    slate = write(begin(seats=4), ZugerDeal("all-home"))
    with pytest.raises(SlateError, match="dealer-is-written"):
        add(slate, AmendHeading("a", replace(slate.heading, dealer=2)))
    slate = correct(slate, 0, ZugerDeal("all-home", dealer=2))
    slate = add(slate, AmendHeading("a", replace(slate.heading, dealer=2)))
    assert (slate.standing.scores, slate.standing.dealer, slate.rows[0].warnings) == ((0, 0, 10, 0), 3, ())


def test_a_dealer_who_inherits_twice_is_marked():
    slate = write(begin(seats=4), *[ZugerDeal("all-home", dealer=0)] * 2)
    assert [codes(row.warnings) for row in slate.rows] == [[], ["out-of-turn"]]


def test_whoever_had_left_does_not_win_a_match_that_is_ended_where_it_stands():
    deal = ZugerDeal("written", (10, 3, 2))
    slate = correct(reseat(reseat(write(begin(), deal), 1, 2), 1, 2, 3, start=50), 0, replace(deal, last=True))
    assert (slate.standing.winners, slate.rematch_heading.names) == ((1,), ("Beat", "Carla", "Dani"))


def test_an_amendment_that_waited_undoes_nothing_that_was_changed_meanwhile():
    slate = begin("schwimmen")
    seen = slate.heading

    def amend(slate, **changes):
        return add(slate, AmendHeading("a", replace(seen, **changes), seen))

    slate = amend(reseat(slate, 0, 2, 3), names=("Anni", "Beat", "Carla"), options={"lives": 5})
    slate = amend(slate, names=("Anna", "Bea", "Carla"), options={"swimming": False})
    assert (slate.heading.names, slate.standing.seats) == (("Anni", "Bea", "Carla", "Dani"), (0, 2, 3))
    assert (slate.setup.options.lives, slate.setup.options.swimming) == (5, False)
    with pytest.raises(SlateError, match="lineup-changed"):
        amend(slate, lineups=slate.heading.lineups[:1])
