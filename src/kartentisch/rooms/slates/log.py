"""A slate as it is stored: one JSON object for each entry of its log. Every format ever written must stay readable."""

import json
from dataclasses import asdict, dataclass
from typing import Annotated, Final, Literal

from pydantic import Field, TypeAdapter

from kartentisch.rooms.event_table import EventTable
from kartentisch.slate.marks import Deal, ImportedCorrection, Mark, SlateHeading
from kartentisch.slate.reckoning import Figures

FORMAT: Final = 1


@dataclass(frozen=True, slots=True)
class Begun:
    """`scribes` are the digests of the tokens that may write. `begun_at` is that of a slate that was imported.

    `previous` is the slate of which this is the rematch.
    """

    format: int
    heading: SlateHeading
    imported: tuple[Deal, ...]
    scribes: tuple[str, ...]
    corrections: tuple[ImportedCorrection, ...] = ()
    begun_at: float | None = None
    previous: str | None = None
    event: EventTable | None = None
    kind: Literal["begun"] = "begun"


@dataclass(frozen=True, slots=True)
class ChalkOffered:
    """The digest of a key that makes one more scribe. Unless `giver` is null, that scribe then stops writing."""

    key: str
    giver: str | None
    kind: Literal["chalk-offered"] = "chalk-offered"


@dataclass(frozen=True, slots=True)
class ChalkTaken:
    scribe: str
    kind: Literal["chalk-taken"] = "chalk-taken"


@dataclass(frozen=True, slots=True)
class LinkMade:
    """The digest of a key that makes further scribes, for as long as `scribe` is one."""

    key: str
    scribe: str
    kind: Literal["link-made"] = "link-made"


@dataclass(frozen=True, slots=True)
class LinkUsed:
    scribe: str
    kind: Literal["link-used"] = "link-used"


@dataclass(frozen=True, slots=True)
class Continued:
    """The id of the rematch's slate."""

    slate: str
    kind: Literal["continued"] = "continued"


LogEntry = Begun | ChalkOffered | ChalkTaken | LinkMade | LinkUsed | Continued | Mark
_ENTRIES: TypeAdapter[LogEntry] = TypeAdapter(Annotated[LogEntry, Field(discriminator="kind")])


@dataclass(frozen=True, slots=True)
class AsWritten:
    """The totals after an entry and the figures of its row, under the rules of that day. Not every entry has them."""

    totals: tuple[int, ...] | None = None
    row_figures: Figures | None = None


_AS_WRITTEN: Final = TypeAdapter(AsWritten)


def dump(entry: LogEntry, written: AsWritten | None = None) -> str:
    fields = _ENTRIES.dump_python(entry, mode="json") | (asdict(written) if written else {})
    return json.dumps(fields, separators=(",", ":"))


def load(data: str) -> tuple[LogEntry, AsWritten]:
    return _ENTRIES.validate_json(data), _AS_WRITTEN.validate_json(data)
