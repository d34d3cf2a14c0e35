"""Sitting down, coming late, stepping out and getting a seat back."""

from fastapi import APIRouter, Response

from kartentisch.rooms.tables import seat_commands
from kartentisch.rooms.tables.wire import (
    Answer,
    Keys,
    Link,
    Looks,
    NewPlayer,
    NewRequest,
    Regain,
    Requested,
    Seated,
    StandIn,
    TableState,
)
from kartentisch.server.http.dependencies import (
    TABLE,
    Address,
    Device,
    TablePlayer,
    TheBackend,
    TheTable,
    Token,
    json_response,
)

router = APIRouter(prefix=TABLE)


@router.post("/players", status_code=201)
async def join(player: NewPlayer, table: TheTable, token: Token) -> Seated:
    return await seat_commands.join(table, token, player)


@router.post("/regain")
async def regain(regain: Regain, table: TheTable, backend: TheBackend, address: Address) -> Seated:
    backend.seat_requests.spend(address)
    return await seat_commands.regain(table, regain)


@router.post("/links")
async def links(asked: Keys, table: TheTable, device: Device) -> list[Link | None]:
    """Whose seat each of these private links opens."""
    return seat_commands.links(table, device, asked.keys)


@router.post("/requests", status_code=201)
async def ask(asking: NewRequest, table: TheTable, backend: TheBackend, address: Address) -> Requested:
    backend.seat_requests.spend(address)
    return await seat_commands.ask(table, asking)


@router.delete("/requests/{number}", status_code=204)
async def withdraw(number: int, table: TheTable, device: Device) -> None:
    await seat_commands.withdraw(table, device, number)


@router.post("/requests/{number}/answer", response_model=TableState)
async def answer(number: int, answer: Answer, table: TheTable, device: TablePlayer) -> Response:
    await seat_commands.answer(table, device, number, approve=answer.approve)
    return json_response(table.state_json(device))


@router.put("/seats/{number}/stand-in", response_model=TableState)
async def stand_in(number: int, table: TheTable, device: TablePlayer, bot: StandIn | None = None) -> Response:
    await seat_commands.stand_in(table, device, number, (bot or StandIn()).level)
    return json_response(table.state_json(device))


@router.delete("/seats/{number}/stand-in", response_model=TableState)
async def take_back(number: int, table: TheTable, device: TablePlayer) -> Response:
    await seat_commands.take_back(table, device, number)
    return json_response(table.state_json(device))


@router.put("/seats/{number}/portrait", response_model=TableState)
async def choose_portrait(number: int, looks: Looks, table: TheTable, device: TablePlayer) -> Response:
    await seat_commands.choose_portrait(table, device, number, looks.portrait)
    return json_response(table.state_json(device))
