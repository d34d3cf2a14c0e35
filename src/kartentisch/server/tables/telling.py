"""What one device is told about a table. Cards reach it only through a view and redacted events.

Much of a move's cost is here, once for each player. So `wire.TableState` is written straight from its values: what
is open to all once, and the long parts that were the same a move ago not again.
"""

from __future__ import annotations

from collections import defaultdict
from dataclasses import fields, replace
from typing import TYPE_CHECKING, Any, NamedTuple, get_args

from kartentisch.core.rules import Fields
from kartentisch.games import View
from kartentisch.games.zuger.previews import Preview, preview
from kartentisch.match.position import Advance
from kartentisch.server import clock
from kartentisch.server.fast_json import Fragment, dumps
from kartentisch.server.tables.dealing import turns_left
from kartentisch.server.tables.entries import State
from kartentisch.server.tables.lobby import Lobby
from kartentisch.server.wire import RequestInfo, SeatInfo, TableInfo

if TYPE_CHECKING:
    from kartentisch.server.tables.table import Table

# `last_history` is for bots alone.
_SENT_FIELDS = {kind: [each.name for each in fields(kind) if each.name != "last_history"] for kind in get_args(View)}
_SLOW_TO_CHANGE = ("tricks", "options", "last_result")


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


class _Shared(NamedTuple):
    """An onlooker's view, and its JSON without the fields that each seat has of its own."""

    view: View
    json: bytes


class Teller:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._info_of: object = None
        self._info = b""
        self._shared_of: State | None = None
        self._shared: _Shared | None = None
        self._written: defaultdict[tuple[str, int | None], _Written] = defaultdict(_Written)

    def state(self, device: str | None, seat: int | None = None) -> bytes:
        """A `TableState`."""
        return dumps(self._state(_you(self._table, device, seat)))

    def message(self, device: str | None, advance: Advance | None, *, with_history: bool) -> str:
        """A `StateMessage`."""
        you = _you(self._table, device)
        events = advance.events_for(you["seat"]) if advance else ()
        state = self._state(you, with_history=with_history)
        return dumps({"type": "state", "now": clock.now(), "events": events, **state}).decode()

    def _state(self, you: dict[str, Any], *, with_history: bool = True) -> dict[str, Any]:
        table, state, seat = self._table, self._table.state, you["seat"]
        own = state.play.position.own_fields(seat) if state.play else {}
        if state is not self._shared_of:
            self._shared_of, self._shared = state, self._share(state, apart=own)
        shared = self._shared
        winners = shared.view.winners if shared else ()
        if (info_of := (state.lobby, winners, table.present)) != self._info_of:
            self._info_of, self._info = info_of, dumps(_info(table))
        return {
            "step": state.step,
            "version": table.seq,
            "turn": state.turn,
            "legal": own.get("legal", ()),
            "scores": shared.view.scores if shared else state.lobby.setup.standing().scores,
            "winners": winners,
            "offer": _preview(shared.view, own) if shared else None,
            "turn_ends_at": table.autoplay.turn_clock.ends_at,
            "turns_left": turns_left(state.play.position) if state.play else None,
            "kept_until": table.kept_until,
            "you": you,
            "view": self._view(shared, own, with_history) if shared else None,
            "table": Fragment(self._info),
        }

    def _share(self, state: State, apart: Fields) -> _Shared | None:
        view = state.view(None)
        if view is None:
            return None
        values = {name: getattr(view, name) for name in _SENT_FIELDS[type(view)] if name not in apart}
        values |= {name: self._written[name, None].of(values[name]) for name in _SLOW_TO_CHANGE if name in values}
        return _Shared(view, dumps(values))

    def _view(self, shared: _Shared, own: Fields, with_history: bool) -> Fragment:
        written = self._written["history", None if own["history"] is shared.view.history else own["seat"]]
        history = written.of(own["history"]) if with_history else None
        return Fragment(b"%b,%b" % (dumps(own | {"history": history})[:-1], shared.json[1:]))


def _preview(open_view: View, own: Fields) -> Preview | None:
    if open_view.family == "zuger" and open_view.offer:
        return preview(replace(open_view, **own), open_view.offer.action)
    return None


def _you(table: Table, device: str | None, seat: int | None = None) -> dict[str, Any]:
    lobby, turn = table.state.lobby, table.state.turn
    seats = lobby.devices.get(device, [])
    if seat is None:
        seat = seats[0] if len(seats) == 1 else turn if turn in seats else None
    asked = [(each.approved, each.person.number) for each in lobby.requests if each.person.device == device]
    request = min(asked)[1] if asked else None
    return {"seats": seats, "seat": seat, "request": request, "lost": not (device is None or device in lobby.devices)}


def _info(table: Table) -> TableInfo:
    state, lobby = table.state, table.state.lobby
    winners = state.play.position.standing.winners if state.play else ()
    seats = [
        SeatInfo(
            name=seat.person.name if seat.person else None,
            bot=seat.bot,
            bot_number=seat.bot_number,
            handover=seat.person.handover if seat.person else None,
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
        requests=_requests(lobby, table.present),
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
        paused_at=lobby.paused_at,
        rule_change=lobby.rule_change,
        thrown_in=lobby.thrown_in,
    )


def _requests(lobby: Lobby, present: frozenset[str]) -> list[RequestInfo]:
    """Those who are still waiting come first."""
    here = {seat for device in present for seat in lobby.devices.get(device, ())}
    requests = [
        RequestInfo(
            id=each.person.number,
            name=each.person.name,
            seat=each.seat,
            approved=each.approved,
            present=each.person.device in present,
            answerers=[seat for seat in lobby.answerers(each, present) if seat in here],
        )
        for each in lobby.requests
    ]
    return sorted(requests, key=lambda request: not request.present)
