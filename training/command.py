"""Makes the committed nets, and overwrites their files. A run that was stopped goes on from its last checkpoint."""

import argparse
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import torch

from kartentisch import bots
from training import forecast_plans, forecasts, plans, ppo, rollout_nets, runs

THIRTYONE, ZUGER = (Path(bots.__file__).parent / family for family in ("thirtyone", "zuger"))
ROLLOUT_NETS = ZUGER / "master/policies.npz"
Stage = tuple[Callable[[int], Any], Path]  # how its learner is made from a seed, and its file


def _policy(plan: Callable[[int], ppo.Plan], file: Path) -> Stage:
    return lambda seed: ppo.Learner(plan(seed), seed), file


def _forecast(plan: Callable[[int], forecasts.Plan], file: Path) -> Stage:
    return lambda seed: forecasts.Learner(plan(seed), seed), file


# By family and in order. The stages of one entry run side by side, and build on the entries before.
STAGES: dict[str, list[dict[str, Stage]]] = {
    "thirtyone": [
        {"general": _policy(plans.general, plans.GENERAL_NET)},
        {
            "lives": _policy(plans.lives, THIRTYONE / "expert/lives.net"),
            "strokes": _policy(plans.strokes, THIRTYONE / "expert/strokes.net"),
            "two-seats": _policy(plans.two_seats, THIRTYONE / "expert/two-seats.net"),
            "stock": _policy(plans.stock, THIRTYONE / "expert/stock.net"),
        },
        {"forecast": _forecast(forecast_plans.thirtyone, THIRTYONE / "expert/forecast.net")},
    ],
    "zuger": [
        {"plain": (rollout_nets.of_plain_players, ROLLOUT_NETS)},
        {"policy": _policy(plans.zuger, ZUGER / "expert/policy.net")},
        {"forecast": _forecast(forecast_plans.zuger, ZUGER / "expert/forecast.net")},
        {"distilling": (rollout_nets.of_expert, ROLLOUT_NETS)},
        {"practice": (rollout_nets.Practice, ROLLOUT_NETS)},
    ],
}


def stages_of(family: str) -> dict[str, Stage]:
    return {name: stage for entry in STAGES[family] for name, stage in entry.items()}


def train_stage(chosen: argparse.Namespace, family: str, stage: str) -> None:
    # One thread each gives the same nets from the same seed, and these small ones gain little from a second.
    torch.set_num_threads(1)
    torch.manual_seed(chosen.seed)
    make_learner, file = stages_of(family)[stage]
    learner = make_learner(chosen.seed)
    runs.run(learner, f"{family}-{stage}", chosen.folder / f"seed-{chosen.seed}", chosen.scale)
    learner.net.save(file)


def train_family(chosen: argparse.Namespace, pool: Executor, family: str) -> None:
    for entry in STAGES[family]:
        wanted = [stage for stage in entry if not chosen.stage or stage in chosen.stage]
        list(pool.map(partial(train_stage, chosen, family), wanted))


def main() -> None:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("--family", action="append", choices=STAGES, help="by default both, side by side")
    parser.add_argument("--stage", action="append", help="by default all, in turn")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the numbers of rounds")
    parser.add_argument("--folder", type=Path, default=Path(".cache/training"), help="for checkpoints and curves")
    chosen = parser.parse_args()
    families = list(dict.fromkeys(chosen.family or STAGES))
    stages = list(dict.fromkeys(stage for family in families for stage in stages_of(family)))
    if unknown := [stage for stage in chosen.stage or () if stage not in stages]:
        parser.error(f"{' and '.join(families)}: there is no stage {unknown[0]!r}; there are {', '.join(stages)}")
    # Each stage has a new process, which reads the nets that the stages before it wrote.
    with ProcessPoolExecutor(None, get_context("spawn"), max_tasks_per_child=1) as pool, ThreadPoolExecutor() as waits:
        list(waits.map(partial(train_family, chosen, pool), families))
