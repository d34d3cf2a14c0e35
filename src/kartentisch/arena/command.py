"""`kartentisch arena`."""

import json
import math
import sys
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Final

import typer
from rich.console import Console
from rich.progress import track

from kartentisch.arena import report
from kartentisch.arena.rounds import Contest, Outcome
from kartentisch.arena.summary import summarise
from kartentisch.arena.workers import play_rounds
from kartentisch.bots.entrants import Entrant, read_entrant
from kartentisch.core.problems import Problem
from kartentisch.games import Setup
from kartentisch.text.typed_options import read_house_rules

_LONGEST_THINK: Final = 86_400


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME")],
    bots: Annotated[
        str,
        typer.Option(metavar="A,B,…", help="One for each seat: a level, LEVEL@EFFORT, FILE.py:CLASS or MODULE:CLASS."),
    ],
    seats: Annotated[int | None, typer.Option(metavar="N", help="The last bot fills the further seats.")] = None,
    option: Annotated[
        list[str] | None, typer.Option("--option", "-o", metavar="NAME=VALUE", help="A house rule; repeat for more.")
    ] = None,
    matches: Annotated[int, typer.Option(min=1, metavar="N", help="Rounded up to whole rotations.")] = 100,
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same results.")] = 0,
    records: Annotated[Path | None, typer.Option(metavar="DIR", help="Save each match's record here.")] = None,
    plot: Annotated[Path | None, typer.Option(metavar="FILE", help="Draw the shares as .png, .svg or .pdf.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, metavar="N", help="Processes; by default one a core.")] = None,
    cluster: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
    think: Annotated[
        float | None, typer.Option(metavar="SECONDS", help="The longest a bot may take for a move.")
    ] = None,
) -> None:
    """Compare bots: each sits in every seat over the same shuffles."""
    names = [name.strip() for name in bots.split(",")]
    if seats is not None and seats < len(names):
        raise ValueError(
            Problem(
                "cli-too-many-bots",
                "--bots names {bots} bots, which is more than {seats} seats",
                bots=len(names),
                seats=seats,
            )
        )
    if think is not None and not 0 < think <= _LONGEST_THINK:
        raise ValueError(
            Problem(
                "cli-bad-think",
                "--think takes seconds above 0 and up to {most}, not {value}",
                most=_LONGEST_THINK,
                value=f"{think:g}",
            )
        )
    setup = Setup.checked(game, seats or len(names), read_house_rules(game, option))
    with redirect_stdout(sys.stderr):
        contest = Contest(setup, _entrants(names, setup.seats), seed, keep_records=records is not None, think=think)
    draw = report.plotter(plot) if plot else None
    if records:
        records.mkdir(parents=True, exist_ok=True)

    count, rounds = math.ceil(matches / setup.seats), []
    played = play_rounds(contest, count, jobs=jobs, cluster=cluster)
    for outcomes in track(played, f"{count * setup.seats} matches", total=count, console=Console(stderr=True)):
        rounds.append(outcomes)
        if records:
            _save(outcomes, records, f"{game}-seed{seed}-round{len(rounds)}")
    summary = summarise(contest, rounds)
    if as_json:
        typer.echo(json.dumps(asdict(summary)))
    else:
        report.show(summary)
    if draw:
        draw(summary)


def _entrants(names: list[str], seats: int) -> tuple[Entrant, ...]:
    entrants = [read_entrant(name) for name in names]
    return (*entrants, *entrants[-1:] * (seats - len(names)))


def _save(outcomes: list[Outcome], folder: Path, stem: str) -> None:
    for rotation, outcome in enumerate(outcomes, 1):
        (folder / f"{stem}-{rotation}.jsonl").write_text(outcome.record or "", encoding="utf-8", newline="\n")
        outcome.record = None
