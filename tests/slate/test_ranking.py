"""Results at one table, and the ranking over many."""

from fractions import Fraction

import pytest

from kartentisch.core.final_score import FinalScore
from kartentisch.games import GAMES
from kartentisch.slate.events.ranking import ranking
from kartentisch.slate.events.remarks import EventError
from kartentisch.slate.events.results import results, score_as_typed, score_on_slate, shown
from kartentisch.slate.marks import Lineup, SlateHeading
from kartentisch.slate.slate import Slate
from kartentisch.slate.thirtyone.deals import ThirtyOneDeal

ZUGER, LIVES, STROKES = (GAMES[game].preset for game in ("zuger", "schwimmen", "pulko"))


def places(best=None, **own):
    ranks = ranking({name: list(map(Fraction, each)) for name, each in own.items()}, best)
    return [(rank.place, rank.player, rank.total) for rank in ranks]


def test_points_and_strokes_count_from_the_tables_mean():
    assert results(ZUGER, FinalScore.of([120, 100, 80], {})) == (20, 0, -20)
    assert results(STROKES, FinalScore.of([5, 1, 1], {})) == (Fraction(8, 3), Fraction(-4, 3), Fraction(-4, 3))


def test_lives_count_by_tablemates_beaten_and_a_tie_counts_half():
    assert results(LIVES, FinalScore.of([2, 0, -1, -1], {2: 7, 3: 4})) == (1.5, 0.5, -0.5, -1.5)
    assert results(LIVES, FinalScore.of([1, -1, -1], {1: 4, 2: 4})) == (1, -0.5, -0.5)


def test_whoever_leaves_a_slate_of_lives_goes_out_then():
    options, lineups = {"lives": 1, "swimming": False}, (Lineup(0, (0, 1, 2, 3)), Lineup(1, (0, 1, 3)))
    heading = SlateHeading("schwimmen", ("A", "B", "C", "D"), options, lineups=lineups)
    slate = Slate.begin(heading, [ThirtyOneDeal("showdown", (3,)), ThirtyOneDeal("showdown", (0,))])
    assert score_on_slate(slate) == FinalScore((-1, 1, -1, -1), (3, 0, 2, 1))


def test_equal_sums_go_by_the_highest_result_and_else_share_the_place():
    assert places(a=[1, 1], b=[2, 0], c=[1, 1], d=[0, 0]) == [(1, "b", 2), (2, "a", 2), (2, "c", 2), (4, "d", 0)]


def test_only_the_best_count_but_a_dropped_result_breaks_a_tie():
    assert places(2, a=[3, -9, 1], b=[1, 3, -2], c=[5, 0, 0]) == [(1, "c", 5), (2, "b", 4), (3, "a", 4)]


def test_a_missed_round_is_no_zero_and_too_few_results_rank_last():
    assert places(a=[9], b=[-1, -2], c=[]) == [(1, "b", -3), (2, "a", 9)]
    assert places(3, a=[9], b=[-1, -2]) == [(1, "a", 9), (2, "b", -3)]


def test_thirds_add_up_exactly_and_are_shown_with_two_decimals():
    assert places(a=["1/3", "1/3", "1/3"], b=["1/3", "2/3", 0]) == [(1, "b", 1), (2, "a", 1)]
    assert [shown(Fraction(each)) for each in ("2/3", "-1/8", "1/8", "3/2", "-1/1000")] == [0.67, -0.13, 0.13, 1.5, 0]


@pytest.mark.parametrize(
    ("options", "totals", "out", "code"),
    [
        (ZUGER, (1, 2), None, "totals-count"),
        (ZUGER, (1, 2, 10**6), None, "totals-large"),
        (STROKES, (1, 2, -1), None, "totals-strokes"),
        (LIVES, (4, 0, 0), None, "totals-lives"),
        (LIVES, (1, -1, -1), None, "totals-lives"),
        (LIVES, (1, 1, -1), (0, 1, 2), "totals-lives"),
        (LIVES, (-1, -1, -1), (1, 2, 3), "totals-all-out"),
    ],
)
def test_impossible_totals_are_refused(options, totals, out, code):
    with pytest.raises(EventError, match=code):
        score_as_typed(options, 3, totals, out)
