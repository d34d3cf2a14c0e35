"""One slate in a node's memory."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final

from pydantic import TypeAdapter

from kartentisch.games import Options
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.event_table import EventTable, check_no_event
from kartentisch.rooms.names import clean_name
from kartentisch.rooms.refusals import refusal, refusing
from kartentisch.rooms.room import Draft, Room
from kartentisch.rooms.services import Row, Services
from kartentisch.rooms.slates import log
from kartentisch.rooms.slates.growing_list import GrowingList
from kartentisch.rooms.slates.wire import SlateState, StandingMark
from kartentisch.slate.lineups import MOST_LINEUPS
from kartentisch.slate.marks import AmendHeading, CorrectRow, Mark, SlateHeading, WriteRow
from kartentisch.slate.names import MOST_NAMES, told_apart
from kartentisch.slate.remarks import SlateError
from kartentisch.slate.rows import SlateRow
from kartentisch.slate.slate import MOST_ENTRIES, Slate

_MOST_ID_LENGTH: Final = 64
_STATE: Final = TypeAdapter(SlateState)
_ROW: Final = TypeAdapter(SlateRow)
_MARK: Final = TypeAdapter(StandingMark)


def with_clean_names(heading: SlateHeading) -> SlateHeading:
    if len(heading.names) > MOST_NAMES or len(heading.lineups) > MOST_LINEUPS:
        raise refusal(422, SlateError("too-many-players", names=MOST_NAMES, changes=MOST_LINEUPS - 1))
    return replace(heading, names=told_apart([clean_name(name) for name in heading.names]))


class SlateRoom(Room):
    kind = "slate"

    slate: Slate
    scribes: frozenset[str]
    begun_at: float
    totals_as_written: tuple[int, ...] | None
    chalk: log.ChalkOffered | None = None
    links: tuple[log.LinkMade, ...] = ()
    rematch: str | None = None
    previous: str | None
    event: EventTable | None

    def __init__(self, services: Services, log: str, on_gone: Callable[[Room], None]) -> None:
        super().__init__(services, log, on_gone)
        self._rows = GrowingList(_ROW.dump_json)
        self._marks = GrowingList(_standing_mark)

    def absorb(self, row: Row) -> None:
        entry, written = log.load(row.data)
        match entry:
            case log.Begun():
                if entry.format > log.FORMAT:
                    raise refusal(422, SlateError("newer-format"))
                self.slate = Slate(entry.heading, entry.imported, entry.corrections)
                self.scribes, self.begun_at = frozenset(entry.scribes), entry.begun_at or row.at
                self.totals_as_written, self.previous, self.event = written.totals, entry.previous, entry.event
            case log.ChalkOffered():
                self.chalk = entry
            case log.ChalkTaken():
                self.scribes = self.scribes - {self.chalk and self.chalk.giver} | {entry.scribe}
                self.chalk = None
            case log.LinkMade():
                self.links += (entry,)
            case log.LinkUsed():
                self.scribes |= {entry.scribe}
            case log.Continued():
                self.rematch = entry.slate
            case _:
                self.slate, self.totals_as_written = self.slate.with_mark(entry, written.row_figures), written.totals

    def knows(self, device: str | None) -> bool:
        return device in self.scribes

    def owner_of(self, key: str) -> str | None:
        """The scribe whose private link this is."""
        return next((link.scribe for link in self.links if link.key == key and link.scribe in self.scribes), None)

    def check_scribe(self, device: str | None) -> None:
        if not self.knows(device):
            raise refusal(403 if device else 401, SlateError("no-chalk"))

    def draft(self, entry: log.LogEntry, written: log.AsWritten | None = None) -> Draft:
        if self.seq >= MOST_ENTRIES:
            raise refusal(422, SlateError("full", limit=MOST_ENTRIES))
        return Draft(log.dump(entry, written))

    async def add(self, device: str | None, mark: Mark) -> None:
        """A mark that is sent again is stored once, also if its scribe has handed over the chalk since."""
        if not (0 < len(mark.id) <= _MOST_ID_LENGTH and mark.id.isascii() and mark.id.isprintable()):
            raise Refusal(422, "bad-request", problem=f"an id has 1 to {_MOST_ID_LENGTH} ASCII characters")
        if isinstance(mark, AmendHeading):
            mark = replace(mark, heading=with_clean_names(mark.heading))

        def decide() -> Draft:
            self.check_scribe(device)
            with refusing():
                checked = self.slate.checked(mark)
                after = self.slate.with_mark(checked)
                if isinstance(mark, AmendHeading) and _agreed(after) != _agreed(self.slate):
                    check_no_event(self.event)
                figures = after.rows[mark.row].figures if isinstance(mark, WriteRow | CorrectRow) else None
                return self.draft(checked, log.AsWritten(after.standing.scores, figures))

        await self.write(decide, key=f"{device}:{mark.id}")

    def message(self, device: str | None, *, brief: bool = False) -> str:
        slate, form = self.slate, self.slate.form
        starts = [Slate(heading).opening.scores for heading in slate.headings]
        state = SlateState(
            id=self.id,
            version=self.seq,
            scribe=self.knows(device),
            heading=slate.heading,
            options=slate.setup.options,
            starts=tuple(starts),
            rows=(),
            at_table=slate.standing.seats,
            arrivals=tuple(slate.arrivals),
            totals_as_written=None if self.totals_as_written == slate.standing.scores else self.totals_as_written,
            kept_until=self.kept_until,
            scores=slate.standing.scores,
            deal=slate.standing.playing.deal,
            dealer=slate.standing.dealer,
            winners=slate.standing.winners,
            zuger=form.zuger,
            specials=form.specials,
            marks=(),
            begun_at=self.begun_at,
            now=self.services.clock.now(),
            rematch=self.rematch,
            is_rematch=self.previous is not None,
            event=self.event,
        )
        lists = self._rows.json_of(slate.rows), self._marks.json_of(slate.marks)
        rest = _STATE.dump_json(state, exclude={"rows", "marks"}).removeprefix(b"{")
        return (b'{"rows":[%b],"marks":[%b],%b' % (*lists, rest)).decode()


def _agreed(slate: Slate) -> tuple[SlateHeading, Options]:
    """All that an event's organiser decides. Its table says only who dealt first, and who has left."""
    return replace(slate.heading, dealer=0, lineups=(), options=None), slate.setup.options


def _standing_mark(mark: WriteRow | CorrectRow | AmendHeading) -> bytes:
    return _MARK.dump_json(StandingMark(mark.id, mark.kind, getattr(mark, "row", None)))
