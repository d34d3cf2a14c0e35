"""What the slate's routes take and answer."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, model_validator

from kartentisch.games import Options
from kartentisch.games.thirtyone.hands import SpecialHand
from kartentisch.rooms.event_table import EventTable
from kartentisch.rooms.tokens import Secret
from kartentisch.slate.form import ZugerSlate
from kartentisch.slate.lineups import Arrival
from kartentisch.slate.marks import Deal, ImportedCorrection, Mark, SlateHeading
from kartentisch.slate.rows import SlateRow

_Deal = Annotated[Deal, Field(discriminator="family")]
_HOLDING_FLAGS = ("options", "halve", "compelled", "last", "keep")


class _Body(BaseModel):
    # A misspelt field must not be passed over: it would write the wrong figure.
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _refuse_truth_as_number(cls, body: object) -> object:
        """pydantic would read `true` as 1, which is a seat or a figure."""
        parts = [body]
        for part in parts:
            if isinstance(part, bool):
                raise ValueError("true or false stands where a number belongs")
            if isinstance(part, dict):
                parts += [value for key, value in part.items() if key not in _HOLDING_FLAGS]
            elif isinstance(part, list):
                parts += part
        return body


class NewSlate(_Body):
    heading: SlateHeading
    deals: tuple[_Deal, ...] = ()
    corrections: tuple[ImportedCorrection, ...] = ()
    begun_at: Annotated[float, Field(gt=0, lt=2**33)] | None = None
    token: Secret | None = None
    """A repeat with the same token gets the same slate."""


class NewMark(_Body):
    mark: Annotated[Mark, Field(discriminator="kind")]


class TrialDeal(_Body):
    row: int
    deal: _Deal


class ChalkOffer(_Body):
    keep: bool = False
    """The giver goes on writing too."""


class ChalkKey(_Body):
    key: Secret


@dataclass(frozen=True, slots=True)
class SlateAccess:
    id: str
    token: str


@dataclass(frozen=True, slots=True)
class ChalkLink:
    """`url` and `qr` are null while the server listens on loopback only."""

    key: str
    url: str | None
    qr: str | None


@dataclass(frozen=True, slots=True)
class StandingMark:
    """A mark that has not been undone; `row` is null for a change of the heading."""

    id: str
    kind: Literal["write", "correct", "amend"]
    row: int | None


@dataclass(frozen=True, slots=True)
class SlateState:
    """Of two states, the one with the higher `version` is newer. `starts` are the opening totals, corrections last.

    `totals_as_written` are those after the last entry, if a rule corrected since then gives other `scores`.
    """

    id: str
    version: int
    scribe: bool
    heading: SlateHeading
    options: Options
    starts: tuple[tuple[int, ...], ...]
    rows: tuple[SlateRow, ...]
    at_table: tuple[int, ...]
    arrivals: tuple[Arrival, ...]
    totals_as_written: tuple[int, ...] | None
    kept_until: float | None
    scores: tuple[int, ...]
    deal: int
    dealer: int
    winners: tuple[int, ...]
    zuger: ZugerSlate | None
    specials: tuple[SpecialHand, ...]
    marks: tuple[StandingMark, ...]
    begun_at: float
    now: float
    rematch: str | None
    is_rematch: bool
    event: EventTable | None
    type: Literal["slate"] = "slate"
