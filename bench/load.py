"""One node under load, on loopback: an evening of people, one with bots and the coach, and a rush.

Run it on an idle machine: python -m bench.load [PART…] [--tables N] [--seconds N]
"""

import argparse
import asyncio
import multiprocessing
import statistics
import time
from collections.abc import Callable

import uvloop

from bench.load_bots import evening_with_bots
from bench.load_players import Foursome, Http, crowd_in
from bench.servers import Server, kartentisch, median_and_99th
from kartentisch.server.node import allow_many_sockets

MOVE_EVERY_SECONDS = 2
RUSH_SECONDS = 6
PARTS = ("evening", "bots", "rush")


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
        processes = multiprocessing.get_context("spawn")
        all_seated = processes.Event()
        crowd = processes.Process(target=crowd_in, args=[server.port, count, RUSH_SECONDS, all_seated.set])

        async def play_while(goes_on: Callable[[], bool]) -> list[float]:
            waits = []
            while goes_on():
                waits.append(await older.move(http))
                await asyncio.sleep(0.05)
            return waits

        began = time.perf_counter()
        crowd.start()
        waits = await play_while(lambda: crowd.is_alive() and not all_seated.is_set())
        took = time.perf_counter() - began
        afterwards = await play_while(lambda: time.perf_counter() < began + took + 3)
        await older.leave()
    assert all_seated.is_set(), "the crowd was not seated"
    print(f"{count} tables opened within {RUSH_SECONDS} s were all playing after {took:.1f} s")
    print(f"  an older table's {len(waits)} moves: median {statistics.median(waits) * 1000:.0f} ms, ", end="")
    print(f"the slowest {max(waits) * 1000:.0f} ms (target: under 500)")
    print(f"  its slowest when all their sockets then close at once: {max(afterwards) * 1000:.0f} ms")
    return max(waits) < 0.5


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
    }
    met = all([await runs[part]() for part in arguments.parts or PARTS])
    print("Every target is met." if met else "A target is missed.")


if __name__ == "__main__":
    uvloop.run(main())
