"""Taking a seat, asking for one, and getting one back."""

from dataclasses import dataclass, field

from .. import tokens
from ..names import clean_name, distinct_name
from ..refusals import Refusal
from ..settings import MAX_OPEN_REQUESTS
from .lobby import Lobby, Person, Seat, SeatRequest


@dataclass(frozen=True)
class Credentials:
    """Given to their owner once; the table keeps only their digests."""

    token: str = field(default_factory=tokens.new_secret)
    key: str = field(default_factory=tokens.new_secret)

    def person(self, lobby: Lobby, name: str) -> Person:
        device, key = tokens.digest(self.token), tokens.digest(self.key)
        return Person(number=lobby.arrivals, name=clean_name(name), device=device, key=key)

    def seat_in(self, lobby: Lobby) -> int:
        key = tokens.digest(self.key)
        for number, seat in enumerate(lobby.seats):
            if seat.person and seat.person.key == key:
                return number
        raise Refusal(401, "unknown-key")


def joined(lobby: Lobby, person: Person, wanted: int | None) -> Lobby:
    lobby = lobby.but(arrivals=lobby.arrivals + 1)
    if wanted is not None and not lobby.seat(wanted).free:
        raise Refusal(409, "seat-taken")
    free = [number for number, seat in enumerate(lobby.seats) if seat.free and wanted in (None, number)]
    if free:
        return _seated(lobby, free[0], person)
    if lobby.grow and lobby.started_at is None and len(lobby.seats) < lobby.most_seats:
        return _with_new_seat(lobby, person)
    raise Refusal(409, "no-free-seat")


def regained(lobby: Lobby, credentials: Credentials) -> Lobby:
    number = credentials.seat_in(lobby)
    person = lobby.seats[number].person
    assert person is not None
    return lobby.with_seat(number, person=person.but(device=tokens.digest(credentials.token)), stand_in=None)


def asked(lobby: Lobby, person: Person, seat: int | None) -> Lobby:
    request = SeatRequest(person=person, seat=seat)
    _check_possible(lobby, request)
    if len(lobby.requests) - len(lobby.latecomers) >= MAX_OPEN_REQUESTS:
        raise Refusal(429, "too-many-requests", limit=MAX_OPEN_REQUESTS)
    return lobby.but(requests=(*lobby.requests, request), arrivals=lobby.arrivals + 1)


def answered(lobby: Lobby, number: int, approve: bool) -> Lobby:
    request = next((request for request in lobby.requests if request.person.number == number), None)
    if request is None:
        raise Refusal(409, "no-such-request")
    lobby = lobby.but(requests=tuple(other for other in lobby.requests if other is not request))
    if not approve:
        return lobby
    _check_possible(lobby, request)
    if request.seat is None:
        lobby = lobby.but(requests=(*lobby.requests, request.but(approved=True)))
        return with_latecomers(lobby) if lobby.started_at is None else lobby
    # Whoever else asked for this seat meant it as it was before.
    lobby = lobby.but(requests=tuple(other for other in lobby.requests if other.seat != request.seat))
    if owner := lobby.seats[request.seat].person:
        moved = owner.but(device=request.person.device, key=request.person.key)
        return lobby.with_seat(request.seat, person=moved, stand_in=None)
    return _seated(lobby, request.seat, request.person)


def with_latecomers(lobby: Lobby) -> Lobby:
    for person in lobby.latecomers:
        lobby = _with_new_seat(lobby, person)
    return lobby.but(requests=tuple(request for request in lobby.requests if not request.approved))


def _check_possible(lobby: Lobby, request: SeatRequest) -> None:
    if lobby.practice and (request.seat is None or lobby.seat(request.seat).bot):
        raise Refusal(409, "practice-alone")
    if request.seat is not None:
        lobby.seat(request.seat)
    elif len(lobby.seats) + len(lobby.latecomers) >= lobby.most_seats:
        raise Refusal(409, "table-full", limit=lobby.most_seats)


def _with_new_seat(lobby: Lobby, person: Person) -> Lobby:
    return _seated(lobby.but(seats=(*lobby.seats, Seat())), len(lobby.seats), person)


def _seated(lobby: Lobby, number: int, person: Person) -> Lobby:
    name = distinct_name(person.name, {seat.person.name for seat in lobby.seats if seat.person})
    return lobby.with_seat(number, person=person.but(name=name), bot=None, wins=0)
