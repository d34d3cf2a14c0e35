"""What the worker's script calls. Only text, bytes and numbers cross over."""

import gc
import json
import random
from collections.abc import Callable
from typing import Final, Protocol

from pydantic import ValidationError

from kartentisch import Match, bot
from kartentisch.device.bot_runner import DeviceBots
from kartentisch.device.identity import DEVICE, ID_PREFIX
from kartentisch.device.router import Answer
from kartentisch.device.routes import ROUTES
from kartentisch.device.store import Database, DeviceStore
from kartentisch.games import GAMES
from kartentisch.rooms.clients import Client, Close
from kartentisch.rooms.errors import Refusal, Unavailable, unreadable
from kartentisch.rooms.events.reporting import report_to_event
from kartentisch.rooms.events.room import EventRoom
from kartentisch.rooms.faults import log_fault
from kartentisch.rooms.lookups import lessons
from kartentisch.rooms.registry import Rooms
from kartentisch.rooms.room import Room
from kartentisch.rooms.services import Services
from kartentisch.rooms.slates.room import SlateRoom
from kartentisch.rooms.tables.game_list import game_list
from kartentisch.rooms.tables.table import Table
from kartentisch.rooms.tasks import guarded

_KINDS: Final[dict[str, type[Room]]] = {"tables": Table, "slates": SlateRoom, "events": EventRoom}


def warm_up() -> None:
    """Work that every start would repeat. It is done before the memory is saved, from which later starts begin."""
    game_list()
    lessons.list_courses()
    Refusal(404, "not-found")
    for game in GAMES:
        match, player = Match(game, 3), bot("club")
        while match.turn is not None and (view := match.view(match.turn)).deal == 1:
            match.play(player.choose(view))
    # The collector need never look at all this again.
    gc.collect()
    gc.freeze()


class Content(Protocol):
    """A script's `Uint8Array`."""

    def to_bytes(self) -> bytes: ...


class Host:
    """`tell` gets a socket's number, and then a message or the code with which the socket is closed."""

    def __init__(self, database: Database, tell: Callable[[int, str | int], None]) -> None:
        # The saved memory holds the generator's state too.
        random.seed()
        self._store, self._tell = DeviceStore(database), tell
        self._rooms = Rooms(Services(self._store, DeviceBots(), id_prefix=ID_PREFIX), on_load=report_to_event)
        self._clients: dict[int, Client] = {}
        self._followed: dict[int, Room] = {}

    async def request(self, method: str, address: str, content: Content) -> Answer:
        """`address` is what follows `api/` at a server."""
        try:
            return await ROUTES.answer(self._rooms, self._store, method, address, content.to_bytes())
        except Exception as error:
            refusal = _as_refusal(error)
            return Answer(refusal.status, json.dumps(refusal.body()).encode())

    async def follow(self, socket: int, address: str, reading: bool, brief: bool) -> None:
        """Tells the room's state now and after every change, until the socket is closed."""
        client = self._clients[socket] = Client(DEVICE, reading=reading, brief=brief)
        kind, log, _ = address.split("/")
        try:
            room = await self._rooms.open(_KINDS[kind], log, fresh=False)
            room.enter(client)
            self._followed[socket] = room
            while isinstance(message := await client.outbox.get(), str):
                self._tell(socket, message)
            self._tell(socket, int(message))
        except Exception as error:
            refusal = _as_refusal(error)
            self._tell(socket, json.dumps({"type": "error", **refusal.body()}))
            self._tell(socket, int(Close.GONE if refusal.status == 404 else Close.TRY_AGAIN))
        finally:
            del self._clients[socket]
            if followed := self._followed.pop(socket, None):
                followed.exit(client)

    def set_reading(self, socket: int, reading: bool) -> None:
        if client := self._clients.get(socket):
            client.reading = reading
        if room := self._followed.get(socket):
            room.recount()

    def close(self, socket: int) -> None:
        if client := self._clients.get(socket):
            client.close(Close.TRY_AGAIN)

    def let_go(self) -> None:
        """Another tab has taken the device over. No bot moves here any more, and what is in memory is out of date."""
        self._rooms.drop_all()
        for socket in self._clients:
            self.close(socket)

    async def look_after(self) -> None:
        if len(self._rooms):
            await guarded(self._rooms.look_after())


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case Unavailable():
            return error.refusal
        case ValidationError():
            return unreadable(error.errors())
        case MemoryError():
            return Refusal(507, "device-memory")
    log_fault("A request failed", error)
    return Refusal(500, "device-fault")
