"""How quick and how good is a draw, and does a result cost more in a large event? It should not.

All times are processor time, the store's threads included. Run: python -m bench.events
"""

import asyncio
import random
import statistics
import tempfile
import time
from collections import Counter
from itertools import combinations, count
from pathlib import Path

from kartentisch.rooms import tokens
from kartentisch.rooms.clients import Client
from kartentisch.rooms.events import opening, organising, reading, wire
from kartentisch.rooms.events.room import EventRoom
from kartentisch.rooms.slates.room import SlateRoom
from kartentisch.server.backend import Backend
from kartentisch.server.settings import Settings
from kartentisch.server.store.database import sqlite_url
from kartentisch.slate.events.draw import Tables, draw, table_sizes
from kartentisch.slate.marks import UndoMark, WriteRow
from kartentisch.slate.zuger.deals import ZugerDeal

DRAWS = ((24, 4), (12, 6), (200, 6), (500, 60))
EVENTS = ((8, 2), (500, 60))
SEEDS = 3
SAMPLES = 100
IDS = map(str, count())


def repeated_meetings(rounds: list[Tables]) -> int:
    met = Counter(pair for tables in rounds for table in tables for pair in combinations(sorted(table), 2))
    return sum(met.values()) - len(met)


def by_lot(players: range, sizes: list[int], rounds: int, rng: random.Random) -> list[Tables]:
    """The baseline: names out of a hat."""
    hats = (iter(rng.sample(players, len(players))) for _ in range(rounds))
    return [tuple(tuple(next(hat) for _ in range(size)) for size in sizes) for hat in hats]


def measure_draws() -> None:
    print(f"The draw, the worst of {SEEDS} seeds")
    for players, rounds in DRAWS:
        told = []
        for method in draw, by_lot:
            seconds, repeats = [], []
            for seed in range(SEEDS):
                began = time.process_time()
                drawn = method(range(players), table_sizes(players, 4, range(2, 5)), rounds, random.Random(seed))
                seconds.append(time.process_time() - began)
                repeats.append(repeated_meetings(drawn))
            told.append(f"{max(seconds):.3f} s with {max(repeats)} repeated meetings")
        print(f"  {players} players, {rounds} rounds: {told[0]}; by lot {told[1]}")


class PlayedEvent:
    """All tables but the last have a result. That one has a slate, whose only deal is written again and again."""

    def __init__(self, backend: Backend, event: str, slate: str, device: str) -> None:
        self._rooms, self._event, self._slate, self._device = backend.rooms, event, slate, device

    @classmethod
    async def of(cls, backend: Backend, players: int, rounds: int) -> "PlayedEvent":
        rooms, names = backend.rooms, [f"Player {number}" for number in range(players)]
        new = wire.NewEvent(heading={"game": "zuger", "deals": 1}, names=names, rounds=rounds)
        access, rng = await organising.create(rooms, new), random.Random(1)
        room, device = await rooms.open(EventRoom, access.id), tokens.digest(access.token)
        tables = [(at, *each) for at, round in enumerate(room.event.rounds) for each in enumerate(round.seating)]
        for round, number, seats in tables[:-1]:
            totals = [rng.randrange(200) for _ in seats]
            typed = wire.TypeTotals(kind="totals", round=round, table=number, seats=seats, totals=totals)
            await organising.change(rooms, room, device, wire.EventChange(id=next(IDS), change=typed))
        slate = await opening.open_table(rooms, room, device, *tables[-1][:2], wire.OpenTable(token=access.token))
        return cls(backend, access.id, slate.id, device)

    async def result(self, *, is_followed: bool) -> float:
        """Until the scribe has the answer, and a follower has been told. Unless followed, the event is not loaded."""
        slate, follower = await self._rooms.open(SlateRoom, self._slate), Client(None)
        if is_followed:
            (event := await self._rooms.open(EventRoom, self._event)).enter(follower)
            await follower.outbox.get()
        began = time.process_time()
        await slate.add(self._device, mark := WriteRow(next(IDS), 0, ZugerDeal("written", (0, 7, 8, 0))))
        if is_followed:
            await follower.outbox.get()
            event.exit(follower)
        seconds = time.process_time() - began
        await slate.add(self._device, UndoMark(next(IDS), mark.id))
        return seconds

    async def read(self) -> float:
        began = time.process_time()
        await reading.state(await self._rooms.open(EventRoom, self._event), None, None)
        return time.process_time() - began

    async def unload(self) -> None:
        self._rooms.drop(await self._rooms.open(EventRoom, self._event))


async def measure_results(folder: Path) -> None:
    backend = Backend(Settings(sqlite_url(folder / "store")))
    events = {size: await PlayedEvent.of(backend, *size) for size in EVENTS}
    times: dict[tuple[tuple[int, int], str], list[float]] = {}
    for sample in range(SAMPLES):
        for size, event in events.items():
            times.setdefault((size, "a result"), []).append(await event.result(is_followed=True))
            if sample % 10 == 0:
                times.setdefault((size, "the first reading after it"), []).append(await event.read())
    for event in events.values():
        await event.unload()
    for _ in range(SAMPLES):
        for size, event in events.items():
            times.setdefault((size, "a result while nobody follows"), []).append(await event.result(is_followed=False))
    for size, event in events.items():
        times[size, "loading it, once"] = [await event.read()]
    print(f"On SQLite, medians of {SAMPLES}, interleaved")
    for size in events:
        told = (f"{what} {statistics.median(each) * 1000:.1f} ms" for (of, what), each in times.items() if of == size)
        print(f"  {size[0]} players, {size[1]} rounds: {', '.join(told)}")
    await backend.store.close()


if __name__ == "__main__":
    measure_draws()
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(measure_results(Path(scratch)))
