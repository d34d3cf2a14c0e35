"""The opponent model's hypotheses: candidates for each of a policy's three parts, and their priors."""

from functools import cache
from itertools import product
from typing import Final, NamedTuple

import numpy as np

from kartentisch.bots.kernels.jit import Floats
from kartentisch.bots.thirtyone.master.kernels.opponent_policy import (
    DEVIATES,
    GAINS,
    GAINS_31,
    INCENTIVES,
    LAPS,
    LARGE_GAIN,
    MUST_BREAK_HAND,
    NO_GAIN,
    REACHES,
    REACHES_31,
    REACHES_THRESHOLD,
    SMALL_GAIN,
    SOFTMAX,
    UNIFORM,
    WIDEST_MARGIN,
)
from kartentisch.bots.thirtyone.master.kernels.rules import HIGH_CARDS, PREFERENCES, PROSPECTS, VALUE

SURE: Final = 0.995
HARDLY: Final = 0.002
NEVER: Final = 1e-4  # too rare to occur in a rollout, but no observed move may have probability 0
LIKE_CLUB: Final = 0.5  # of all players, before anything is known of them
ERRATIC: Final = 0.02
USUAL_THRESHOLD: Final = 25


class Policy(NamedTuple):
    """For each part: its table as `kernels.opponent_policy` reads it, all candidates' tables, or their weights."""

    knocks: Floats
    takes: Floats
    picks: Floats


class Knocking(NamedTuple):
    offset: int  # from `club`'s threshold
    by_lap: tuple[int, ...]  # a further offset in each of the first laps
    forgoes: int  # the strongest incentive that does not keep this player from knocking
    spread: int  # the threshold varies by this many points either way
    ceiling: float = 1  # the chance with the best of hands

    def table(self) -> Floats:
        lap, margin, incentive = np.ogrid[:LAPS, -WIDEST_MARGIN : WIDEST_MARGIN + 1, : len(INCENTIVES)]
        above = margin - self.offset - np.array(self.by_lap)[lap] + 2 * (incentive == MUST_BREAK_HAND)
        chance = (above + self.spread + 1) / (2 * self.spread + 1)
        holds_back = np.where(incentive <= self.forgoes, 1, np.where(incentive == GAINS_31, 0, 0.1 * (self.spread > 0)))
        table: Floats = np.clip(np.minimum(chance, self.ceiling) * holds_back, HARDLY, SURE)
        return table


class Taking(NamedTuple):
    least_gain: int  # 1 is better prospects, 2 one point, 3 two points, and so on
    takes_threshold: bool  # takes any gain that reaches the threshold
    take_rate: float  # the chance to take with enough gain
    needless_rate: float  # and without

    def table(self, has_stock: bool) -> Floats:
        last_lap, reach, gain = np.ogrid[:2, : len(REACHES), :GAINS]
        reaches_goal = (reach == REACHES_31) | ((reach == REACHES_THRESHOLD) & self.takes_threshold)
        is_enough = reaches_goal | (last_lap & (not has_stock))
        wants = (gain >= self.least_gain) | ((gain > 0) & is_enough)
        return np.where(wants, self.take_rate, np.where(last_lap, min(self.needless_rate, 0.03), self.needless_rate))


class Picking(NamedTuple):
    preference: int
    softmax: float
    uniform: float
    deviates: float = 0.07

    def table(self) -> Floats:
        table = np.zeros(PREFERENCES + 3)
        table[[self.preference - 1, SOFTMAX, UNIFORM, DEVIATES]] = 1, self.softmax, self.uniform, self.deviates
        return table


STEADY: Final = (0, 0, 0, 0)
_BY_LAP: Final = (STEADY, (-4, -2, -1, 0), (-7, -5, -2, 0))
_OFFSETS: Final = range(-11, 10)
_KNOCKING: Final = [
    *(Knocking(*row) for row in product(_OFFSETS, _BY_LAP, (NO_GAIN, SMALL_GAIN, LARGE_GAIN), (0, 3))),
    *(Knocking(offset, STEADY, NO_GAIN, 4, ceiling=0.7) for offset in _OFFSETS),
]
_TAKING: Final = [Taking(*row) for row in product((1, 2, 3, 4, 6, 8), (True, False), (SURE, 0.8), (HARDLY, 0.15, 0.7))]
_NOISE: Final = {(0.004, 0.001): 1.0, (0.15, 0.01): 0.7, (0.5, 0.05): 0.2, (0.1, 0.2): 0.2}
_PICKING: Final = [Picking(preference, *noise) for preference in range(1, PREFERENCES + 1) for noise in _NOISE]


