"""A table's code, and the slate or played table that it opens."""

from dataclasses import replace

from kartentisch.rooms import tokens
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.event_table import EventTable
from kartentisch.rooms.events import log
from kartentisch.rooms.events.room import EventRoom
from kartentisch.rooms.events.wire import OpenTable
from kartentisch.rooms.refusals import refusal, refusing
from kartentisch.rooms.registry import Rooms
from kartentisch.rooms.room import Draft
from kartentisch.rooms.slates import commands as slate_commands
from kartentisch.rooms.slates.room import SlateRoom
from kartentisch.rooms.tables import arranging, dealing, seating
from kartentisch.rooms.tables.entries import Snapshot, State, TableEntry
from kartentisch.rooms.tables.lobby import Lobby
from kartentisch.rooms.tables.table import Table
from kartentisch.rooms.tables.wire import NewTable
from kartentisch.slate.events.event import EventHeading, TableRoom
from kartentisch.slate.events.remarks import EventError, Outdated
from kartentisch.slate.marks import SlateHeading
from kartentisch.slate.slate import Slate
from kartentisch.text.catalogue import Catalogue


async def table_code(room: EventRoom, token: str | None, round: int, number: int) -> str:
    """It follows from the organiser's token, so it is the same each time, and outlasts a new draw."""
    room.check_organiser(tokens.device_for(token))
    code = tokens.digest(f"table {room.id} {round} {number} {token}")

    def decide() -> Draft | None:
        with refusing():
            room.event.table(round, number)
        return None if (round, number) in room.codes else room.draft(log.CodeMade(round, number, tokens.digest(code)))

    await room.write(decide)
    return code


async def open_table(
    rooms: Rooms, room: EventRoom, device: str | None, round: int, number: int, wanted: OpenTable
) -> TableRoom:
    """`device` is the digest of the table's code, or of the organiser's token."""
    if device is None or not (room.knows(device) or device == room.codes.get((round, number))):
        raise refusal(403 if device else 401, EventError("wrong-code"))
    if wanted.online is not None:
        room.check_organiser(device)
    with refusing():
        opened = room.event.table(round, number).room or await _create(rooms, room, round, number, wanted.online)
    if wanted.token and opened.kind == "slate":
        await slate_commands.add_scribe(await rooms.open(SlateRoom, opened.id), tokens.digest(wanted.token))
    elif wanted.token and wanted.seat is not None:
        credentials = seating.Credentials.of(wanted.token, wanted.key)
        names = room.event.names_at(room.event.table(round, number))
        await _sit_down(await rooms.open(Table, opened.id), credentials, wanted.seat, names)
    return opened


async def _create(rooms: Rooms, room: EventRoom, round: int, number: int, online: bool | None) -> TableRoom:
    heading, drawn = room.event.heading, room.event.table(round, number)
    part = EventTable(room.id, heading.season, round, number, room.event.names_at(drawn))
    is_played = heading.online if online is None else online
    created = await (_create_table if is_played else _create_slate)(rooms, heading, part)

    def decide() -> Draft | None:
        with refusing():
            table = room.event.table(round, number)
            if table.seats != drawn.seats:
                raise Outdated("redrawn")
        return None if table.room else room.draft(log.Opened(round, number, created))

    # Of two phones that scan the code at once, the second gets the first one's room.
    try:
        await room.write(decide)
    except Refusal:
        await rooms.services.store.delete(created.id)
        raise
    if (opened := room.event.table(round, number).room) != created:
        await rooms.services.store.delete(created.id)
    assert opened is not None
    return opened


async def _create_slate(rooms: Rooms, heading: EventHeading, part: EventTable) -> TableRoom:
    own = SlateHeading(heading.game, part.names, heading.options, minutes=heading.minutes, deals=heading.deals)
    return TableRoom(
        "slate", await rooms.create(SlateRoom, slate_commands.first_entry(Slate.begin(own), (), event=part))
    )


async def _create_table(rooms: Rooms, heading: EventHeading, part: EventTable) -> TableRoom:
    seats = ["human"] * len(part.names)
    new = NewTable(
        game=heading.game, seats=seats, options=heading.options, minutes=heading.minutes, deals=heading.deals
    )
    lobby = arranging.new_lobby(new).but(event=part)
    return TableRoom("table", await rooms.create(Table, TableEntry(base=Snapshot(lobby=lobby)).dumps()))


async def _sit_down(table: Table, credentials: seating.Credentials, seat: int, names: tuple[str, ...]) -> None:
    """The cards are dealt as soon as the last one has sat down. `names` may have changed since the table was opened."""

    def decide(state: State) -> TableEntry | Lobby:
        lobby = state.lobby
        lobby.seat(seat)
        assert lobby.event is not None
        if not lobby.match:
            lobby = lobby.but(event=replace(lobby.event, names=names))
        lobby = seating.joined(lobby, credentials.person(lobby, names[seat]), seat)
        if lobby.match or any(each.free for each in lobby.seats):
            return lobby
        return dealing.start(lobby, table.seq + 1, table.services.clock.now())

    await table.change(decide)


async def stand_up(table: Table, device: str | None, seat: int) -> None:
    """For somebody who has tapped the wrong name."""

    def decide(state: State) -> Lobby:
        lobby = state.lobby
        if seat not in lobby.seats_of(device):
            raise Refusal(403, "not-your-seat")
        if lobby.match or not lobby.event:
            raise Refusal(409, "seat-is-fixed", Catalogue("en", "series")("error-seat-is-fixed"))
        return lobby.with_seat(seat, person=None)

    await table.change(decide)
