"""A stored log as one node holds it in memory, with the clients that follow it.

Writes use optimistic concurrency, so no node owns a room. Each writes the entry after the last one it knows; if that
key is taken, it reads what it missed and decides again.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import ClassVar

from kartentisch.rooms.clients import Client, Close
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.limits import MAX_SOCKETS_PER_DEVICE
from kartentisch.rooms.presence import Presence, combined
from kartentisch.rooms.services import Row, Services


@dataclass(frozen=True, slots=True)
class Draft:
    """An entry to be stored."""

    data: str
    checkpoint: bool = False


class Room(ABC):
    kind: ClassVar[str]

    def __init__(self, services: Services, log: str, on_gone: Callable[["Room"], None]) -> None:
        self.services = services
        self.id = log
        self.seq = -1
        self.stored_at = 0.0
        self.wrote_last = False
        """Whether the newest entry is this node's."""
        self.used_at = services.clock.now()
        self.clients: list[Client] = []
        self.presence = Presence()
        self._elsewhere: dict[str, tuple[float, Presence]] = {}
        self._lock = asyncio.Lock()
        self._on_gone, self._gone = on_gone, False
        self.after_write: Callable[[], Awaitable[None]] | None = None
        """Runs before a writer is answered, and again when a failed request is repeated."""

    @abstractmethod
    def absorb(self, row: Row) -> None:
        """Takes in the next stored entry; the first one it gets is a checkpoint."""

    @abstractmethod
    def message(self, device: str | None, *, brief: bool = False) -> str:
        """The current state as this device may see it. If `brief`, it may leave out what the last message had."""

    @abstractmethod
    def knows(self, device: str | None) -> bool:
        """False for an onlooker."""

    async def open(self, *, fresh: bool) -> None:
        """Called before each use. A writer needs no `fresh` room, since a stale write finds its key taken."""
        self.used_at, is_new = self.services.clock.now(), self.seq < 0
        if fresh or is_new:
            await self.catch_up()
        if is_new:
            self.announce()

    def close(self) -> None:  # noqa: B027 (a room without timers has nothing to stop)
        """Called when the room leaves memory."""

    def push(self) -> None:
        """Called after each entry, and when `presence` changes."""
        messages: dict[tuple[str | None, bool], str] = {}
        for client in (client for client in self.clients if not client.closing.is_set()):
            if (reader := (client.device, client.brief)) not in messages:
                messages[reader] = self.message(client.device, brief=client.brief)
            client.send(messages[reader])

    @property
    def kept_until(self) -> float | None:
        """When the room will be deleted if nothing changes. None if the host keeps it for ever."""
        days = self.services.settings.keep_days
        return self.stored_at + days * 24 * 3600 if days else None

    async def write(self, decide: Callable[[], Draft | None], *, key: str | None = None) -> Row | None:
        """Stores what `decide` drafts from the newest state, and only then tells everyone.

        `decide` may be called again, so it changes nothing; it raises a `Refusal`, or returns None if there is nothing
        to do. An entry with a `key` is stored once: a repeat gets the first one's row.
        """
        row = await self._write(decide, key)
        if self.after_write:
            await self.after_write()
        return row

    async def _write(self, decide: Callable[[], Draft | None], key: str | None) -> Row | None:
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
                    row = Row(self.id, self.seq + 1, self.services.clock.now(), key, draft.checkpoint, draft.data)
                    if await self.services.store.append(row):
                        self._take(row, own=True)
                        return row
                if not await self._read_on():
                    return await self._stored_as(key)

    async def catch_up(self) -> None:
        async with self._lock:
            self._check_not_gone()
            await self._read_on()

    async def delete(self) -> None:
        await self.services.store.delete(self.id)
        self._let_go()

    async def _stored_as(self, key: str | None) -> Row | None:
        return await self.services.store.keyed(self.id, key) if key else None

    async def _read_on(self) -> bool:
        """Absorbs what other nodes have stored, and says whether there was anything."""
        store = self.services.store
        rows = await (store.tail(self.kind, self.id) if self.seq < 0 else store.rows(self.kind, self.id, self.seq))
        if not rows:
            self._let_go()
            self._check_not_gone()
        news = [row for row in rows if row.seq > self.seq]
        for row in news:
            self._take(row, own=False)
        return bool(news)

    def _take(self, row: Row, *, own: bool) -> None:
        self.absorb(row)
        self.seq, self.stored_at, self.wrote_last = row.seq, row.at, own
        # The entry may have seated a device that was connected already.
        if self._update_presence():
            self.announce()
        else:
            self.push()

    def _check_not_gone(self) -> None:
        if self._gone:
            raise Refusal(404, "not-found")

    def _let_go(self) -> None:
        self._gone = True
        self._on_gone(self)
        for client in self.clients:
            client.close(Close.GONE)

    def enter(self, client: Client) -> None:
        most_onlookers = self.services.settings.onlookers
        if self.knows(client.device):
            # A phone that woke up may have left dead sockets behind, so the oldest goes.
            own = [other for other in self.clients if other.device == client.device]
            if len(own) >= MAX_SOCKETS_PER_DEVICE:
                own[0].close(Close.TOO_MANY)
                self.clients.remove(own[0])
        elif sum(not self.knows(other.device) for other in self.clients) >= most_onlookers:
            raise Refusal(429, "too-many-onlookers", limit=most_onlookers)
        self.clients.append(client)
        if not self._update_presence():
            client.send(self.message(client.device))
        self.announce()

    def exit(self, client: Client) -> None:
        if client in self.clients:
            self.clients.remove(client)
        self.used_at = self.services.clock.now()
        self.recount()

    def recount(self) -> None:
        """After a client has left, or has begun or stopped reading."""
        if not self._gone:
            self._update_presence()
            self.announce()

    def announce(self) -> None:
        if self.services.announce:
            self.services.announce(self.id, self._presence_here())

    def hear_of(self, node: str, presence: Presence) -> None:
        """Another node says who is connected there. One that is new to this room gets an answer."""
        if node not in self._elsewhere:
            self.announce()
        self._elsewhere[node] = (self.services.clock.now(), presence)
        self._update_presence()

    def forget_nodes_silent_since(self, since: float) -> None:
        self._elsewhere = {node: heard for node, heard in self._elsewhere.items() if heard[0] > since}
        self._update_presence()

    def _presence_here(self) -> Presence:
        known = [(client.device, client) for client in self.clients if client.device and self.knows(client.device)]
        reading = frozenset(device for device, client in known if client.reading)
        return Presence(frozenset(device for device, _ in known), reading)

    def _update_presence(self) -> bool:
        """Pushes a change, and says whether there was one."""
        presence = combined([self._presence_here(), *(there for _, there in self._elsewhere.values())])
        if presence == self.presence:
            return False
        self.presence = presence
        self.push()
        return True
