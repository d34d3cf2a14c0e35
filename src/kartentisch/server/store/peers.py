"""Sends notifications to the other nodes on the same database, and handles theirs."""

from kartentisch.rooms.presence import Presence
from kartentisch.rooms.registry import Rooms
from kartentisch.rooms.tasks import Tasks
from kartentisch.server.store.logs import SqlStore
from kartentisch.server.store.notifications import Notification


class Peers:
    def __init__(self, store: SqlStore, tasks: Tasks) -> None:
        self._store, self._tasks = store, tasks
        self._unsent: dict[str, Presence] = {}
        self._sending = False

    def announce(self, log: str, presence: Presence) -> None:
        self._unsent[log] = presence
        if not self._sending:
            self._sending = True
            self._tasks.spawn(self._send())

    async def _send(self) -> None:
        try:
            while self._unsent:
                rooms, self._unsent = self._unsent, {}
                await self._store.announce(rooms)
        finally:
            self._sending = False

    async def listen(self, rooms: Rooms) -> None:
        def hear(news: Notification) -> None:
            for log in news.changed:
                rooms.hear_of_change(log)
            for log, present in news.present.items():
                presence = Presence(frozenset(present), frozenset(news.reading.get(log, ())))
                rooms.hear_of_presence(log, news.node, presence)

        assert self._store.notifier
        await self._store.notifier.listen(hear, lambda: self._tasks.spawn(rooms.look_after()))
