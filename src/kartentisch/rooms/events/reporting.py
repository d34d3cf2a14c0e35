"""A slate or a played table tells its event how its match has ended.

A report is appended to the event's log without reading it, so it costs the same in an event of any size.
"""

from kartentisch.core.final_score import FinalScore
from kartentisch.rooms.event_table import EventTable
from kartentisch.rooms.events import log
from kartentisch.rooms.registry import Rooms
from kartentisch.rooms.room import Room
from kartentisch.rooms.services import Row
from kartentisch.rooms.slates.room import SlateRoom
from kartentisch.rooms.tables import history
from kartentisch.rooms.tables.table import Table
from kartentisch.slate.events.results import score_on_slate


def part_in_event(room: SlateRoom | Table) -> EventTable | None:
    return room.event if isinstance(room, SlateRoom) else room.state.lobby.event


def report_to_event(rooms: Rooms, room: Room) -> None:
    """For a room that has just been loaded. A crash may have come between its last entry and the report."""
    if isinstance(room, SlateRoom | Table) and (part := part_in_event(room)):
        reporter = _Reporter(rooms, room, part)
        room.after_write = reporter.report
        rooms.services.tasks.spawn(reporter.report())


class _Reporter:
    def __init__(self, rooms: Rooms, room: SlateRoom | Table, part: EventTable) -> None:
        self._rooms, self._room, self._part = rooms, room, part
        # What the event is known to have.
        self._version = 0
        self._score: FinalScore | None = None

    async def report(self) -> None:
        version, score = self._room.seq, await _final_score(self._room)
        # After a gap, another node may have reported something else.
        if score != self._score or version > self._version + 1:
            part = self._part
            await self._append(log.Reported(part.round, part.table, self._room.id, version, score))
        if version >= self._version:
            self._version, self._score = version, score

    async def _append(self, report: log.Reported) -> None:
        services, event, key = self._rooms.services, self._part.event, f"{report.room} {report.version}"
        while (head := (await services.store.heads([event])).get(event)) is not None:
            row = Row(event, head + 1, services.clock.now(), key, False, log.dump(report))
            if await services.store.append(row) or await services.store.keyed(event, key):
                self._rooms.hear_of_change(event)
                return


async def _final_score(room: SlateRoom | Table) -> FinalScore | None:
    if isinstance(room, SlateRoom):
        return score_on_slate(room.slate) if room.slate.standing.over else None
    return history.final_score(await room.parts(room.state.lobby.began)) if room.state.phase == "over" else None
