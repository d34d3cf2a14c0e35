"""Teaches the lighter coach's net how deals end, from deals that were played to their end.

In each deal, seat 0 makes one move at random, and goes on from there as `club` or as `expert`. That move and the later
ones are the samples. Which move it will be is drawn before the deal, so that long deals count no less than short ones.
"""

from collections import deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor
from torch.nn import functional

from kartentisch import rl
from kartentisch.bots.forecasts import KINDS
from training import models
from training.tables import Group, Step, Tables, player_shares

STEPS = 192
UNFINISHED = 40  # the last steps of a round give no samples, since their deals may not have ended
BATCH = 2048
# Playing takes longer than learning, so each sample is used several times, over so many rounds.
USES, REMEMBERED = 3, 6
RATE, LAST_RATE = 3e-3, 0.01
KEPT = 0.4  # of the moves after the random one, which are much alike
AS_EXPERT = 4  # in every so many groups, seat 0 goes on as `expert`
STRAYS = 0.2  # of the moves before it are `beginner`'s, for the positions that people get into


@dataclass(frozen=True)
class Plan:
    """`outcomes` reads seat 0's from a deal's last step: 0 or 1, and then points. `units` scales those by the table."""

    groups: Sequence[Group]
    rounds: int
    latest: int  # the random move is one of the seat's first so many
    outcomes: Callable[[Step], Tensor]
    units: Callable[[Tensor, Sequence[Group], Tensor], Tensor]


class Learner:
    def __init__(self, plan: Plan, seed: int) -> None:
        self._plan, self.rounds, self._tables = plan, plan.rounds, Tables(plan.groups, seed)
        self._levels = ["club" if (number + 1) % AS_EXPERT else "expert" for number in range(len(plan.groups))]
        self._is_expert = torch.tensor([level == "expert" for level in self._levels])[self._tables.group_of].float()
        self._countdown = self._drawn_countdown()
        tables, moves, outcomes = self._samples()
        self.net = models.MoveNet(tables, moves, outcomes.shape[1])
        self._optimiser = models.Optimiser(self.net)
        self._recent = deque([(tables, moves, outcomes)], REMEMBERED)
        self.parts = {"net": self.net, "optimiser": self._optimiser}

    def learn(self, done: float) -> dict[str, float]:
        self._recent.append(self._samples())
        tables, moves, outcomes = map(torch.cat, zip(*self._recent, strict=True))
        batches = torch.randint(len(tables), (USES * len(self._recent[-1][0]) // BATCH, BATCH))
        totals = torch.zeros(2)
        for batch in batches:
            said, happened = self.net(tables[batch], moves[batch, None])[:, 0], outcomes[batch]
            surprise = functional.binary_cross_entropy_with_logits(said[:, 0], happened[:, 0])
            error = functional.mse_loss(said[:, 1:], happened[:, 1:])
            self._optimiser.step(surprise + error, RATE * max(1 - done, LAST_RATE))
            totals += torch.stack([surprise, error]).detach() / len(batches)
        return dict(zip(("cross-entropy of the chance", "squared error of the points"), totals.tolist(), strict=True))

    def _drawn_countdown(self) -> Tensor:
        """Early moves more often: every deal has those, and they matter most."""
        return (torch.rand(len(self._is_expert)) ** 1.5 * self._plan.latest).long()

    def _company(self, step: Step) -> Tensor:
        """As `kartentisch.bots.forecasts` has it. A further seat of the caller's plays as seat 0 does."""
        shares = dict(zip(rl.PLAYERS, player_shares(step).T, strict=True))
        shares["expert"] = shares["expert"] + shares["self"] * self._is_expert
        shares["club"] = shares["club"] + shares["self"] * (1 - self._is_expert)
        return torch.stack([self._is_expert, *(shares[kind] for kind in KINDS)], 1)

    def _samples(self) -> tuple[Tensor, Tensor, Tensor]:
        steps = [self._step() for _ in range(STEPS)]
        outcomes, is_known = torch.zeros_like(steps[0]["outcomes"]), torch.zeros_like(steps[0]["deal_over"])
        samples = []
        for number, step in reversed(list(enumerate(steps))):
            outcomes = torch.where(step["deal_over"][:, None], step["outcomes"], outcomes)
            is_known = step["deal_over"] | (is_known & ~step["ended"])
            if number < STEPS - UNFINISHED:
                rows, known = step["rows"], is_known[step["rows"]]
                scaled = outcomes[rows]
                scaled[:, 1:] /= self._plan.units(step["table"], self._plan.groups, self._tables.group_of[rows])[
                    :, None
                ]
                samples.append((step["table"][known], step["move"][known], scaled[known]))
        tables, moves, happened = map(torch.cat, zip(*samples, strict=True))
        return tables, moves, happened

    def _step(self) -> Step:
        """`rows` are the tables that give a sample."""
        tables, now = self._tables, self._tables.now
        moves, is_own = tables.actions_of(self._levels), now["seat"] == 0
        strays = is_own & (self._countdown > 0) & (torch.rand(len(moves)) < STRAYS)
        moves = torch.where(strays, tables.actions_of(["beginner"] * len(self._levels)), moves)
        explores = is_own & (self._countdown == 0)
        moves = torch.where(explores, tables.actions_of(["random"] * len(self._levels)), moves)
        seen = now if is_own.all() else tables.observe(torch.zeros_like(now["seat"]))
        is_kept = explores | ((self._countdown < 0) & (torch.rand(len(moves)) < KEPT))
        rows = (is_kept & seen["table"].any(1)).nonzero().squeeze(1)
        numbers = torch.where(is_own, moves, seen["action_mask"].argmax(1))
        sample = {"rows": rows, "move": seen["moves"][rows, numbers[rows]]}
        sample["table"] = torch.cat([seen["table"][rows], self._company(now)[rows]], 1)
        after = tables.step(moves)
        begins = after["deal_over"] | now["ended"]
        self._countdown = torch.where(begins, self._drawn_countdown(), self._countdown - is_own.long())
        return sample | {
            "outcomes": self._plan.outcomes(after),
            "deal_over": after["deal_over"],
            "ended": after["ended"],
        }
