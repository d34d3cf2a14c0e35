"""The small nets that play the cards in `master`'s rollouts at Zuger. Some imitate a player, and its own practises."""

import random
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from kartentisch import bot
from kartentisch.bots.kernels.jit import Array
from kartentisch.bots.zuger.master.batches import MASTER_POLICY, NETS, policy_nets
from kartentisch.bots.zuger.master.kernels.features import ROWS
from kartentisch.bots.zuger.master.kernels.intrinsics import LANES
from kartentisch.bots.zuger.master.kernels.rollout_policy import SCORE_UNIT
from kartentisch.games.zuger.ranking import HAND_SIZE
from training.models import ILLEGAL
from training.zuger_decisions import Decisions, tried_out, watched
from training.zuger_players import MODELS

STEPS = 100  # in a round
RATE = 0.02
BATCH = 1024
DEALS_A_STEP = 256


class RolloutNets(nn.Module):
    """`kernels.rollout_policy`'s nets for these names. Each is the sum of a shared part and its own."""

    def __init__(self, names: list[str], start: str | None = None) -> None:
        super().__init__()
        self.names = names
        first = (
            torch.from_numpy(policy_nets()[NETS.index(start)] / SCORE_UNIT) if start else 0.1 * torch.randn(ROWS, LANES)
        )
        self.shared, self.own = nn.Parameter(first.float()), nn.Parameter(torch.zeros(len(names), ROWS, LANES))

    def log_chances(self, found: Decisions, nets: Tensor) -> Tensor:
        """`nets` has the index in `names` for each decision."""
        rows, firsts = (self.shared + self.own).flatten(0, 1), (nets * ROWS).int()[:, None]
        is_legal = torch.arange(HAND_SIZE) < torch.from_numpy(found.counts)[:, None]
        owners = is_legal.nonzero()[:, 0]
        states = nn.functional.embedding_bag(torch.from_numpy(found.states) + firsts, rows, mode="sum")
        cards = nn.functional.embedding_bag(torch.from_numpy(found.cards)[is_legal] + firsts[owners], rows, mode="sum")
        scores = (states.index_select(0, owners) + cards).relu() @ torch.tensor([1.0, -1.0] * (LANES // 2))
        return torch.full(is_legal.shape, ILLEGAL).masked_scatter(is_legal, scores).log_softmax(1)

    def rounded(self) -> Array:
        return ((self.shared + self.own) * SCORE_UNIT).round().short().numpy(force=True)

    def save(self, path: Path) -> None:
        """The file's other nets stay."""
        with np.load(path) as stored:
            nets = dict(stored) | dict(zip(self.names, self.rounded(), strict=True))
        np.savez_compressed(path, **nets)
        policy_nets.cache_clear()


class _Learner:
    def __init__(self, net: RolloutNets, rounds: int, decay: float, seed: int) -> None:
        self.net, self.rounds, self._rng = net, rounds, np.random.default_rng(seed)
        # The losses are sums, and beside them this `eps` keeps rows that are seldom used from moving much.
        self._optimiser = torch.optim.AdamW(net.parameters(), eps=0.01, weight_decay=decay, fused=True)
        self.parts = {"net": net, "optimiser": self._optimiser}

    def _step(self, loss: Tensor, done: float) -> None:
        self._optimiser.param_groups[0]["lr"] = RATE / 2 * (1 - done)
        loss.backward()
        self._optimiser.step()
        self._optimiser.zero_grad()


class Imitation(_Learner):
    """A net for each of `models`. The net `common`, if there is one, imitates them all."""

    def __init__(
        self, models: Mapping[str, Callable[[random.Random], Any]], net: RolloutNets, deals: int, seed: int
    ) -> None:
        super().__init__(net, deals // 200, 0.05, seed)
        self._seen = watched(models, deals, random.Random(seed))
        self._nets = torch.tensor([net.names.index(name) if name in net.names else -1 for name in NETS])

    def learn(self, done: float) -> dict[str, float]:
        for _ in range(STEPS):
            found = self._seen.pick(self._rng.integers(len(self._seen.counts), size=BATCH))
            nets = self._nets[found.players.astype(int)]
            if "common" in self.net.names:
                nets[:: len(self.net.names)] = self.net.names.index("common")
            surprise = -(self.net.log_chances(found, nets) * torch.from_numpy(found.worths)).sum()
            self._step(surprise, done)
        return {"nats a card": surprise.item() / BATCH}


def of_plain_players(seed: int) -> Imitation:
    return Imitation(MODELS, RolloutNets(["common", *MODELS]), 10_000, seed)


def of_expert(seed: int) -> Imitation:
    models = {"expert": lambda rng: bot("expert", seed=rng.getrandbits(32))}
    return Imitation(models, RolloutNets(["expert"], start="common"), 1600, seed)


class Practice(_Learner):
    """`master`'s own net starts as the common one, and leans towards the cards that wrote more when all were tried."""

    def __init__(self, seed: int) -> None:
        super().__init__(RolloutNets(["master"], start="common"), 200, 0.003, seed)
        self._nets = policy_nets().copy()

    def learn(self, done: float) -> dict[str, float]:
        entropy_bonus, regrets = 0.1 - 0.06 * done, []  # in slate points for a nat
        for step in range(STEPS):
            self._nets[MASTER_POLICY] = self.net.rounded()[0]
            found = tried_out(self._nets, DEALS_A_STEP, 2 if step % 4 == 0 else 3, self._rng)
            log_chances, worths = (
                self.net.log_chances(found, torch.zeros(len(found.counts))),
                torch.from_numpy(found.worths),
            )
            self._step(-(log_chances.exp() * (worths - entropy_bonus * log_chances)).sum(), done)
            best = worths.masked_fill(log_chances < ILLEGAL / 2, ILLEGAL).amax(1)
            regrets.append((best - (log_chances.detach().exp() * worths).sum(1)).mean().item())
        return {"points behind hindsight": float(np.mean(regrets))}
