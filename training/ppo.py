"""Proximal policy optimisation, with a critic that sees all hands. To the learner, an episode is one deal."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass

import torch
from torch import Tensor

from kartentisch.bots.nets import Net
from training import models
from training.tables import Group, Step, Tables, player_shares

STEPS = 64  # of every table in a round
BATCH = 4096
CLIP = 0.2
OPENNESS = 1.5  # the weight of the actions that are kept open, as a multiple of that of the entropy
LAST_RATE = 0.02  # of the first
CATCHING_UP = 0.02  # of the rounds


@dataclass(frozen=True)
class Plan:
    """`points` is what the deal's own result counts beside the match, so that a lost cause is still played well.

    The actions in `kept_open` never become so rare that they are not tried. Entropy alone does not see to that: a
    learner at Zuger soon always comes, and would never find out which hands should stay home.

    Of each decision, only so many `contenders` are learned from: the move made, and those that would have been drawn
    next. The others are nearly always too unlikely to matter. `allowed` narrows the legal moves. The net starts as
    `start`, and stays so for the first rounds, while the critic catches up.
    """

    groups: Sequence[Group]
    rounds: int
    _: KW_ONLY
    rate: float = 3e-3
    entropy: tuple[float, float] = (0.06, 0.015)  # its weight at first and at last
    trace: float = 0.6  # λ of generalised advantage estimation
    points: float = 0.3
    kept_open: Sequence[int] = ()
    contenders: int | None = None
    allowed: Callable[[Step], Tensor] = lambda step: step["action_mask"]
    start: Net | None = None


class Learner:
    def __init__(self, plan: Plan, seed: int) -> None:
        self._plan, self.rounds, self._tables = plan, plan.rounds, Tables(plan.groups, seed)
        sample = [self._tables.step(self._tables.actions_of(["club"] * len(plan.groups))) for _ in range(24)]
        tables, moves, masks = (
            torch.cat([step[name] for step in sample]) for name in ("table", "moves", "action_mask")
        )
        self.net = models.MoveNet(tables, moves[masks > 0])
        if plan.start:
            self.net.take_over(plan.start)
        self._critic = models.critic(self._decide(self._tables.now)["critic"])
        self._optimiser = models.Optimiser(self.net, self._critic)
        self.parts = {"net": self.net, "critic": self._critic, "optimiser": self._optimiser}

    def learn(self, done: float) -> dict[str, float]:
        """One round, when so much of the plan is `done`. Returns the figures for the learning curve."""
        plan, steps = self._plan, self._play()
        advantages, is_known = self._advantages(steps)
        samples = {name: column.flatten(0, 1) for name, column in steps.items()}
        rate = plan.rate * min(1, max(2 * (1 - done), LAST_RATE))
        weight = plan.entropy[0] * (plan.entropy[1] / plan.entropy[0]) ** done
        rows, spread = is_known.flatten().nonzero().squeeze(1), advantages[is_known].std()
        for batch in rows[torch.randperm(len(rows))].chunk(max(len(rows) // BATCH, 1)):
            tables, moves, masks, numbers, critic, before, surprises, values = (
                samples[name].index_select(0, batch)
                for name in ("table", "moves", "mask", "numbers", "critic", "log_chance", "surprise", "value")
            )
            gains = advantages.flatten()[batch]
            log_chances = self.net.scores(tables, moves, masks).log_softmax(1)
            ratio = (log_chances[:, 0] - before).exp()
            # The entropy's gradient comes from the move made, so that it also reaches moves that are seldom contenders.
            merits = gains / spread + weight * surprises
            surrogate = torch.min(ratio * merits, ratio.clamp(1 - CLIP, 1 + CLIP) * merits).mean()
            error = (self._critic(critic) - values - gains).square().mean()
            loss = error - surrogate
            if plan.kept_open:
                is_kept = masks * torch.isin(numbers, torch.tensor(plan.kept_open))
                loss = loss - OPENNESS * weight * (log_chances * is_kept).sum(1).mean()
            self._optimiser.step(error if plan.start and done < CATCHING_UP else loss, rate)
        return self._shares(steps) | {"entropy": steps["entropy"].mean().item(), "critic's error": error.item()}

    @torch.no_grad()
    def _play(self) -> Step:
        """By step and table: what was seen and done, and then what came of it."""
        steps: Step = {}
        for number in range(STEPS):
            step = self._decide(self._tables.now)
            step["value"] = self._critic(step["critic"])
            after = self._tables.step(step["numbers"][:, 0])
            step |= {name: after[name] for name in ("rewards", "changes", "deal_over", "ended", "scores", "players")}
            for name, column in step.items():
                if number == 0:
                    steps[name] = torch.empty(STEPS, *column.shape, dtype=column.dtype)
                steps[name][number] = column
        return steps

    def _decide(self, seen: Step) -> Step:
        """The contenders in the order in which they are drawn. `log_chance` is that of the first among them."""
        masks = self._plan.allowed(seen)
        scores = self.net.scores(seen["table"], seen["moves"], masks)
        noisy = scores - torch.rand_like(scores).clamp_(min=1e-20).log_().neg_().log_()
        numbers = noisy.topk(self._plan.contenders or scores.shape[1]).indices
        # Much smaller chances would be subnormal numbers, which are slow.
        log_chances = (scores - scores.amax(1, keepdim=True)).clamp_(min=-40)
        log_chances -= log_chances.exp().sum(1, keepdim=True).log()
        entropy = -(log_chances.exp() * log_chances).sum(1)
        # The table's features say little of the hand's prospects, so the critic is also told of the favourite move.
        favourite, company = _rows_of(seen["moves"], scores.argmax(1, keepdim=True))[:, 0], player_shares(seen)
        return {
            "seat": seen["seat"],
            "critic": torch.cat([seen["table"], favourite, self._tables.state(), company.to(models.PRODUCTS)], 1),
            "table": seen["table"],
            "moves": _rows_of(seen["moves"], numbers),
            "mask": masks.gather(1, numbers),
            "numbers": numbers,
            "log_chance": scores.gather(1, numbers).log_softmax(1)[:, 0],
            "entropy": entropy,
            "surprise": -log_chances.gather(1, numbers[:, :1])[:, 0] - entropy,
        }

    def _rewards(self, steps: Step) -> Tensor:
        """By seat, and scaled so that every group of tables counts alike."""
        is_seated, group_of = steps["players"] >= 0, self._tables.group_of
        changes = steps["changes"].float()
        leads = (changes - changes.sum(2, keepdim=True) / is_seated.sum(2, keepdim=True)) * is_seated

        def scaled(rewards: Tensor) -> Tensor:
            squares = torch.bincount(group_of, rewards.square().sum((0, 2)))
            counts = torch.bincount(group_of, (is_seated & steps["deal_over"][..., None]).sum((0, 2)))
            return rewards / (squares / counts.clamp(min=1) + 1e-9).sqrt()[group_of, None].float()

        return (1 - self._plan.points) * scaled(steps["rewards"]) + self._plan.points * scaled(leads)

    def _advantages(self, steps: Step) -> tuple[Tensor, Tensor]:
        """Each seat's moves make a chain of their own. Those with nothing to go on yet, or no choice, are not known."""
        rewards, tables = self._rewards(steps), torch.arange(steps["seat"].shape[1])
        targets, has_target = torch.zeros_like(rewards[0]), torch.zeros_like(rewards[0], dtype=torch.bool)
        advantages, is_known = torch.zeros_like(steps["value"]), torch.zeros_like(steps["deal_over"])
        has_choice = steps["mask"].sum(2) > 1
        for number in reversed(range(STEPS)):
            ends = (steps["deal_over"][number] | steps["ended"][number])[:, None]
            targets, has_target = torch.where(ends, rewards[number], targets), has_target | ends
            movers = tables[has_choice[number]], steps["seat"][number][has_choice[number]]
            values = steps["value"][number][movers[0]]
            gains = (targets[movers] - values) * has_target[movers]
            advantages[number, movers[0]], is_known[number, movers[0]] = gains, has_target[movers]
            targets[movers], has_target[movers] = values + self._plan.trace * gains, True
        return advantages, is_known

    def _shares(self, steps: Step) -> dict[str, float]:
        """For each named group, how much a deal raised seat 0's chance to win the match, in percentage points."""
        gains = torch.bincount(self._tables.group_of, steps["rewards"][..., 0].sum(0))
        deals = torch.bincount(self._tables.group_of, steps["deal_over"].sum(0)).clamp(min=1)
        return {
            group.name: 100 * (gains / deals)[row].item() for row, group in enumerate(self._plan.groups) if group.name
        }


def _rows_of(moves: Tensor, numbers: Tensor) -> Tensor:
    rows = numbers + moves.shape[1] * torch.arange(len(moves))[:, None]
    return moves.flatten(0, 1).index_select(0, rows.flatten()).unflatten(0, rows.shape)
