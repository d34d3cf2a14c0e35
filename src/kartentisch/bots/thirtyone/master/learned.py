"""`expert`'s nets as the kernels' records."""

from functools import cache

import numpy as np

from kartentisch.bots import nets
from kartentisch.bots.forecasts import for_company
from kartentisch.bots.kernels.jit import Record
from kartentisch.bots.kernels.nets import record_of
from kartentisch.bots.thirtyone import expert
from kartentisch.bots.thirtyone.expert import coaching, player
from kartentisch.bots.thirtyone.master.kernels.expert import NET, WORK
from kartentisch.games.thirtyone.options import ThirtyOneOptions

_COMPANIES = 4  # the share of experts among the others is rounded to so many steps


def policy(options: ThirtyOneOptions, places: int) -> Record:
    return _policy(player.policy_file(options, places))


@cache
def _policy(file: str) -> Record:
    return record_of(nets.load(expert.__name__, file), NET)


def forecast(experts: float) -> Record:
    """Of the chance to pay or score, for a seat that goes on as `expert`, where this share of the others do too."""
    return _forecast(round(experts * _COMPANIES))


@cache
def _forecast(step: int) -> Record:
    net = for_company(coaching.forecaster(), {"expert": step / _COMPANIES, "varied": 1 - step / _COMPANIES})
    return record_of(net._replace(output=nets.Layer(net.output.biases[:1], net.output.weights[:1])), NET)


def working_space() -> Record:
    """Each search needs its own, since searches run side by side."""
    return np.zeros(1, WORK)[0]
