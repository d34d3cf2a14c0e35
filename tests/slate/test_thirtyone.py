import pytest

from kartentisch.slate.remarks import SlateError
from kartentisch.slate.thirtyone.deals import ThirtyOneDeal as Deal
from kartentisch.slate.thirtyone.scorer import specials
from tests.slate.scribe import begin, codes, write


def pays(*seats, **more):
    return Deal("showdown", seats, **more)


def test_a_player_swims_and_then_goes_under_and_is_passed_over_as_dealer():
    slate = write(begin("schwimmen", lives=1), pays(2))
    assert slate.standing.scores == (1, 1, 0)
    slate = write(slate, pays(2))
    assert (slate.standing.scores, slate.standing.dealer) == ((1, 1, -1), 0)


def test_feuer_makes_everyone_else_pay_who_is_still_in():
    slate = write(begin("schwimmen", 4, (3, 0, -1, 2)), Deal("fire", (0,)))
    assert slate.rows[0].figures == (0, -1, None, -1)


def test_a_pulko_gets_the_stroke():
    assert write(begin("pulko"), Deal("fire", (1,))).standing.scores == (0, 1, 0)


@pytest.mark.parametrize(
    ("game", "options", "hands"),
    [
        ("schwimmen", {}, ("fire",)),
        ("schwimmen", {"thirty_one": "all-pay"}, ("fire", "thirty-one")),
        ("schwimmen", {"triples": False}, ()),
        ("31er-jass", {}, ()),
        ("pulko", {"fire": "triple"}, ()),
    ],
)
def test_only_hands_that_settle_a_deal_are_offered(game, options, hands):
    assert specials(begin(game, **options).setup.options) == hands


def test_a_knocker_pays_double_only_where_that_is_agreed():
    assert write(begin("schwimmen"), pays(0, 1, knocker=1)).standing.scores == (2, 2, 3)
    assert write(begin("schwimmen", knocker_pays_double=True), pays(0, 1, knocker=1)).standing.scores == (2, 1, 3)


@pytest.mark.parametrize(
    ("swimming", "lives", "knocker", "figure"),
    [(False, 1, None, -1), (False, 1, 0, -1), (False, 2, 0, -2), (True, 0, None, -1), (True, 1, 0, -2)],
)
def test_going_out_costs_no_more_than_there_was_to_lose(swimming, lives, knocker, figure):
    slate = begin("schwimmen", 3, (lives, 3, 3), swimming=swimming, knocker_pays_double=True)
    slate = write(slate, pays(0, knocker=knocker))
    assert (slate.rows[0].figures, slate.standing.scores) == ((figure, 0, 0), (-1, 3, 3))


def test_nobody_pays_if_everyone_would_be_out():
    slate = write(begin("schwimmen", 2, (0, 0)), pays(0, 1))
    assert (slate.standing.scores, codes(slate.rows[0].notes)) == ((0, 0), ["spared"])


@pytest.mark.parametrize(("strokes", "winners"), [(8, ()), (9, (0,))])
def test_one_stroke_short_of_the_target_and_on_it(strokes, winners):
    assert write(begin("pulko", 2, (strokes, 0)), pays(0)).standing.winners == winners


def test_the_agreed_time_ends_the_match_with_the_highest_scores():
    assert write(begin("31er-jass"), pays(0, last=True)).standing.winners == (1, 2)


@pytest.mark.parametrize("deal", [pays(), pays(0, 0), pays(3), Deal("fire", (0, 1)), Deal("thirty-one", (0,))])
def test_an_impossible_deal_is_refused(deal):
    with pytest.raises(SlateError):
        write(begin("schwimmen"), deal)
