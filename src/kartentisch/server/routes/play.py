"""Seeing a table, and playing at it."""

import json

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic_core import to_json

from kartentisch.games.zuger.previews import Preview, preview
from kartentisch.match import records
from kartentisch.server.refusals import Refusal
from kartentisch.server.routes.common import TABLE, TheTable, state_for
from kartentisch.server.site import Device, device_of, site_of
from kartentisch.server.sockets import MoveMessage, follow
from kartentisch.server.tables import dealing
from kartentisch.server.tables.table import Table
from kartentisch.server.wire import Deals, Move, MovedMessage, Stored, TableState, Undo

router = APIRouter(prefix=TABLE)


@router.post("/moves", response_model=Stored)
async def move(table_id: str, move: Move, request: Request) -> Response:
    # The busiest route: `MoveLane` calls it directly, and it does not read the store first.
    site, device = await site_of(request), await device_of(request)
    table = await site.rooms.open(Table, table_id, fresh=False)
    try:
        step = await table.move(device, move)
    except Refusal as refusal:
        if refusal.code == "stale-step":
            refusal.extra["state"] = json.loads(table.teller.state(device))
        raise
    return Response(f'{{"step":{step}}}', media_type="application/json")


@router.get("", response_model=TableState)
async def state(table: TheTable, device: Device, seat: int | None = None) -> Response:
    if device and not table.knows(device):
        raise Refusal(401, "unknown-token")
    if seat is not None and seat not in table.state.lobby.seats_of(device):
        raise Refusal(403, "not-your-seat")
    return state_for(table, device, seat)


@router.websocket("/socket")
async def socket(table_id: str, socket: WebSocket) -> None:
    async def on_move(table: Table, device: str | None, move: MoveMessage) -> str:
        return to_json(MovedMessage(move.id, await table.move(device, move))).decode()

    await follow(socket, Table, table_id, on_move)


@router.get("/offers")
async def offers(table: TheTable, device: Device) -> list[Preview]:
    view = table.view_of(device)
    return [preview(view, action) for action in view.legal if view.family == "zuger" and action.verb == "offer"]


@router.get("/deals")
async def deals(table: TheTable) -> Deals:
    return await table.deals()


@router.get("/record", response_class=Response)
async def record(table: TheTable, device: Device, match: int | None = None, part: int | None = None) -> Response:
    found = await table.record(device, match, part)
    download = {"content-disposition": f'attachment; filename="{found.header.game}.jsonl"'}
    return Response(records.dumps(found), media_type="application/jsonl", headers=download)


@router.post("/time-up", response_model=TableState)
async def time_up(table: TheTable, device: Device) -> Response:
    await table.change_as(device, dealing.call_time)
    return state_for(table, device)


@router.post("/undo", response_model=TableState)
async def undo(undo: Undo, table: TheTable, device: Device) -> Response:
    await table.undo(device, undo.step)
    return state_for(table, device)
