"""A slate as it is stored: one JSON object for each entry of its log. Every format ever written must stay readable."""

from dataclasses import dataclass
from typing import Annotated, Final, Literal

from pydantic import Field, TypeAdapter

from kartentisch.slate.marks import Deal, Mark, SlateHeading

FORMAT: Final = 1


@dataclass(frozen=True, slots=True)
class Begun:
    """`scribes` are the digests of the tokens that may write."""

    format: int
    heading: SlateHeading
    imported: tuple[Deal, ...]
    scribes: tuple[str, ...]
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


def dump(entry: LogEntry) -> str:
    return _ENTRIES.dump_json(entry).decode()


def load(data: str) -> LogEntry:
    return _ENTRIES.validate_json(data)
