"""Spreads the rounds over this machine's cores, or over a Dask cluster. A round's seed alone decides its results."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import Final

from kartentisch.arena.rounds import Contest, Outcome, play_round
from kartentisch.bots import warm_up
from kartentisch.core.problems import Problem

_CONNECT_SECONDS: Final = 10
_MOST_JOBS_ON_WINDOWS: Final = 61


def play_rounds(
    contest: Contest, rounds: int, *, jobs: int | None = None, cluster: str | None = None
) -> Iterator[list[Outcome]]:
    """Each round's matches, in the order of the rounds."""
    if cluster is not None:
        return _on_cluster(contest, rounds, cluster)
    jobs = min(jobs or _cores(), rounds)
    if sys.platform == "win32":
        jobs = min(jobs, _MOST_JOBS_ON_WINDOWS)
    return map(partial(play_round, contest), range(rounds)) if jobs == 1 else _on_cores(contest, rounds, jobs)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _on_cores(contest: Contest, rounds: int, jobs: int) -> Iterator[list[Outcome]]:
    if any(entrant.level == "master" for entrant in contest.entrants):
        warm_up()  # compiled once here, the workers find the kernels in the cache
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"), initializer=_end_quietly_on_interrupt)
    try:
        yield from pool.map(partial(play_round, contest), range(rounds))
    except BrokenProcessPool:
        raise ValueError(
            Problem("cli-worker-died", "a worker process died; run with --jobs 1 to see whether a bot ends it")
        ) from None
    finally:
        pool.shutdown(cancel_futures=True)


def _end_quietly_on_interrupt() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _on_cluster(contest: Contest, rounds: int, address: str) -> Iterator[list[Outcome]]:
    try:
        from distributed import Client
    except ImportError:
        raise ValueError(
            Problem("cli-needs-cluster", "--cluster needs Dask: install kartentisch with the extra 'cluster'")
        ) from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ValueError(
            Problem("cli-no-scheduler", "no Dask scheduler answers at {address}: {cause}", address=address, cause=error)
        ) from None
    with client:
        for future in client.map(partial(play_round, contest), range(rounds), pure=False):
            yield future.result()
