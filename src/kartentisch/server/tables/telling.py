"""What one device is told about a table. Cards reach it only through a view and redacted events.

Most of a move's cost is here, once for each player. So the JSON of `wire.TableState` is put together from parts, and
those that were the same a move ago are not written again.
"""

from __future__ import annotations

import time
from collections import defaultdict
from functools import cache
from typing import TYPE_CHECKING, Any

from pydantic import TypeAdapter
from pydantic_core import to_json

from kartentisch.games import View
from kartentisch.games.zuger.previews import preview
from kartentisch.position import Advance

from ..wire import RequestInfo, SeatInfo, TableInfo

if TYPE_CHECKING:
    from .table import Table

_SLOW_TO_CHANGE = ("history", "tricks", "options", "last_result")
# `last_history` is for bots alone.
_SET_APART = {*_SLOW_TO_CHANGE, "last_history"}


class _Written:
    """The JSON of a field's latest value. A list that has only grown is continued."""

    def __init__(self) -> None:
        self._value: object = None
        self._json = b"null"

    def of(self, value: object) -> bytes:
        known = self._value
        if value is known:
            return self._json
        if not isinstance(value, tuple):
            self._json = _json(value)
        elif known and isinstance(known, tuple) and value[: len(known)] == known:
            self._json = b"%b]" % b",".join([self._json[:-1], *map(_json, value[len(known) :])])
        else:
            self._json = b"[%b]" % b",".join(map(_json, value))
        self._value = value
        return self._json


class Teller:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._info_of: object = None
        self._info = b""
        self._written: defaultdict[tuple[str, int | None], _Written] = defaultdict(_Written)

    def state(self, device: str | None, seat: int | None = None) -> bytes:
        """A `TableState`."""
        return self._with_state({}, _you(self._table, device, seat))

    def message(self, device: str | None, advance: Advance | None) -> str:
        """A `StateMessage`."""
        you = _you(self._table, device)
        events = b",".join(map(_json, advance.events_for(you["seat"]))) if advance else b""
        return self._with_state({"type": "state", "now": time.time()}, you, b',"events":[%b]' % events).decode()

    def _with_state(self, fields: dict[str, Any], you: dict[str, Any], more: bytes = b"") -> bytes:
        table, state = self._table, self._table.state
        view = state.view(you["seat"])
        fields |= {
            "step": state.step,
            "version": table.seq,
            "turn": state.turn,
            "legal": view.legal if view else (),
            "scores": view.scores if view else state.lobby.setup.standing().scores,
            "winners": view.winners if view else (),
            "offer": preview(view, view.offer.action) if view and view.family == "zuger" and view.offer else None,
            "turn_ends_at": table.autoplay.turn_ends_at,
            "you": you,
        }
        if (info_of := (state.lobby, fields["winners"], table.present)) != self._info_of:
            self._info_of, self._info = info_of, _json(_info(table))
        seen = self._view(view) if view else b"null"
        return b'%b%b,"view":%b,"table":%b}' % (to_json(fields)[:-1], more, seen, self._info)

    def _view(self, view: View) -> bytes:
        fields = [_json(view, _SET_APART)[:-1]]
        for name in _SLOW_TO_CHANGE:
            if hasattr(view, name):
                written = self._written[name, view.seat if name == "history" else None]
                fields.append(b'"%b":%b' % (name.encode(), written.of(getattr(view, name))))
        return b"%b}" % b",".join(fields)


@cache
def _writer(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def _json(value: object, exclude: set[str] | None = None) -> bytes:
    kind: type = type(value)
    return _writer(kind).serializer.to_json(value, exclude=exclude)


def _you(table: Table, device: str | None, seat: int | None = None) -> dict[str, Any]:
    lobby, turn = table.state.lobby, table.state.turn
    seats = lobby.devices.get(device, [])
    if seat is None:
        seat = seats[0] if len(seats) == 1 else turn if turn in seats else None
    request = next((each.person.number for each in lobby.requests if each.person.device == device), None)
    return {"seats": seats, "seat": seat, "request": request, "lost": not (device is None or device in lobby.devices)}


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
