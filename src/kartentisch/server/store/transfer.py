"""Backs up and copies a whole store, also while a server writes to it."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import sqlalchemy as sa

from kartentisch.core.problems import Problem, system_problem
from kartentisch.server.store.database import connect, describe, first_line, parse_url
from kartentisch.server.store.schema import logs, metadata
from kartentisch.server.store.sqlite_file import objections_to, path_of
from kartentisch.server.store.troubles import StoreError

_ROWS_AT_ONCE = 2000


def backup(source: str, target: Path) -> None:
    """Writes a consistent snapshot of an SQLite store to a new file."""
    url = _existing(source)
    if url.drivername != "sqlite":
        raise StoreError(
            Problem("cli-backup-postgres", "Only an SQLite store is backed up this way; for PostgreSQL use pg_dump.")
        )
    try:
        target.touch(mode=0o600, exist_ok=False)
    except FileExistsError:
        raise StoreError(Problem("cli-backup-exists", "{file} exists already; name a new file.", file=target)) from None
    except OSError as error:
        raise StoreError(
            Problem("cli-cannot-write", "{file} cannot be written: {cause}.", file=target, cause=system_problem(error))
        ) from None
    try:
        with closing(sqlite3.connect(str(url.database))) as connection:
            connection.execute("VACUUM INTO ?", [str(target)])
    except sqlite3.Error as error:
        target.unlink()
        raise StoreError(
            Problem(
                "cli-backup-failed",
                "The backup of {store} failed: {cause}.",
                store=describe(url),
                cause=first_line(error),
            )
        ) from None


def copy(source: str, target: str) -> int:
    """Copies a consistent snapshot of a store into an empty one, atomically. Returns the number of logs."""
    _existing(source)
    try:
        with _transaction(source) as reading, _transaction(target) as writing:
            if writing.scalar(sa.select(logs.c.id).limit(1)) is not None:
                raise StoreError(
                    Problem(
                        "cli-store-not-empty",
                        "The database {store} holds tables already; name an empty one.",
                        store=describe(writing.engine.url),
                    )
                )
            for table in metadata.sorted_tables:
                rows = reading.execute(sa.select(table).execution_options(yield_per=_ROWS_AT_ONCE))
                for some in rows.mappings().partitions():
                    writing.execute(table.insert(), [dict(row) for row in some])
            return writing.execute(sa.select(sa.func.count()).select_from(logs)).scalar_one()
    except sa.exc.DBAPIError as error:
        raise StoreError(Problem("cli-copy-failed", "Nothing was copied: {cause}.", cause=first_line(error))) from None


def _existing(text: str) -> sa.URL:
    url = parse_url(text)
    if path := path_of(url):
        if not path.is_file():
            raise StoreError(
                Problem("cli-no-store", "There is no store at {store}; name its folder with --data.", store=path)
            )
        for objection in objections_to(path):
            raise StoreError(objection)
    return url


@contextmanager
def _transaction(url: str) -> Iterator[sa.Connection]:
    """A transaction with snapshot isolation."""
    engine = connect(url)
    with ExitStack() as stack:
        stack.callback(engine.dispose)
        if engine.name == "sqlite":
            connection = stack.enter_context(engine.begin())
            connection.exec_driver_sql("BEGIN")
        else:
            connection = stack.enter_context(engine.execution_options(isolation_level="REPEATABLE READ").begin())
        yield connection
