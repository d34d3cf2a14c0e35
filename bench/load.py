"""One node under load, on loopback: an evening of people, one with bots and the coach, a rush, and full tilt.

Run it on an idle machine: python -m bench.load [PART…] [--tables N] [--seconds N]
"""

import argparse
import asyncio
import multiprocessing
import statistics
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

import uvloop

from bench.load_bots import evening_with_bots
from bench.load_players import Foursome, Http, crowd_in, open_socket
from bench.servers import Server, kartentisch, median_and_99th, running
from kartentisch.server.node import allow_many_sockets

MOVE_EVERY_SECONDS = 2
TABLES_AT_FULL_TILT = 50
ROUNDS = 9
RUSH_SECONDS = 6
PARTS = ("evening", "bots", "rush", "full-tilt")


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
    median, worst = median_and_99th(waits)
    print(f"{count} tables of four sockets, a move every {MOVE_EVERY_SECONDS} s: {len(waits)} moves, {lost} lost")
    print(f"  move to last push: median {median:.1f} ms, 99th percentile {worst:.1f} ms (target: under 150)")
    print(f"  the slowest move: {max(waits) * 1000:.0f} ms")
    print(f"  server: {max(memory):.0f} MB (target: under 500), {share:.0%} of one core")
    return lost == 0 and worst < 150 and max(memory) < 500


async def rush(count: int) -> bool:
    """So many tables are made, filled, started and connected to, while an older one plays on."""
    async with kartentisch() as server:
        (older,), http = await seated(server, 1), await Http.open(server.port)
        # In a process of their own, or the older table's players would wait for them and not for the server.
        crowd = multiprocessing.get_context("spawn").Process(target=crowd_in, args=[server.port, count, RUSH_SECONDS])
        began, waits = time.perf_counter(), []
        crowd.start()
        while crowd.is_alive():
            waits.append(await older.move(http))
            await asyncio.sleep(0.05)
        took = time.perf_counter() - began
        await older.leave()
    assert crowd.exitcode == 0, "the crowd was not seated"
    print(f"{count} tables opened within {RUSH_SECONDS} s were all playing after {took:.1f} s")
    print(f"  an older table's {len(waits)} moves: median {statistics.median(waits) * 1000:.0f} ms, ", end="")
    print(f"the slowest {max(waits) * 1000:.0f} ms (target: under 500)")
    return max(waits) < 0.5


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
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"some of {', '.join(PARTS)}")
    parser.add_argument("--tables", type=int, help="by default 500, and 100 with bots")
    parser.add_argument("--seconds", type=float, default=180)
    arguments = parser.parse_args()
    if unknown := set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part {', '.join(unknown)}")
    allow_many_sockets()
    runs = {
        "evening": lambda: evening(arguments.tables or 500, arguments.seconds),
        "bots": lambda: evening_with_bots(arguments.tables or 100, arguments.seconds),
        "rush": lambda: rush(arguments.tables or 500),
        "full-tilt": lambda: full_tilt(min(arguments.seconds / 10, 3)),
    }
    met = all([await runs[part]() for part in arguments.parts or PARTS])
    print("Every target is met." if met else "A target is missed.")


if __name__ == "__main__":
    uvloop.run(main())
