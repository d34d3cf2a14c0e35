"""What several routes share."""

import asyncio
from collections.abc import Awaitable
from typing import Annotated, TypeVar

from fastapi import Depends, Request, Response

from kartentisch.server.refusals import Refusal
from kartentisch.server.site import TheSite
from kartentisch.server.tables.table import Table

T = TypeVar("T")
TABLE = "/api/tables/{table_id}"


async def _table(table_id: str, site: TheSite) -> Table:
    return await site.rooms.open(Table, table_id)


TheTable = Annotated[Table, Depends(_table)]


def state_for(table: Table, device: str | None, seat: int | None = None) -> Response:
    return Response(table.teller.state(device, seat), media_type="application/json")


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
