"""Changing a table, starting its matches and deleting it."""

from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.event_table import check_no_event
from kartentisch.rooms.tables import arranging, clocks, dealing, seating
from kartentisch.rooms.tables.entries import State, TableEntry
from kartentisch.rooms.tables.lobby import Lobby
from kartentisch.rooms.tables.table import Table
from kartentisch.rooms.tables.wire import TableChange


async def change(table: Table, device: str | None, change: TableChange) -> None:
    def decide(state: State) -> TableEntry | Lobby:
        if change.version not in (None, table.seq):
            raise Refusal(409, "table-changed")
        return clocks.extended(state, arranging.changed(state.lobby, change), table.services.clock.now())

    await table.change_as(device, decide)


async def start(table: Table, device: str | None) -> None:
    await table.change_as(device, lambda state: None if state.play else _started(table, state.lobby))


async def rematch(table: Table, device: str | None, *, to_lobby: bool) -> None:
    def decide(state: State) -> TableEntry | Lobby | None:
        check_no_event(state.lobby.event)
        if state.play and state.phase == "over":
            lobby = seating.with_latecomers(arranging.after_match(state.lobby, state.play.position.standing))
            return lobby if to_lobby else _started(table, lobby)
        if state.lobby.match <= (1 if state.play else 0):
            raise Refusal(409, "match-running" if state.play else "not-started")
        return None  # Somebody else tapped first.

    await table.change_as(device, decide)


def _started(table: Table, lobby: Lobby) -> TableEntry:
    return dealing.start(lobby, table.seq + 1, table.services.clock.now())


async def delete(table: Table, device: str | None) -> None:
    lobby = table.state.lobby
    check_no_event(lobby.event)
    if lobby.host not in lobby.seats_of(device):
        host = lobby.seat(lobby.host or 0).person
        assert host is not None
        raise Refusal(403, "not-host", name=host.name)
    await table.delete()
