"""Does a move or a reconnect cost more in a long match, or in a full store? It should not.

A reconnect here is the dear kind, which finds its table gone from memory. Run: python -m bench.store_cost
"""

import asyncio
import random
import statistics
import tempfile
import time
from pathlib import Path

from bench.load_players import choose
from kartentisch.rooms.tables import arranging, dealing, play_commands, seating
from kartentisch.rooms.tables.entries import Snapshot, TableEntry
from kartentisch.rooms.tables.table import Table
from kartentisch.rooms.tables.wire import Move, NewTable
from kartentisch.rooms.tokens import new_id
from kartentisch.server.backend import Backend
from kartentisch.server.settings import Settings
from kartentisch.server.store.database import sqlite_url
from kartentisch.server.store.schema import entries, logs

SHORT_MATCH = 400
SAMPLES = 256
FINISHED_TABLES = 100_000


class Game:
    def __init__(self, backend: Backend, table: Table) -> None:
        self._backend, self.table, self._rng = backend, table, random.Random(1)

    @classmethod
    async def started(cls, backend: Backend, game: str, options: dict[str, int], moves: int) -> "Game":
        lobby = arranging.new_lobby(NewTable(game=game, seats=["human"] * 4, options=options))
        for name in "ABCD":
            lobby = seating.joined(lobby, seating.Credentials.of().person(lobby, name), None)
        log = await backend.rooms.create(Table, TableEntry(base=Snapshot(lobby=lobby)).dumps())
        played = cls(backend, await backend.rooms.open(Table, log))
        await played.table.change(lambda state: dealing.start(state.lobby, 1, time.time()))
        while played.table.state.step < moves and played.table.state.turn is not None:
            await played.move()
        return played

    async def move(self) -> None:
        state = self.table.state
        move = Move(id=str(state.step), step=state.step, action=choose(state.play.position.legal, self._rng))
        await play_commands.move(self.table, state.lobby.seats[state.turn].person.device, move)

    async def reconnect(self) -> None:
        self._backend.rooms.drop(self.table)
        self.table = await self._backend.rooms.open(Table, self.table.id)
        self.table.message(self.table.state.lobby.seats[0].person.device)


async def fill(backend: Backend) -> int:
    """Copies one short finished match under many ids, and returns the number of rows."""
    finished = await Game.started(backend, "pulko", {"target": 1}, moves=1000)
    rows = [row._asdict() for row in await backend.store.rows(Table.kind, finished.table.id)]
    ids = sorted(new_id() for _ in range(FINISHED_TABLES))
    with backend.store.engine.begin() as connection:
        connection.execute(logs.insert(), [{"id": log, "kind": Table.kind, "code": log} for log in ids])
        for first in range(0, len(ids), 1000):
            connection.execute(
                entries.insert(), [row | {"log": log} for log in ids[first : first + 1000] for row in rows]
            )
    return len(ids) * len(rows)


async def main(folder: Path) -> None:
    empty, full = (Backend(Settings(sqlite_url(folder / name), moves_per_second=10**6)) for name in ("empty", "full"))
    rows = await fill(full)
    cases = {
        f"Zuger after {SHORT_MATCH} moves": (empty, SHORT_MATCH),
        "ten times as long": (empty, 10 * SHORT_MATCH),
        f"beside {FINISHED_TABLES:,} finished tables ({rows:,} rows)": (full, SHORT_MATCH),
    }
    games = {
        name: await Game.started(backend, "zuger", {"target": 2000}, moves) for name, (backend, moves) in cases.items()
    }
    times: dict[tuple[str, str], list[float]] = {}
    for _ in range(SAMPLES):
        for name, game in games.items():
            for work in (game.move, game.reconnect):
                began = time.perf_counter()
                await work()
                times.setdefault((name, work.__name__), []).append((time.perf_counter() - began) * 1000)
    print(f"Median of {SAMPLES}, interleaved")
    for name in games:
        move, reconnect = (statistics.median(times[name, work]) for work in ("move", "reconnect"))
        print(f"  {name}: a move {move:.2f} ms, a reconnect {reconnect:.2f} ms")
    for backend in (empty, full):
        await backend.store.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
