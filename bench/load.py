"""One node under load, on loopback: an evening of 500 tables, and full tilt beside a bare socket.

Run it on an idle machine: python -m bench.load [--tables N] [--seconds N]
"""

import argparse
import asyncio
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path

import psutil
import uvloop

from bench.load_players import Foursome, Http, open_socket
from kartentisch.server.node import allow_many_sockets

MOVE_EVERY_SECONDS = 2
TABLES_AT_FULL_TILT = 50
ROUNDS = 9


class Server:
    def __init__(self, pid: int, port: int) -> None:
        self.port, self._process = port, psutil.Process(pid)

    @property
    def cpu_seconds(self) -> float:
        return sum(self._process.cpu_times()[:2])

    @property
    def compiling(self) -> bool:
        return bool(self._process.children())

    @property
    def megabytes(self) -> float:
        return self._process.memory_info().rss / 1e6


@asynccontextmanager
async def running(*arguments: str) -> AsyncIterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, *(argument.format(port=port, folder=folder) for argument in arguments)]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            try:
                server, used = Server(process.pid, port), -1.0
                # It is ready once it rests: Kartentisch compiles its master bot in the background.
                while server.compiling or server.cpu_seconds - used > 0.03:
                    used = server.cpu_seconds
                    await asyncio.sleep(2)
                yield server
            finally:
                process.terminate()


def kartentisch() -> AbstractAsyncContextManager[Server]:
    flags = "--port {port} --data {folder} --no-browser --moves-per-second 100000 --tables-per-hour 100000"
    return running("-m", "kartentisch", "serve", *flags.split())


async def seated(server: Server, count: int) -> list[Foursome]:
    tables = [Foursome(server.port, number) for number in range(count)]
    for first in range(0, count, 25):
        await asyncio.gather(*(table.sit_down() for table in tables[first : first + 25]))
    return tables


async def evening(count: int, seconds: float) -> bool:
    async with kartentisch() as server:
        tables = await seated(server, count)
        waits: list[float] = []
        memory = [server.megabytes]

        async def play(table: Foursome, due: float) -> None:
            http = await Http.open(server.port)
            while due < began + seconds:
                await asyncio.sleep(due - time.perf_counter())
                # A move that leaves late counts from when it was due, or a stall would hide itself.
                waits.append(max(time.perf_counter() - due, 0) + await table.move(http))
                due += MOVE_EVERY_SECONDS
            http.close()

        began, cpu = time.perf_counter() + 1, server.cpu_seconds
        starts = [began + MOVE_EVERY_SECONDS * number / count for number in range(count)]
        playing = asyncio.gather(*map(play, tables, starts))
        while not playing.done():
            await asyncio.wait([playing], timeout=1)
            memory.append(server.megabytes)
        await playing
        share = (server.cpu_seconds - cpu) / seconds
        http = await Http.open(server.port)
        lost = sum([abs(table.moves - await table.stored_moves(http)) for table in tables])
        await asyncio.gather(*(table.leave() for table in tables))
    median, worst = statistics.median(waits) * 1000, statistics.quantiles(waits, n=100)[98] * 1000
    print(f"{count} tables of four sockets, a move every {MOVE_EVERY_SECONDS} s: {len(waits)} moves, {lost} lost")
    print(f"  move to last push: median {median:.1f} ms, 99th percentile {worst:.1f} ms (target: under 150)")
    print(f"  server: {max(memory):.0f} MB (target: under 500), {share:.0%} of one core")
    return lost == 0 and worst < 150 and max(memory) < 500


async def rate(server: Server, movers: list[Callable[[], Awaitable[object]]], seconds: float) -> tuple[float, float]:
    """Moves a second with each mover going as fast as it can, and the server's processor time for one, in µs."""
    began, cpu, moves = time.perf_counter(), server.cpu_seconds, 0

    async def hurry(move: Callable[[], Awaitable[object]]) -> None:
        nonlocal moves
        while time.perf_counter() < began + seconds:
            await move()
            moves += 1

    await asyncio.gather(*map(hurry, movers))
    return moves / (time.perf_counter() - began), (server.cpu_seconds - cpu) / moves * 1e6


async def full_tilt(seconds: float) -> bool:
    peer = running(str(Path(__file__).with_name("bare_socket.py")), "{port}", "{folder}/moves.sqlite3")
    async with kartentisch() as server, peer as bare:
        tables = await seated(server, TABLES_AT_FULL_TILT)
        lines = [await open_socket(bare.port, "/socket") for _ in tables]
        https = [await Http.open(server.port) for _ in tables]

        async def bare_move(line) -> None:
            await line.send('{"type":"move","id":"1","step":1,"action":"swap H7 DA"}')
            await line.recv()

        runs = {
            "bare socket": (bare, [lambda line=line: bare_move(line) for line in lines]),
            "moves by socket": (server, [lambda table=table: table.move(None) for table in tables]),
            "moves by HTTP": (server, [lambda t=t, h=h: t.move(h) for t, h in zip(tables, https, strict=True)]),
        }
        rounds = [{name: await rate(*run, seconds) for name, run in runs.items()} for _ in range(ROUNDS)]
        await asyncio.gather(*(table.leave() for table in tables), *(line.close() for line in lines))
    speeds = {name: statistics.median(each[name][0] for each in rounds) for name in runs}
    print(f"Full tilt, {TABLES_AT_FULL_TILT} at once, median of {ROUNDS} interleaved rounds (target: 0.33 of bare)")
    for name, speed in speeds.items():
        cpu = statistics.median(each[name][1] for each in rounds)
        print(f"  {name}: {speed:.0f} a second, {speed / speeds['bare socket']:.2f} of bare, {cpu:.0f} µs of processor")
    return min(speeds.values()) >= speeds["bare socket"] / 3


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=500, help="0 leaves the evening out")
    parser.add_argument("--seconds", type=float, default=180, help="the usual 180 take in a full garbage collection")
    arguments = parser.parse_args()
    allow_many_sockets()
    met = not arguments.tables or await evening(arguments.tables, arguments.seconds)
    met &= await full_tilt(min(arguments.seconds / 10, 3))
    print("Every target is met." if met else "A target is missed.")


if __name__ == "__main__":
    uvloop.run(main())
