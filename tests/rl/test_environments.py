from dataclasses import replace
from hashlib import sha256

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from kartentisch import IllegalAction, rl
from kartentisch.games import GAMES

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo")


def short(game, seats=3, **arguments):
    options = {"target": 10} if game.startswith("zuger") else {"target": 2, "lives": 1}
    return rl.env(f"{game}_v0", seats, options=options, **{"max_moves": 300} | arguments)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("game", GAMES)
def test_pettingzoos_own_tests(game, seats):
    api_test(short(game, seats), num_cycles=120)
    seed_test(lambda: short(game, seats), num_cycles=40)


@pytest.mark.parametrize(
    ("game", "count", "digest"), [("pulko", 2710, "bff92e15298f"), ("zuger", 1003, "779469a069a6")]
)
def test_action_numbers_are_fixed(game, count, digest):
    actions = rl.env(f"{game}_v0").actions
    assert (len(actions), sha256("\n".join(actions).encode()).hexdigest()[:12]) == (count, digest)


@pytest.mark.parametrize("game", GAMES)
def test_no_observation_or_mask_reveals_a_hidden_card(game):
    def observations(swap_hands):
        env = short(game)
        env.reset(seed=3)
        position = env.unwrapped._position
        if swap_hands:
            hands = position.deal.hands
            swapped = position.deal._replace(hands=(hands[1], hands[0], hands[2]))
            env.unwrapped._position = replace(position, deal=swapped)
        return {agent: np.concatenate(list(env.observe(agent).values())).tobytes() for agent in env.agents}

    real, changed = observations(False), observations(True)
    assert changed["seat_2"] == real["seat_2"]
    assert changed["seat_1"] != real["seat_1"]


def test_only_the_seat_to_move_has_a_mask_and_the_winner_is_rewarded():
    env, rewards = short("schwimmen", max_moves=10_000, render_mode="ansi"), {}
    env.reset(seed=1)
    assert [env.observe(agent)["action_mask"].sum() for agent in env.agents] == [2, 0, 0]
    assert env.render().startswith("deal 1")
    with pytest.raises(IllegalAction):
        env.step(env.actions.index("knock"))
    for agent in env.agents:
        env.action_space(agent).seed(1)
    for agent in env.agent_iter():
        observation, rewards[agent], done, _, _ = env.last()
        env.step(None if done else env.action_space(agent).sample(observation["action_mask"]))
    assert sorted(rewards.values()) == pytest.approx([-1 / 3, -1 / 3, 2 / 3])


def test_an_unknown_environment_is_named():
    with pytest.raises(ValueError, match=r"zuger_v1 is made by rl\.vector_env"):
        rl.env("zuger_v1")
    with pytest.raises(ValueError, match="no environment 'zuger'; there are schwimmen_v0"):
        rl.env("zuger")
