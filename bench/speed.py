"""Moves a second beside the peers, interleaved on one core; then `master`'s thinking time, threads and memory."""

import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from statistics import median, quantiles

import kartentisch
from kartentisch.bots import warm_up
from kartentisch.games import View

ROUNDS = 9
TABLES = [("schwimmen", 4), ("schwimmen", 9), ("pulko", 4), ("31er-jass", 4), ("zuger", 2), ("zuger", 3), ("zuger", 4)]
DECISIONS = 300

Loop = Callable[[int], int]  # from a seed to the number of moves made


@contextmanager
def on_one_core() -> Iterator[None]:
    if not hasattr(os, "sched_getaffinity"):
        yield
        return
    cores = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cores)})
    yield
    os.sched_setaffinity(0, cores)


def side_by_side(title: str, loops: dict[str, Loop]) -> None:
    """The first loop is the peer. Ratios are taken within each round, so a slow spell hits both sides."""
    rates: dict[str, list[float]] = {name: [] for name in loops}
    for seed in range(ROUNDS + 1):
        for name, loop in loops.items():
            start = time.perf_counter()
            moves = loop(seed)
            if seed:  # the first round only warms up
                rates[name].append(moves / (time.perf_counter() - start))
    print(f"\n{title}")
    peer = next(iter(rates.values()))
    for name, found in rates.items():
        ratio = median(ours / theirs for ours, theirs in zip(found, peer, strict=True))
        print(f"  {name:44} {median(found):14,.0f} moves/s {ratio:7.2f} x", flush=True)


def compare_with_peers() -> None:
    from bench import match_speed, playouts_thirtyone, playouts_zuger

    side_by_side(
        "Playouts",
        {
            "OpenSpiel oh_hell, 3 x 12 cards, random": partial(playouts_zuger.open_spiel_rollouts, 400_000),
            "Zuger, random": partial(playouts_zuger.playouts, 6_000_000),
            "Zuger, guided as in the search": partial(playouts_zuger.playouts, 1_000_000, guided=True),
            **{
                f"{game}, as in the search": partial(playouts_thirtyone.playouts, 2_000_000, game=game)
                for game in ("schwimmen", "pulko", "31er-jass")
            },
        },
    )
    side_by_side(
        "Random play through the public interface",
        {
            "jass-kit GameSim, straight from its state": partial(match_speed.through_jass_kit, 20_000),
            "jass-kit GameSim, with its random agent": partial(match_speed.through_jass_kits_agent, 10_000),
            **{
                f"Match {game}, {seats}": partial(match_speed.through_match, game, seats, 20_000)
                for game, seats in TABLES
            },
        },
    )


def compare_environments() -> None:
    from bench import environments

    tables = ("schwimmen", 4), ("pulko", 4), ("31er-jass", 4), ("zuger", 3)
    ours = {
        f"{game}_v1, {seats}": partial(environments.batched_steps, 200_000, game=game, seats=seats)
        for game, seats in tables
    }
    peer = {"OpenSpiel rl_environment, oh_hell": partial(environments.open_spiel_steps, 1500)}
    side_by_side("Environments, with observations", peer | ours)


def decisions(game: str, seats: int) -> tuple[list[View], list[float]]:
    """The views in which `master` had a choice at tables of `club` bots, and how long it took over each."""
    views, seconds, seed = [], [], 0
    while len(views) < DECISIONS:
        match = kartentisch.Match(game, seats, seed=(seed := seed + 1))
        bots = [kartentisch.bot("club" if seat else "master", seed=seed) for seat in range(seats)]
        while match.turn is not None:
            view, start = match.view(match.turn), time.perf_counter()
            action = bots[match.turn].choose(view)
            if match.turn == 0 and len(view.legal) > 1:
                seconds.append(time.perf_counter() - start)
                views.append(view)
            match.play(action)
    return views, seconds


def seconds_for(views: list[View], threads: int) -> float:
    start = time.perf_counter()
    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(lambda view: kartentisch.bot("master", seed=0).choose(view), views))
    return time.perf_counter() - start


def time_master() -> None:
    warm_up()
    print("\nA move of master's      median       p99   two threads   peak so far")
    for game, seats in TABLES:
        with on_one_core():
            views, seconds = decisions(game, seats)
        parts = [views[turn % 3 :: 3] for turn in range(ROUNDS)]
        gain = median(seconds_for(part, 1) / seconds_for(part, 2) for part in parts)
        times = f"{1000 * median(seconds):7.1f} ms {1000 * quantiles(seconds, n=100)[-1]:6.0f} ms"
        print(f"  {f'{game}, {seats}':18} {times} {gain:9.2f} x {peak_megabytes():10.0f} MB", flush=True)


def peak_megabytes() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> None:
    if sys.argv[1:] == ["master"]:
        time_master()
        return
    if sys.argv[1:] == ["environments"]:
        with on_one_core():
            compare_environments()
        return
    # In a process of its own, the memory is master's and not the peers'. The first run fills Numba's cache.
    subprocess.run([sys.executable, "-c", "import kartentisch.bots as bots; bots.warm_up()"], check=True)
    subprocess.run([sys.executable, "-m", "bench.speed", "master"], check=True)
    with on_one_core():
        compare_with_peers()
        compare_environments()


if __name__ == "__main__":
    main()
