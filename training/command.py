"""Makes the committed nets, and writes them into `src/`. A run that was stopped goes on from its last checkpoint."""

import argparse
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from typing import Any

import torch

from kartentisch import bots
from training import forecast_plans, forecasts, plans, ppo, rollout_nets, runs

ROLLOUT_NETS = "master/policies.npz"
# By family and in order: how each stage's learner is made from a seed, and its file. Each builds on those before.
STAGES: dict[str, dict[str, tuple[Callable[[int], Any], str]]] = {
    "thirtyone": {
        "policy": (lambda seed: ppo.Learner(plans.thirtyone(seed), seed), "expert/policy.net"),
        "forecast": (lambda seed: forecasts.Learner(forecast_plans.thirtyone(seed), seed), "expert/forecast.net"),
    },
    "zuger": {
        "plain": (rollout_nets.of_plain_players, ROLLOUT_NETS),
        "policy": (lambda seed: ppo.Learner(plans.zuger(seed), seed), "expert/policy.net"),
        "forecast": (lambda seed: forecasts.Learner(forecast_plans.zuger(seed), seed), "expert/forecast.net"),
        "distilling": (rollout_nets.of_expert, ROLLOUT_NETS),
        "practice": (rollout_nets.Practice, ROLLOUT_NETS),
    },
}


def train(chosen: argparse.Namespace, family: str) -> None:
    # One thread each gives the same nets from the same seed, and these small ones gain little from a second.
    torch.set_num_threads(1)
    for stage, (make_learner, file) in STAGES[family].items():
        if chosen.stage and stage not in chosen.stage:
            continue
        torch.manual_seed(chosen.seed)
        learner = make_learner(chosen.seed)
        runs.run(learner, f"{family}-{stage}", chosen.folder / f"seed-{chosen.seed}", chosen.scale)
        learner.net.save(Path(bots.__file__).parent / family / file)


def main() -> None:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("--family", action="append", choices=STAGES, help="by default both, side by side")
    parser.add_argument("--stage", action="append", choices=STAGES["zuger"], help="by default all, in turn")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the numbers of rounds")
    parser.add_argument("--folder", type=Path, default=Path(".cache/training"), help="for checkpoints and curves")
    chosen = parser.parse_args()
    families = chosen.family or list(STAGES)
    with ProcessPoolExecutor(len(families), get_context("spawn")) as pool:
        list(pool.map(partial(train, chosen), families))
