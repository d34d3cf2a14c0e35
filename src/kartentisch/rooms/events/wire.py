"""What an event's routes take and answer. Players, rounds, tables and seats count from 0."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from kartentisch.core.final_score import FinalScore
from kartentisch.games import Options
from kartentisch.rooms.tokens import Secret
from kartentisch.slate.events.draw import USUAL_SIZE
from kartentisch.slate.events.event import EventHeading, Player, TableRoom

_Count = Annotated[StrictInt, Field(ge=0)]


class _Body(BaseModel):
    """A misspelt field is refused rather than ignored."""

    model_config = ConfigDict(extra="forbid")


class NewEvent(_Body):
    heading: EventHeading
    names: tuple[str, ...]
    rounds: _Count = 0
    size: StrictInt = USUAL_SIZE
    token: Secret | None = None
    """The organiser's. A repeat with the same token gets the same event."""


class DrawRounds(_Body):
    """Draws the rounds from `first` on anew, so that there are `rounds` in all, for those who are then present."""

    kind: Literal["draw"]
    first: _Count
    rounds: _Count
    come: tuple[StrictInt, ...] = ()
    leave: tuple[StrictInt, ...] = ()
    newcomers: tuple[str, ...] = ()
    size: StrictInt | None = None


class TypeTotals(_Body):
    """`seats` are the table's players as the organiser saw them. Without `totals`, the typed ones are taken back."""

    kind: Literal["totals"]
    round: StrictInt
    table: StrictInt
    seats: tuple[StrictInt, ...]
    totals: tuple[StrictInt, ...] | None
    out: tuple[_Count, ...] | None = None


class ClearTable(_Body):
    """Takes the table's result back, and deletes its slate or played table."""

    kind: Literal["clear"]
    round: StrictInt
    table: StrictInt


class RenamePlayer(_Body):
    """This is also how a substitute takes over a place and its results."""

    kind: Literal["rename"]
    player: StrictInt
    name: str


class AmendEvent(_Body):
    """Only the fields that are sent change. Tables that have begun keep their rules."""

    kind: Literal["amend"]
    title: str = ""
    options: dict[str, Any] | None = None
    best: StrictInt | None = None
    deals: StrictInt | None = None
    minutes: StrictInt | None = None
    online: bool = False


Change = DrawRounds | TypeTotals | ClearTable | RenamePlayer | AmendEvent


class EventChange(_Body):
    id: Annotated[str, Field(min_length=1, max_length=64)]
    """A repeat with the same id changes nothing."""
    change: Annotated[Change, Field(discriminator="kind")]


class NextSeason(_Body):
    title: str = ""


class OpenTable(_Body):
    """`token` becomes a scribe of the table's slate. At a played table it takes the `seat`, with `key` for its link.

    With `online`, the organiser decides for this one table whether it is played or has a slate.
    """

    token: Secret | None = None
    seat: StrictInt | None = None
    key: Secret | None = None
    online: bool | None = None


@dataclass(frozen=True, slots=True)
class EventAccess:
    id: str
    token: str


@dataclass(frozen=True, slots=True)
class TableCode:
    """`url` and `qr` are null while the server listens on loopback only."""

    code: str
    url: str | None
    qr: str | None


@dataclass(frozen=True, slots=True)
class RoundInfo:
    drawn_at: float
    tables: int
    finished: int


@dataclass(frozen=True, slots=True)
class TableLine:
    """`results` go by seat, once there is a `score`. If that was `typed`, it goes before what the `room` says."""

    seats: tuple[int, ...]
    room: TableRoom | None
    score: FinalScore | None
    typed: bool
    results: tuple[float, ...]


@dataclass(frozen=True, slots=True)
class RoundResult:
    round: int
    result: float
    dropped: bool


@dataclass(frozen=True, slots=True)
class RankingLine:
    """Whoever is `short` has `played` fewer rounds than should count. `recent` has only the latest rounds' results."""

    place: int
    player: int
    total: float
    played: int
    short: bool
    recent: list[RoundResult]


@dataclass(frozen=True, slots=True)
class EventState:
    """`tables` are those of one `round`: the one asked for, or else the `current` one.

    No round from `first_open` on has begun. `previous` and `next` are the ids of the seasons before and after.
    """

    id: str
    version: int
    organiser: bool
    heading: EventHeading
    options: Options
    scoring: Literal["lives", "strokes", "points"]
    size: int
    players: tuple[Player, ...]
    rounds: list[RoundInfo]
    current: int
    first_open: int
    round: int
    tables: list[TableLine]
    ranking: list[RankingLine]
    previous: str | None
    next: str | None
    kept_until: float | None


@dataclass(frozen=True, slots=True)
class PlayerRound:
    """A round for which a player was drawn. `result` is null until the table has finished."""

    round: int
    table: int
    seats: tuple[int, ...]
    result: float | None
    dropped: bool


@dataclass(frozen=True, slots=True)
class SeriesLine:
    """`seat` is null for somebody who has left. Whoever is `short` has `played` fewer matches than the others."""

    place: int
    name: str
    seat: int | None
    total: float
    played: int
    short: bool


@dataclass(frozen=True, slots=True)
class Series:
    """The ranking over the finished `matches` of one table."""

    matches: int
    ranking: list[SeriesLine]
