"""All that rooms need from their host."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, TypeVar

from kartentisch.bots import Bot
from kartentisch.games import View
from kartentisch.rooms.clock import Clock
from kartentisch.rooms.presence import Presence
from kartentisch.rooms.tasks import Tasks

T = TypeVar("T")


class Row(NamedTuple):
    """One entry of a log. `key` is unique within the log; reading may start at a `checkpoint`."""

    log: str
    seq: int
    at: float
    key: str | None
    checkpoint: bool
    data: str


class Store(Protocol):
    """Append-only logs, one for each room. Any method may raise `Unavailable`."""

    async def create(self, kind: str, first: Row) -> None:
        """Starts a log, unless it is there already."""

    async def append(self, row: Row) -> bool:
        """True once the row is stored for good. False if its `seq` or `key` is taken, or the log is gone."""

    async def rows(self, kind: str, log: str, first: int = 0) -> list[Row]:
        """From this `seq` on. A log that is gone, or of another kind, has none."""

    async def tail(self, kind: str, log: str) -> list[Row]:
        """The last checkpoint and all that follows it."""

    async def keyed(self, log: str, key: str) -> Row | None:
        """The row with this key."""

    async def heads(self, ids: Sequence[str]) -> dict[str, int]:
        """The last `seq` of each of these logs that still exists."""

    async def delete(self, log: str) -> None:
        """For good."""


class BotRunner(Protocol):
    def ready_level(self, level: str) -> str:
        """The level that can play for this one just now."""

    async def choose(self, bot: Bot, level: str, view: View) -> str | None:
        """The bot's legal move, or None if it failed or overran. Then it may still be running, and is dropped."""


class Offload(Protocol):
    async def __call__(self, work: Callable[[], T], /) -> T:
        """Does work that grows with a match, where it holds up no other room."""


async def _right_here(work: Callable[[], T]) -> T:
    return work()


@dataclass(frozen=True, kw_only=True)
class RoomSettings:
    keep_days: float = 0
    onlookers: int = 50
    idle_seconds: float = 60
    """Until a room that nobody uses leaves memory."""
    poll_seconds: float = 5
    """Between two looks at the store for what other nodes have written."""
    dawdle_seconds: float = 60
    """Until a bot may stand in for a player who is there but does not move."""


@dataclass(frozen=True)
class Services:
    store: Store
    bots: BotRunner
    clock: Clock = field(default_factory=Clock)
    settings: RoomSettings = field(default_factory=RoomSettings)
    tasks: Tasks = field(default_factory=Tasks)
    offload: Offload = _right_here
    announce: Callable[[str, Presence], None] | None = None
    """Tells the other nodes who is connected to a room here. None if there can be no others."""
    count_move: Callable[[], None] = lambda: None
    id_prefix: str = ""
    """Tells the rooms of this host from those of another."""
