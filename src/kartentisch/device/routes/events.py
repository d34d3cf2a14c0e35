"""Events and series on the device."""

from pydantic import BaseModel

from kartentisch.device.identity import DEVICE, TOKEN
from kartentisch.device.router import Answer, Request, Routes
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.events import opening, organising, reading, series, wire
from kartentisch.rooms.events.room import EventRoom
from kartentisch.rooms.refusals import refusing
from kartentisch.slate.events.event import TableRoom
from kartentisch.slate.events.name_list import NameList, read_names
from kartentisch.slate.sheets.workbooks import SIGNATURES
from kartentisch.text.catalogue import Language

routes = Routes()


class _Wanted(BaseModel):
    round: int | None = None
    match: int | None = None
    type: reading.FileType = "csv"
    language: Language = "en"


async def _event(request: Request) -> EventRoom:
    # Its tables append their reports past the room in memory, so it is read afresh.
    return await request.rooms.open(EventRoom, request.parts[0])


@routes.on("POST", "events", 201)
async def create(request: Request) -> wire.EventAccess:
    return await organising.create(request.rooms, request.body(wire.NewEvent), DEVICE)


@routes.on("GET", "events/ID")
async def state(request: Request) -> bytes:
    return await reading.state(await _event(request), DEVICE, request.parameters(_Wanted).round)


@routes.on("POST", "events/ID/changes", 204)
async def change(request: Request) -> None:
    await organising.change(request.rooms, await _event(request), DEVICE, request.body(wire.EventChange))


@routes.on("POST", "events/ID/next")
async def next_season(request: Request) -> bytes:
    room = await _event(request)
    await organising.next_season(request.rooms, room, DEVICE, request.body(wire.NextSeason).title)
    return await reading.state(room, DEVICE, None)


@routes.on("DELETE", "events/ID", 204)
async def delete(request: Request) -> None:
    await organising.delete(request.rooms, await _event(request), DEVICE)


@routes.on("GET", "events/ID/players/NUMBER")
async def rounds_of(request: Request) -> list[wire.PlayerRound]:
    return reading.rounds_of(await _event(request), request.number)


@routes.on("GET", "events/ID/export")
async def export(request: Request) -> Answer:
    wanted = request.parameters(_Wanted)
    file = await reading.export(await _event(request), wanted.type, wanted.language)
    return Answer(200, file, reading.MEDIA_TYPES[wanted.type])


@routes.on("POST", "events/ID/rounds/NUMBER/tables/NUMBER/open")
async def open_table(request: Request) -> TableRoom:
    wanted = request.body(wire.OpenTable).model_copy(update={"token": TOKEN})
    round, number = map(int, request.parts[1:])
    return await opening.open_table(request.rooms, await _event(request), DEVICE, round, number, wanted)


@routes.on("POST", "names")
async def names(request: Request) -> NameList:
    if request.content.startswith(SIGNATURES):
        raise Refusal(501, "server-only-workbook")
    with refusing():
        return read_names(request.content)


@routes.on("GET", "slates/ID/series")
async def slate_series(request: Request) -> wire.Series:
    return await series.of_slate(request.rooms, await request.slate())


@routes.on("GET", "tables/ID/series")
async def table_series(request: Request) -> wire.Series:
    return await series.of_table(await request.table(), request.parameters(_Wanted).match)
