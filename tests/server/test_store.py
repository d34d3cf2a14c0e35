"""The store, and what a table costs it."""

import asyncio
import time

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from kartentisch.match.position import Position
from kartentisch.rooms import tokens
from kartentisch.rooms.services import Row
from kartentisch.server.store import SqlStore, StoreError
from kartentisch.server.store.database import connect
from kartentisch.server.store.schema import entries, metadata
from tests.server.harness import PATIENCE, eventually, play, refusal


@pytest.fixture
def with_store(new_database):
    async def run(work):
        store = SqlStore(new_database())
        try:
            await work(store)
        finally:
            await store.close()

    return lambda work: asyncio.run(run(work))


async def created(store, data):
    await store.create("table", first := Row(tokens.new_id(), 0, 0, None, True, data))
    return first.log


def test_the_migrations_lead_to_the_schema_in_use(host):
    with host.backend.store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_database_from_a_newer_release_is_refused(new_database):
    database = new_database()
    engine = connect(database)
    with engine.begin() as connection:
        connection.execute(sa.text("UPDATE alembic_version SET version_num = '99'"))
    engine.dispose()
    with pytest.raises(StoreError, match="format 99, from a newer Kartentisch"):
        connect(database)


def test_in_one_commit_only_the_rows_that_collide_fail(with_store):
    async def work(store):
        one, two = await created(store, "a"), await created(store, "b")
        places = [(one, 1, "k"), (one, 1, None), (one, 2, "k"), (two, 1, "k"), ("gone", 1, None)]
        rows = [Row(log, seq, 0.5, key, False, "ü") for log, seq, key in places]
        assert await asyncio.gather(*map(store.append, rows)) == [True, False, False, True, False]
        assert await store.heads([one, two, "gone"]) == {one: 1, two: 1}
        assert (await store.keyed(two, "k"), await store.rows("table", one, 1)) == (rows[3], rows[:1])
        assert await store.rows("slate", one) == []

    with_store(work)


def test_a_short_code_is_never_given_twice(with_store, monkeypatch):
    monkeypatch.setattr(tokens, "new_code", iter("1112").__next__)

    async def work(store):
        assert [await store.code_of(await created(store, "")) for _ in range(2)] == ["1", "2"]

    with_store(work)


def test_idle_tables_are_kept_for_the_stated_time(new_host, new_database):
    first = new_host(new_database())
    old, week, resumed = (first.started("zuger")[1] for _ in range(3))
    with first.backend.store.engine.begin() as connection:
        for guest, days in ((old, 31), (week, 7), (resumed, 31)):
            connection.execute(
                entries.update().where(entries.c.log == guest.table).values(at=time.time() - days * 86400)
            )
    resumed.ok("POST", "/moves", resumed.next_move())
    second = new_host(first.backend.settings.database, keep_days=30)
    eventually(lambda: refusal(old.at(second).send("GET")) == (404, "not-found"))
    assert week.at(second).state["kept_until"] == pytest.approx(time.time() + 23 * 86400, abs=PATIENCE)
    assert (first.backend.settings.keep_days, week.state["kept_until"]) == (0, None)
    assert resumed.at(second).state["step"] == 1


def test_idle_tables_leave_memory_and_watched_ones_stay(new_host, new_database):
    host = new_host(new_database(), idle_seconds=0.05, poll_seconds=0.02)
    watched, idle = host.started("zuger")[1], host.started("zuger")[1]
    before = idle.state
    with watched.socket() as line:
        eventually(lambda: len(host.backend.rooms) == 1)
        watched.ok("POST", "/moves", watched.next_move())
        assert line.receive()["step"] == 1
    eventually(lambda: len(host.backend.rooms) == 0)
    assert idle.state == before


def test_loading_a_long_match_replays_no_more_than_its_last_deals(host, monkeypatch):
    players = host.started("pulko", options={"target": 99})
    state = play(players, until=lambda state: state["step"] >= 150)
    host.forget_tables()
    replayed, real = [], Position.play
    monkeypatch.setattr(Position, "play", lambda *move: replayed.append(move) or real(*move))
    assert players[0].state == state
    # The entries since the last checkpoint, and two deals of two moves each before it.
    assert 0 < len(replayed) <= 64 + 4
