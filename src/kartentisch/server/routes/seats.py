"""Sitting down, coming late, stepping out and getting a seat back."""

from fastapi import APIRouter, Request, Response

from kartentisch.server import clock
from kartentisch.server.limits import address_of
from kartentisch.server.refusals import Refusal
from kartentisch.server.routes.common import TABLE, TheTable, state_for
from kartentisch.server.site import Device, bearer_token
from kartentisch.server.tables import seating
from kartentisch.server.tables.entries import State
from kartentisch.server.tables.lobby import Lobby
from kartentisch.server.tables.seating import Credentials
from kartentisch.server.wire import (
    Answer,
    Keys,
    Link,
    NewPlayer,
    NewRequest,
    Regain,
    Requested,
    Seated,
    StandIn,
    TableState,
)

router = APIRouter(prefix=TABLE)


@router.post("/players", status_code=201)
async def join(player: NewPlayer, table: TheTable, device: Device, request: Request) -> Seated:
    credentials = Credentials.of(bearer_token(request) if player.same_device else player.token, player.key)

    def decide(state: State) -> Lobby:
        if player.same_device or player.make_room:
            state.lobby.seats_of(device)
        person = credentials.person(state.lobby, player.name)
        return seating.joined(state.lobby, person, player.seat, make_room=player.make_room)

    await table.change(decide)
    return Seated(credentials.seat_in(table.state.lobby), credentials.token, credentials.key)


@router.post("/regain")
async def regain(regain: Regain, table: TheTable, request: Request) -> Seated:
    table.site.seat_requests.spend(address_of(request))
    credentials = Credentials.of(regain.token, regain.key)
    await table.change(lambda state: seating.regained(state.lobby, credentials))
    return Seated(credentials.seat_in(table.state.lobby), credentials.token, credentials.key)


@router.post("/links")
async def links(asked: Keys, table: TheTable, device: Device) -> list[Link | None]:
    """Whose seat each of these private links opens."""
    return [seating.link(table.state.lobby, key, device) for key in asked.keys]


@router.post("/requests", status_code=201)
async def ask(asking: NewRequest, table: TheTable, request: Request) -> Requested:
    table.site.seat_requests.spend(address_of(request))
    credentials = Credentials.of(asking.token, asking.key)
    await table.change(
        lambda state: seating.asked(state.lobby, credentials.person(state.lobby, asking.name), asking.seat)
    )
    return Requested(credentials.request_in(table.state.lobby), credentials.token, credentials.key)


@router.delete("/requests/{number}", status_code=204)
async def withdraw(number: int, table: TheTable, device: Device) -> None:
    await table.change(lambda state: seating.withdrawn(state.lobby, number, device))


@router.post("/requests/{number}/answer", response_model=TableState)
async def answer(number: int, answer: Answer, table: TheTable, device: Device) -> Response:
    await table.change_as(
        device, lambda state: seating.answered(state.lobby, number, answer.approve, device, table.present)
    )
    return state_for(table, device)


@router.put("/seats/{number}/stand-in", response_model=TableState)
async def stand_in(number: int, table: TheTable, device: Device, bot: StandIn | None = None) -> Response:
    def decide(state: State) -> Lobby:
        seat = state.lobby.seat(number)
        if state.play is None:
            raise Refusal(409, "not-started")
        if seat.person is None:
            raise Refusal(409, "bot-seat")
        dawdles = state.turn == number and clock.now() - state.moved_at >= table.site.settings.dawdle_seconds
        if seat.person.device in table.present - {device} and not (dawdles or seat.stand_in):
            raise Refusal(409, "still-here", name=seat.person.name)
        return state.lobby.with_seat(number, stand_in=(bot or StandIn()).level)

    await table.change_as(device, decide)
    return state_for(table, device)


@router.delete("/seats/{number}/stand-in", response_model=TableState)
async def take_back(number: int, table: TheTable, device: Device) -> Response:
    def decide(state: State) -> Lobby:
        if number not in state.lobby.seats_of(device):
            raise Refusal(403, "not-your-seat")
        return state.lobby.with_seat(number, stand_in=None)

    await table.change_as(device, decide)
    return state_for(table, device)
