"""Sitting down, coming late, stepping out and getting a seat back."""

from kartentisch.rooms import tokens
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.event_table import check_no_event
from kartentisch.rooms.tables import seating
from kartentisch.rooms.tables.entries import State
from kartentisch.rooms.tables.lobby import Lobby
from kartentisch.rooms.tables.seating import Credentials
from kartentisch.rooms.tables.table import Table
from kartentisch.rooms.tables.wire import Level, Link, NewPlayer, NewRequest, Portrait, Regain, Requested, Seated


async def join(table: Table, token: str | None, player: NewPlayer) -> Seated:
    """`token` is the caller's own, if it has one."""
    credentials = Credentials.of(token if player.same_device else player.token, player.key)

    def decide(state: State) -> Lobby:
        check_no_event(state.lobby.event)
        if player.same_device or player.make_room:
            state.lobby.seats_of(tokens.device_for(token))
        person = credentials.person(state.lobby, player.name).but(portrait=player.portrait)
        return seating.joined(state.lobby, person, player.seat, make_room=player.make_room)

    await table.change(decide)
    return Seated(credentials.seat_in(table.state.lobby), credentials.token, credentials.key)


async def regain(table: Table, regain: Regain) -> Seated:
    credentials = Credentials.of(regain.token, regain.key)
    await table.change(lambda state: seating.regained(state.lobby, credentials))
    return Seated(credentials.seat_in(table.state.lobby), credentials.token, credentials.key)


def links(table: Table, device: str | None, keys: list[str]) -> list[Link | None]:
    return [seating.link(table.state.lobby, key, device) for key in keys]


async def ask(table: Table, asking: NewRequest) -> Requested:
    credentials = Credentials.of(asking.token, asking.key)

    def decide(state: State) -> Lobby:
        if asking.seat is None or state.lobby.seat(asking.seat).free:
            check_no_event(state.lobby.event)
        person = credentials.person(state.lobby, asking.name).but(portrait=asking.portrait)
        return seating.asked(state.lobby, person, asking.seat)

    await table.change(decide)
    return Requested(credentials.request_in(table.state.lobby), credentials.token, credentials.key)


async def withdraw(table: Table, device: str | None, request: int) -> None:
    await table.change(lambda state: seating.withdrawn(state.lobby, request, device))


async def answer(table: Table, device: str | None, request: int, *, approve: bool) -> None:
    def decide(state: State) -> Lobby:
        return seating.answered(state.lobby, request, approve, device, table.presence.present)

    await table.change_as(device, decide)


async def stand_in(table: Table, device: str | None, number: int, level: Level) -> None:
    def decide(state: State) -> Lobby:
        seat = state.lobby.seat(number)
        if state.play is None:
            raise Refusal(409, "not-started")
        if seat.person is None:
            raise Refusal(409, "bot-seat")
        waited = table.services.clock.now() - state.moved_at
        dawdles = state.turn == number and waited >= table.services.settings.dawdle_seconds
        if seat.person.device in table.presence.present - {device} and not (dawdles or seat.stand_in):
            raise Refusal(409, "still-here", name=seat.person.name)
        return state.lobby.with_seat(number, stand_in=level)

    await table.change_as(device, decide)


async def take_back(table: Table, device: str | None, number: int) -> None:
    def decide(state: State) -> Lobby:
        if number not in state.lobby.seats_of(device):
            raise Refusal(403, "not-your-seat")
        return state.lobby.with_seat(number, stand_in=None)

    await table.change(decide)


async def choose_portrait(table: Table, device: str | None, number: int, portrait: Portrait | None) -> None:
    def decide(state: State) -> Lobby:
        if number not in state.lobby.seats_of(device) or not (person := state.lobby.seat(number).person):
            raise Refusal(403, "not-your-seat")
        return state.lobby.with_seat(number, person=person.but(portrait=portrait))

    await table.change(decide)
