"""The value function: the chance to win the match from a standing, between equal players.

It models each seat as losing lives, or gaining strokes, in an independent Bernoulli process. That is exact when one
seat pays or scores in each deal, and it needs no table of all standings.
"""

from functools import cache, lru_cache
from typing import Final

import numpy as np

from kartentisch.bots.kernels.jit import Floats
from kartentisch.bots.thirtyone.expert.observing import steps_of
from kartentisch.games.thirtyone.options import ThirtyOneOptions

RATE: Final = 1 / 32  # the chance of a step in each moment
MOMENTS: Final = 5000  # enough for 99 strokes


def match_chance(options: ThirtyOneOptions, scores: tuple[int, ...], seat: int, *, time_up: bool = False) -> float:
    if time_up or (options.scoring == "strokes" and max(scores) >= options.target):
        return (scores[seat] == max(scores)) / scores.count(max(scores))
    steps = [steps_of(options, score) for score in scores]
    own = steps.pop(seat)
    return _win_chance(own, tuple(sorted(filter(None, steps))), options.scoring == "strokes") if own else 0.0


@lru_cache(maxsize=8192)
def _win_chance(own: int, others: tuple[int, ...], first_wins: bool) -> float:
    chances = last_step(own)
    for steps in others:
        chances = chances * (1 - _is_earlier(steps) if first_wins else _is_earlier(steps))
    return float(chances.sum())


@cache
def _is_earlier(steps: int) -> Floats:
    """For each moment, the chance that the last of `steps` came before it. The moment itself counts half."""
    return np.cumsum(last_step(steps)) - last_step(steps) / 2


@cache
def last_step(steps: int) -> Floats:
    """For each moment, the chance that the last of `steps` is taken in it: the negative binomial distribution."""
    chances, chance = np.zeros(MOMENTS), RATE**steps
    for moment in range(steps, MOMENTS):
        chances[moment] = chance
        chance *= (1 - RATE) * moment / (moment - steps + 1)
    return chances
