"""The rooms in this node's memory: loaded on demand, kept current, and dropped when idle."""

from __future__ import annotations

import time
from collections import defaultdict
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar, cast

from kartentisch.server import metrics
from kartentisch.server.refusals import Refusal
from kartentisch.server.room import Room
from kartentisch.server.store.bell import Attendance, Note

if TYPE_CHECKING:
    from kartentisch.server.site import Site

R = TypeVar("R", bound=Room)
_MISSED_ANNOUNCEMENTS = 3


class Rooms:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._by_kind: defaultdict[type[Room], dict[str, Room]] = defaultdict(dict)
        self._unannounced: set[Room] = set()
        self._announcing = False

    def __len__(self) -> int:
        return sum(map(len, self._by_kind.values()))

    def _all(self) -> list[Room]:
        return [room for rooms in self._by_kind.values() for room in rooms.values()]

    def _named(self, log: str) -> list[Room]:
        return [rooms[log] for rooms in self._by_kind.values() if log in rooms]

    async def open(self, kind: type[R], log: str, *, fresh: bool = True) -> R:
        """The room with all that is stored. A writer needs no `fresh` one, since a stale write finds its key taken."""
        if not (log.isascii() and log.isalnum()):
            raise Refusal(404, "not-found")
        rooms = self._by_kind[kind]
        if log not in rooms:
            rooms[log] = kind(self._site, log)
            metrics.ROOMS.set(len(self))
        room = cast(R, rooms[log])
        room.used_at = time.monotonic()
        is_new = room.seq < 0
        if fresh or is_new:
            await room.catch_up()
        stored_at = room.stored_at
        await room.make_usable()
        if is_new:
            room.loaded(stored_at)
            self.announce(room)
        return room

    def drop(self, room: Room) -> None:
        rooms = self._by_kind[type(room)]
        if rooms.get(room.id) is room:
            del rooms[room.id]
            metrics.ROOMS.set(len(self))
        room.leave_memory()

    def drop_all(self) -> None:
        for room in self._all():
            self.drop(room)

    def hear(self, note: Note) -> None:
        for log in note.changed:
            for room in self._named(log):
                self._site.spawn(self._catch_up(room))
        for log, devices in note.present.items():
            for room in self._named(log):
                if room.seq >= 0:
                    room.hear_of(note.node, Attendance(devices, note.reading.get(log, [])))

    def announce(self, room: Room) -> None:
        if self._site.store.bell is None:
            return
        self._unannounced.add(room)
        if not self._announcing:
            self._announcing = True
            self._site.spawn(self._send_announcements())

    async def _send_announcements(self) -> None:
        try:
            while self._unannounced:
                rooms, self._unannounced = self._unannounced, set()
                await self._site.store.announce({room.id: room.attendance_here() for room in rooms})
        finally:
            self._announcing = False

    async def look_after(self) -> None:
        """The slow poll behind the doorbell, and the housekeeping that goes with it."""
        settings, now = self._site.settings, time.monotonic()
        for room in self._all():
            if not room.clients and room.used_at < now - settings.idle_seconds:
                self.drop(room)
            elif room.seq >= 0:
                room.forget_nodes_silent_since(now - _MISSED_ANNOUNCEMENTS * settings.poll_seconds)
                if room.clients:
                    self.announce(room)
        rooms = [room for room in self._all() if room.seq >= 0]
        heads = await self._site.store.heads([room.id for room in rooms])
        for room in rooms:
            if room.id not in heads or heads[room.id] > room.seq:
                self._site.spawn(self._catch_up(room))

    @staticmethod
    async def _catch_up(room: Room) -> None:
        with suppress(Refusal):  # The room was deleted, and has told its sockets.
            await room.catch_up()
