"""The ways to play that `master` reckons with: candidates for each of three habits, and how common each is."""

from functools import cache
from itertools import product
from typing import Final, NamedTuple

import numpy as np

from kartentisch.bots.kernels.jit import Floats
from kartentisch.bots.thirtyone.master.kernels.opponent_policy import (
    BLIND,
    GAINS,
    GAINS_31,
    LAPS,
    LARGE_GAIN,
    LURED,
    MUST_BREAK_HAND,
    NO_GAIN,
    REACHES,
    REACHES_31,
    REACHES_MARK,
    SMALL_GAIN,
    STRAYS,
    URGES,
    WIDEST_MARGIN,
)
from kartentisch.bots.thirtyone.master.kernels.rules import HIGH_CARDS, PROSPECTS, TASTES, VALUE

SURE: Final = 0.995
HARDLY: Final = 0.002
NEVER: Final = 1e-4  # too rare for a playout's dice, but no move that was seen may be impossible
LIKE_CLUB: Final = 0.5  # of all players, before anything is known of them
ERRATIC: Final = 0.02
USUAL_MARK: Final = 25


class Habits(NamedTuple):
    """One array for each habit: its tables, as `kernels.thirtyone_habits` reads them, or a weight for each table."""

    knocks: Floats
    takes: Floats
    picks: Floats


class Knocking(NamedTuple):
    offset: int  # from `club`'s mark
    by_lap: tuple[int, ...]  # a further offset in each of the first laps
    forgoes: int  # the strongest urge that does not keep this player from knocking
    wavers: int  # by this many points either way
    eagerness: float = 1  # the chance with the best of hands

    def table(self) -> Floats:
        lap, margin, urge = np.ogrid[:LAPS, -WIDEST_MARGIN : WIDEST_MARGIN + 1, : len(URGES)]
        above = margin - self.offset - np.array(self.by_lap)[lap] + 2 * (urge == MUST_BREAK_HAND)
        chance = (above + self.wavers + 1) / (2 * self.wavers + 1)
        holds_back = np.where(urge <= self.forgoes, 1, np.where(urge == GAINS_31, 0, 0.1 * (self.wavers > 0)))
        table: Floats = np.clip(np.minimum(chance, self.eagerness) * holds_back, HARDLY, SURE)
        return table


class Taking(NamedTuple):
    least_gain: int  # 1 is better prospects, 2 one point, 3 two points, and so on
    takes_mark: bool  # takes any gain that reaches the mark
    notices: float
    fidgets: float  # takes without enough gain

    def table(self, has_stock: bool) -> Floats:
        last_lap, reach, gain = np.ogrid[:2, : len(REACHES), :GAINS]
        is_enough = (reach == REACHES_31) | ((reach == REACHES_MARK) & self.takes_mark) | (last_lap & (not has_stock))
        wants = (gain >= self.least_gain) | ((gain > 0) & is_enough)
        return np.where(wants, self.notices, np.where(last_lap, min(self.fidgets, 0.03), self.fidgets))


class Picking(NamedTuple):
    taste: int
    lured: float
    blind: float
    strays: float = 0.07

    def table(self) -> Floats:
        table = np.zeros(TASTES + 3)
        table[[self.taste - 1, LURED, BLIND, STRAYS]] = 1, self.lured, self.blind, self.strays
        return table


STEADY: Final = (0, 0, 0, 0)
_BY_LAP: Final = (STEADY, (-4, -2, -1, 0), (-7, -5, -2, 0))
_OFFSETS: Final = range(-11, 10)
_KNOCKING: Final = [
    *(Knocking(*row) for row in product(_OFFSETS, _BY_LAP, (NO_GAIN, SMALL_GAIN, LARGE_GAIN), (0, 3))),
    *(Knocking(offset, STEADY, NO_GAIN, 4, eagerness=0.7) for offset in _OFFSETS),
]
_TAKING: Final = [Taking(*row) for row in product((1, 2, 3, 4, 6, 8), (True, False), (SURE, 0.8), (HARDLY, 0.15, 0.7))]
_SLIPS: Final = {(0.004, 0.001): 1.0, (0.15, 0.01): 0.7, (0.5, 0.05): 0.2, (0.1, 0.2): 0.2}
_PICKING: Final = [Picking(taste, *slips) for taste in range(1, TASTES + 1) for slips in _SLIPS]


