"""Players who come late or leave early. The rules see only those at the table, numbered in their order of play."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final, TypeVar

from kartentisch.core.seats import seats_after
from kartentisch.core.standing import Standing
from kartentisch.games import Setup
from kartentisch.slate.families import SCORERS
from kartentisch.slate.marks import Lineup, SlateHeading
from kartentisch.slate.remarks import SlateError

T = TypeVar("T")
MOST_LINEUPS: Final = 51


@dataclass(frozen=True, slots=True)
class SlateStanding:
    """`playing` is the standing of the `seats` at the table, and `scores` are everybody's."""

    seats: tuple[int, ...]
    playing: Standing
    scores: tuple[int, ...]

    @property
    def over(self) -> bool:
        return self.playing.over

    @property
    def dealer(self) -> int:
        return self.seats[self.playing.dealer]

    @property
    def winners(self) -> tuple[int, ...]:
        return tuple(sorted(self.seats[place] for place in self.playing.winners))

    def with_playing(self, playing: Standing) -> "SlateStanding":
        return SlateStanding(self.seats, playing, self.by_seat(playing.scores, self.scores))

    def by_seat(self, values: Sequence[T], others: Sequence[T]) -> tuple[T, ...]:
        """One item for every seat on the slate: from `values` for those at the table, else from `others`."""
        placed = dict(zip(self.seats, values, strict=True))
        return tuple(placed.get(seat, other) for seat, other in enumerate(others))


@dataclass(frozen=True, slots=True)
class Arrival:
    """A seat joined (`comes`) or left before `row`. It joined with `score`, which is `gain` more than it had."""

    row: int
    seat: int
    comes: bool
    score: int
    gain: int = 0


def lineups_of(heading: SlateHeading) -> tuple[Lineup, ...]:
    return heading.lineups or (Lineup(0, tuple(range(len(heading.names)))),)


def seats_in_row(heading: SlateHeading, row: int) -> tuple[int, ...]:
    return next(lineup.seats for lineup in reversed(lineups_of(heading)) if lineup.row <= row)


def check_lineups(heading: SlateHeading, allowed: range, rows: int) -> None:
    if not heading.lineups:
        return
    begins = [lineup.row for lineup in heading.lineups]
    is_in_order = begins == sorted(begins) and begins[0] == 0 and begins[-1] <= rows
    named = {seat for lineup in heading.lineups for seat in lineup.seats}
    repeats = any(len(set(lineup.seats)) < len(lineup.seats) for lineup in heading.lineups)
    if not is_in_order or repeats or named != set(range(len(heading.names))):
        raise SlateError("bad-lineups")
    if any(len(lineup.seats) not in allowed for lineup in heading.lineups):
        raise SlateError("how-many", least=allowed[0], most=allowed[-1])


def reseated(setup: Setup, standing: SlateStanding, lineup: Lineup, earlier: set[int]) -> SlateStanding:
    """The standing after a change of line-up. `earlier` are the seats that have played so far.

    The match is over if too few players are still in, or no points are left to make.
    """
    scores = list(standing.scores)
    for seat in set(lineup.seats) - set(standing.seats):
        own = scores[seat] if seat in earlier else None
        scores[seat] = SCORERS[setup.family].score_on_arrival(setup.options, standing.playing, lineup.start, own)
    in_turn = [standing.seats[place] for place in seats_after(standing.playing.dealer - 1, len(standing.seats))]
    dealer = next((lineup.seats.index(seat) for seat in in_turn if seat in lineup.seats), 0)
    present = tuple(scores[seat] for seat in lineup.seats)
    try:
        playing = setup.rules.start(setup.options, len(present), present, dealer)
    except ValueError:
        playing = Standing(present, dealer, over=True)
    return SlateStanding(lineup.seats, replace(playing, deal=standing.playing.deal), tuple(scores))


def arrivals(row: int, before: SlateStanding, after: SlateStanding) -> list[Arrival]:
    return [
        Arrival(row, seat, seat in after.seats, after.scores[seat], after.scores[seat] - before.scores[seat])
        for seat in sorted(set(before.seats) ^ set(after.seats))
    ]
