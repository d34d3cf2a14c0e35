"""Makes the committed nets, and writes them into `src/`. A run that was stopped goes on from its last checkpoint."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

import torch

from kartentisch import bots
from training import forecast_plans, forecasts, plans, ppo, runs

FAMILIES = ("thirtyone", "zuger")
# In this order: the forecasts are learned at tables with the finished `expert`.
STAGES = {"policy": (ppo.Learner, plans), "forecast": (forecasts.Learner, forecast_plans)}


def train(chosen: argparse.Namespace, family: str) -> None:
    # One thread each gives the same nets from the same seed, and these small ones gain little from a second.
    torch.set_num_threads(1)
    for stage in chosen.stage or STAGES:
        torch.manual_seed(chosen.seed)
        kind, planning = STAGES[stage]
        learner = kind(getattr(planning, family)(chosen.seed), chosen.seed)
        runs.run(learner, f"{family}-{stage}", chosen.folder / f"seed-{chosen.seed}", chosen.scale)
        learner.net.save(Path(bots.__file__).parent / family / "expert" / f"{stage}.net")


def main() -> None:
    parser = argparse.ArgumentParser("python -m training", description=__doc__)
    parser.add_argument("--family", action="append", choices=FAMILIES, help="by default both, side by side")
    parser.add_argument("--stage", action="append", choices=STAGES, help="by default all, in turn")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the numbers of rounds")
    parser.add_argument("--folder", type=Path, default=Path(".cache/training"), help="for checkpoints and curves")
    chosen = parser.parse_args()
    families = chosen.family or FAMILIES
    with ProcessPoolExecutor(len(families), get_context("spawn")) as pool:
        list(pool.map(partial(train, chosen), families))
