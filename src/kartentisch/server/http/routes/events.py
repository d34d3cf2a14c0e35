"""The routes of an event, and of a series."""

import asyncio
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response, WebSocket

from kartentisch.rooms.events import opening, organising, reading, series, wire
from kartentisch.rooms.events.room import EventRoom
from kartentisch.rooms.refusals import refusing
from kartentisch.server.http.dependencies import (
    SLATE,
    TABLE,
    Address,
    Device,
    TheBackend,
    TheSlate,
    TheTable,
    Token,
    json_response,
    unless_abandoned,
)
from kartentisch.server.http.invitations import Invitation, invitation
from kartentisch.server.http.sockets import follow
from kartentisch.slate.events.event import TableRoom
from kartentisch.slate.events.name_list import NameList, read_names
from kartentisch.slate.sheets.workbooks import SIGNATURES
from kartentisch.text.catalogue import Language

EVENT = "/api/events/{event_id}"
_ONE_TABLE = f"{EVENT}/rounds/{{round}}/tables/{{number}}"
# A list of the most players that an event takes is shorter than this, and is read in a moment.
_SHORT_LIST_BYTES = 32 * 1024

router = APIRouter()


async def _event(event_id: str, backend: TheBackend) -> EventRoom:
    return await backend.rooms.open(EventRoom, event_id)


TheEvent = Annotated[EventRoom, Depends(_event)]


@router.post("/api/events", status_code=201)
async def create(body: wire.NewEvent, backend: TheBackend, address: Address) -> wire.EventAccess:
    backend.seat_requests.spend(f"draw {address}")
    with backend.new_tables.spent_on_success(address):
        return await organising.create(backend.rooms, body)


@router.get(EVENT, response_model=wire.EventState)
async def state(room: TheEvent, device: Device, round: int | None = None) -> Response:
    return json_response(await reading.state(room, device, round))


@router.websocket(f"{EVENT}/socket")
async def socket(event_id: str, socket: WebSocket) -> None:
    await follow(socket, EventRoom, event_id)


@router.post(f"{EVENT}/changes", status_code=204)
async def change(body: wire.EventChange, room: TheEvent, device: Device, backend: TheBackend, address: Address) -> None:
    if room.knows(device) and isinstance(body.change, wire.DrawRounds):
        backend.seat_requests.spend(f"draw {address}")
    await organising.change(backend.rooms, room, backend.throttled(room, device), body)


@router.post(f"{EVENT}/next", response_model=wire.EventState)
async def next_season(
    body: wire.NextSeason, room: TheEvent, device: Device, backend: TheBackend, address: Address
) -> Response:
    if room.next is None and room.knows(device):
        backend.new_tables.spend(address)
    await organising.next_season(backend.rooms, room, device, body.title)
    return json_response(await reading.state(room, device, None))


@router.delete(EVENT, status_code=204)
async def delete(room: TheEvent, device: Device, backend: TheBackend) -> None:
    await organising.delete(backend.rooms, room, device)


@router.get(f"{EVENT}/invitation")
async def invite(room: TheEvent, request: Request) -> Invitation:
    return await invitation(request, room, "event")


@router.get(f"{EVENT}/players/{{number}}")
async def rounds_of(room: TheEvent, number: int) -> list[wire.PlayerRound]:
    return reading.rounds_of(room, number)


@router.get(f"{EVENT}/export", response_class=Response)
async def export(
    room: TheEvent, backend: TheBackend, address: Address, type: reading.FileType = "csv", language: Language = "en"
) -> Response:
    backend.seat_requests.spend(f"export {address}")
    headers = {"content-disposition": f'attachment; filename="{room.event.heading.game}.{type}"'}
    return Response(await reading.export(room, type, language), media_type=reading.MEDIA_TYPES[type], headers=headers)


@router.post(f"{_ONE_TABLE}/code")
async def table_code(room: TheEvent, round: int, number: int, token: Token, request: Request) -> wire.TableCode:
    code = await opening.table_code(room, token, round, number)
    link = await invitation(request, room, f"event-table/{round}/{number}/{code}")
    return wire.TableCode(code, link.url, link.qr)


@router.post(f"{_ONE_TABLE}/open")
async def open_table(
    body: wire.OpenTable, room: TheEvent, round: int, number: int, device: Device, backend: TheBackend
) -> TableRoom:
    """The bearer token is the table's code, or the organiser's token."""
    return await opening.open_table(backend.rooms, room, device, round, number, body)


@router.delete(f"{TABLE}/seats/{{number}}", status_code=204)
async def stand_up(table: TheTable, number: int, device: Device) -> None:
    await opening.stand_up(table, device, number)


@router.post("/api/names")
async def names(request: Request, backend: TheBackend, address: Address) -> NameList:
    """The body is the list itself, as text or as a workbook. Nothing is stored."""
    backend.analyses.spend(f"names {address}")
    work = partial(read_names, data := await request.body())
    is_short = len(data) <= _SHORT_LIST_BYTES and not data.startswith(SIGNATURES)
    with refusing():
        return await (asyncio.to_thread(work) if is_short else unless_abandoned(request, backend.sheets.run(work)))


@router.get(f"{SLATE}/series")
async def slate_series(room: TheSlate, backend: TheBackend) -> wire.Series:
    return await series.of_slate(backend.rooms, room)


@router.get(f"{TABLE}/series")
async def table_series(table: TheTable, match: int | None = None) -> wire.Series:
    return await series.of_table(table, match)
