"""The routes of a slate."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response, WebSocket

from kartentisch.rooms.slates import commands
from kartentisch.rooms.slates.room import SlateRoom
from kartentisch.rooms.slates.wire import (
    ChalkKey,
    ChalkLink,
    ChalkOffer,
    NewMark,
    NewSlate,
    SlateAccess,
    SlateState,
    TrialDeal,
)
from kartentisch.server.http.dependencies import (
    SLATE,
    Address,
    Device,
    TheBackend,
    TheSlate,
    Token,
    json_response,
)
from kartentisch.server.http.invitations import Invitation, invitation
from kartentisch.server.http.sockets import follow
from kartentisch.slate.rows import SlateRow
from kartentisch.slate.slate import MOST_ENTRIES
from kartentisch.text.catalogue import Language
from kartentisch.text.packs import Pack

router = APIRouter()


@router.post("/api/slates", status_code=201)
async def create(body: NewSlate, backend: TheBackend, address: Address) -> SlateAccess:
    with backend.new_tables.spent_on_success(address):
        return await commands.create(backend.rooms, body)


@router.get(SLATE, response_model=SlateState)
async def state(room: TheSlate, device: Device) -> Response:
    return json_response(room.message(device))


@router.websocket(f"{SLATE}/socket")
async def socket(slate_id: str, socket: WebSocket) -> None:
    await follow(socket, SlateRoom, slate_id)


@router.post(f"{SLATE}/marks", response_model=SlateState)
async def add_mark(body: NewMark, room: TheSlate, device: Device, backend: TheBackend) -> Response:
    await room.add(backend.throttled(room, device), body.mark)
    return json_response(room.message(device))


@router.post(f"{SLATE}/preview")
async def preview(body: TrialDeal, room: TheSlate, device: Device, backend: TheBackend) -> SlateRow:
    if room.knows(device):
        backend.changes.spend(f"preview {device}")
    return commands.preview(room, device, body)


@router.get(f"{SLATE}/invitation")
async def invite(room: TheSlate, request: Request) -> Invitation:
    return await invitation(request, room, "slate")


@router.post(f"{SLATE}/chalk")
async def offer_chalk(body: ChalkOffer, room: TheSlate, device: Device, request: Request) -> ChalkLink:
    return await _chalk_link(request, room, await commands.offer_chalk(room, device, keep=body.keep))


@router.post(f"{SLATE}/link")
async def private_link(room: TheSlate, token: Token, request: Request) -> ChalkLink:
    """The caller's lasting link to the chalk."""
    return await _chalk_link(request, room, await commands.private_link(room, token))


async def _chalk_link(request: Request, room: SlateRoom, key: str) -> ChalkLink:
    link = await invitation(request, room, f"chalk/{key}")
    return ChalkLink(key, link.url, link.qr)


@router.post(f"{SLATE}/scribes", response_model=SlateState)
async def take_chalk(body: ChalkKey, room: TheSlate, device: Device, backend: TheBackend) -> Response:
    await commands.take_chalk(backend.rooms, room, device, body.key)
    return json_response(room.message(device))


@router.post(f"{SLATE}/rematch", response_model=SlateState)
async def rematch(room: TheSlate, device: Device, backend: TheBackend, address: Address) -> Response:
    if room.rematch is None and room.knows(device):
        backend.new_tables.spend(address)
    await commands.rematch(backend.rooms, room, device)
    return json_response(room.message(device))


@router.delete(SLATE, status_code=204)
async def delete(room: TheSlate, device: Device) -> None:
    await commands.delete(room, device)


@router.get(f"{SLATE}/csv", response_class=Response)
async def export(
    room: TheSlate,
    language: Language = "en",
    pack: Pack = "swiss",
    waiting: Annotated[int, Query(ge=0, le=MOST_ENTRIES)] = 0,
) -> Response:
    """`waiting` is the number of entries that the caller has not got onto the slate yet."""
    headers = {"content-disposition": f'attachment; filename="{room.slate.heading.game}.csv"'}
    return Response(
        commands.export(room.slate, room.begun_at, language, pack, waiting),
        media_type="text/csv; charset=utf-8",
        headers=headers,
    )
