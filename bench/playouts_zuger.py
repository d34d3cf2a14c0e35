"""Zuger's playouts for three, and OpenSpiel's C++ rollouts of Oh Hell with 3 × 12 cards. Each returns its moves."""

import random
from functools import cache

import numpy as np

from kartentisch.bots.zuger.master.batches import MASTER_POLICY, extras_of, play_out, set_tables
from kartentisch.bots.zuger.master.kernels.rollout_policy import RANDOM_POLICY
from kartentisch.bots.zuger.master.kernels.tricks import PLACES
from kartentisch.games.zuger.options import ZUGER
from kartentisch.games.zuger.ranking import HAND_SIZE, PACK

MOVES_IN_A_DEAL = len(PACK)
DEALS = 1000


@cache
def _deals():
    order = np.random.default_rng(0).random((DEALS, len(PACK))).argsort(axis=1)
    hands, everybody = (1 << order).reshape(DEALS, PLACES, HAND_SIZE).sum(axis=2), np.ones(PLACES, bool)
    return set_tables(ZUGER, hands, range(PLACES), extras_of(ZUGER, hands, everybody, everybody))


def playouts(moves: int, seed: int, *, guided: bool = False) -> int:
    """From the first lead to the last trick: at random as the peer's are, or `guided` by a net as in a search."""
    rng, tables, made = np.random.default_rng(seed), _deals(), 0
    tables["policy"] = MASTER_POLICY if guided else RANDOM_POLICY
    while made < moves:
        tables["seed"] = rng.integers(2**60, size=DEALS)
        play_out(tables)
        made += DEALS * MOVES_IN_A_DEAL
    return made


def open_spiel_rollouts(moves: int, seed: int) -> int:
    """Python cannot call the evaluator, so a search of one simulation does: it evaluates its root, and no more."""
    import pyspiel

    game = pyspiel.load_game("oh_hell", {"players": PLACES, "num_cards_per_suit": 10, "num_tricks_fixed": HAND_SIZE})
    rng, state = random.Random(seed), game.new_initial_state()
    while len(state.history()) < game.max_game_length() - MOVES_IN_A_DEAL:
        state.apply_action(rng.choice(state.legal_actions()))
    rollouts = max(moves // MOVES_IN_A_DEAL, 1)
    evaluator = pyspiel.RandomRolloutEvaluator(rollouts, seed)
    pyspiel.MCTSBot(game, evaluator, 1.0, 1, 100, False, seed, False).mcts_search(state)
    return rollouts * MOVES_IN_A_DEAL
