"""Tables on the device."""

from pydantic import BaseModel

from kartentisch.coach.hints import Hints, hints
from kartentisch.device.bot_runner import check_levels
from kartentisch.device.identity import DEVICE, TOKEN
from kartentisch.device.router import Answer, Request, Routes
from kartentisch.match import records
from kartentisch.match.summary import Summary
from kartentisch.rooms.lookups.reviews import InWords
from kartentisch.rooms.tables import lobby_commands, play_commands, seat_commands, wire
from kartentisch.rooms.tables.creating import create_table

routes = Routes()


class _Which(BaseModel):
    seat: int | None = None
    match: int | None = None
    part: int | None = None


@routes.on("POST", "tables/ID/moves")
async def move(request: Request) -> wire.Stored:
    return wire.Stored(await play_commands.move_or_show(await request.table(), DEVICE, request.body(wire.Move)))


@routes.on("POST", "tables", 201)
async def create(request: Request) -> wire.Created:
    table = request.body(wire.NewTable)
    check_levels(table.seats)
    return wire.Created(await create_table(request.rooms, table))


@routes.on("GET", "tables/ID")
async def state(request: Request) -> bytes:
    return play_commands.look(await request.table(), DEVICE, request.parameters(_Which).seat)


@routes.on("PATCH", "tables/ID")
async def change(request: Request) -> bytes:
    table, wanted = await request.table(), request.body(wire.TableChange)
    check_levels(wanted.seats or ())
    await lobby_commands.change(table, DEVICE, wanted)
    return table.state_json(DEVICE)


@routes.on("DELETE", "tables/ID", 204)
async def delete(request: Request) -> None:
    await (await request.table()).delete()


@routes.on("POST", "tables/ID/start")
async def start(request: Request) -> bytes:
    await lobby_commands.start(table := await request.table(), DEVICE)
    return table.state_json(DEVICE)


@routes.on("POST", "tables/ID/rematch")
async def rematch(request: Request) -> bytes:
    await lobby_commands.rematch(table := await request.table(), DEVICE, to_lobby=request.body(wire.Rematch).lobby)
    return table.state_json(DEVICE)


@routes.on("GET", "tables/ID/offers")
async def offers(request: Request) -> object:
    return play_commands.offers(await request.table(), DEVICE)


@routes.on("GET", "tables/ID/deals")
async def deals(request: Request) -> wire.Deals:
    return await (await request.table()).deals()


@routes.on("GET", "tables/ID/summary")
async def summary(request: Request) -> Summary:
    return await play_commands.summary(await request.table(), DEVICE, request.parameters(_Which).match)


@routes.on("GET", "tables/ID/record")
async def record(request: Request) -> Answer:
    which = request.parameters(_Which)
    found = await play_commands.record(await request.table(), DEVICE, which.match, which.part)
    return Answer(200, records.dumps(found).encode(), "application/jsonl")


@routes.on("POST", "tables/ID/time-up")
async def time_up(request: Request) -> bytes:
    await play_commands.call_time(table := await request.table(), DEVICE)
    return table.state_json(DEVICE)


@routes.on("POST", "tables/ID/skip")
async def skip(request: Request) -> bytes:
    await play_commands.skip(table := await request.table(), DEVICE)
    return table.state_json(DEVICE)


@routes.on("POST", "tables/ID/undo")
async def undo(request: Request) -> bytes:
    await play_commands.undo(table := await request.table(), DEVICE, request.body(wire.Undo).step)
    return table.state_json(DEVICE)


@routes.on("POST", "tables/ID/hints")
async def table_hints(request: Request) -> Hints:
    step, view, levels = play_commands.hint_question(await request.table(), DEVICE)
    narrator = request.body(InWords).voice.narrator(view.game, len(view.scores), view.seat)
    return Hints(step, hints(narrator, view, levels, light=True))


@routes.on("POST", "tables/ID/players", 201)
async def join(request: Request) -> wire.Seated:
    player = request.body(wire.NewPlayer).model_copy(update={"token": TOKEN})
    return await seat_commands.join(await request.table(), TOKEN, player)


@routes.on("POST", "tables/ID/links")
async def links(request: Request) -> list[wire.Link | None]:
    return seat_commands.links(await request.table(), DEVICE, request.body(wire.Keys).keys)


@routes.on("POST", "tables/ID/requests", 201)
async def ask(request: Request) -> wire.Requested:
    asking = request.body(wire.NewRequest).model_copy(update={"token": TOKEN})
    return await seat_commands.ask(await request.table(), asking)


@routes.on("DELETE", "tables/ID/requests/NUMBER", 204)
async def withdraw(request: Request) -> None:
    await seat_commands.withdraw(await request.table(), DEVICE, request.number)


@routes.on("POST", "tables/ID/requests/NUMBER/answer")
async def answer(request: Request) -> bytes:
    table = await request.table()
    await seat_commands.answer(table, DEVICE, request.number, approve=request.body(wire.Answer).approve)
    return table.state_json(DEVICE)


@routes.on("PUT", "tables/ID/seats/NUMBER/stand-in")
async def stand_in(request: Request) -> bytes:
    table, level = await request.table(), request.body(wire.StandIn).level
    check_levels([level])
    await seat_commands.stand_in(table, DEVICE, request.number, level)
    return table.state_json(DEVICE)


@routes.on("DELETE", "tables/ID/seats/NUMBER/stand-in")
async def take_back(request: Request) -> bytes:
    await seat_commands.take_back(table := await request.table(), DEVICE, request.number)
    return table.state_json(DEVICE)


@routes.on("PUT", "tables/ID/seats/NUMBER/portrait")
async def choose_portrait(request: Request) -> bytes:
    table, portrait = await request.table(), request.body(wire.Looks).portrait
    await seat_commands.choose_portrait(table, DEVICE, request.number, portrait)
    return table.state_json(DEVICE)
