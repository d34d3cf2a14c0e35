"""Who sits where and by which rules: all of a table but its cards. It is stored as it stands here."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import count
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, field_validator

from kartentisch.games import Setup
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.event_table import EventTable
from kartentisch.rooms.tables.wire import Handover, Level, Portrait, RuleChange


class Value(BaseModel):
    model_config = ConfigDict(frozen=True)

    def but(self, **changes: Any) -> Self:
        # Unlike `model_copy`, this leaves cached properties behind.
        return self.model_construct(**{name: getattr(self, name) for name in type(self).model_fields} | changes)


class Person(Value):
    """`device` and `key` are the digests of the token and of the private link. `number` counts arrivals."""

    number: int
    name: str
    device: str
    key: str
    later_keys: tuple[str, ...] = ()
    """The links of the devices that the seat was handed to, in order. Using a link ends all that are later."""
    handover: Handover | None = None
    portrait: Portrait | None = None

    @property
    def keys(self) -> tuple[str, ...]:
        return (self.key, *self.later_keys)


class Seat(Value):
    person: Person | None = None
    bot: Level | None = None
    bot_number: int | None = None
    stand_in: Level | None = None
    wins: int = 0
    deals_first: bool = False

    @property
    def free(self) -> bool:
        return self.person is None and self.bot is None


def with_bots_numbered(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """A bot's name follows from its number, so a new bot gets one that no other has."""
    taken = {seat.bot_number for seat in seats}
    unused = (number for number in count(1) if number not in taken)
    return tuple(seat.but(bot_number=next(unused)) if seat.bot and not seat.bot_number else seat for seat in seats)


class SeatRequest(Value):
    person: Person
    seat: int | None = None
    approved: bool = False


class Lobby(Value):
    """`options` are all spelled out, so that a preset may change. `began` is the entry that opened this match."""

    game: str
    options: dict[str, Any]
    seats: tuple[Seat, ...]
    requests: tuple[SeatRequest, ...] = ()
    pace: float = 1.0
    minutes: float | None = None
    deals: int | None = None
    turn_seconds: float | None = None
    hints: bool = False
    practice: bool = False
    grow: bool = False
    arrivals: int = 0
    match: int = 0
    parts: int = 0
    began: int = 0
    started_at: float | None = None
    paused_at: float | None = None
    paused_for: float | None = None
    """How long the playing time has stood still. None until a player connects: programs play by the wall clock."""
    rule_change: RuleChange | None = None
    thrown_in: int | None = None
    """The last deal of this match that went on too long, and was dealt anew."""
    skipped_at: int | None = None
    """The step at which somebody last asked to skip to the end."""
    event: EventTable | None = None

    # Format 1 began without the numbers.
    _number_bots = field_validator("seats")(with_bots_numbered)

    @cached_property
    def setup(self) -> Setup:
        return replace(Setup.checked(self.game, len(self.seats), self.options), deals=self.deals)

    @property
    def most_seats(self) -> int:
        return self.setup.rules.seat_range(self.setup.options)[-1]

    @property
    def ends_at(self) -> float | None:
        if self.started_at is None or self.minutes is None:
            return None
        return self.started_at + self.minutes * 60 + (self.paused_for or 0)

    @property
    def host(self) -> int | None:
        """The seat of whoever has been here longest."""
        seated = [(seat.person.number, number) for number, seat in enumerate(self.seats) if seat.person]
        return min(seated)[1] if seated else None

    @property
    def latecomers(self) -> tuple[Person, ...]:
        return tuple(request.person for request in self.requests if request.approved)

    @cached_property
    def devices(self) -> dict[str | None, list[int]]:
        """The seats of each device that the table knows; none for one that has only asked."""
        devices: dict[str | None, list[int]] = {request.person.device: [] for request in self.requests}
        for number, seat in enumerate(self.seats):
            if seat.person:
                devices.setdefault(seat.person.device, []).append(number)
        return devices

    def seats_of(self, device: str | None) -> list[int]:
        """The seats of a device that must have one."""
        if device is None:
            raise Refusal(401, "no-token")
        if device not in self.devices:
            raise Refusal(401, "unknown-token")
        if not self.devices[device]:
            raise Refusal(403, "not-seated")
        return self.devices[device]

    def answerers(self, request: SeatRequest, present: Collection[str]) -> list[int]:
        """The seats that may allow a request. While a seat's owner is there, nobody else can give it away."""
        owner = None if request.seat is None else self.seats[request.seat].person
        if owner and owner.device in present:
            return self.devices[owner.device]
        return [number for number, seat in enumerate(self.seats) if seat.person]

    def seat(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Refusal(422, "no-such-seat", last=len(self.seats) - 1)
        return self.seats[number]

    def with_seat(self, number: int, **changes: Any) -> Self:
        seats = list(self.seats)
        seats[number] = seats[number].but(**changes)
        return self.but(seats=tuple(seats))
