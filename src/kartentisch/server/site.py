"""All that one running node holds, and the two dependencies by which a route reaches it and its caller."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import asynccontextmanager
from typing import Annotated

from fastapi import Depends
from starlette.requests import HTTPConnection

from kartentisch.server import tokens
from kartentisch.server.analyst import Analyst
from kartentisch.server.faults import log, log_fault
from kartentisch.server.home_network import HomeNetwork
from kartentisch.server.limits import RateLimit
from kartentisch.server.refusals import Refusal
from kartentisch.server.rooms import Rooms
from kartentisch.server.settings import MAX_SHEETS_WAITING, Settings
from kartentisch.server.store import Store, Unavailable
from kartentisch.server.thinker import Thinker
from kartentisch.server.tunnel import Tunnel
from kartentisch.server.worker import Worker

_HOUR = 3600
_BURST_SECONDS = 10


class Site:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.store = Store(settings.database)
        self.rooms = Rooms(self)
        self.thinker = Thinker(settings.think_seconds)
        self.analyst = Analyst(self.thinker)
        self.sheets = Worker("sheet", niceness=5, seconds=15, most_waiting=MAX_SHEETS_WAITING, busy="sheets-busy")
        self.home_network = HomeNetwork(settings)
        self.tunnel: Tunnel | None = None
        # By address:
        self.new_tables = RateLimit("too-many-tables", settings.tables_per_hour, _HOUR)
        self.wrong_codes = RateLimit("too-many-guesses", 20, 1200)
        self.seat_requests = RateLimit("too-fast", 60, 60)
        self.analyses = RateLimit("too-fast", 600, 60)
        # By device:
        self.changes = RateLimit("too-fast", settings.moves_per_second * _BURST_SECONDS, _BURST_SECONDS)
        self.phrases = RateLimit("too-fast", 5, 10)
        self._tasks: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[None, None, object]) -> asyncio.Task[None]:
        """Runs work in the background until the node stops."""
        task = asyncio.create_task(_guarded(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())
        return task

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.spawn(_every(self.settings.poll_seconds, self._look_after))
        if self.settings.keep_days:
            self.spawn(_every(_HOUR, self._delete_idle))
        if self.store.bell:
            self.spawn(self.store.bell.listen(self.rooms.hear, lambda: self.spawn(self.rooms.look_after())))
        try:
            yield
        finally:
            self.rooms.drop_all()
            while self._tasks:
                for task in self._tasks:
                    task.cancel()
                await asyncio.wait(self._tasks)
            self.thinker.close()
            self.stop_workers()
            await self.store.close()

    def stop_workers(self) -> None:
        self.analyst.close()
        self.sheets.close()

    async def _look_after(self) -> None:
        for limit in (self.new_tables, self.wrong_codes, self.seat_requests, self.analyses, self.changes, self.phrases):
            limit.forget_rested()
        # The worker for hints stays, since a player would have to wait for its start.
        for worker in (self.analyst.reviews, self.sheets):
            worker.rest_if_unused_since(time.monotonic() - self.settings.worker_idle_seconds)
        await self.rooms.look_after()

    async def _delete_idle(self) -> None:
        if deleted := await self.store.delete_idle(time.time() - self.settings.keep_days * 24 * _HOUR):
            log.info("Deleted %d tables and slates that were idle for %g days", deleted, self.settings.keep_days)


async def _guarded(work: Awaitable[object]) -> None:
    try:
        await work
    except Unavailable:
        pass  # The store has logged it.
    except Exception as error:
        log_fault("Background work failed", error)


async def _every(seconds: float, work: Callable[[], Awaitable[None]]) -> None:
    while True:
        await _guarded(work())
        await asyncio.sleep(seconds)


async def site_of(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


def bearer_token(connection: HTTPConnection) -> str | None:
    header = connection.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal(401, "no-token")
    return token.strip()


async def device_of(connection: HTTPConnection) -> str | None:
    """The digest of the caller's token, if it sent one."""
    token = bearer_token(connection)
    return None if token is None else tokens.digest(token)


TheSite = Annotated[Site, Depends(site_of)]
Device = Annotated[str | None, Depends(device_of)]
