"""The batched environment's interface. `test_lockstep.py` has its rules."""

import copy
import hashlib
import pickle
import random

import numpy as np
import pytest
from gymnasium.wrappers.vector import RecordEpisodeStatistics

from kartentisch import Match, bot, rl
from kartentisch.bots.thirtyone.master.value_function import match_chance
from kartentisch.games import GAMES
from tests.rules.prepared import random_move, random_options

SHORT = {
    "schwimmen_v1": {"lives": 1},
    "pulko_v1": {"target": 2},
    "31er-jass_v1": {"lives": 1},
    "zuger_v1": {"target": 20},
}


def returns(env, player, seed=0):
    """Of each table's first match."""
    env.reset(seed=seed)
    totals, running = np.zeros(env.num_envs), np.ones(env.num_envs, bool)
    while running.any():
        _, rewards, over, cut, _ = env.step(env.actions_of(player))
        totals += rewards * running
        running &= ~(over | cut)
    return totals


@pytest.mark.parametrize("name", SHORT)
def test_gymnasiums_own_wrapper_counts_the_episodes(name):
    plain = rl.vector_env(name, 16, seats=(2, 3, 4), options=SHORT[name], opponents=rl.PLAYERS[1:])
    env, found = RecordEpisodeStatistics(plain), []
    seen, _ = env.reset(seed=1)
    env.action_space.seed(1)
    while len(found) < 40:
        assert env.observation_space.contains(seen)
        seen, _, over, _, infos = env.step(
            np.array([env.single_action_space.sample(row) for row in seen["action_mask"]])
        )
        for table in np.flatnonzero(over):
            scores = infos["scores"][table][infos["players"][table] >= 0]
            share = (scores[0] == scores.max()) / (scores == scores.max()).sum()
            found.append(len(scores))
            assert infos["episode"]["r"][table] == pytest.approx(share - 1 / len(scores), abs=1e-6)
    assert set(found) == {2, 3, 4}


@pytest.mark.parametrize("name", SHORT)
def test_a_seed_decides_all_and_both_rewards_add_up_to_the_same(name):
    by_match, by_deal = (rl.vector_env(name, 50, options=SHORT[name], reward=reward) for reward in ("match", "deal"))
    first = returns(by_match, "beginner")
    assert returns(by_deal, "beginner") == pytest.approx(first, abs=1e-5)
    assert list(returns(by_match, "beginner")) == list(first) != list(returns(by_match, "beginner", seed=1))


@pytest.mark.parametrize("game", ["schwimmen", "pulko"])
def test_a_deals_reward_is_the_change_in_the_chance_to_win(game):
    env, options = rl.vector_env(f"{game}_v1", 1, seats=4, opponents="self", reward="deal"), GAMES[game].options(None)
    env.reset(seed=0)
    chances, over = np.full(4, 0.25), [False]
    while not over[0]:
        _, _, over, _, infos = env.step(env.actions_of("club"))
        chances += infos["rewards"][0, :4]
        scores = tuple(infos["scores"][0, :4].tolist())
        assert chances == pytest.approx([match_chance(options, scores, seat) for seat in range(4)], abs=0.01)


@pytest.mark.parametrize("name", SHORT)
def test_each_built_in_level_beats_the_one_below(name):
    for better, worse in ("beginner", "random"), ("club", "beginner"), ("expert", "club"):
        assert returns(rl.vector_env(name, 1500, seats=2, options=SHORT[name], opponents=worse), better).mean() > 0.01


def highest_actions(env, before_each=lambda: None):
    """The observations of thirty steps."""
    seen = [env.observe()]
    for _ in range(30):
        before_each()
        seen.append(env.step((seen[-1]["action_mask"] * np.arange(1, env.single_action_space.n + 1)).argmax(1))[0])
    return [each["table"].tobytes() for each in seen]


@pytest.mark.parametrize("name", SHORT)
def test_asking_a_built_in_player_changes_no_match(name):
    plain, asked = (rl.vector_env(name, 8, opponents=rl.PLAYERS) for _ in range(2))
    plain.reset(seed=3)
    asked.reset(seed=np.int64(3))
    assert highest_actions(asked, lambda: list(map(asked.actions_of, rl.PLAYERS[1:]))) == highest_actions(plain)
    assert len({asked.actions_of("random").tobytes() for _ in range(5)}) > 1


