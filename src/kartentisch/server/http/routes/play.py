"""Seeing a table, and playing at it."""

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic_core import to_json

from kartentisch.games.zuger.previews import Preview
from kartentisch.match import records
from kartentisch.match.summary import Summary
from kartentisch.rooms.tables import play_commands
from kartentisch.rooms.tables.table import Table
from kartentisch.rooms.tables.wire import Deals, Move, MovedMessage, Saying, Stored, TableState, Undo
from kartentisch.server.http.dependencies import (
    TABLE,
    Device,
    TablePlayer,
    TheBackend,
    TheTable,
    backend_of,
    device_of,
    json_response,
)
from kartentisch.server.http.sockets import MoveMessage, follow

router = APIRouter(prefix=TABLE)


@router.post("/moves")
async def move(table_id: str, move: Move, request: Request) -> Stored:
    # `MoveLane` calls this directly, so it has no dependencies. Nor does it read the store first.
    backend, device = await backend_of(request), await device_of(request)
    table = await backend.rooms.open(Table, table_id, fresh=False)
    return Stored(await play_commands.move_or_show(table, backend.throttled(table, device), move))


@router.get("", response_model=TableState)
async def state(table: TheTable, device: Device, seat: int | None = None) -> Response:
    return json_response(play_commands.look(table, device, seat))


@router.websocket("/socket")
async def socket(table_id: str, socket: WebSocket, backend: TheBackend) -> None:
    async def on_move(table: Table, device: str | None, move: MoveMessage) -> str:
        step = await play_commands.move(table, backend.throttled(table, device), move)
        return to_json(MovedMessage(move.id, step)).decode()

    await follow(socket, Table, table_id, on_move)


@router.get("/offers")
async def offers(table: TheTable, device: Device) -> list[Preview]:
    return play_commands.offers(table, device)


@router.get("/deals")
async def deals(table: TheTable) -> Deals:
    return await table.deals()


@router.get("/summary")
async def summary(table: TheTable, device: Device, match: int | None = None) -> Summary:
    return await play_commands.summary(table, device, match)


@router.get("/record", response_class=Response)
async def record(table: TheTable, device: Device, match: int | None = None, part: int | None = None) -> Response:
    found = await play_commands.record(table, device, match, part)
    download = {"content-disposition": f'attachment; filename="{found.header.game}.jsonl"'}
    return Response(records.dumps(found), media_type="application/jsonl", headers=download)


@router.post("/time-up", response_model=TableState)
async def time_up(table: TheTable, device: TablePlayer) -> Response:
    await play_commands.call_time(table, device)
    return json_response(table.state_json(device))


@router.post("/skip", response_model=TableState)
async def skip(table: TheTable, device: TablePlayer) -> Response:
    await play_commands.skip(table, device)
    return json_response(table.state_json(device))


@router.post("/undo", response_model=TableState)
async def undo(undo: Undo, table: TheTable, device: TablePlayer) -> Response:
    await play_commands.undo(table, device, undo.step)
    return json_response(table.state_json(device))


@router.post("/phrases", response_model=TableState)
async def say(saying: Saying, table: TheTable, device: Device, backend: TheBackend) -> Response:
    if device and table.knows(device):
        backend.phrases.spend(device)
    await play_commands.say(table, device, saying.phrase)
    return json_response(table.state_json(device))
