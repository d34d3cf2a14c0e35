"""The rooms in this node's memory: loaded on demand, kept current, and dropped when idle."""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

from kartentisch.rooms import tokens
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.presence import Presence
from kartentisch.rooms.room import Room
from kartentisch.rooms.services import Row, Services

R = TypeVar("R", bound=Room)
_MISSED_ANNOUNCEMENTS = 3


class Rooms:
    """`on_load` is told of each room that has been read into memory."""

    def __init__(self, services: Services, on_load: Callable[["Rooms", Room], None] = lambda *_: None) -> None:
        self.services, self._on_load = services, on_load
        self._by_kind: dict[str, dict[str, Room]] = {}

    def __len__(self) -> int:
        return sum(map(len, self._by_kind.values()))

    def _all(self) -> list[Room]:
        return [room for rooms in self._by_kind.values() for room in rooms.values()]

    def _named(self, log: str) -> list[Room]:
        return [rooms[log] for rooms in self._by_kind.values() if log in rooms]

    async def create(self, kind: type[Room], first_entry: str, secret: str | None = None) -> str:
        """Stores a new room, and returns its id. One `secret` makes one room only."""
        log = self.services.id_prefix + (tokens.id_from(f"{kind.kind} {secret}") if secret else tokens.new_id())
        await self.services.store.create(kind.kind, Row(log, 0, self.services.clock.now(), None, True, first_entry))
        return log

    async def open(self, kind: type[R], log: str, *, fresh: bool = True) -> R:
        if not (log.isascii() and log.isalnum()):
            raise Refusal(404, "not-found")
        rooms = self._by_kind.setdefault(kind.kind, {})
        if log not in rooms:
            rooms[log] = kind(self.services, log, self.drop)
        room = cast(R, rooms[log])
        is_new = room.seq < 0
        await room.open(fresh=fresh)
        if is_new:
            self._on_load(self, room)
        return room

    def drop(self, room: Room) -> None:
        if self._by_kind[room.kind].get(room.id) is room:
            del self._by_kind[room.kind][room.id]
        room.close()

    def drop_all(self) -> None:
        for room in self._all():
            self.drop(room)

    def hear_of_change(self, log: str) -> None:
        for room in self._named(log):
            self.services.tasks.spawn(_catch_up(room))

    def hear_of_presence(self, log: str, node: str, presence: Presence) -> None:
        for room in self._named(log):
            if room.seq >= 0:
                room.hear_of(node, presence)

    async def look_after(self) -> None:
        """Drops idle rooms, and polls for what another node has stored or deleted without a word."""
        settings, now = self.services.settings, self.services.clock.now()
        for room in self._all():
            if not room.clients and room.used_at < now - settings.idle_seconds:
                self.drop(room)
            elif room.seq >= 0:
                room.forget_nodes_silent_since(now - _MISSED_ANNOUNCEMENTS * settings.poll_seconds)
                if room.clients:
                    room.announce()
        rooms = [room for room in self._all() if room.seq >= 0]
        heads = await self.services.store.heads([room.id for room in rooms])
        for room in rooms:
            if room.id not in heads or heads[room.id] > room.seq:
                self.services.tasks.spawn(_catch_up(room))


async def _catch_up(room: Room) -> None:
    with suppress(Refusal):  # The room was deleted, and has told its clients.
        await room.catch_up()
