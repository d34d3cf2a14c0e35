"""Environments for reinforcement learning. They need the extra `rl`.

`env("zuger_v0")` is one match for PettingZoo, on the readable rules. `vector_env("zuger_v1", 1024)` is many at once for
Gymnasium, on the kernels; `observe` and `move` then seat what has learned there.
"""

import operator
from collections.abc import Mapping, Sequence, Set
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

try:
    from pettingzoo import AECEnv
except ImportError as error:
    raise ImportError("kartentisch.rl needs PettingZoo: install kartentisch with the extra 'rl'") from error
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from kartentisch.bots import family_of
from kartentisch.core.actions import Action
from kartentisch.games import GAMES, Setup, View
from kartentisch.rl.batch import PLAYERS
from kartentisch.rl.environment import CardTable

if TYPE_CHECKING:
    from kartentisch.rl.vector import CardTables

__all__ = ["PLAYERS", "env", "move", "observe", "vector_env"]

_MADE_BY = {"v0": "env", "v1": "vector_env"}


def env(
    name: str,
    seats: int = 3,
    *,
    options: Mapping[str, object] | None = None,
    max_moves: int = 10_000,
    render_mode: str | None = None,
) -> AECEnv[str, Any, int]:
    """A whole match as an episode. `name` is a game and a version, such as `schwimmen_v0`."""
    setup = Setup.checked(_game_of(name, "v0"), seats, options)
    return OrderEnforcingWrapper(CardTable(name, setup, max_moves, render_mode))


def vector_env(
    name: str,
    num_envs: int,
    *,
    seats: int | Sequence[int] = 3,
    options: Mapping[str, object] | None = None,
    opponents: str | Sequence[str] = "club",
    reward: str = "match",
) -> "CardTables":
    """`num_envs` matches at once. `name` is a game and a version, such as `schwimmen_v1`.

    Where `seats` or `opponents` lists several, each match draws its number of seats, and each of its opponents.
    """
    # Here, so that `env` loads no Numba.
    from kartentisch.rl.vector import CardTables

    game = _game_of(name, "v1")
    if not isinstance(num_envs, int | np.integer) or isinstance(num_envs, bool) or num_envs < 1:
        raise ValueError(f"num_envs must be a whole number above 0, not {num_envs!r}")
    setups = [Setup.checked(game, count, options) for count in _choices(seats)]
    if options and options.get("bargaining"):
        raise ValueError("the batched environment has no bargaining: leave that option out")
    return CardTables(setups, int(num_envs), _choices(opponents), reward)


def observe(view: View) -> dict[str, NDArray[Any]]:
    """The view of the seat to move, as one table of `vector_env` shows it."""
    family = family_of(view)
    _check_turn(view)
    table, rows = family.observe(view)
    moves = np.zeros((family.actions, len(next(iter(rows.values())))), np.float32)
    moves[list(rows)] = list(rows.values())
    mask = np.isin(range(family.actions), list(rows)).astype(np.int8)
    return {"table": np.array(table, np.float32), "moves": moves, "action_mask": mask}


def move(view: View, number: int) -> Action:
    """The move that an action number of `vector_env` stands for in this view."""
    family = family_of(view)
    _check_turn(view)
    actions = family.numbered(view)
    try:
        index = operator.index(number)
    except TypeError:
        raise ValueError(
            f"an action must be one whole number, not {number!r}; the action_mask has {list(actions)}"
        ) from None
    if index not in actions:
        raise ValueError(f"action {index} is not legal here; the action_mask has {list(actions)}")
    return actions[index]


def _check_turn(view: View) -> None:
    if not view.legal:
        raise ValueError("the view has no legal action: its seat is not to move")


def _choices(given: Any) -> list[Any]:
    if isinstance(given, Set | Mapping):
        raise ValueError(f"several choices must be in a list, not in a {type(given).__name__}: {given!r}")
    return list(given) if np.iterable(given) and not isinstance(given, str) else [given]


def _game_of(name: str, version: str) -> str:
    games = {f"{game}_{version}": game for game in GAMES}
    if name not in games:
        game, _, asked = str(name).rpartition("_")
        if game in GAMES and asked in _MADE_BY:
            raise ValueError(f"{name} is made by rl.{_MADE_BY[asked]}, and this function makes {game}_{version}")
        raise ValueError(f"there is no environment {name!r}; there are {', '.join(games)}")
    return games[name]
