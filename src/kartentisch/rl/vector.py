"""Many matches at once behind Gymnasium's vector interface."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from kartentisch.bots.kernels.jit import Array, Record
from kartentisch.core.shuffles import checked_seed
from kartentisch.games import Family, Setup
from kartentisch.rl import thirtyone_batch, zuger_batch
from kartentisch.rl.batch import PLAYERS, Engine
from kartentisch.rl.kernels.matches import LOBBY, MATCH, MOST_CHOICES

Observations = dict[str, Array]

REWARDS: Final = ("match", "deal")
_ENGINES: Final[dict[Family, Callable[[Any], Engine]]] = {
    "thirtyone": thirtyone_batch.engine,
    "zuger": zuger_batch.engine,
}
_INFOS: Final = ("seat", "players", "scores", "rewards", "changes", "fell", "deal_over")


class CardTables(VectorEnv[Observations, Array, Array]):
    """An episode is a match. `setups` differ only in their seats. docs/learning.md describes the rest."""

    def __init__(self, setups: Sequence[Setup], num_envs: int, opponents: Sequence[str], reward: str) -> None:
        self.metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.num_envs = num_envs
        self._lobby = _lobby([setup.seats for setup in setups], opponents, reward)
        self._setup, self._has_expert = setups[0], "expert" in opponents
        engine = self._engine
        self._matches, self._games = np.zeros(num_envs, MATCH), np.zeros(num_envs, engine.game)
        self._rows, self._bits = np.arange(num_envs), 1 << np.arange(engine.actions)
        self._has_begun = False
        self.single_action_space = spaces.Discrete(engine.actions)
        self.single_observation_space = spaces.Dict(
            table=spaces.Box(-1, 1, (engine.table_features,), np.float32),
            moves=spaces.Box(-1, 1, (engine.actions, engine.move_features), np.float32),
            action_mask=spaces.Box(0, 1, (engine.actions,), np.int8),
        )
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

    @cached_property
    def _engine(self) -> Engine:
        return _ENGINES[self._setup.family](self._setup.options)

    @cached_property
    def _players(self) -> tuple[Any, ...]:
        return self._engine.players(self._has_expert)

    def __getstate__(self) -> dict[str, Any]:
        """A copy finds its kernels anew."""
        return {name: value for name, value in vars(self).items() if name not in ("_engine", "_players")}

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        if options:
            raise ValueError(f"reset takes no options, not {options!r}: house rules go to vector_env")
        super().reset(seed=checked_seed(seed))
        self._matches["seed"], self._matches["terminated"] = self.np_random.integers(2**62, size=self.num_envs), True
        self._advice_rng, self._has_begun = np.random.default_rng(self._matches["seed"]), True
        self._play(self._rows)
        return self.observe(), self._infos()

    def step(self, actions: Array) -> tuple[Observations, Array, Array, Array, dict[str, Any]]:
        matches, numbers = self._running(), self._for_each_table(actions, "actions", self._engine.actions)
        movers, legal = matches["seat"].copy(), matches["legal"]
        # The action after a match's end is ignored, as Gymnasium has it.
        is_fine = (legal >> numbers & 1).astype(bool) | matches["terminated"] | matches["truncated"]
        if not is_fine.all():
            table = int(is_fine.argmin())
            allowed = np.flatnonzero(legal[table] & self._bits).tolist()
            raise ValueError(f"action {numbers[table]} is not legal at table {table}; its action_mask has {allowed}")
        self._play(numbers)
        ends = matches["terminated"].copy(), matches["truncated"].copy()
        return self.observe(), matches["rewards"][self._rows, movers], *ends, self._infos()

    def observe(self, seats: Array | None = None) -> Observations:
        """What the seats to move see, or these seats. One that is not to move can only wait."""
        engine, matches = self._engine, self._running()
        seen_by, legal = matches["seat"].copy(), matches["legal"].copy()
        if seats is not None:
            seen_by = self._for_each_table(seats, "seats", matches["seats"])
            legal[seen_by != matches["seat"]] = engine.wait
        table = np.zeros((self.num_envs, engine.table_features), np.float32)
        moves = np.zeros((self.num_envs, engine.actions, engine.move_features), np.float32)
        engine.kernels.observe(*engine.rules, self._players[-1], matches, self._games, seen_by, legal, table, moves)
        return {"table": table, "moves": moves, "action_mask": (legal[:, None] & self._bits > 0).view(np.int8)}

    def state(self) -> Array:
        """Features of the cards that the seats to move cannot see. For a critic, never for a player."""
        engine, states = self._engine, np.zeros((self.num_envs, self._engine.state_features), np.float32)
        engine.kernels.reveal(*engine.rules, self._players[-1], self._running(), self._games, states)
        return states

    def actions_of(self, player: str) -> Array:
        """What a built-in player would do in the seats to move."""
        engine, actions, number = self._engine, np.empty(self.num_envs, np.int64), _number_of(player, PLAYERS[1:]) + 1
        if player == "expert" and not self._has_expert:
            self._has_expert, self._players = True, engine.players(True)
        # With randomness of its own, so that asking changes nothing in the matches.
        matches = self._running().copy()
        matches["seed"] = self._advice_rng.integers(2**62, size=self.num_envs)
        engine.kernels.advise(*engine.rules, *self._players, number, matches, self._games, actions)
        return actions

    def _play(self, actions: Array) -> None:
        engine = self._engine
        engine.kernels.step(*engine.rules, *self._players, self._lobby, self._matches, self._games, actions)

    def _running(self) -> Array:
        if not self._has_begun:
            raise RuntimeError("no match has begun: call reset first")
        return self._matches

    def _infos(self) -> dict[str, Any]:
        return {name: self._matches[name].copy() for name in _INFOS}

    def _for_each_table(self, given: object, name: str, limit: int | Array) -> Array:
        numbers = np.asarray(given)
        if numbers.shape != (self.num_envs,) or numbers.dtype.kind not in "iu":
            found = f"{numbers.dtype} of shape {numbers.shape}"
            raise ValueError(f"{name} must be {self.num_envs} whole numbers, one for each table, not {found}")
        if not (is_fine := (numbers >= 0) & (numbers < limit)).all():
            table = int(is_fine.argmin())
            most = np.broadcast_to(limit, self.num_envs)[table] - 1
            raise ValueError(f"{name} must be from 0 to {most}, not {numbers[table]} at table {table}")
        return numbers.astype(np.int64)


def _lobby(seats: Sequence[int], opponents: Sequence[str], reward: str) -> Record:
    if reward not in REWARDS:
        raise ValueError(f"reward must be 'match' or 'deal', not {reward!r}")
    lobby: Record = np.zeros(1, LOBBY)[0]
    lobby["rewards_deals"] = reward == "deal"
    for name, choices in ("seat", seats), ("opponent", [_number_of(player, PLAYERS) for player in opponents]):
        if not 0 < len(choices) <= MOST_CHOICES:
            raise ValueError(f"{name}s must list 1 to {MOST_CHOICES} choices, not {len(choices)}")
        lobby[f"{name}s"][: len(choices)], lobby[f"{name}_choices"] = choices, len(choices)
    return lobby


def _number_of(player: str, players: Sequence[str]) -> int:
    if player not in players:
        raise ValueError(f"there is no built-in player {player!r}; there are {', '.join(players)}")
    return players.index(player)
