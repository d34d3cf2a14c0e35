"""Opens a database, and brings its schema up to date."""

import sqlite3
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory

from kartentisch.core.problems import Problem, system_problem
from kartentisch.server.store.troubles import ADVICE, StoreError, StoreFailure

CONNECTIONS = 5
_LOCK_WAIT_SECONDS = 2
_MIGRATION_LOCK = 3131
# Without these timeouts, an unreachable database would block a move for a quarter of an hour.
POSTGRES_TIMEOUTS = {"connect_timeout": 3, "tcp_user_timeout": 10_000, "keepalives_idle": 10}


def sqlite_url(path: Path) -> str:
    return sa.URL.create("sqlite", database=str(path)).render_as_string()


def parse_url(text: str) -> sa.URL:
    allowed = Problem("cli-bad-database", "The database must be sqlite:///FILE or postgresql://USER@HOST/NAME.")
    try:
        url = sa.make_url(text)
    except (sa.exc.ArgumentError, ValueError):
        raise StoreError(allowed) from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite")
    raise StoreError(allowed)


def connect(text: str) -> sa.Engine:
    """An engine on the database at this address, with today's schema."""
    url = parse_url(text)
    try:
        engine = _sqlite(url) if url.drivername == "sqlite" else _postgres(url)
        try:
            _migrate(engine)
        except BaseException:
            engine.dispose()
            raise
    except (sa.exc.DBAPIError, OSError) as error:
        trouble = StoreFailure.of(error).trouble if isinstance(error, sa.exc.DBAPIError) else "away"
        cause = system_problem(error) if isinstance(error, OSError) else first_line(error)
        advice = "" if trouble == "away" else f" {ADVICE[trouble]}"
        raise StoreError(
            Problem(
                "cli-store-closed",
                "The database {store} cannot be opened: {cause}.{advice}",
                store=describe(url),
                cause=cause,
                advice=advice,
                trouble=trouble,
            )
        ) from None
    return engine


def describe(url: sa.URL) -> str:
    """The address without a password."""
    if url.drivername == "sqlite":
        return str(url.database)
    return url.set(drivername="postgresql", query={}).render_as_string()


def first_line(error: Exception) -> str:
    return str(getattr(error, "orig", error)).partition("\n")[0].rstrip(".")


def _sqlite(url: sa.URL) -> sa.Engine:
    # The store holds the hands of running matches, so only its owner may read it.
    path = Path(str(url.database))
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    waiting = {"timeout": _LOCK_WAIT_SECONDS}
    engine = sa.create_engine(url, hide_parameters=True, pool_size=CONNECTIONS, connect_args=waiting)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres(url: sa.URL) -> sa.Engine:
    try:
        engine = sa.create_engine(url, hide_parameters=True, pool_size=CONNECTIONS, connect_args=POSTGRES_TIMEOUTS)
    except ImportError:
        raise StoreError(
            Problem(
                "cli-needs-postgres",
                "PostgreSQL needs the extra `postgres`: in the checkout, run pip install '.[postgres]'.",
            )
        ) from None

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _record: object) -> None:
        connection.execute(f"SET lock_timeout = '{_LOCK_WAIT_SECONDS}s'")
        connection.commit()

    return engine


def _migrate(engine: sa.Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    scripts = ScriptDirectory.from_config(config)
    with engine.begin() as connection:
        if MigrationContext.configure(connection).get_current_revision() == scripts.get_current_head():
            return
        # One locked transaction: nodes that start together migrate in turn, and a crash leaves no partial schema.
        if engine.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
        found = MigrationContext.configure(connection).get_current_revision()
        if found is not None and found not in {script.revision for script in scripts.walk_revisions()}:
            raise StoreError(
                Problem(
                    "cli-store-newer",
                    "The database {store} has format {found}, from a newer Kartentisch; this one reads up "
                    "to format {known}, so please upgrade it.",
                    store=describe(engine.url),
                    found=found,
                    known=scripts.get_current_head(),
                )
            )
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
