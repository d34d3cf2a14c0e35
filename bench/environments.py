"""Steps of random play with observations: OpenSpiel's `rl_environment`, and our batched environments."""

import random
from functools import cache

import numpy as np
from open_spiel.python import rl_environment

from kartentisch import rl

TABLES = 256


def open_spiel_steps(steps: int, seed: int) -> int:
    env, rng = rl_environment.Environment("oh_hell"), random.Random(seed)
    env.seed(seed)
    now = env.reset()
    for _ in range(steps):
        legal = now.observations["legal_actions"][now.observations["current_player"]] if not now.last() else [0]
        now = env.step([rng.choice(legal)])
    return steps


@cache
def _env(game: str, seats: int):
    return rl.vector_env(f"{game}_v1", TABLES, seats=seats, opponents="self")


def batched_steps(steps: int, seed: int, *, game: str, seats: int) -> int:
    """Every seat is the caller's, so that a step is one move, as it is for the peer."""
    env, rng = _env(game, seats), np.random.default_rng(seed)
    seen, _ = env.reset(seed=seed)
    for _ in range(steps // TABLES):
        seen, *_ = env.step((rng.random(seen["action_mask"].shape, np.float32) + seen["action_mask"]).argmax(axis=1))
    return steps // TABLES * TABLES
