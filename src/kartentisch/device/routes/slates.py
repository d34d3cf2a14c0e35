"""Slates on the device."""

from pydantic import BaseModel

from kartentisch.device.identity import DEVICE
from kartentisch.device.router import Answer, Request, Routes
from kartentisch.device.sums import Sums, WaitingSlate
from kartentisch.rooms.refusals import refusing
from kartentisch.rooms.slates import commands, wire
from kartentisch.slate.rows import SlateRow
from kartentisch.slate.sheets.saved import SavedSlate
from kartentisch.text.catalogue import Language
from kartentisch.text.packs import Pack

routes = Routes()
_CSV = "text/csv; charset=utf-8"


class _Export(BaseModel):
    language: Language = "en"
    pack: Pack = "swiss"
    waiting: int = 0
    begun_at: float | None = None


@routes.on("POST", "slates", 201)
async def create(request: Request) -> wire.SlateAccess:
    return await commands.create(request.rooms, request.body(wire.NewSlate), DEVICE)


@routes.on("GET", "slates/ID")
async def state(request: Request) -> bytes:
    return (await request.slate()).message(DEVICE).encode()


@routes.on("POST", "slates/ID/marks")
async def add_mark(request: Request) -> bytes:
    room = await request.slate()
    await room.add(DEVICE, request.body(wire.NewMark).mark)
    return room.message(DEVICE).encode()


@routes.on("POST", "slates/ID/preview")
async def preview(request: Request) -> SlateRow:
    return commands.preview(await request.slate(), DEVICE, request.body(wire.TrialDeal))


@routes.on("POST", "slates/ID/rematch")
async def rematch(request: Request) -> bytes:
    await commands.rematch(request.rooms, room := await request.slate(), DEVICE)
    return room.message(DEVICE).encode()


@routes.on("DELETE", "slates/ID", 204)
async def delete(request: Request) -> None:
    await commands.delete(await request.slate(), DEVICE)


@routes.on("GET", "slates/ID/csv")
async def export(request: Request) -> Answer:
    room, wanted = await request.slate(), request.parameters(_Export)
    return Answer(200, commands.export(room.slate, room.begun_at, wanted.language, wanted.pack, wanted.waiting), _CSV)


@routes.on("POST", "sums")
async def sums(request: Request) -> Sums:
    with refusing():
        return Sums.of(request.body(WaitingSlate).slate())


@routes.on("POST", "sums/csv")
async def export_sums(request: Request) -> Answer:
    with refusing():
        slate, wanted = request.body(WaitingSlate).slate(), request.parameters(_Export)
    return Answer(200, commands.export(slate, wanted.begun_at, wanted.language, wanted.pack, wanted.waiting), _CSV)


@routes.on("GET", "slates/ID/whole")
async def whole(request: Request) -> SavedSlate:
    """What a server's `POST /api/slates` takes to begin the same slate."""
    room = await request.slate()
    return SavedSlate.of(room.slate, room.begun_at)
