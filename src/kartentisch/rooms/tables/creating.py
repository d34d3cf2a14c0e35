"""New tables: empty ones, and practice that goes on from a record."""

from dataclasses import dataclass

from kartentisch.core.steps import Step
from kartentisch.match.records import Record, RecordError
from kartentisch.match.replaying import opening, replay
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.registry import Rooms
from kartentisch.rooms.tables import arranging, dealing, seating
from kartentisch.rooms.tables.entries import Snapshot, Stretch, TableEntry, stored
from kartentisch.rooms.tables.table import Table
from kartentisch.rooms.tables.wire import NewTable, Seated

_PRACTICE_LEVEL = "club"


@dataclass(frozen=True, slots=True)
class Practice:
    id: str
    seated: Seated


async def create_table(rooms: Rooms, table: NewTable) -> str:
    return await rooms.create(Table, TableEntry(base=Snapshot(lobby=arranging.new_lobby(table))).dumps(), table.key)


async def create_practice(
    rooms: Rooms, record: Record, seat: int, name: str, credentials: seating.Credentials
) -> Practice:
    """A started practice table that goes on after the record's steps, with bots in all seats but this one."""
    seats = ["human" if other == seat else _PRACTICE_LEVEL for other in range(record.header.seats)]
    header = record.header
    table = NewTable(game=header.game, seats=seats, options=header.options, deals=header.deals, practice=True)
    lobby = arranging.new_lobby(table)
    lobby = seating.joined(lobby, credentials.person(lobby, name), None)
    try:
        setup, standing = opening(record.header)
        if setup != lobby.setup:
            raise RecordError(f"the record has {setup.seats} seats")
        steps = await rooms.services.offload(lambda: _completed(record))
    except RecordError as error:
        raise Refusal(422, "bad-request", problem=str(error)) from None
    begun, stretch = (
        dealing.begun(lobby, 0, rooms.services.clock.now()),
        Stretch(standing=standing, steps=stored(steps)),
    )
    entry = TableEntry(base=Snapshot(lobby=lobby), lobby=begun, opening=stretch)
    created = await rooms.create(Table, entry.dumps(), credentials.key)
    return Practice(created, Seated(seat, credentials.token, credentials.key))


def _completed(record: Record) -> list[Step]:
    """The record's steps, and the shuffle that it may have stopped short of."""
    return [step for advance in replay(record) for step in advance.steps]
