"""Maps a seat on the slate to its index among those at the table, which is how the rules number seats."""

from collections.abc import Sequence
from dataclasses import dataclass

from kartentisch.slate.remarks import SlateError

Seats = tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Seating:
    """`seats` are at the table, in their order of play. `names` are everybody's on the slate."""

    seats: Sequence[int]
    names: Sequence[str]

    def place_of(self, seat: int) -> int:
        if seat not in range(len(self.names)):
            raise SlateError("no-such-seat", last=len(self.names) - 1)
        if seat not in self.seats:
            raise SlateError("not-at-the-table", name=self.names[seat])
        return self.seats.index(seat)

    def place_of_any(self, seat: int | None) -> int | None:
        return None if seat is None else self.place_of(seat)
