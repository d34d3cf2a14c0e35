"""Finds the function that answers a request, and reads its parts."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import Final, NamedTuple, TypeVar
from urllib.parse import parse_qsl

from pydantic import BaseModel
from pydantic_core import to_json

from kartentisch.device.store import DeviceStore
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.registry import Rooms
from kartentisch.rooms.slates.room import SlateRoom
from kartentisch.rooms.tables.table import Table

Model = TypeVar("Model", bound=BaseModel)
JSON: Final = "application/json"


class Answer(NamedTuple):
    status: int
    content: bytes
    media_type: str = JSON


@dataclass(frozen=True)
class Request:
    """`parts` are what stood for the capital words of the route's path."""

    rooms: Rooms
    store: DeviceStore
    parts: tuple[str, ...]
    query: list[tuple[str, str]]
    content: bytes

    def body(self, model: type[Model]) -> Model:
        return model.model_validate_json(self.content or b"{}")

    def parameters(self, model: type[Model]) -> Model:
        return model.model_validate(dict(self.query))

    @property
    def number(self) -> int:
        return int(self.parts[1])

    async def table(self) -> Table:
        # Nobody else writes while this tab has the device, so a room in memory is up to date.
        return await self.rooms.open(Table, self.parts[0], fresh=False)

    async def slate(self) -> SlateRoom:
        return await self.rooms.open(SlateRoom, self.parts[0], fresh=False)


Handler = Callable[[Request], Awaitable[object]]
"""Returns an `Answer`, JSON as bytes, or a value to be turned into JSON."""


class Route(NamedTuple):
    method: str
    path: str
    status: int
    handler: Handler

    def parts_of(self, path: str) -> tuple[str, ...] | None:
        found = re.fullmatch(re.sub("[A-Z]+", "([^/]+)", self.path.replace("NUMBER", "([0-9]{1,9})")), path)
        return found and found.groups()


class Routes(list[Route]):
    def on(self, method: str, path: str, status: int = 200) -> Callable[[Handler], Handler]:
        def register(handler: Handler) -> Handler:
            self.append(Route(method, path, status, handler))
            return handler

        return register

    async def answer(self, rooms: Rooms, store: DeviceStore, method: str, address: str, content: bytes) -> Answer:
        path, _, query = address.partition("?")
        for route in self:
            if route.method == method and (parts := route.parts_of(path)) is not None:
                result = await route.handler(Request(rooms, store, parts, parse_qsl(query), content))
                if isinstance(result, Answer):
                    return result
                return Answer(route.status, result if isinstance(result, bytes) else to_json(result))
        raise Refusal(501, "server-only")