@pytest.mark.parametrize("name", SHORT)
def test_a_copy_plays_on_alike_and_by_itself(name):
    env = rl.vector_env(name, 8, opponents=("expert", "varied"))
    env.reset(seed=3)
    copied, loaded = copy.deepcopy(env), pickle.loads(pickle.dumps(env))
    assert highest_actions(copied) == highest_actions(env) == highest_actions(loaded)


def test_a_deal_that_nobody_ends_is_cut_off():
    env = rl.vector_env("schwimmen_v1", 1, seats=2, options={"empty_stock": "reshuffle"}, opponents="self")
    env.reset(seed=0)
    cuts = [env.step(np.array([10]))[3][0] for _ in range(103)]
    assert cuts.index(True) == 100 and sum(cuts) == 1


@pytest.mark.parametrize(
    ("actions", "says"),
    [
        ([10, 12], r"action 12 is not legal at table 1; its action_mask has \["),
        ([10, 13], "from 0 to 12, not 13 at table 1"),
        ([-1, 10], "not -1 at table 0"),
        ([10], "2 whole numbers"),
        ([10.0, 10.0], "not float64"),
        ("push", "2 whole numbers"),
    ],
)
def test_a_bad_action_is_named_and_no_table_moves(actions, says):
    env = rl.vector_env("schwimmen_v1", 2)
    before, _ = env.reset(seed=0)
    with pytest.raises(ValueError, match=says):
        env.step(actions)
    assert all((env.observe()[name] == before[name]).all() for name in before)


@pytest.mark.parametrize(
    ("name", "arguments", "says"),
    [
        ("zuger_v0", {}, "zuger_v0 is made by rl.env"),
        ("zuger_v1", {"num_envs": 0}, "num_envs"),
        ("zuger_v1", {"seats": (3, 5)}, "5"),
        ("zuger_v1", {"seats": ()}, "seats must list"),
        ("zuger_v1", {"opponents": "master"}, "no built-in player 'master'"),
        ("zuger_v1", {"seats": {2, 3}}, "in a list, not in a set"),
        ("zuger_v1", {"opponents": {"club": 9, "expert": 1}}, "in a list, not in a dict"),
        ("zuger_v1", {"opponents": []}, "opponents must list"),
        ("zuger_v1", {"options": {"bargaining": True}}, "no bargaining"),
        ("pulko_v1", {"reward": "points"}, "'match' or 'deal'"),
    ],
)
def test_bad_arguments_are_named(name, arguments, says):
    with pytest.raises(ValueError, match=says):
        rl.vector_env(name, **{"num_envs": 2} | arguments)


def test_nothing_is_played_before_a_reset():
    with pytest.raises(RuntimeError, match="call reset"):
        rl.vector_env("pulko_v1", 1).step(np.array([0]))


def test_an_offer_can_be_declined_by_number_and_a_wrong_number_is_named():
    match, club = Match("zuger", 2, seed=1), bot("club")
    while not (view := match.view(match.turn)).offer:
        match.play(club.choose(view))
    assert np.flatnonzero(rl.observe(view)["action_mask"]).tolist() == [13]
    assert rl.move(view, np.int64(13)) == "decline"
    for number in (0, 13.0, "13", np.array([13])):
        with pytest.raises(ValueError, match=r"the action_mask has \[13\]"):
            rl.move(view, number)
    with pytest.raises(ValueError, match="not to move"):
        rl.observe(match.view(None))


@pytest.mark.parametrize(
    ("games", "digest"),
    [(("schwimmen", "pulko", "31er-jass"), "a74ee74a1d1f8e3f"), (("zuger", "zuger-fabrik"), "4422230cd98d52af")],
)
def test_version_1_never_changes(games, digest):
    rng, seen = random.Random(0), hashlib.sha256()
    for seed in range(12):
        game, seats = games[seed % len(games)], 2 + seed // 4
        match = Match(game, seats, options=random_options(game, seats, rng), seed=seed)
        for _ in range(60):
            if match.turn is not None:
                for part in rl.observe(match.view(match.turn)).values():
                    seen.update(np.rint(part * 997.0).astype("<i2").tobytes())
                match.play(random_move(match.legal, rng))
    assert seen.hexdigest()[:16] == digest
