import pytest

from kartentisch.slate.remarks import SlateError
from kartentisch.slate.zuger.deals import ZugerDeal as Deal
from tests.slate.scribe import begin, codes, write


def row_of(deal, game="zuger", **table):
    return write(begin(game, len(deal.figures) or 4, **table), deal).rows[-1]


def test_the_third_figure_and_the_inheritance_are_filled_in():
    row = row_of(Deal("played", (None, 80, None, 59)))
    assert row.figures == (10, 8, -10, 5)
    assert row.entries[2].cards == 18
    assert not row.warnings


@pytest.mark.parametrize(("cards", "written"), [(0, -10), (20, -10), (21, 2), (29, 2), (30, 3)])
def test_card_points_round_the_21_and_the_30(cards, written):
    assert row_of(Deal("played", (cards, 70, None))).figures[0] == written


def test_weis_and_stoeck_count_before_rounding_and_the_factor_comes_last():
    deal = Deal("played", (59, 15, None), "D", weis_holder=1, weis=20, stoeck_holder=2)
    assert row_of(deal, "zuger-fabrik").figures == (20, 12, 40)
    assert row_of(deal, "zuger-fabrik", weis_saves=False).figures == (20, -32, 40)


@pytest.mark.parametrize(
    ("deal", "figures"),
    [
        (Deal("split", (None, None)), (7, 7)),
        (Deal("split", (10, None, "home")), (10, 5, None)),
        (Deal("split", ("fall", None)), (-10, 15)),
        (Deal("split", (None, 3, None)), (6, 3, 6)),
        (Deal("split", (None, 4, None), puur_holder=2), (5, 4, 6)),
        (Deal("split", (None, 4, None), puur_holder="nobody"), (5, 4, 5)),
        (Deal("split", ("fall", "fall", None)), (-10, -10, 15)),
        (Deal("split", (5, 5, 5)), (5, 5, 5)),
        (Deal("split", (None, None), weis_holder=0, weis=50, halve=True, stoeck_holder=1), (9, 11)),
        (Deal("alone", ("home", 47, "home"), weis_holder=1, weis=20), (None, 16, None)),
        (Deal("all-home"), (10, None, None, None)),
        (Deal("misdeal"), (None, None, None, None)),
        (Deal("annulled", (None, None)), (None, None)),
        (Deal("written", (0, "home", "fall", -8)), (0, None, -10, -8)),
    ],
)
def test_what_each_outcome_writes(deal, figures):
    row = row_of(deal)
    assert (row.figures, row.warnings) == (figures, ())


def test_after_a_misdeal_the_next_seat_deals():
    assert write(begin(seats=4), Deal("misdeal")).standing.dealer == 1


def test_a_deal_out_of_turn_inherits_and_passes_on_from_its_own_dealer():
    slate = write(begin(seats=4), Deal("all-home", dealer=2))
    assert (slate.standing.scores, slate.standing.dealer) == ((0, 0, 10, 0), 3)


@pytest.mark.parametrize(
    ("deal", "options", "warning"),
    [
        (Deal("split", (10, 10)), {}, "odd-split"),
        (Deal("split", (None, None)), {"bargaining": False}, "split-without-bargaining"),
        (Deal("split", ("fall", 15), weis_holder=1, weis=50, halve=True), {}, "odd-halving"),
        (Deal("played", (50, 50, 50)), {}, "points-missing"),
        (Deal("played", (7, 7)), {}, "too-few-for-two"),
        (Deal("played", (60, 50), weis_holder=0, weis=30), {}, "odd-weis"),
        (Deal("played", (60, 50, "home"), "C"), {"compulsory": ["C"]}, "home-though-compulsory"),
        (Deal("played", (60, 50), compelled=True), {}, "compelled-early"),
        (Deal("alone", (127, "home")), {}, "too-many-for-one"),
        (Deal("written", (15, 6)), {"target": 10}, "more-than-left"),
    ],
)
def test_odd_figures_are_written_with_a_warning(deal, options, warning):
    assert codes(row_of(deal, **options).warnings) == [warning]


@pytest.mark.parametrize(
    ("deal", "options", "refusal"),
    [
        (Deal("played", (100, 58, None)), {}, "too-many-points"),
        (Deal("played", (100, 58)), {}, "too-many-points"),
        (Deal("alone", (158, "home")), {}, "too-many-points"),
        (Deal("played", (100, None)), {}, "figure-missing"),
        (Deal("played", (100, None, None)), {}, "figure-missing"),
        (Deal("played", (-1, 50)), {}, "figure-negative"),
        (Deal("played", ("fall", 50)), {}, "fall-follows-from-points"),
        (Deal("played", (50, "home")), {}, "two-must-play"),
        (Deal("played", (50, 50, 50, 7)), {}, "dealer-has-no-cards"),
        (Deal("played", (50, 50)), {"compulsory": ["C"]}, "trump-missing"),
        (Deal("played", (50, 50, "home"), weis_holder=2, weis=20), {}, "holder-did-not-play"),
        (Deal("played", (50, 50), weis=20), {}, "weis-incomplete"),
        (Deal("played", (50, 50), stoeck_holder=0), {"stoeck": False}, "no-stoeck"),
        (Deal("played", (50, 50), stoeck_holder=2), {}, "no-such-seat"),
        (Deal("alone", (50, 50)), {}, "one-plays-alone"),
        (Deal("split", (None, 4, None)), {}, "puur-missing"),
        (Deal("split", (None, None, None)), {}, "share-missing"),
        (Deal("split", (16, None)), {}, "no-rest"),
        (Deal("split", (5, 5, 5), weis_holder=0, weis=50, halve=True), {}, "nobody-to-halve"),
        (Deal("annulled"), {}, "annulled-for-two"),
    ],
)
def test_impossible_figures_are_refused(deal, options, refusal):
    with pytest.raises(SlateError) as error:
        row_of(deal, **options)
    assert codes([error.value.remark]) == [refusal]


def test_exactly_157_is_possible():
    assert row_of(Deal("played", (100, 57, None))).figures == (10, 5, -10)


@pytest.mark.parametrize(
    ("ending", "start", "scores", "winners"),
    [
        ("par", (94, 90), (104, 95), ()),
        ("par", (95, 90), (105, 95), (0,)),
        ("par", (96, 90), (106, 94), (0,)),
        ("first", (89, 50), (99, 55), ()),
        ("first", (90, 50), (100, 50), (0,)),
        ("first", (91, 50), (101, 50), (0,)),
    ],
)
def test_one_short_of_the_target_on_it_and_one_over(ending, start, scores, winners):
    standing = write(begin(seats=2, scores=start, ending=ending), Deal("split", (10, 5))).standing
    assert (standing.scores, standing.winners) == (scores, winners)


def test_the_last_deal_is_written_falls_first_then_the_dealer_then_from_the_top():
    row = row_of(Deal("played", (None, 60, 80, None)), scores=(100, 100, 100, 98))
    assert row.order == (3, 0, 2, 1)
    assert row.figures == (10, 0, 2, -10)
