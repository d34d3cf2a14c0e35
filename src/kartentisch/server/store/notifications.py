"""PostgreSQL's NOTIFY between nodes. A message only names the logs to reread, so a lost one only causes delay."""

import asyncio
import threading
from collections.abc import Callable

import sqlalchemy as sa
from pydantic import BaseModel, ValidationError

from kartentisch.rooms import tokens
from kartentisch.rooms.presence import Presence
from kartentisch.server.store.database import POSTGRES_TIMEOUTS

_CHANNEL = "kartentisch"
_NOTIFY = sa.select(sa.func.pg_notify(_CHANNEL, sa.bindparam("note")))
_WAKE_SECONDS = 0.25


class Notification(BaseModel):
    node: str
    changed: list[str] = []
    present: dict[str, list[str]] = {}
    reading: dict[str, list[str]] = {}


class Notifier:
    def __init__(self, url: sa.URL) -> None:
        self._node = tokens.new_id()
        self._engine = sa.create_engine(
            url, poolclass=sa.NullPool, isolation_level="AUTOCOMMIT", connect_args=POSTGRES_TIMEOUTS
        )

    def notify(self, connection: sa.Connection, changed: list[str]) -> None:
        """It is sent when the connection commits. A batch of 200 ids stays well under NOTIFY's 8,000 bytes."""
        connection.execute(_NOTIFY, {"note": Notification(node=self._node, changed=changed).model_dump_json()})

    def announce(self, connection: sa.Connection, rooms: dict[str, Presence]) -> None:
        notes = [
            Notification(node=self._node, present={log: sorted(present)}, reading={log: sorted(reading)})
            for log, (present, reading) in rooms.items()
        ]
        connection.execute(_NOTIFY, [{"note": note.model_dump_json()} for note in notes])

    async def listen(self, hear: Callable[[Notification], None], listening: Callable[[], object]) -> None:
        """Delivers other nodes' messages until cancelled. `listening` is called after each LISTEN, to catch up."""
        loop = asyncio.get_running_loop()
        stop = threading.Event()

        def receive() -> None:
            with self._engine.connect() as connection:
                connection.exec_driver_sql(f"LISTEN {_CHANNEL}")
                loop.call_soon_threadsafe(listening)
                driver = connection.connection.driver_connection
                assert driver is not None
                try:
                    while not stop.is_set():
                        for notice in driver.notifies(timeout=_WAKE_SECONDS):
                            loop.call_soon_threadsafe(deliver, notice.payload)
                finally:
                    connection.invalidate()

        def deliver(payload: str) -> None:
            try:
                note = Notification.model_validate_json(payload)
            except ValidationError:
                return  # Somebody else uses this channel.
            if note.node != self._node:
                hear(note)

        try:
            while True:
                try:
                    # A thread, since psycopg's async connections do not run on Windows' event loop.
                    await asyncio.to_thread(receive)
                except (sa.exc.DBAPIError, self._engine.dialect.loaded_dbapi.Error):
                    await asyncio.sleep(_WAKE_SECONDS)
        finally:
            stop.set()
