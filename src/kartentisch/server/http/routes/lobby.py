"""Making a table, changing it, starting its matches and deleting it."""

from fastapi import APIRouter, Request, Response

from kartentisch.rooms.tables import lobby_commands
from kartentisch.rooms.tables.creating import create_table
from kartentisch.rooms.tables.wire import Created, NewTable, Rematch, TableChange, TableState
from kartentisch.server.http.dependencies import (
    TABLE,
    Address,
    Device,
    TablePlayer,
    TheBackend,
    TheTable,
    json_response,
)
from kartentisch.server.http.invitations import Invitation, invitation

router = APIRouter()


@router.post("/api/tables", status_code=201)
async def create(table: NewTable, backend: TheBackend, address: Address) -> Created:
    with backend.new_tables.spent_on_success(address):
        return Created(await create_table(backend.rooms, table))


@router.patch(TABLE, response_model=TableState)
async def change(change: TableChange, table: TheTable, device: TablePlayer) -> Response:
    await lobby_commands.change(table, device, change)
    return json_response(table.state_json(device))


@router.delete(TABLE, status_code=204)
async def delete(table: TheTable, device: Device) -> None:
    await lobby_commands.delete(table, device)


@router.get(f"{TABLE}/invitation")
async def invite(table: TheTable, request: Request) -> Invitation:
    return await invitation(request, table, "t")


@router.post(f"{TABLE}/start", response_model=TableState)
async def start(table: TheTable, device: TablePlayer) -> Response:
    await lobby_commands.start(table, device)
    return json_response(table.state_json(device))


@router.post(f"{TABLE}/rematch", response_model=TableState)
async def rematch(table: TheTable, device: TablePlayer, rematch: Rematch | None = None) -> Response:
    await lobby_commands.rematch(table, device, to_lobby=(rematch or Rematch()).lobby)
    return json_response(table.state_json(device))
