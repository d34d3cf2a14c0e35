"""Taking a seat, asking for one, and getting one back."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from kartentisch.core.names import distinct_name
from kartentisch.rooms import tokens
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.limits import MAX_LATER_KEYS, MAX_OPEN_REQUESTS
from kartentisch.rooms.names import clean_name
from kartentisch.rooms.tables.lobby import Lobby, Person, Seat, SeatRequest
from kartentisch.rooms.tables.wire import Handover, Link


@dataclass(frozen=True)
class Credentials:
    """Known to their owner alone; the table keeps only their digests."""

    token: str
    key: str

    @classmethod
    def of(cls, token: str | None = None, key: str | None = None) -> Self:
        return cls(token or tokens.new_secret(), key or tokens.new_secret())

    def person(self, lobby: Lobby, name: str) -> Person:
        device, key = tokens.digest(self.token), tokens.digest(self.key)
        return Person(number=lobby.arrivals, name=clean_name(name), device=device, key=key)

    def seat_in(self, lobby: Lobby) -> int:
        if found := link(lobby, self.key):
            return found.seat
        raise Refusal(401, "unknown-key")

    def request_in(self, lobby: Lobby) -> int:
        key = tokens.digest(self.key)
        for request in lobby.requests:
            if request.person.key == key:
                return request.person.number
        raise Refusal(409, "no-such-request")


def link(lobby: Lobby, key: str, device: str | None = None) -> Link | None:
    digest = tokens.digest(key)
    for number, seat in enumerate(lobby.seats):
        if (person := seat.person) and digest in person.keys:
            given_away = person.handover is not None and digest != person.keys[-1]
            return Link(number, person.name, person.device == device, given_away)
    return None


def joined(lobby: Lobby, person: Person, wanted: int | None, *, make_room: bool = False) -> Lobby:
    if _is_repeat(lobby, person):
        return lobby
    lobby = lobby.but(arrivals=lobby.arrivals + 1)
    if wanted is not None and not lobby.seat(wanted).free:
        raise Refusal(409, "seat-taken")
    free = [number for number, seat in enumerate(lobby.seats) if seat.free and wanted in (None, number)]
    if free:
        return _seated(lobby, free[0], person)
    if (lobby.grow or make_room) and lobby.started_at is None and len(lobby.seats) < lobby.most_seats:
        return _with_new_seat(lobby.but(practice=False), person)
    raise Refusal(409, "no-free-seat")


def regained(lobby: Lobby, credentials: Credentials) -> Lobby:
    number, device = credentials.seat_in(lobby), tokens.digest(credentials.token)
    person = lobby.seats[number].person
    assert person is not None
    kept = person.later_keys[: person.keys.index(tokens.digest(credentials.key))]
    # The table goes on being told of a handover until the first link has taken the seat back.
    person = person.but(device=device, later_keys=kept, handover=person.handover if kept else None)
    requests = tuple(each for each in lobby.requests if (each.seat, each.person.device) != (number, device))
    return lobby.but(requests=requests).with_seat(number, person=person, stand_in=None)


def asked(lobby: Lobby, person: Person, seat: int | None) -> Lobby:
    """A device waits for one answer at a time, so this takes the place of its earlier request."""
    if _is_repeat(lobby, person):
        return lobby
    request = SeatRequest(person=person, seat=seat)
    _check_possible(lobby, request)
    others = tuple(other for other in lobby.requests if other.approved or other.person.device != person.device)
    if len(others) - len(lobby.latecomers) >= MAX_OPEN_REQUESTS:
        raise Refusal(429, "too-many-requests", limit=MAX_OPEN_REQUESTS)
    return lobby.but(requests=(*others, request), arrivals=lobby.arrivals + 1)


def withdrawn(lobby: Lobby, number: int, device: str | None) -> Lobby:
    request = _request(lobby, number)
    if request.person.device != device:
        raise Refusal(403, "not-your-request")
    return _without(lobby, request)


def answered(lobby: Lobby, number: int, approve: bool, device: str | None, present: Collection[str]) -> Lobby:
    request = _request(lobby, number)
    lobby = _without(lobby, request)
    if not approve:
        return lobby
    _check_possible(lobby, request)
    if request.seat is None:
        lobby = lobby.but(requests=(*lobby.requests, request.but(approved=True)))
        return with_latecomers(lobby) if lobby.started_at is None else lobby

    owner, own_seats = lobby.seats[request.seat].person, lobby.seats_of(device)
    if owner and own_seats[0] not in lobby.answerers(request, present):
        raise Refusal(403, "owner-is-here", name=owner.name)
    rivals = [other for other in lobby.requests if other.seat == request.seat]
    if request.person.device not in present and any(rival.person.device in present for rival in rivals):
        raise Refusal(409, "asker-gone")
    # Whoever else asked for this seat meant it as it was before.
    lobby = _without(lobby, *rivals)
    handover = Handover(number, tuple(person.name for seat in own_seats if (person := lobby.seats[seat].person)))
    if owner is None:
        return _seated(lobby, request.seat, request.person.but(handover=None if lobby.started_at is None else handover))
    # The earliest links are the owner's way back, so it is the latest that gives way.
    later_keys = (*owner.later_keys[: MAX_LATER_KEYS - 1], request.person.key)
    told = owner.handover if owner.device == device else handover
    moved = owner.but(device=request.person.device, later_keys=later_keys, handover=told)
    return lobby.with_seat(request.seat, person=moved, stand_in=None)


def with_latecomers(lobby: Lobby) -> Lobby:
    for person in lobby.latecomers:
        lobby = _with_new_seat(lobby, person)
    return lobby.but(requests=tuple(request for request in lobby.requests if not request.approved))


def _is_repeat(lobby: Lobby, person: Person) -> bool:
    known = [seat.person for seat in lobby.seats if seat.person] + [request.person for request in lobby.requests]
    earlier = next((other for other in known if person.key in other.keys), None)
    if earlier and earlier.device != person.device:
        raise Refusal(409, "key-in-use")
    return earlier is not None


def _request(lobby: Lobby, number: int) -> SeatRequest:
    for request in lobby.requests:
        if request.person.number == number:
            return request
    raise Refusal(409, "no-such-request")


def _without(lobby: Lobby, *requests: SeatRequest) -> Lobby:
    return lobby.but(requests=tuple(other for other in lobby.requests if other not in requests))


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
    return lobby.with_seat(number, person=person.but(name=name), bot=None, bot_number=None, wins=0)
