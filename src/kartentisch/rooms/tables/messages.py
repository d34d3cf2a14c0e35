"""What one device is told about a table. Cards reach it only through a view and redacted events."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from pydantic import TypeAdapter

from kartentisch.match.position import Advance
from kartentisch.rooms.tables.dealing import turns_left
from kartentisch.rooms.tables.entries import State
from kartentisch.rooms.tables.lobby import Lobby
from kartentisch.rooms.tables.wire import RequestInfo, SeatInfo, StateMessage, TableInfo, TableState, You

_SCHEMAS: dict[type[TableState], TypeAdapter[Any]] = {kind: TypeAdapter(kind) for kind in (TableState, StateMessage)}


@dataclass(frozen=True)
class Facts:
    """A table's stored state, and what only its node knows."""

    id: str
    version: int
    state: State
    present: frozenset[str]
    turn_ends_at: float | None
    kept_until: float | None

    @cached_property
    def info(self) -> TableInfo:
        """The same for every reader."""
        return _info(self)


def table_state(facts: Facts, device: str | None, seat: int | None = None) -> TableState:
    """`seat` picks one of a shared device's seats."""
    state = facts.state
    you = _you(state, device, seat)
    view = state.view(you.seat)
    return TableState(
        step=state.step,
        version=facts.version,
        turn=state.turn,
        legal=view.legal if view else (),
        scores=view.scores if view else state.lobby.setup.standing().scores,
        winners=view.winners if view else (),
        view=view,
        offer=state.lobby.setup.rules.open_offer(view) if view else None,
        turn_ends_at=facts.turn_ends_at,
        turns_left=turns_left(state.play.position) if state.play else None,
        kept_until=facts.kept_until,
        you=you,
        table=facts.info,
    )


def state_message(facts: Facts, device: str | None, advance: Advance | None, now: float) -> StateMessage:
    state = table_state(facts, device)
    return StateMessage(**vars(state), events=advance.events_for(state.you.seat) if advance else (), now=now)


def as_json(state: TableState, *, with_history: bool = True) -> bytes:
    # `last_history` is for bots alone.
    left_out = {"last_history"} if with_history else {"last_history", "history"}
    return _SCHEMAS[type(state)].dump_json(state, exclude={"view": left_out})


def _you(state: State, device: str | None, seat: int | None) -> You:
    lobby, turn = state.lobby, state.turn
    seats = lobby.devices.get(device, [])
    if seat is None:
        seat = seats[0] if len(seats) == 1 else turn if turn in seats else None
    asked = [(each.approved, each.person.number) for each in lobby.requests if each.person.device == device]
    request = min(asked)[1] if asked else None
    return You(seats, seat, request, lost=not (device is None or device in lobby.devices))


def _info(facts: Facts) -> TableInfo:
    state, lobby = facts.state, facts.state.lobby
    winners = state.play.position.standing.winners if state.play else ()
    seats = [
        SeatInfo(
            name=seat.person.name if seat.person else None,
            portrait=seat.person.portrait if seat.person else None,
            bot=seat.bot,
            bot_number=seat.bot_number,
            handover=seat.person.handover if seat.person else None,
            stand_in=seat.stand_in,
            present=seat.person.device in facts.present if seat.person else not seat.free,
            wins=seat.wins + (number in winners),
        )
        for number, seat in enumerate(lobby.seats)
    ]
    return TableInfo(
        id=facts.id,
        game=lobby.game,
        family=lobby.setup.family,
        phase=state.phase,
        options=lobby.setup.options,
        seats=seats,
        most_seats=lobby.most_seats,
        host=lobby.host,
        requests=_requests(lobby, facts.present),
        pace=lobby.pace,
        minutes=lobby.minutes,
        deals=lobby.deals,
        turn_seconds=lobby.turn_seconds,
        hints=lobby.hints or lobby.practice,
        practice=lobby.practice,
        grow=lobby.grow,
        joins_between_deals=lobby.setup.rules.with_latecomer(lobby.setup.standing()) is not None,
        match=lobby.match,
        parts=lobby.parts,
        started_at=lobby.started_at,
        ends_at=lobby.ends_at,
        paused_at=lobby.paused_at,
        rule_change=lobby.rule_change,
        thrown_in=lobby.thrown_in,
        only_bots_left=state.only_bots_left,
        skipping=state.is_skipping,
        event=lobby.event,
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