def _parts_of(level: str, has_stock: bool, threshold: int) -> tuple[Knocking, Taking, Picking]:
    """The closest policy to each level's play, where `club` knocks at `threshold`."""
    if level == "beginner":
        return Knocking(0, STEADY, NO_GAIN, 4), Taking(2, True, 0.8, HARDLY), Picking(HIGH_CARDS, 0.2, 0.02)
    if level == "club":
        taking = Taking(4 if has_stock else 1, True, SURE, HARDLY)
        return Knocking(0, STEADY, SMALL_GAIN, 0), taking, Picking(PROSPECTS, 0.004, 0.001)
    if has_stock:
        return Knocking(0, STEADY, NO_GAIN, 1), Taking(2, True, 0.7, 0.01), Picking(PROSPECTS, 0.02, 0.01)
    knocking = Knocking(USUAL_THRESHOLD - threshold, STEADY, NO_GAIN, 4, ceiling=0.7)
    return knocking, Taking(1, True, 0.9, 0.4), Picking(PROSPECTS, 0.1, 0.2)


@cache
def policy_of(level: str, has_stock: bool, threshold: int) -> Policy:
    """Of a seat that is known to play at this level."""
    if level == "random":
        return Policy(*(tables[-1] for tables in candidates(has_stock)))
    policy = _policy_like(level, has_stock, threshold)
    if level != "club":
        return policy
    knocks, takes = (np.clip(table.round(), NEVER, 1 - NEVER) for table in policy[:2])
    return Policy(knocks, takes, Picking(PROSPECTS, NEVER / 2, NEVER / 2, NEVER).table())


def _policy_like(level: str, has_stock: bool, threshold: int) -> Policy:
    knocking, taking, picking = _parts_of(level, has_stock, threshold)
    return Policy(knocking.table(), taking.table(has_stock), picking.table())


@cache
def candidates(has_stock: bool) -> Policy:
    """The last candidate of each part is that of a player who moves at random."""
    knocks = [knocking.table() for knocking in _KNOCKING]
    takes = [taking.table(has_stock) for taking in _TAKING]
    return Policy(
        np.array([*knocks, np.full_like(knocks[0], 0.15)]),
        np.array([*takes, np.full_like(takes[0], 0.85)]),
        np.array([picking.table() for picking in (*_PICKING, Picking(VALUE, 0, 1))]),
    )


@cache
def priors(has_stock: bool, threshold: int) -> Policy:
    """How common each candidate is, where `club` knocks at `threshold`."""
    knocks = [
        1 / (9 + (threshold + row.offset - USUAL_THRESHOLD) ** 2) * (1e-3 if threshold + row.offset > 31 else 1)
        for row in _KNOCKING
    ]
    knocks = [weight * (3 if row.by_lap == STEADY else 1) for weight, row in zip(knocks, _KNOCKING, strict=True)]
    takes = [(1 if has_stock else 1 / row.least_gain**2) * (4 if row.needless_rate == HARDLY else 1) for row in _TAKING]
    picks = [_NOISE[row.softmax, row.uniform] for row in _PICKING]
    knocking, taking, picking = _parts_of("club", has_stock, threshold)
    return Policy(
        _around_club(knocks, _KNOCKING.index(knocking)),
        _around_club(takes, _TAKING.index(taking)),
        _around_club(picks, _PICKING.index(picking)),
    )


def _around_club(weights: list[float], club: int) -> Floats:
    prior = np.append(np.array(weights) * (1 - LIKE_CLUB - ERRATIC) / np.sum(weights), ERRATIC)
    prior[club] += LIKE_CLUB
    return prior
