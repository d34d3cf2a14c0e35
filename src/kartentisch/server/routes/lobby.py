"""Making a table, changing it, starting its matches and deleting it."""

from fastapi import APIRouter, Request, Response

from kartentisch.server.invitations import Invitation, invitation
from kartentisch.server.refusals import Refusal
from kartentisch.server.routes.common import TABLE, TheTable, state_for
from kartentisch.server.site import Device
from kartentisch.server.tables import arranging, clocks, dealing, seating
from kartentisch.server.tables.creating import create_table
from kartentisch.server.tables.entries import Entry, State
from kartentisch.server.tables.lobby import Lobby
from kartentisch.server.wire import Created, NewTable, PhraseMessage, Rematch, Saying, TableChange, TableState

router = APIRouter()


@router.post("/api/tables", status_code=201)
async def create(table: NewTable, request: Request) -> Created:
    return Created(await create_table(request, table))


@router.patch(TABLE, response_model=TableState)
async def change(change: TableChange, table: TheTable, device: Device) -> Response:
    def decide(state: State) -> Entry | Lobby:
        if change.version not in (None, table.seq):
            raise Refusal(409, "table-changed")
        return clocks.extended(state, arranging.changed(state.lobby, change))

    await table.change_as(device, decide)
    return state_for(table, device)


@router.delete(TABLE, status_code=204)
async def delete(table: TheTable, device: Device) -> None:
    lobby = table.state.lobby
    if lobby.host not in lobby.seats_of(device):
        host = lobby.seat(lobby.host or 0).person
        assert host is not None
        raise Refusal(403, "not-host", name=host.name)
    await table.delete()


@router.get(f"{TABLE}/invitation")
async def invite(table: TheTable, request: Request) -> Invitation:
    return await invitation(request, table, "t")


@router.post(f"{TABLE}/start", response_model=TableState)
async def start(table: TheTable, device: Device) -> Response:
    await table.change_as(device, lambda state: None if state.play else dealing.start(state.lobby, table.seq + 1))
    return state_for(table, device)


@router.post(f"{TABLE}/rematch", response_model=TableState)
async def rematch(table: TheTable, device: Device, rematch: Rematch | None = None) -> Response:
    def decide(state: State) -> Entry | Lobby | None:
        if state.play and state.phase == "over":
            lobby = seating.with_latecomers(arranging.after_match(state.lobby, state.play.position.standing))
            return lobby if rematch and rematch.lobby else dealing.start(lobby, table.seq + 1)
        if state.lobby.match <= (1 if state.play else 0):
            raise Refusal(409, "match-running" if state.play else "not-started")
        return None  # Somebody else tapped first.

    await table.change_as(device, decide)
    return state_for(table, device)


@router.post(f"{TABLE}/phrases", response_model=TableState)
async def say(saying: Saying, table: TheTable, device: Device) -> Response:
    def decide(state: State) -> Entry:
        seats = state.lobby.seats_of(device)
        return Entry(phrase=PhraseMessage(state.turn if state.turn in seats else seats[0], saying.phrase))

    if device and table.knows(device):
        table.site.phrases.spend(device)
    await table.change(decide)
    return state_for(table, device)
