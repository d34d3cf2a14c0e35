"""What one device is told about a table. Cards reach it only through a view and redacted events.

Much of a move's cost is here, once for each player. So `wire.TableState` is written straight from its values, and the
long parts that were the same a move ago are not written again.
"""

from __future__ import annotations

import time
from collections import defaultdict
from dataclasses import fields
from typing import TYPE_CHECKING, Any, get_args

from orjson import Fragment, dumps

from kartentisch.games import View
from kartentisch.games.zuger.previews import preview
from kartentisch.position import Advance

from ..wire import RequestInfo, SeatInfo, TableInfo

if TYPE_CHECKING:
    from .table import Table

# `last_history` is for bots alone.
_SENT_FIELDS = {kind: [each.name for each in fields(kind) if each.name != "last_history"] for kind in get_args(View)}
_SLOW_TO_CHANGE = ("history", "tricks", "options", "last_result")


class _Written:
    """The JSON of a field's latest value. A list that has only grown is continued."""

    def __init__(self) -> None:
        self._value: object = None
        self._json = b"null"

    def of(self, value: object) -> Fragment:
        known, self._value = self._value, value
        if isinstance(known, tuple) and isinstance(value, tuple) and known and value[: len(known)] == known:
            if more := value[len(known) :]:
                self._json = b"%b,%b" % (self._json[:-1], dumps(more)[1:])
        elif value is not known:
            self._json = dumps(value)
        return Fragment(self._json)


class Teller:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._info_of: object = None
        self._info = b""
        self._written: defaultdict[tuple[str, int | None], _Written] = defaultdict(_Written)

    def state(self, device: str | None, seat: int | None = None) -> bytes:
        """A `TableState`."""
        return dumps(self._state(_you(self._table, device, seat)))

    def message(self, device: str | None, advance: Advance | None) -> str:
        """A `StateMessage`."""
        you = _you(self._table, device)
        events = advance.events_for(you["seat"]) if advance else ()
        return dumps({"type": "state", "now": time.time(), "events": events, **self._state(you)}).decode()

    def _state(self, you: dict[str, Any]) -> dict[str, Any]:
        table, state = self._table, self._table.state
        view = state.view(you["seat"])
        winners = view.winners if view else ()
        if (info_of := (state.lobby, winners, table.present)) != self._info_of:
            self._info_of, self._info = info_of, dumps(_info(table))
        return {
            "step": state.step,
            "version": table.seq,
            "turn": state.turn,
            "legal": view.legal if view else (),
            "scores": view.scores if view else state.lobby.setup.standing().scores,
            "winners": winners,
            "offer": preview(view, view.offer.action) if view and view.family == "zuger" and view.offer else None,
            "turn_ends_at": table.autoplay.turn_ends_at,
            "you": you,
            "view": self._view(view) if view else None,
            "table": Fragment(self._info),
        }

    def _view(self, view: View) -> dict[str, Any]:
        values = {name: getattr(view, name) for name in _SENT_FIELDS[type(view)]}
        for name in _SLOW_TO_CHANGE:
            if name in values:
                values[name] = self._written[name, view.seat if name == "history" else None].of(values[name])
        return values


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
