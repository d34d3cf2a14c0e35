"""All that one running node holds: its rooms and what they run on, its workers and its rate limits."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from kartentisch.rooms.events.reporting import report_to_event
from kartentisch.rooms.faults import log
from kartentisch.rooms.registry import Rooms
from kartentisch.rooms.room import Room
from kartentisch.rooms.services import Services
from kartentisch.rooms.tasks import Tasks, guarded
from kartentisch.server import metrics
from kartentisch.server.rate_limits import RateLimit
from kartentisch.server.settings import MAX_SHEETS_WAITING, Settings
from kartentisch.server.sharing.home_network import HomeNetwork
from kartentisch.server.sharing.tunnel import Tunnel
from kartentisch.server.store import SqlStore
from kartentisch.server.store.peers import Peers
from kartentisch.server.workers.bot_runner import ThreadedBots
from kartentisch.server.workers.coach import CoachWorkers
from kartentisch.server.workers.worker import Worker

_HOUR = 3600
_BURST_SECONDS = 10


class Backend:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.tasks = Tasks()
        self.store = SqlStore(settings.database)
        self.bots = ThreadedBots(settings.think_seconds)
        self._peers = Peers(self.store, self.tasks) if self.store.notifier else None
        services = Services(
            self.store,
            self.bots,
            settings=settings,
            tasks=self.tasks,
            offload=asyncio.to_thread,
            announce=self._peers.announce if self._peers else None,
            count_move=metrics.MOVES.inc,
        )
        self.rooms = Rooms(services, on_load=report_to_event)
        metrics.ROOMS.set_function(self.rooms.__len__)
        self.coach = CoachWorkers(self.bots)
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

    def throttled(self, room: Room, device: str | None) -> str | None:
        """Counts a change by this device, and hands it back. One that the room does not know is refused anyway."""
        if device and room.knows(device):
            self.changes.spend(device)
        return device

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        self.tasks.spawn(_every(self.settings.poll_seconds, self._look_after))
        if self.settings.keep_days:
            self.tasks.spawn(_every(_HOUR, self._delete_idle))
        if self._peers:
            self.tasks.spawn(self._peers.listen(self.rooms))
        try:
            yield
        finally:
            self.rooms.drop_all()
            await self.tasks.cancel_all()
            self.bots.close()
            self.stop_workers()
            await self.store.close()

    def stop_workers(self) -> None:
        self.coach.close()
        self.sheets.close()

    async def _look_after(self) -> None:
        for limit in (self.new_tables, self.wrong_codes, self.seat_requests, self.analyses, self.changes, self.phrases):
            limit.forget_rested()
        # The worker for hints stays, since a player would have to wait for its start.
        for worker in (self.coach.reviews, self.sheets):
            worker.rest_if_unused_since(time.monotonic() - self.settings.worker_idle_seconds)
        await self.rooms.look_after()

    async def _delete_idle(self) -> None:
        if deleted := await self.store.delete_idle(time.time() - self.settings.keep_days * 24 * _HOUR):
            log.info(
                "Deleted %d tables, slates and events that were idle for %g days", deleted, self.settings.keep_days
            )


async def _every(seconds: float, work: Callable[[], Awaitable[None]]) -> None:
    while True:
        await guarded(work())
        await asyncio.sleep(seconds)
