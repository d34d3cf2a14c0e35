"""Checks that only SQLite needs: the file's integrity, a lock against a second server, and free disk space."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

import sqlalchemy as sa

from kartentisch.core.problems import Problem

# Checking this much takes about a second.
_MOST_CHECKED_BYTES = 256 * 2**20
_LEAST_FREE_BYTES = 2**20
_CLAIM_SECONDS = 1


def path_of(url: sa.URL) -> Path | None:
    return Path(str(url.database)) if url.drivername == "sqlite" else None


def objections_to(path: Path) -> list[Problem]:
    # SQLite would take an empty file for a new database, and hide the loss.
    if path.is_file() and path.stat().st_size == 0:
        return [
            Problem(
                "cli-store-empty",
                "The store {store} is an empty file, so any tables and slates that it held are gone. "
                "Put a backup in its place, or delete the file to begin anew.",
                store=path,
            )
        ]
    return []


@contextmanager
def claimed(path: Path) -> Iterator[list[Problem]]:
    """Locks the store for this server, and yields any reasons not to use it."""
    with ExitStack() as stack:
        objections = objections_to(path)
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            # SQLite's own lock works on every system, and ends with the process.
            lock = stack.enter_context(closing(sqlite3.connect(f"{path}.lock", timeout=_CLAIM_SECONDS)))
            lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            # Any other error will also occur when the store is opened, and is reported then.
            if getattr(error, "sqlite_errorname", None) == "SQLITE_BUSY":
                objections = [
                    Problem(
                        "cli-store-claimed",
                        "Another Kartentisch is running on the store {store}. "
                        "Use that one, stop it first, or give this one a folder of its own with --data.",
                        store=path,
                    )
                ]
        yield objections


def is_damaged(path: Path) -> bool:
    """Runs SQLite's quick check. A large store is skipped, so its damage shows only when a bad page is read."""
    if path.stat().st_size > _MOST_CHECKED_BYTES:
        return False
    with closing(sqlite3.connect(path)) as connection:
        try:
            return bool(connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",))
        except sqlite3.Error as error:
            return error.sqlite_errorname.startswith("SQLITE_CORRUPT")


def is_disk_full(path: Path) -> bool:
    with suppress(OSError):
        return shutil.disk_usage(path.parent).free < _LEAST_FREE_BYTES
    return False
