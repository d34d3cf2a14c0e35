"""PettingZoo environments: `env("zuger_v0", seats=3)`. They need the extra `rl`."""

from collections.abc import Mapping
from typing import Any

try:
    from pettingzoo import AECEnv
except ImportError as error:
    raise ImportError("kartentisch.rl needs PettingZoo: install kartentisch with the extra 'rl'") from error
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from kartentisch.games import GAMES, Setup
from kartentisch.rl.environment import CardTable

__all__ = ["env"]

_GAME_OF = {f"{game}_v0": game for game in GAMES}


def env(
    name: str,
    seats: int = 3,
    *,
    options: Mapping[str, object] | None = None,
    max_moves: int = 10_000,
    render_mode: str | None = None,
) -> AECEnv[str, Any, int]:
    """A whole match as an episode. `name` is a game and a version, such as `schwimmen_v0`."""
    if name not in _GAME_OF:
        raise ValueError(f"there is no environment {name!r}; there are {', '.join(_GAME_OF)}")
    return OrderEnforcingWrapper(CardTable(name, Setup.checked(_GAME_OF[name], seats, options), max_moves, render_mode))
