"""Reads and appends to logs, off the event loop."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeVar

import sqlalchemy as sa

from kartentisch.rooms import tokens
from kartentisch.rooms.presence import Presence
from kartentisch.rooms.services import Row
from kartentisch.server import metrics
from kartentisch.server.store import sqlite_file
from kartentisch.server.store.database import CONNECTIONS, connect
from kartentisch.server.store.notifications import Notifier
from kartentisch.server.store.schema import entries, logs
from kartentisch.server.store.transactions import Lane
from kartentisch.server.store.troubles import StoreFailure

T = TypeVar("T")
_BATCH = 200


class _Waiting(NamedTuple):
    row: Row
    new_log: dict[str, str] | None
    stored: asyncio.Future[bool]


_of_log = entries.c.log == sa.bindparam("log")
_newest_first = entries.c.seq.desc()
_ROWS = sa.select(entries).join(logs).where(_of_log, logs.c.kind == sa.bindparam("kind")).order_by(entries.c.seq)
_ROWS_FROM = _ROWS.where(entries.c.seq >= sa.bindparam("first"))
_last_checkpoint = sa.select(entries.c.seq).where(_of_log, entries.c.checkpoint).order_by(_newest_first).limit(1)
_TAIL = _ROWS.where(entries.c.seq >= _last_checkpoint.correlate(None).scalar_subquery())
_KEYED = sa.select(entries).where(_of_log, entries.c["key"] == sa.bindparam("key"))
_INSERT = entries.insert()


def _newest(column: sa.Column[T]) -> sa.ScalarSelect[T]:
    return sa.select(column).where(entries.c.log == logs.c.id).order_by(_newest_first).limit(1).scalar_subquery()


class SqlStore:
    """`rooms.services.Store` in a database, with short codes and housekeeping."""

    def __init__(self, url: str) -> None:
        self.engine = connect(url)
        self.notifier = Notifier(self.engine.url) if self.engine.name == "postgresql" else None
        self._readers = Lane(self.engine, "read", CONNECTIONS - 1)
        self._writer = Lane(self.engine, "write", 1)
        self._waiting: list[_Waiting] = []
        self._committer: asyncio.Task[None] | None = None
        self._checking: asyncio.Task[StoreFailure | None] | None = None
        self._file = sqlite_file.path_of(self.engine.url)
        if self._file and sqlite_file.is_damaged(self._file):
            self._readers.note(StoreFailure("damaged", f"found in {self._file} at the start"))

    async def close(self) -> None:
        if self._committer:
            await self._committer
        self._readers.close()
        self._writer.close()
        self.engine.dispose()

    async def create(self, kind: str, first: Row) -> None:
        # Either this log is there already, or the code is taken.
        while not await self._store(first, {"id": first.log, "kind": kind, "code": tokens.new_code()}):
            if await self.code_of(first.log):
                break

    async def append(self, row: Row) -> bool:
        return await self._store(row, None)

    async def _store(self, row: Row, new_log: dict[str, str] | None) -> bool:
        waiting = _Waiting(row, new_log, asyncio.get_running_loop().create_future())
        self._waiting.append(waiting)
        if self._committer is None:
            self._committer = asyncio.create_task(self._commit_waiting())
        return await asyncio.shield(waiting.stored)

    async def _commit_waiting(self) -> None:
        """Group commit: rows that arrive during one commit share the next, so a busy node waits for the disk less."""
        while self._waiting:
            batch, self._waiting = self._waiting[:_BATCH], self._waiting[_BATCH:]
            # Nodes that lock keys in the same order cannot deadlock.
            batch.sort(key=lambda waiting: waiting.row.log)
            await self._commit(batch)
        self._committer = None

    async def _commit(self, batch: list[_Waiting]) -> None:
        def insert(connection: sa.Connection) -> None:
            if new_logs := [waiting.new_log for waiting in batch if waiting.new_log]:
                connection.execute(logs.insert(), new_logs)
            connection.execute(_INSERT, [waiting.row._asdict() for waiting in batch])
            self._notify(connection, [waiting.row.log for waiting in batch])

        try:
            with metrics.COMMITS.time():
                await self._write(insert)
        except sa.exc.IntegrityError:
            if len(batch) == 1:
                batch[0].stored.set_result(False)
            else:
                for waiting in batch:
                    await self._commit([waiting])
        except Exception as error:
            for waiting in batch:
                waiting.stored.set_exception(error)
        else:
            for waiting in batch:
                waiting.stored.set_result(True)

    async def rows(self, kind: str, log: str, first: int = 0) -> list[Row]:
        return await self._rows(_ROWS_FROM, kind=kind, log=log, first=first)

    async def tail(self, kind: str, log: str) -> list[Row]:
        return await self._rows(_TAIL, kind=kind, log=log)

    async def keyed(self, log: str, key: str) -> Row | None:
        return next(iter(await self._rows(_KEYED, log=log, key=key)), None)

    async def heads(self, ids: Sequence[str]) -> dict[str, int]:
        heads: dict[str, int] = {}
        for start in range(0, len(ids), _BATCH):
            query = sa.select(logs.c.id, _newest(entries.c.seq)).where(logs.c.id.in_(ids[start : start + _BATCH]))
            heads.update((log, seq) for log, seq in await self._select(query))
        return heads

    async def code_of(self, log: str) -> str | None:
        return next((code for (code,) in await self._select(sa.select(logs.c.code).where(logs.c.id == log))), None)

    async def find(self, code: str) -> tuple[str, str] | None:
        """The kind and id of the log with this short code."""
        found = await self._select(sa.select(logs.c.kind, logs.c.id).where(logs.c.code == code))
        return next(((kind, log) for kind, log in found), None)

    async def delete(self, log: str) -> None:
        def remove(connection: sa.Connection) -> None:
            connection.execute(logs.delete().where(logs.c.id == log))
            self._notify(connection, [log])

        await self._write(remove)

    async def delete_idle(self, since: float) -> int:
        """Deletes the logs without an entry since then, in small batches so that moves are not blocked."""
        is_idle = _newest(entries.c.at) < since
        idle = [log for (log,) in await self._select(sa.select(logs.c.id).where(is_idle))]

        async def remove(ids: list[str]) -> int:
            statement = logs.delete().where(logs.c.id.in_(ids), is_idle)
            return await self._write(lambda connection: connection.execute(statement).rowcount)

        return sum([await remove(idle[start : start + 10]) for start in range(0, len(idle), 10)])

    async def announce(self, rooms: dict[str, Presence]) -> None:
        """Tells the other nodes which devices are connected to these logs here."""
        if (notifier := self.notifier) and rooms:
            await self._readers.run(lambda connection: notifier.announce(connection, rooms))

    async def trouble(self) -> StoreFailure | None:
        """The health check: why a move could not be stored now. Concurrent callers share one check."""
        if self._checking is None or self._checking.done():
            self._checking = asyncio.create_task(self._find_trouble())
        return await asyncio.shield(self._checking)

    async def _find_trouble(self) -> StoreFailure | None:
        if damage := self._readers.damage or self._writer.damage:
            return damage
        if self._file and sqlite_file.is_disk_full(self._file):
            return StoreFailure("disk-full", "less than 1 MB is free")

        def try_a_write(connection: sa.Connection) -> None:
            log = tokens.new_id()
            connection.execute(logs.insert(), {"id": log, "kind": "probe", "code": log})
            connection.execute(_INSERT, Row(log, 0, 0, log, True, "")._asdict())
            connection.execute(logs.delete().where(logs.c.id == log))
            # The writes show that nothing is locked. They are committed, which tests the disk, only after a failure.
            if self._writer.failure is None:
                connection.rollback()

        try:
            await self._write(try_a_write)
        except StoreFailure as failure:
            return failure
        return None

    def _notify(self, connection: sa.Connection, changed: list[str]) -> None:
        if self.notifier:
            self.notifier.notify(connection, changed)

    async def _rows(self, query: sa.Executable, **values: object) -> list[Row]:
        return [Row(*found) for found in await self._select(query, **values)]

    async def _select(self, query: sa.Executable, **values: object) -> Sequence[Any]:
        return await self._readers.run(lambda connection: connection.execute(query, values).all())

    async def _write(self, work: Callable[[sa.Connection], T]) -> T:
        return await self._writer.run(work)
