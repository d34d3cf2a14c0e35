"""Random play through `Match`, and through the `GameSim` loop of jass-kit. Each returns its number of moves."""

import random

import numpy as np
from jass.agents.agent_random_schieber import AgentRandomSchieber
from jass.game.game_sim import GameSim
from jass.game.game_util import deal_random_hand
from jass.game.rule_schieber import RuleSchieber

from kartentisch import Match


def through_match(game: str, seats: int, moves: int, seed: int) -> int:
    rng, made = random.Random(seed), 0
    options = {"bargaining": False} if game == "zuger" else None
    while made < moves:
        match = Match(game, seats, options=options, seed=rng.getrandbits(32))
        while match.turn is not None and made < moves:
            match.play(rng.choice(match.legal))
            made += 1
    return made


def through_jass_kit(moves: int, seed: int) -> int:
    """The peer's quickest loop: valid cards straight from the state, and Python's own random choice."""
    rng, made, rule = random.Random(seed), 0, RuleSchieber()
    np.random.seed(seed)
    while made < moves:
        game = GameSim(rule)
        game.init_from_cards(deal_random_hand(), dealer=0)
        game.action_trump(rng.randrange(6))
        made += 1
        while not game.is_done():
            game.action_play_card(rng.choice(np.flatnonzero(rule.get_valid_cards_from_state(game.state))))
            made += 1
    return made


def through_jass_kits_agent(moves: int, seed: int) -> int:
    """The loop of the peer's own arena: an observation for its random agent before each card."""
    agent, made = AgentRandomSchieber(), 0
    np.random.seed(seed)
    while made < moves:
        game = GameSim(RuleSchieber())
        game.init_from_cards(deal_random_hand(), dealer=0)
        game.action_trump(made % 6)
        made += 1
        while not game.is_done():
            game.action_play_card(agent.action_play_card(game.get_observation()))
            made += 1
    return made
