"""An event: its players, and its rounds with their tables."""

from dataclasses import asdict, dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, Literal

from kartentisch.core.final_score import FinalScore
from kartentisch.games import GAMES, RULES, Options, find_game
from kartentisch.slate.events.draw import Tables
from kartentisch.slate.events.limits import LONGEST_TITLE, MOST_ROUNDS
from kartentisch.slate.events.ranking import Rank, ranking
from kartentisch.slate.events.remarks import EventError
from kartentisch.slate.events.results import results
from kartentisch.slate.remarks import SlateError
from kartentisch.slate.slate import check_length


@dataclass(frozen=True, slots=True)
class EventHeading:
    """Each player's `best` results count, or else all. A match ends after `deals` or `minutes` at the latest.

    A `season`'s rounds are evenings. If `online`, the tables play on their screens and not with real cards.
    """

    game: str
    title: str = ""
    options: dict[str, Any] | None = None
    season: bool = False
    best: int | None = None
    deals: int | None = None
    minutes: int | None = None
    online: bool = False

    @property
    def kind(self) -> str:
        """What the texts choose by."""
        return "season" if self.season else "tournament"


def checked_heading(heading: EventHeading) -> EventHeading:
    """Spells out every option, so that a later change of a preset does not change the event."""
    try:
        options = find_game(heading.game).options(heading.options)
    except ValueError as error:
        raise SlateError("bad-rules", problem=str(error)[:300]) from None
    if len(heading.title) > LONGEST_TITLE:
        raise EventError("title-long", limit=LONGEST_TITLE)
    if heading.best is not None and not 1 <= heading.best <= MOST_ROUNDS:
        raise EventError("bad-best", limit=MOST_ROUNDS)
    check_length(heading.minutes, heading.deals)
    return replace(heading, options=asdict(options))


@dataclass(frozen=True, slots=True)
class Player:
    """Whoever is `present` is drawn into the coming rounds."""

    name: str
    present: bool


@dataclass(frozen=True, slots=True)
class TableRoom:
    """The slate, or the played table, at which a match is kept."""

    kind: Literal["slate", "table"]
    id: str


@dataclass(frozen=True, slots=True)
class DrawnTable:
    """`reported` is what its room said at its `version`. Totals that the organiser has `typed` go before that."""

    seats: tuple[int, ...]
    room: TableRoom | None = None
    version: int = -1
    reported: FinalScore | None = None
    typed: FinalScore | None = None
    results: tuple[Fraction, ...] = ()

    @property
    def begun(self) -> bool:
        return bool(self.room or self.typed)

    @property
    def score(self) -> FinalScore | None:
        return self.typed or self.reported


@dataclass(frozen=True)
class Round:
    drawn_at: float
    tables: tuple[DrawnTable, ...]

    @cached_property
    def begun(self) -> int:
        """How many of its tables have a slate, a played table or totals."""
        return sum(table.begun for table in self.tables)

    @cached_property
    def finished(self) -> int:
        """How many of its tables have a result."""
        return sum(table.score is not None for table in self.tables)

    @property
    def seating(self) -> Tables:
        return tuple(table.seats for table in self.tables)


@dataclass(frozen=True)
class Event:
    """A player is an index into `players`, and never changes. `size` is how many a table seats."""

    heading: EventHeading
    options: Options
    size: int
    players: tuple[Player, ...] = ()
    rounds: tuple[Round, ...] = ()

    @property
    def seat_range(self) -> range:
        return RULES[self.options.family].seat_range(self.options)

    @property
    def first_open(self) -> int:
        """No round from this one on has begun."""
        return max((number + 1 for number, each in enumerate(self.rounds) if each.begun), default=0)

    @property
    def current(self) -> int:
        """The round that is being played, or is next. In a season it is the latest evening.

        A round is over when it is finished, or when most tables of a later one have begun. So neither a sheet that
        is missing nor one that was scanned too early takes the hall to the wrong round.
        """
        last = max(len(self.rounds) - 1, 0)
        if self.heading.season:
            return last
        reached = max((at for at, each in enumerate(self.rounds) if 2 * each.begun > len(each.tables)), default=0)
        return next((at for at in range(reached, last) if self.rounds[at].finished < len(self.rounds[at].tables)), last)

    @cached_property
    def results(self) -> dict[int, dict[int, Fraction]]:
        """By player, and then by round."""
        found: dict[int, dict[int, Fraction]] = {player: {} for player in range(len(self.players))}
        for number, each in enumerate(self.rounds):
            for table in each.tables:
                for player, result in zip(table.seats, table.results, strict=False):
                    found[player][number] = result
        return found

    @cached_property
    def ranking(self) -> list[Rank[int]]:
        return ranking({player: list(own.values()) for player, own in self.results.items()}, self.heading.best)

    def dropped(self, rank: Rank[int]) -> set[int]:
        """The rounds whose results do not count for this player."""
        return {number for index, number in enumerate(self.results[rank.player]) if index in rank.dropped}

    def round(self, number: int) -> Round:
        if number not in range(len(self.rounds)):
            raise EventError("no-such-round")
        return self.rounds[number]

    def table(self, round: int, number: int) -> DrawnTable:
        if number not in range(len(self.round(round).tables)):
            raise EventError("no-such-table")
        return self.rounds[round].tables[number]

    def player(self, number: int) -> Player:
        if number not in range(len(self.players)):
            raise EventError("no-such-player")
        return self.players[number]

    def names_at(self, table: DrawnTable) -> tuple[str, ...]:
        return tuple(self.players[player].name for player in table.seats)

    def with_heading(self, heading: EventHeading) -> "Event":
        return replace(self, heading=heading, options=GAMES[heading.game].options(heading.options))

    def with_table(self, round: int, number: int, table: DrawnTable) -> "Event":
        table = replace(table, results=results(self.options, table.score) if table.score else ())
        before = self.rounds[round]
        after = Round(before.drawn_at, (*before.tables[:number], table, *before.tables[number + 1 :]))
        return replace(self, rounds=(*self.rounds[:round], after, *self.rounds[round + 1 :]))
