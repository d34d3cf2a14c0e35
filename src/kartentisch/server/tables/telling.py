"""What one device is told about a table. Cards reach it only through a view and redacted events."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING, Any

from pydantic import TypeAdapter

from kartentisch.games.zuger.previews import preview
from kartentisch.position import Advance

from ..wire import RequestInfo, SeatInfo, StateMessage, TableInfo, TableState, You

if TYPE_CHECKING:
    from .table import Table

_STATE = TypeAdapter(TableState)
_MESSAGE = TypeAdapter(StateMessage)
_LEFT_OUT = {"view": {"last_history"}}


def state_json(table: Table, device: str | None, seat: int | None = None) -> bytes:
    return _STATE.dump_json(TableState(**_fields(table, _you(table, device, seat))), exclude=_LEFT_OUT)


def state_message(table: Table, device: str | None, advance: Advance | None) -> str:
    you = _you(table, device)
    events = advance.events_for(you.seat) if advance else ()
    message = StateMessage(**_fields(table, you), events=events, now=time.time())
    return _MESSAGE.dump_json(message, exclude=_LEFT_OUT).decode()


def _you(table: Table, device: str | None, seat: int | None = None) -> You:
    lobby, turn = table.state.lobby, table.state.turn
    seats = lobby.devices.get(device, [])
    if seat is None:
        seat = seats[0] if len(seats) == 1 else turn if turn in seats else None
    request = next((each.person.number for each in lobby.requests if each.person.device == device), None)
    return You(seats, seat, request, lost=device is not None and device not in lobby.devices)


def _fields(table: Table, you: You) -> dict[str, Any]:
    state = table.state
    view = state.play.position.view(you.seat) if state.play else None
    return {
        "step": state.step,
        "version": table.seq,
        "turn": state.turn,
        "legal": view.legal if view else (),
        "scores": view.scores if view else state.lobby.setup.standing().scores,
        "winners": view.winners if view else (),
        "view": view,
        "offer": preview(view, view.offer.action) if view and view.family == "zuger" and view.offer else None,
        "turn_ends_at": table.autoplay.turn_ends_at,
        "you": you,
        "table": _info(table),
    }


def _info(table: Table) -> TableInfo:
    state, lobby = table.state, table.state.lobby
    winners = state.play.position.standing.winners if state.play else ()
    seats = [
        SeatInfo(
            name=seat.person.name if seat.person else None,
            bot=seat.bot,
            stand_in=seat.stand_in,
            present=seat.person.device in table.present if seat.person else not seat.free,
            wins=seat.wins + (number in winners),
        )
        for number, seat in enumerate(lobby.seats)
    ]
    return TableInfo(
        id=table.id,
        game=lobby.game,
        family=lobby.setup.family,
        phase=state.phase,
        options=lobby.setup.options,
        seats=seats,
        most_seats=lobby.most_seats,
        host=lobby.host,
        requests=[
            RequestInfo(each.person.number, each.person.name, each.seat, each.approved) for each in lobby.requests
        ],
        pace=lobby.pace,
        minutes=lobby.minutes,
        turn_seconds=lobby.turn_seconds,
        hints=lobby.hints or lobby.practice,
        practice=lobby.practice,
        grow=lobby.grow,
        match=lobby.match,
        parts=lobby.parts,
        started_at=lobby.started_at,
        ends_at=lobby.ends_at,
    )
