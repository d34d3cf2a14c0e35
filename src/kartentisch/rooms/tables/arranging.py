"""Setting a table up and changing it: seats, rules and settings."""

from collections.abc import Sequence
from typing import Any

from kartentisch.core.standing import Standing
from kartentisch.games import Setup
from kartentisch.match.records import Header
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.event_table import check_no_event
from kartentisch.rooms.tables.lobby import Lobby, Seat, with_bots_numbered
from kartentisch.rooms.tables.wire import NewTable, TableChange

_LOBBY_ONLY = {"game", "seats", "options", "practice", "deals"}
_MAY_BE_NONE = {"minutes", "deals", "turn_seconds"}
_A_PLAYERS_AT_AN_EVENT = {"pace", "turn_seconds"}


def new_lobby(table: NewTable) -> Lobby:
    settings = table.model_dump(exclude={"seats", "options", "key"}, exclude_none=True)
    seats = tuple(_new_seat(occupant) for occupant in table.seats)
    return _checked(Lobby.model_construct(**settings, options=table.options or {}, seats=seats))


def changed(lobby: Lobby, change: TableChange) -> Lobby:
    sent = {name: value for name, value in change if name in change.model_fields_set - {"version"}}
    fields: dict[str, Any] = {name: value for name, value in sent.items() if value is not None or name in _MAY_BE_NONE}
    if fields.keys() - _A_PLAYERS_AT_AN_EVENT:
        check_no_event(lobby.event)
    # Nobody has kept the time of a match that began without a limit.
    fixed = _LOBBY_ONLY | {"minutes"} if lobby.minutes is None else _LOBBY_ONLY
    if lobby.started_at is not None and fixed & fields.keys():
        raise Refusal(409, "lobby-only")
    if fields.get("game", lobby.game) != lobby.game:
        fields.setdefault("options", {})
    if change.seats is not None:
        fields["seats"] = _reseated(lobby, change.seats)
        fields["requests"] = tuple(
            request if request.seat is None else request.but(seat=change.seats.index(request.seat))
            for request in lobby.requests
            if request.seat is None or request.seat in change.seats
        )
    return _checked(lobby.but(**fields))


def after_match(lobby: Lobby, standing: Standing) -> Lobby:
    """Back in the lobby, with the win in the tally and the next dealer marked."""
    seats = tuple(
        seat.but(
            person=seat.person and seat.person.but(handover=None),
            wins=seat.wins + (number in standing.winners),
            deals_first=number == standing.rematch_dealer,
        )
        for number, seat in enumerate(lobby.seats)
    )
    return lobby.but(seats=seats, started_at=None, paused_at=None, paused_for=None)


def _new_seat(occupant: str, bot_number: int | None = None) -> Seat:
    return Seat() if occupant == "human" else Seat(bot=occupant, bot_number=bot_number)


def _reseated(lobby: Lobby, order: Sequence[int | str]) -> tuple[Seat, ...]:
    kept = [place for place in order if isinstance(place, int)]
    if len(set(kept)) < len(kept):
        raise Refusal(422, "no-such-seat", last=len(lobby.seats) - 1)
    # A bot that only changes its level keeps its name.
    dropped = {number: seat.bot_number for number, seat in enumerate(lobby.seats) if number not in kept}
    return tuple(
        lobby.seat(place) if isinstance(place, int) else _new_seat(place, dropped.get(number))
        for number, place in enumerate(order)
    )


def _checked(lobby: Lobby) -> Lobby:
    try:
        setup = Setup.checked(lobby.game, len(lobby.seats), lobby.options or None)
    except ValueError as error:
        raise Refusal(422, "bad-rules", problem=f"{str(error)[:400]}.") from None
    humans = sum(seat.bot is None for seat in lobby.seats)
    if humans == 0:
        raise Refusal(422, "no-human")
    if lobby.practice and (humans > 1 or lobby.grow):
        raise Refusal(422, "practice-alone")
    return lobby.but(seats=with_bots_numbered(lobby.seats), options=Header.of(setup, setup.standing()).options)
