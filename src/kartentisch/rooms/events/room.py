"""One event in a node's memory."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace

from kartentisch.games import GAMES
from kartentisch.rooms.events import log
from kartentisch.rooms.events.wire import RankingLine
from kartentisch.rooms.refusals import refusal
from kartentisch.rooms.room import Draft, Room
from kartentisch.rooms.services import Row, Services
from kartentisch.slate.events.event import DrawnTable, Event, Player, Round
from kartentisch.slate.events.limits import MOST_CHANGES
from kartentisch.slate.events.remarks import EventError


class EventRoom(Room):
    kind = "event"

    event: Event
    organiser: str
    previous: str | None
    next: str | None = None
    ranked: tuple[Event, Awaitable[list[RankingLine]]] | None = None

    def __init__(self, services: Services, log: str, on_gone: Callable[[Room], None]) -> None:
        super().__init__(services, log, on_gone)
        self.codes: dict[tuple[int, int], str] = {}
        """The digest of each table's code, by round and table."""
        self._changes = 0

    def absorb(self, row: Row) -> None:
        if self.seq < 0 and json.loads(row.data)["format"] > log.FORMAT:
            raise refusal(422, EventError("newer-format"))
        match entry := log.load(row.data):
            case log.Begun(heading=heading):
                self.organiser, self.previous = entry.organiser, entry.previous
                blank = Event(heading, GAMES[heading.game].options(heading.options), entry.draw.size)
                self.event = _drawn(blank, entry.draw, row.at)
            case log.Drawn():
                self.event = _drawn(self.event, entry, row.at)
            case log.Amended():
                self.event = self.event.with_heading(entry.heading)
            case log.Renamed():
                players = list(self.event.players)
                players[entry.player] = replace(players[entry.player], name=entry.name)
                self.event = replace(self.event, players=tuple(players))
            case log.CodeMade():
                self.codes[entry.round, entry.table] = entry.code
            case log.Continued():
                self.next = entry.event
            case _:
                # A report is appended unchecked, and its table may have been cleared and drawn away since.
                with suppress(EventError):
                    table = _changed(self.event.table(entry.round, entry.table), entry)
                    self.event = self.event.with_table(entry.round, entry.table, table)
        self._changes += not isinstance(entry, log.Reported)

    def knows(self, device: str | None) -> bool:
        return device == self.organiser

    def check_organiser(self, device: str | None) -> None:
        if not self.knows(device):
            raise refusal(403 if device else 401, EventError("not-organiser"))

    def draft(self, entry: log.LogEntry) -> Draft:
        if self._changes >= MOST_CHANGES:
            raise refusal(422, EventError("full", limit=MOST_CHANGES))
        return Draft(log.dump(entry))

    def message(self, device: str | None, *, brief: bool = False) -> str:
        """Only that there is news. Readers then ask for the state, so that a result never waits for the ranking."""
        return json.dumps({"type": "event", "version": self.seq})


def _drawn(event: Event, drawn: log.Drawn, at: float) -> Event:
    names, present = [*(player.name for player in event.players), *drawn.newcomers], set(drawn.present)
    players = tuple(Player(name, number in present) for number, name in enumerate(names))
    rounds = (Round(at, tuple(map(DrawnTable, tables))) for tables in drawn.rounds)
    return replace(event, size=drawn.size, players=players, rounds=(*event.rounds[: drawn.first], *rounds))


def _changed(table: DrawnTable, entry: log.Opened | log.Reported | log.Typed | log.Cleared) -> DrawnTable:
    match entry:
        case log.Opened():
            return replace(table, room=entry.room)
        case log.Typed():
            return replace(table, typed=entry.score)
        case log.Cleared():
            return DrawnTable(table.seats)
        case log.Reported():
            is_news = table.room and table.room.id == entry.room and entry.version > table.version
            return replace(table, version=entry.version, reported=entry.score) if is_news else table
