"""Sets the kernels up for matches of the 31 games."""

from functools import cache, partial
from typing import Any, Final

import numpy as np

from kartentisch.bots.kernels.jit import Record
from kartentisch.bots.kernels.nets import record_of
from kartentisch.bots.thirtyone.expert import features
from kartentisch.bots.thirtyone.expert.observing import steps_of
from kartentisch.bots.thirtyone.master import candidates, learned
from kartentisch.bots.thirtyone.master.encoding import rules_for
from kartentisch.bots.thirtyone.master.kernels.expert import NET
from kartentisch.bots.thirtyone.master.value_function import last_step
from kartentisch.games.thirtyone.options import ThirtyOneOptions
from kartentisch.rl.batch import Engine
from kartentisch.rl.kernels import thirtyone as kernels

VARIED_PLAYERS: Final = 200


def engine(options: ThirtyOneOptions) -> Engine:
    return Engine(
        game=kernels.GAME,
        actions=features.ACTIONS,
        wait=kernels.WAIT,
        table_features=features.TABLE_FEATURES,
        move_features=features.MOVE_FEATURES,
        state_features=kernels.STATE_FEATURES,
        rules=(rules_for(options), _house(options)),
        players=partial(_players, options),
        kernels=kernels,
    )


def _house(options: ThirtyOneOptions) -> Record:
    house: Record = np.zeros(1, kernels.HOUSE)[0]
    house["first_score"] = options.lives if options.scoring == "lives" else 0
    house["fewest_lives"], house["target"] = options.fewest_lives, options.target
    house["dealer_choice"] = options.dealer_choice and options.exchange == "middle"
    most = steps_of(options, int(house["first_score"]))
    # The moments are closer together at first, where the chances of few steps change quickly.
    end = np.searchsorted(last_step(most).cumsum(), 0.999)
    edges = (np.linspace(0, 1, kernels.MOMENTS, endpoint=False) ** 2 * end).astype(int) + np.arange(kernels.MOMENTS)
    house["is_earlier"][0] = 1
    for steps in range(1, most + 1):
        house["last_step"][steps] = chances = np.add.reduceat(last_step(steps), edges)
        house["is_earlier"][steps] = chances.cumsum() - chances / 2
    return house


def _players(options: ThirtyOneOptions, with_expert: bool) -> tuple[Any, ...]:
    experts = tuple(learned.policy(options, places) if with_expert else record_of((), NET) for places in (2, 3))
    return _policies(options.exchange == "stock"), experts, learned.working_space()


@cache
def _policies(has_stock: bool) -> kernels.Policies:
    """The varied players are drawn as `master` expects strangers to be."""
    rng, usual = np.random.default_rng(0), candidates.USUAL_THRESHOLD
    levels = [candidates.policy_of(level, has_stock, usual) for level in ("beginner", "club")]
    parts = zip(*levels, candidates.candidates(has_stock), candidates.priors(has_stock, usual), strict=True)
    knocks, takes, picks = (
        np.array([beginner, club, *rng.choice(tables, VARIED_PLAYERS, p=prior)])
        for beginner, club, tables, prior in parts
    )
    return knocks, takes, picks
