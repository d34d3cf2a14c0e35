"""An event as it is stored: one JSON object for each entry of its log. Every format ever written must stay readable."""

from dataclasses import dataclass
from typing import Annotated, Final, Literal

from pydantic import Field, TypeAdapter

from kartentisch.core.final_score import FinalScore
from kartentisch.slate.events.draw import Tables
from kartentisch.slate.events.event import EventHeading, TableRoom

FORMAT: Final = 1


@dataclass(frozen=True, slots=True)
class Drawn:
    """The `newcomers` join the players, and these `rounds` replace all from the `first` on."""

    newcomers: tuple[str, ...]
    present: tuple[int, ...]
    size: int
    first: int
    rounds: tuple[Tables, ...]
    kind: Literal["drawn"] = "drawn"


@dataclass(frozen=True, slots=True)
class Begun:
    """`organiser` is the digest of the token that may change the event, and `previous` is the season before."""

    format: int
    heading: EventHeading
    organiser: str
    draw: Drawn
    previous: str | None = None
    kind: Literal["begun"] = "begun"


@dataclass(frozen=True, slots=True)
class Amended:
    heading: EventHeading
    kind: Literal["amended"] = "amended"


@dataclass(frozen=True, slots=True)
class Renamed:
    player: int
    name: str
    kind: Literal["renamed"] = "renamed"


@dataclass(frozen=True, slots=True)
class CodeMade:
    """The digest of the code that opens this table."""

    round: int
    table: int
    code: str
    kind: Literal["code-made"] = "code-made"


@dataclass(frozen=True, slots=True)
class Opened:
    round: int
    table: int
    room: TableRoom
    kind: Literal["opened"] = "opened"


@dataclass(frozen=True, slots=True)
class Reported:
    """What a table's `room` said at its `version`. Without a `score`, its match is not over."""

    round: int
    table: int
    room: str
    version: int
    score: FinalScore | None
    kind: Literal["reported"] = "reported"


@dataclass(frozen=True, slots=True)
class Typed:
    """Without a `score`, the typed totals are taken back."""

    round: int
    table: int
    score: FinalScore | None
    kind: Literal["typed"] = "typed"


@dataclass(frozen=True, slots=True)
class Cleared:
    """The table is as it was drawn."""

    round: int
    table: int
    kind: Literal["cleared"] = "cleared"


@dataclass(frozen=True, slots=True)
class Continued:
    """The id of the next season, or null once that has been deleted."""

    event: str | None
    kind: Literal["continued"] = "continued"


LogEntry = Begun | Drawn | Amended | Renamed | CodeMade | Opened | Reported | Typed | Cleared | Continued
_ENTRIES: TypeAdapter[LogEntry] = TypeAdapter(Annotated[LogEntry, Field(discriminator="kind")])


def dump(entry: LogEntry) -> str:
    return _ENTRIES.dump_json(entry).decode()


def load(data: str) -> LogEntry:
    return _ENTRIES.validate_json(data)
