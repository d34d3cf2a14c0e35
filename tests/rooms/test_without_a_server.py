"""Rooms run on whatever store, clock and bot runner they are given, with no server and no thread."""

import asyncio
import json
import subprocess
import sys
import threading

import pytest

from kartentisch.match.replaying import replay
from kartentisch.rooms import tokens
from kartentisch.rooms.clients import Client
from kartentisch.rooms.clock import Clock
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.registry import Rooms
from kartentisch.rooms.services import Services
from kartentisch.rooms.slates import commands
from kartentisch.rooms.slates.room import SlateRoom
from kartentisch.rooms.slates.wire import NewSlate
from kartentisch.rooms.tables import lobby_commands, play_commands, seat_commands
from kartentisch.rooms.tables.creating import create_table
from kartentisch.rooms.tables.table import Table
from kartentisch.rooms.tables.wire import Move, NewPlayer, NewTable
from kartentisch.slate.marks import WriteRow
from kartentisch.slate.zuger.deals import ZugerDeal
from tests.server.harness import PATIENCE, move_for


class MemoryStore:
    def __init__(self):
        self.logs = {}

    async def create(self, kind, first):
        self.logs.setdefault(first.log, [first])

    async def append(self, row):
        is_free = len(self.logs[row.log]) == row.seq and not (row.key and await self.keyed(row.log, row.key))
        if is_free:
            self.logs[row.log].append(row)
        return is_free

    async def rows(self, kind, log, first=0):
        return self.logs.get(log, [])[first:]

    async def tail(self, kind, log):
        return await self.rows(kind, log, max(row.seq for row in self.logs[log] if row.checkpoint))

    async def keyed(self, log, key):
        return next((row for row in self.logs[log] if row.key == key), None)


class InlineBots:
    def ready_level(self, level):
        return level

    async def choose(self, bot, level, view):
        return bot.choose(view)


class HurriedClock(Clock):
    time = 1000.0

    def now(self):
        return self.time

    async def sleep_until(self, moment):
        await asyncio.sleep(0)
        self.time = max(self.time, moment)


@pytest.fixture
def run(monkeypatch):
    monkeypatch.setattr(threading.Thread, "start", lambda _: pytest.fail("a thread was started"))
    rooms = Rooms(Services(MemoryStore(), InlineBots(), HurriedClock()))
    return lambda scenario: asyncio.run(asyncio.wait_for(scenario(rooms), PATIENCE))


@pytest.mark.parametrize(("game", "options"), [("pulko", {"target": 3}), ("zuger", {"target": 10})])
def test_a_match_against_a_bot_is_played_and_kept(run, game, options):
    async def scenario(rooms):
        new = NewTable(game=game, seats=["human", "club"], options=options, pace=3600)
        table = await rooms.open(Table, await create_table(rooms, new))
        device = tokens.digest((await seat_commands.join(table, None, NewPlayer(name="Anna"))).token)
        with pytest.raises(Refusal, match="Only a player"):
            await lobby_commands.start(table, None)
        await lobby_commands.start(table, device)
        table.enter(client := Client(device))
        while not (state := json.loads(await client.outbox.get()))["winners"]:
            if state["legal"]:
                await play_commands.move(table, device, Move(**move_for(state)))
        rooms.drop_all()
        *_, end = replay(await play_commands.record(await rooms.open(Table, table.id), device))
        assert list(end.position.standing.winners) == state["winners"]

    run(scenario)


def test_a_slate_is_kept_and_exported(run):
    async def scenario(rooms):
        access = await commands.create(rooms, NewSlate(heading={"game": "zuger", "names": ["Anna", "Beat"]}))
        room = await rooms.open(SlateRoom, access.id)
        await room.add(tokens.digest(access.token), WriteRow("a", 0, ZugerDeal("split", (10, 5))))
        rooms.drop_all()
        room = await rooms.open(SlateRoom, access.id)
        assert b"Total,,10,5" in commands.export(room.slate, room.begun_at, "en", "swiss", 0)

    run(scenario)


def test_importing_all_of_rooms_loads_no_web_database_or_compiled_library():
    code = """
import importlib, pkgutil, sys, kartentisch.rooms as rooms
for module in pkgutil.walk_packages(rooms.__path__, "kartentisch.rooms."):
    importlib.import_module(module.name)
print(*sys.modules)
"""
    loaded = set(subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.split())
    assert "kartentisch.rooms.tables.table" in loaded
    assert not loaded & {"alembic", "fastapi", "numba", "numpy", "prometheus_client", "sqlalchemy", "starlette"}
