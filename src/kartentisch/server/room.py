"""A stored log as one node holds it in memory, with the sockets that follow it.

No node owns a room. Each writes the entry after the last one it knows; if that key is taken, it reads what it missed
and decides again.
"""

from __future__ import annotations

import asyncio
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from kartentisch.server import clock
from kartentisch.server.clients import Client, Close
from kartentisch.server.refusals import Refusal
from kartentisch.server.settings import MAX_SOCKETS_PER_DEVICE
from kartentisch.server.store import Row
from kartentisch.server.store.bell import Attendance

if TYPE_CHECKING:
    from kartentisch.server.site import Site


@dataclass(frozen=True, slots=True)
class Draft:
    """An entry to be stored. With `adopt`, the writer need not work out its own entry again in `absorb`."""

    data: str
    checkpoint: bool = False
    adopt: Callable[[Row], None] | None = None


class Room(ABC):
    kind: ClassVar[str]

    def __init__(self, site: Site, log: str) -> None:
        self.site = site
        self.id = log
        self.seq = -1
        self.stored_at = 0.0
        self.clients: list[Client] = []
        self.used_at = time.monotonic()
        self._lock = asyncio.Lock()
        self._gone = False
        self._elsewhere: dict[str, tuple[float, Attendance]] = {}
        self.present: frozenset[str] = frozenset()
        """The known devices that have a socket open, on any node."""
        self.reading: frozenset[str] = frozenset()
        """Those of them whose player is still reading, and has not seen the present turn."""

    @abstractmethod
    def absorb(self, row: Row) -> None:
        """Takes in the next stored entry; the first one it gets is a checkpoint."""

    @abstractmethod
    def message(self, device: str | None, *, brief: bool = False) -> str:
        """The current state as this device may see it. If `brief`, it may leave out what the last message had."""

    @abstractmethod
    def knows(self, device: str | None) -> bool:
        """False for an onlooker."""

    def tell(self) -> None:
        """Called after each entry, and when `present` or `reading` changes."""
        messages: dict[tuple[str | None, bool], str] = {}
        for client in self.clients:
            if (reader := (client.device, client.brief)) not in messages:
                messages[reader] = self.message(client.device, brief=client.brief)
            client.send(messages[reader])

    async def make_usable(self) -> None:  # noqa: B027 (only tables need it)
        """Called before each use, to mend what an earlier release has stored."""

    def loaded(self, stored_at: float) -> None:  # noqa: B027 (only rooms with timers need it)
        """Called when this node has read the room from the store, whose last entry was from then."""

    def leave_memory(self) -> None:  # noqa: B027 (only rooms with timers need it)
        """Called when this node lets go of the room."""

    @property
    def kept_until(self) -> float | None:
        """When the room will be deleted if nothing changes. None if the host keeps it for ever."""
        days = self.site.settings.keep_days
        return self.stored_at + days * 24 * 3600 if days else None

    async def write(self, decide: Callable[[], Draft | None], *, key: str | None = None) -> Row | None:
        """Stores what `decide` drafts from the newest state, and only then tells everyone.

        `decide` may be called again, so it changes nothing; it raises a `Refusal`, or returns None if there is nothing
        to do. An entry with a `key` is stored once: a repeat gets the first one's row.
        """
        async with self._lock:
            self._check_not_gone()
            while True:
                try:
                    draft = decide()
                except Refusal:
                    if await self._read_on():
                        continue
                    if earlier := await self._stored_as(key):
                        return earlier
                    raise
                if draft is not None:
                    row = Row(self.id, self.seq + 1, clock.now(), key, draft.checkpoint, draft.data)
                    if await self.site.store.append(row):
                        self._take(row, draft.adopt or self.absorb)
                        return row
                if not await self._read_on():
                    return await self._stored_as(key)

    async def catch_up(self) -> None:
        async with self._lock:
            self._check_not_gone()
            await self._read_on()

    async def delete(self) -> None:
        await self.site.store.delete(self.id)
        self._let_go()

    async def _stored_as(self, key: str | None) -> Row | None:
        return await self.site.store.keyed(self.id, key) if key else None

    async def _read_on(self) -> bool:
        """Absorbs what other nodes have stored, and says whether there was anything."""
        if self.seq < 0:
            rows = await self.site.store.tail(self.kind, self.id)
        else:
            rows = await self.site.store.rows(self.kind, self.id, self.seq)
        if not rows:
            self._let_go()
            self._check_not_gone()
        news = [row for row in rows if row.seq > self.seq]
        for row in news:
            self._take(row, self.absorb)
        return bool(news)

    def _take(self, row: Row, absorb: Callable[[Row], None]) -> None:
        absorb(row)
        self.seq, self.stored_at = row.seq, row.at
        # The entry may have seated a device that was connected already.
        if self._count_present():
            self.site.rooms.announce(self)
        else:
            self.tell()

    def _check_not_gone(self) -> None:
        if self._gone:
            raise Refusal(404, "not-found")

    def _let_go(self) -> None:
        self._gone = True
        self.site.rooms.drop(self)
        for client in self.clients:
            client.close(Close.GONE)

    def enter(self, client: Client) -> None:
        if self.knows(client.device):
            # A phone that woke up may have left dead sockets behind, so the oldest goes.
            own = [other for other in self.clients if other.device == client.device]
            if len(own) >= MAX_SOCKETS_PER_DEVICE:
                own[0].close(Close.TOO_MANY)
                self.clients.remove(own[0])
        elif sum(not self.knows(other.device) for other in self.clients) >= self.site.settings.onlookers:
            raise Refusal(429, "too-many-onlookers", limit=self.site.settings.onlookers)
        self.clients.append(client)
        if not self._count_present():
            client.send(self.message(client.device))
        self.site.rooms.announce(self)

    def exit(self, client: Client) -> None:
        if client in self.clients:
            self.clients.remove(client)
        self.used_at = time.monotonic()
        self.recount()

    def recount(self) -> None:
        if not self._gone:
            self._count_present()
            self.site.rooms.announce(self)

    def attendance_here(self) -> Attendance:
        known = [
            (client.device, client.reading) for client in self.clients if client.device and self.knows(client.device)
        ]
        return Attendance(sorted({device for device, _ in known}), sorted({device for device, reads in known if reads}))

    def hear_of(self, node: str, attendance: Attendance) -> None:
        """Another node says who is connected there. One that is new to this room gets an answer."""
        if node not in self._elsewhere:
            self.site.rooms.announce(self)
        self._elsewhere[node] = (time.monotonic(), attendance)
        self._count_present()

    def forget_nodes_silent_since(self, since: float) -> None:
        self._elsewhere = {node: heard for node, heard in self._elsewhere.items() if heard[0] > since}
        self._count_present()

    def _count_present(self) -> bool:
        nodes = [self.attendance_here(), *(attendance for _, attendance in self._elsewhere.values())]
        present = frozenset(device for node in nodes for device in node.present)
        reading = frozenset(device for node in nodes for device in node.reading)
        if (present, reading) == (self.present, self.reading):
            return False
        self.present, self.reading = present, reading
        self.tell()
        return True
