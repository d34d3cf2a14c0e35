"""Runs a learner to its end: with a progress bar, a learning curve, and checkpoints from which it goes on."""

import csv
import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import torch
from matplotlib.figure import Figure
from rich.console import Console
from rich.progress import track

CHECKPOINT_SECONDS = 60
SMOOTHED_OVER = 50  # a curve is smoothed over this part of its length


class Learner(Protocol):
    """`parts` is all that a checkpoint keeps. The tables are not among it: they are dealt afresh."""

    @property
    def rounds(self) -> int: ...
    @property
    def parts(self) -> Mapping[str, Any]: ...
    def learn(self, done: float) -> dict[str, float]: ...


def run(learner: Learner, name: str, folder: Path, scale: float = 1) -> None:
    """Keeps `name.pt`, `name.csv` and `name.png` in the folder. `scale` multiplies the number of rounds."""
    folder.mkdir(parents=True, exist_ok=True)
    checkpoint, rounds = folder / f"{name}.pt", max(round(learner.rounds * scale), 1)
    curve = _resume(learner, checkpoint) if checkpoint.exists() else []
    saved = time.monotonic()
    for number in track(range(len(curve), rounds), name, console=Console(stderr=True)):
        began = time.monotonic()
        figures = learner.learn(number / rounds)
        curve.append({"round": number + 1, "seconds": time.monotonic() - began, **figures})
        if number + 1 == rounds or time.monotonic() > saved + CHECKPOINT_SECONDS:
            _save(learner, curve, checkpoint)
            saved = time.monotonic()


def _resume(learner: Learner, checkpoint: Path) -> list[dict[str, float]]:
    stored = torch.load(checkpoint)
    for name, part in learner.parts.items():
        part.load_state_dict(stored[name])
    curve: list[dict[str, float]] = stored["curve"]
    return curve


def _save(learner: Learner, curve: list[dict[str, float]], checkpoint: Path) -> None:
    unfinished = checkpoint.with_suffix(".part")
    torch.save({"curve": curve} | {name: part.state_dict() for name, part in learner.parts.items()}, unfinished)
    unfinished.replace(checkpoint)
    with checkpoint.with_suffix(".csv").open("w", newline="") as file:
        writer = csv.DictWriter(file, list(curve[0]))
        writer.writeheader()
        writer.writerows(curve)
    _draw(curve, checkpoint.with_suffix(".png"))


def _draw(curve: list[dict[str, float]], path: Path) -> None:
    names, window = list(curve[0])[2:], max(len(curve) // SMOOTHED_OVER, 1)
    figure = Figure(figsize=(7, 1.6 * len(names)), layout="constrained")
    for name, (axes,) in zip(names, figure.subplots(len(names), sharex=True, squeeze=False), strict=True):
        smoothed = np.convolve([row[name] for row in curve], np.ones(window) / window, "valid")
        axes.plot(range(window, len(curve) + 1), smoothed)
        axes.set_title(name, loc="left")
    axes.set_xlabel("round")
    figure.savefig(path)
