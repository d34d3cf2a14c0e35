"""What the routes of a table share."""

from typing import Annotated

from fastapi import Depends, Response

from ..site import TheSite
from ..tables.table import Table

TABLE = "/api/tables/{table_id}"


async def _table(table_id: str, site: TheSite) -> Table:
    return await site.rooms.open(Table, table_id)


TheTable = Annotated[Table, Depends(_table)]


def state_for(table: Table, device: str | None, seat: int | None = None) -> Response:
    return Response(table.teller.state(device, seat), media_type="application/json")
