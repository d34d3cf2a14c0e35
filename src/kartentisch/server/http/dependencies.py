"""How a route reaches the backend, its room and its caller. All are async, or FastAPI would run them in a thread."""

import asyncio
import ipaddress
from collections.abc import Awaitable
from typing import Annotated, TypeVar

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from kartentisch.rooms import tokens
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.slates.room import SlateRoom
from kartentisch.rooms.tables.table import Table
from kartentisch.server.backend import Backend

T = TypeVar("T")
TABLE = "/api/tables/{table_id}"
SLATE = "/api/slates/{slate_id}"


async def backend_of(connection: HTTPConnection) -> Backend:
    backend: Backend = connection.app.state.backend
    return backend


async def address_of(connection: HTTPConnection) -> str:
    """The client's address, which uvicorn takes from a trusted proxy's header. One household has a whole IPv6 /64."""
    host = connection.client.host if connection.client else ""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


async def token_of(connection: HTTPConnection) -> str | None:
    header = connection.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise Refusal(401, "no-token")
    return token.strip()


async def device_of(connection: HTTPConnection) -> str | None:
    """The digest of the caller's token, if it sent one."""
    return tokens.device_for(await token_of(connection))


TheBackend = Annotated[Backend, Depends(backend_of)]
Address = Annotated[str, Depends(address_of)]
Token = Annotated[str | None, Depends(token_of)]
Device = Annotated[str | None, Depends(device_of)]


async def _table(table_id: str, backend: TheBackend) -> Table:
    return await backend.rooms.open(Table, table_id)


async def _slate(slate_id: str, backend: TheBackend) -> SlateRoom:
    return await backend.rooms.open(SlateRoom, slate_id)


TheTable = Annotated[Table, Depends(_table)]
TheSlate = Annotated[SlateRoom, Depends(_slate)]


async def _table_player(table: TheTable, device: Device, backend: TheBackend) -> str | None:
    return backend.throttled(table, device)


TablePlayer = Annotated[str | None, Depends(_table_player)]
"""The device of a caller who changes the table, which counts towards its rate limit."""


def json_response(content: str | bytes) -> Response:
    return Response(content, media_type="application/json")


async def unless_abandoned(request: Request, work: Awaitable[T]) -> T:
    """Cancels the work if the caller hangs up. The request's body must have been read."""
    working, hanging_up = asyncio.ensure_future(work), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([working, hanging_up], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise Refusal(499, "abandoned", "The caller has hung up.")
        return working.result()
    finally:
        working.cancel()
        hanging_up.cancel()
