"""Slates on the device."""

from pydantic import BaseModel

from kartentisch.device.identity import DEVICE
from kartentisch.device.router import Answer, Request, Routes
from kartentisch.rooms.slates import commands, wire
from kartentisch.slate.rows import SlateRow
from kartentisch.slate.sheets.saved import SavedSlate
from kartentisch.text.catalogue import Language
from kartentisch.text.packs import Pack

routes = Routes()


class _Export(BaseModel):
    language: Language = "en"
    pack: Pack = "swiss"
    waiting: int = 0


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
    wanted = request.parameters(_Export)
    content = commands.export(await request.slate(), wanted.language, wanted.pack, wanted.waiting)
    return Answer(200, content, "text/csv; charset=utf-8")


@routes.on("GET", "slates/ID/whole")
async def whole(request: Request) -> SavedSlate:
    """What a server's `POST /api/slates` takes to begin the same slate."""
    room = await request.slate()
    return SavedSlate.of(room.slate, room.begun_at)
