"""What clients send to a table and get back. `scripts/wire_types.py` turns these into TypeScript."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StrictInt

from kartentisch.bots import LEVELS
from kartentisch.core.events import Event
from kartentisch.games import MOST_DEALS, Family, Options, Result, View
from kartentisch.games.zuger.previews import Preview
from kartentisch.match.position import Scored
from kartentisch.rooms.event_table import EventTable
from kartentisch.rooms.tokens import Secret

if TYPE_CHECKING:
    Level = str
    Occupant = str
else:
    Level = Literal[LEVELS]
    Occupant = Literal["human", Level]

Phase = Literal["lobby", "playing", "over"]
Phrase = Literal[
    "hello", "good-luck", "well-played", "bad-luck", "oops", "thanks", "moment", "your-turn", "again", "bye"
]
Portrait = Literal["girl", "boy", "woman", "man", "landlady", "herdsman", "grandma", "grandpa"]
Pace = Annotated[float, Field(ge=0, le=3600)]
Minutes = Annotated[float, Field(gt=0, le=24 * 60)]
DealCount = Annotated[StrictInt, Field(ge=1, le=MOST_DEALS)]
TurnSeconds = Annotated[float, Field(ge=5, le=3600)]


class _Body(BaseModel):
    """A misspelt field is refused rather than ignored."""

    model_config = ConfigDict(extra="forbid")


class NewTable(_Body):
    game: str
    seats: list[Occupant]
    options: dict[str, Any] | None = None
    pace: Pace | None = None
    minutes: Minutes | None = None
    deals: DealCount | None = None
    turn_seconds: TurnSeconds | None = None
    hints: bool = False
    practice: bool = False
    grow: bool = False
    key: Secret | None = None
    """A repeat with the same key gets the same table."""


class TableChange(_Body):
    """Only the fields that are sent change. A new `game` starts from its own options."""

    version: StrictInt | None = None
    """Refuses the change if the table has changed since this version."""
    game: str | None = None
    seats: list[StrictInt | Occupant] | None = None
    options: dict[str, Any] | None = None
    pace: Pace | None = None
    minutes: Minutes | None = None
    deals: DealCount | None = None
    turn_seconds: TurnSeconds | None = None
    hints: bool | None = None
    practice: bool | None = None
    grow: bool | None = None


class NewRequest(_Body):
    """The seat goes to `token`, beside any that it has. A repeat with the same `token` and `key` changes nothing."""

    name: str
    seat: StrictInt | None = None
    token: Secret | None = None
    key: Secret | None = None
    portrait: Portrait | None = None


class NewPlayer(NewRequest):
    same_device: bool = False
    make_room: bool = False
    """A player's token adds a seat if none is free, and ends practice."""


class Regain(_Body):
    key: str
    token: Secret | None = None


class Keys(_Body):
    keys: Annotated[list[str], Field(max_length=64)]


class Answer(_Body):
    approve: bool


class StandIn(_Body):
    level: Level = "club"


class Looks(_Body):
    portrait: Portrait | None


class Rematch(_Body):
    lobby: bool = False


class Undo(_Body):
    step: StrictInt


class Saying(_Body):
    phrase: Phrase


class Move(_Body):
    id: Annotated[str, Field(min_length=1, max_length=64, coerce_numbers_to_str=True)]
    step: StrictInt
    action: Annotated[str, Field(max_length=100)]


@dataclass(frozen=True)
class Created:
    id: str


@dataclass(frozen=True)
class Seated:
    """`key` makes the seat's private link."""

    seat: int
    token: str
    key: str


@dataclass(frozen=True)
class Requested:
    request: int
    token: str
    key: str


@dataclass(frozen=True)
class Link:
    """What a private link opens. `here`: the caller has that seat. `given_away`: others let a later device have it."""

    seat: int
    name: str
    here: bool
    given_away: bool


@dataclass(frozen=True)
class Stored:
    step: int


@dataclass(frozen=True)
class Handover:
    """A seat went to the device that made this `request`, with the word of others than its owner."""

    request: int
    allowed_by: tuple[str, ...]


@dataclass(frozen=True)
class SeatInfo:
    """A free seat has neither `name` nor `bot`. `wins` is the evening's tally. A bot keeps its `bot_number`."""

    name: str | None
    portrait: Portrait | None
    bot: Level | None
    bot_number: int | None
    handover: Handover | None
    stand_in: Level | None
    present: bool
    wins: int


@dataclass(frozen=True)
class RequestInfo:
    """Without `seat` it asks for a new one. An `approved` one waits for the next deal, or at Zuger the rematch.

    `present` says whether the asker is connected, and `answerers` are the connected seats that may allow it.
    """

    id: int
    name: str
    seat: int | None
    approved: bool
    present: bool
    answerers: list[int]


@dataclass(frozen=True)
class RuleChange:
    """Today's rules would play or score these `deals` otherwise, and the `scores` stand as they were written.

    `moves_taken_back`: the deal under way went back to the last move that still fits.
    """

    deals: tuple[int, ...]
    scores: tuple[int, ...]
    moves_taken_back: bool


@dataclass(frozen=True)
class TableInfo:
    """`match` counts the matches begun, and `parts` is how many parts the record of this one has.

    Since `paused_at` the playing time has stood still, and `ends_at` will be later by as much.
    Without `joins_between_deals`, a latecomer waits for the next match.
    Once `only_bots_left` are in the match, it can be skipped to its end, and they are then `skipping` their pauses.
    """

    id: str
    game: str
    family: Family
    phase: Phase
    options: Options
    seats: list[SeatInfo]
    most_seats: int
    host: int | None
    requests: list[RequestInfo]
    pace: float
    minutes: float | None
    deals: int | None
    turn_seconds: float | None
    hints: bool
    practice: bool
    grow: bool
    joins_between_deals: bool
    match: int
    parts: int
    started_at: float | None
    ends_at: float | None
    paused_at: float | None
    rule_change: RuleChange | None
    thrown_in: int | None
    only_bots_left: bool
    skipping: bool
    event: EventTable | None


@dataclass(frozen=True)
class You:
    """`seat` is the one of `seats` whose view this is. `lost`: the token lost its seat, or was turned down."""

    seats: list[int]
    seat: int | None
    request: int | None
    lost: bool


@dataclass(frozen=True, kw_only=True)
class TableState:
    step: int
    version: int
    turn: int | None
    legal: tuple[str, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    view: View | None
    offer: Preview | None
    turn_ends_at: float | None
    turns_left: int | None
    kept_until: float | None
    you: You
    table: TableInfo


@dataclass(frozen=True, kw_only=True)
class StateMessage(TableState):
    """`events` led from the version before to this one; `now` is the server's clock."""

    type: Literal["state"] = "state"
    events: tuple[Event | Scored, ...]
    now: float


@dataclass(frozen=True)
class PhraseMessage:
    seat: int
    phrase: Phrase
    type: Literal["phrase"] = "phrase"


@dataclass(frozen=True)
class MovedMessage:
    id: str
    step: int
    type: Literal["moved"] = "moved"


@dataclass(frozen=True)
class ErrorMessage:
    """`id` names the move that was refused, if it was one."""

    id: str | None
    code: str
    args: dict[str, str | int]
    detail: str
    type: Literal["error"] = "error"


@dataclass(frozen=True)
class Deals:
    """`scores` is where the match began. A latecomer's seat is missing from the results before it.

    The `differing` deals have no result, since a corrected rule would play or score them otherwise.
    """

    scores: tuple[int, ...]
    results: list[Result]
    differing: tuple[int, ...] = ()
