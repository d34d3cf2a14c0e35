"""The draw: table sizes, who meets whom, and who gets the smaller tables."""

import random
from collections import Counter
from itertools import combinations

import pytest

from kartentisch.slate.events.draw import check_limits, draw, table_sizes
from kartentisch.slate.events.remarks import EventError

ZUGER, SCHWIMMEN = range(2, 5), range(2, 10)


def drawn(players, rounds, seed=1, size=4, allowed=ZUGER):
    return draw(range(players), table_sizes(players, size, allowed), rounds, random.Random(seed))


def meetings(rounds):
    return Counter(pair for tables in rounds for table in tables for pair in combinations(sorted(table), 2))


def at_smaller_tables(rounds, players):
    counts = Counter(player for tables in rounds for table in tables if len(table) < len(tables[0]) for player in table)
    return {counts[player] for player in players}


@pytest.mark.parametrize(
    ("players", "size", "allowed", "sizes"),
    [
        (2, 4, ZUGER, [2]),
        (5, 4, SCHWIMMEN, [5]),
        (5, 4, ZUGER, [3, 2]),
        (6, 4, SCHWIMMEN, [3, 3]),
        (9, 4, SCHWIMMEN, [3, 3, 3]),
        (18, 4, ZUGER, [4, 4, 4, 3, 3]),
        (23, 4, SCHWIMMEN, [4, 4, 4, 4, 4, 3]),
        (7, 3, ZUGER, [3, 2, 2]),
        (7, 2, ZUGER, [3, 2, 2]),
        (13, 6, SCHWIMMEN, [5, 4, 4]),
    ],
)
def test_table_sizes(players, size, allowed, sizes):
    assert table_sizes(players, size, allowed) == sizes


@pytest.mark.parametrize(("players", "rounds"), [(24, 4), (23, 4), (18, 4), (16, 5), (9, 4), (200, 6)])
@pytest.mark.parametrize("seed", range(3))
def test_nobody_meets_twice_and_the_smaller_tables_are_shared(players, rounds, seed):
    plan = drawn(players, rounds, seed)
    assert [sorted(player for table in tables for player in table) for tables in plan] == [[*range(players)]] * rounds
    assert max(meetings(plan).values()) == 1
    shares = at_smaller_tables(plan, range(players))
    assert max(shares) - min(shares) <= 1


@pytest.mark.parametrize(("players", "rounds", "fewest"), [(8, 2, 4), (12, 2, 3), (12, 3, 3)])
def test_where_some_must_meet_again_they_are_few(players, rounds, fewest):
    assert sum(times > 1 for times in meetings(drawn(players, rounds)).values()) == fewest


def test_a_new_draw_counts_who_has_met():
    played, present = drawn(23, 2), [*range(1, 24)]
    later = draw(present, table_sizes(23, 4, ZUGER), 2, random.Random(2), played)
    assert max(meetings(played + later).values()) == 1
    assert at_smaller_tables(played + later, present) == {0, 1}


def test_a_club_that_meets_every_week_keeps_mixing():
    evenings, rng = [], random.Random(3)
    for _ in range(12):
        evenings += draw(range(10), [4, 3, 3], 1, rng, evenings)
    met = meetings(evenings)
    assert len(met) == 45
    assert max(met.values()) <= 5
    assert at_smaller_tables(evenings, range(10)) == {7, 8}


def test_the_lot_decides_seats_and_a_seed_repeats_it():
    assert drawn(24, 4, seed=5) == drawn(24, 4, seed=5) != drawn(24, 4, seed=6)
    assert {tables[0][0] for tables in drawn(4, 40)} == {0, 1, 2, 3}


def test_the_limits():
    check_limits(500, 60)
    for refused, code in [
        (lambda: check_limits(501, 1), "too-many-players"),
        (lambda: check_limits(4, 61), "too-many-rounds"),
        (lambda: table_sizes(1, 4, ZUGER), "too-few"),
        (lambda: table_sizes(10, 5, ZUGER), "size"),
    ]:
        with pytest.raises(EventError, match=code):
            refused()
