"""Many of `kartentisch.rl`'s batched environments, stepped as one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch
from torch import Tensor

from kartentisch import rl
from training.models import PRODUCTS

Step = dict[str, Tensor]


@dataclass(frozen=True)
class Group:
    """So many tables of one kind. Those with a `name` have a line on the learning curve."""

    count: int
    game: str
    seats: int | Sequence[int]
    opponents: str | Sequence[str]
    options: Mapping[str, object] = field(default_factory=dict)
    name: str = ""


class Tables:
    """`now` has the latest observations and infos, and `ended`: whether a match was over with them."""

    def __init__(self, groups: Sequence[Group], seed: int) -> None:
        self.groups = groups
        self.envs = [
            rl.vector_env(
                f"{g.game}_v1", g.count, seats=g.seats, options=g.options, opponents=g.opponents, reward="deal"
            )
            for g in groups
        ]
        self.group_of = torch.repeat_interleave(torch.tensor([group.count for group in groups]))
        self._edges = np.cumsum([group.count for group in groups])[:-1]
        seeds = np.random.default_rng(seed).integers(2**31, size=len(groups)).tolist()
        started = [env.reset(seed=own) for env, own in zip(self.envs, seeds, strict=True)]
        self.now = _joined([seen | infos | {"ended": infos["deal_over"]} for seen, infos in started])

    def step(self, actions: Tensor) -> Step:
        steps = [env.step(own) for env, own in zip(self.envs, self._split(actions), strict=True)]
        self.now = _joined([seen | infos | {"ended": over | cut} for seen, _, over, cut, infos in steps])
        return self.now

    def state(self) -> Tensor:
        return _features([env.state() for env in self.envs])

    def actions_of(self, players: Sequence[str]) -> Tensor:
        """`players` has one for each group."""
        return torch.from_numpy(np.concatenate([env.actions_of(p) for env, p in zip(self.envs, players, strict=True)]))

    def observe(self, seats: Tensor) -> Step:
        return _joined([env.observe(own) for env, own in zip(self.envs, self._split(seats), strict=True)])

    def _split(self, numbers: Tensor) -> list[Any]:
        return np.split(numbers.numpy(), self._edges)


def _joined(parts: list[dict[str, Any]]) -> Step:
    columns = {name: [part[name] for part in parts] for name in parts[0]}
    return {
        name: _features(column) if name in ("table", "moves") else torch.from_numpy(np.concatenate(column))
        for name, column in columns.items()
    }


def _features(parts: list[Any]) -> Tensor:
    return torch.cat([torch.from_numpy(part).to(PRODUCTS) for part in parts])


def player_shares(step: Step) -> Tensor:
    """By table, the share of the seats after seat 0 that each kind of player has."""
    others = step["players"][:, 1:].long()
    counts = torch.zeros(len(others), 1 + len(rl.PLAYERS)).scatter_add_(1, others + 1, torch.ones(others.shape))[:, 1:]
    return counts / counts.sum(1, keepdim=True)