def _ways_of(level: str, has_stock: bool, mark: int) -> tuple[Knocking, Taking, Picking]:
    """The nearest that habits come to each level's play, where `club` knocks at `mark`."""
    if level == "beginner":
        return Knocking(0, STEADY, NO_GAIN, 4), Taking(2, True, 0.8, HARDLY), Picking(HIGH_CARDS, 0.2, 0.02)
    if level == "club":
        taking = Taking(4 if has_stock else 1, True, SURE, HARDLY)
        return Knocking(0, STEADY, SMALL_GAIN, 0), taking, Picking(PROSPECTS, 0.004, 0.001)
    if has_stock:
        return Knocking(0, STEADY, NO_GAIN, 1), Taking(2, True, 0.7, 0.01), Picking(PROSPECTS, 0.02, 0.01)
    knocking = Knocking(USUAL_MARK - mark, STEADY, NO_GAIN, 4, eagerness=0.7)
    return knocking, Taking(1, True, 0.9, 0.4), Picking(PROSPECTS, 0.1, 0.2)


@cache
def habits_of(level: str, has_stock: bool, mark: int) -> Habits:
    """Of a seat that is known to play at this level."""
    if level == "random":
        return Habits(*(tables[-1] for tables in candidates(has_stock)))
    habits = _habits_like(level, has_stock, mark)
    if level != "club":
        return habits
    knocks, takes = (np.clip(table.round(), NEVER, 1 - NEVER) for table in habits[:2])
    return Habits(knocks, takes, Picking(PROSPECTS, NEVER / 2, NEVER / 2, NEVER).table())


def _habits_like(level: str, has_stock: bool, mark: int) -> Habits:
    knocking, taking, picking = _ways_of(level, has_stock, mark)
    return Habits(knocking.table(), taking.table(has_stock), picking.table())


@cache
def sharp_habits(has_stock: bool) -> Habits:
    """For the moves that `kernels.thirtyone_wits` leaves to habit: as `club`, but they never knock."""
    club = _habits_like("club", has_stock, USUAL_MARK)
    return club._replace(knocks=np.zeros_like(club.knocks))


@cache
def candidates(has_stock: bool) -> Habits:
    """The last of each habit is that of a player who moves at random."""
    knocks = [knocking.table() for knocking in _KNOCKING]
    takes = [taking.table(has_stock) for taking in _TAKING]
    return Habits(
        np.array([*knocks, np.full_like(knocks[0], 0.15)]),
        np.array([*takes, np.full_like(takes[0], 0.85)]),
        np.array([picking.table() for picking in (*_PICKING, Picking(VALUE, 0, 1))]),
    )


@cache
def priors(has_stock: bool, mark: int) -> Habits:
    """How common each candidate is, where `club` knocks at `mark`."""
    knocks = [
        1 / (9 + (mark + row.offset - USUAL_MARK) ** 2) * (1e-3 if mark + row.offset > 31 else 1) for row in _KNOCKING
    ]
    knocks = [weight * (3 if row.by_lap == STEADY else 1) for weight, row in zip(knocks, _KNOCKING, strict=True)]
    takes = [(1 if has_stock else 1 / row.least_gain**2) * (4 if row.fidgets == HARDLY else 1) for row in _TAKING]
    picks = [_SLIPS[row.lured, row.blind] for row in _PICKING]
    knocking, taking, picking = _ways_of("club", has_stock, mark)
    return Habits(
        _around_club(knocks, _KNOCKING.index(knocking)),
        _around_club(takes, _TAKING.index(taking)),
        _around_club(picks, _PICKING.index(picking)),
    )


def _around_club(weights: list[float], club: int) -> Floats:
    prior = np.append(np.array(weights) * (1 - LIKE_CLUB - ERRATIC) / np.sum(weights), ERRATIC)
    prior[club] += LIKE_CLUB
    return prior
