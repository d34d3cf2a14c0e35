"""What an event's organiser can do. `device` is the digest of the caller's token."""

import random
from collections.abc import Sequence
from dataclasses import replace

from kartentisch.core.names import appearance
from kartentisch.games import GAMES
from kartentisch.rooms import tokens
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.events import log, wire
from kartentisch.rooms.events.reporting import part_in_event
from kartentisch.rooms.events.room import EventRoom
from kartentisch.rooms.limits import MAX_NAME_LENGTH
from kartentisch.rooms.names import clean_name, clean_text
from kartentisch.rooms.refusals import refusing
from kartentisch.rooms.registry import Rooms
from kartentisch.rooms.room import Draft
from kartentisch.rooms.slates.room import SlateRoom
from kartentisch.rooms.tables.table import Table
from kartentisch.slate.events.draw import check_limits, draw, table_sizes
from kartentisch.slate.events.event import Event, EventHeading, TableRoom, checked_heading
from kartentisch.slate.events.remarks import EventError, Outdated
from kartentisch.slate.events.results import score_as_typed
from kartentisch.slate.names import told_apart
from kartentisch.slate.sheets.cells import quoted


async def create(rooms: Rooms, new: wire.NewEvent, organiser: str | None = None) -> wire.EventAccess:
    """The organiser is the holder of the event's token, unless it is this device."""
    token = new.token or tokens.new_secret()
    with refusing():
        heading = _checked(new.heading)
        check_limits(len(new.names), new.rounds)
        if not heading.season and (heading.best or 0) > new.rounds:
            raise EventError("bad-best", limit=new.rounds)
        blank = Event(heading, GAMES[heading.game].options(heading.options), new.size)
        names = told_apart([_checked_name(name) for name in new.names])
        wanted = wire.DrawRounds(kind="draw", first=0, rounds=new.rounds)
        drawn = await rooms.services.offload(lambda: _draw(blank, wanted, names))
    begun = log.Begun(log.FORMAT, heading, organiser or tokens.digest(token), drawn)
    return wire.EventAccess(await rooms.create(EventRoom, log.dump(begun), token), token)


async def change(rooms: Rooms, room: EventRoom, device: str | None, sent: wire.EventChange) -> None:
    room.check_organiser(device)
    wanted, key = sent.change, tokens.digest(sent.id)
    if await room.services.store.keyed(room.id, key):
        return
    if isinstance(wanted, wire.DrawRounds):
        await _draw_again(room, wanted, key)
        return
    cleared: list[TableRoom | None] = []

    def decide() -> Draft:
        with refusing():
            if isinstance(wanted, wire.ClearTable):
                cleared[:] = [room.event.table(wanted.round, wanted.table).room]
            return room.draft(_entry(room.event, wanted))

    await room.write(decide, key=key)
    await _delete_rooms(rooms, room, cleared)


async def _draw_again(room: EventRoom, wanted: wire.DrawRounds, key: str) -> None:
    """A draw takes too long to be made under the room's lock, so it is checked again before it is stored."""
    before = room.event
    with refusing():
        _check_open(before, wanted)
        check_limits(len(before.players) + len(wanted.newcomers), wanted.rounds)
        newcomers = _new_names(before, wanted.newcomers)
        drawn = await room.services.offload(lambda: _draw(before, wanted, newcomers))

    def decide() -> Draft:
        with refusing():
            _check_open(room.event, wanted)
            if (room.event.players, room.event.options) != (before.players, before.options):
                raise Outdated("changed")
        return room.draft(drawn)

    await room.write(decide, key=key)


def _check_open(event: Event, wanted: wire.DrawRounds) -> None:
    if wanted.first < event.first_open:
        raise Outdated("round-begun", kind=event.heading.kind, number=event.first_open)
    if wanted.first > min(len(event.rounds), wanted.rounds):
        raise Outdated("changed")


def _draw(event: Event, wanted: wire.DrawRounds, newcomers: tuple[str, ...]) -> log.Drawn:
    for player in (*wanted.come, *wanted.leave):
        event.player(player)
    known, size = len(event.players), event.size if wanted.size is None else wanted.size
    here = {number for number, player in enumerate(event.players) if player.present}
    present = (*sorted(here.union(wanted.come).difference(wanted.leave)), *range(known, known + len(newcomers)))
    count, earlier = wanted.rounds - wanted.first, [each.seating for each in event.rounds[: wanted.first]]
    if count and event.players and len(present) < event.seat_range[0]:
        raise EventError("too-few-here", least=event.seat_range[0])
    # Without a round to draw, only the size has to fit the game.
    sizes = table_sizes(len(present) if count else size, size, event.seat_range)
    rounds = draw(present, sizes, count, random.Random(), earlier) if count else []
    return log.Drawn(newcomers, present, size, wanted.first, tuple(rounds))


def _entry(
    event: Event, wanted: wire.TypeTotals | wire.ClearTable | wire.RenamePlayer | wire.AmendEvent
) -> log.LogEntry:
    match wanted:
        case wire.TypeTotals(totals=totals):
            if event.table(wanted.round, wanted.table).seats != wanted.seats:
                raise Outdated("redrawn")
            score = None if totals is None else score_as_typed(event.options, len(wanted.seats), totals, wanted.out)
            return log.Typed(wanted.round, wanted.table, score)
        case wire.ClearTable():
            return log.Cleared(wanted.round, wanted.table)
        case wire.RenamePlayer():
            event.player(wanted.player)
            others = replace(event, players=event.players[: wanted.player] + event.players[wanted.player + 1 :])
            return log.Renamed(wanted.player, _new_names(others, [wanted.name])[0])
        case wire.AmendEvent():
            sent = {name: getattr(wanted, name) for name in wanted.model_fields_set - {"kind"}}
            return log.Amended(_amended(event, _checked(replace(event.heading, **sent))))


def _amended(event: Event, heading: EventHeading) -> EventHeading:
    after = event.with_heading(heading)
    if after.options.scoring != event.options.scoring and event.first_open:
        raise EventError("other-scoring")
    # The first of a round's tables is its largest.
    if max([event.size, *(len(each.tables[0].seats) for each in event.rounds)]) not in after.seat_range:
        raise EventError("size", least=after.seat_range[0], most=after.seat_range[-1])
    return heading


def _checked(heading: EventHeading) -> EventHeading:
    return checked_heading(replace(heading, title=clean_text(heading.title)))


def _checked_name(typed: str) -> str:
    """As `clean_name`, but it says which name of a long list is meant."""
    try:
        return clean_name(typed)
    except Refusal:
        raise EventError("bad-name", name=quoted(clean_text(typed)), limit=MAX_NAME_LENGTH) from None


def _new_names(event: Event, typed: Sequence[str]) -> tuple[str, ...]:
    """A name that is on the list is more likely a member who was overlooked than a namesake."""
    names = [_checked_name(name) for name in typed]
    taken = {appearance(player.name).casefold(): player.name for player in event.players}
    for name in names:
        if (letters := appearance(name).casefold()) in taken:
            raise EventError("name-taken", name=taken[letters])
        taken[letters] = name
    return tuple(names)


async def next_season(rooms: Rooms, room: EventRoom, device: str | None, title: str) -> None:
    """With the same members, rules and organiser."""
    room.check_organiser(device)
    if room.next:
        return
    event = room.event
    with refusing():
        heading = _checked(replace(event.heading, title=title))
    present = tuple(number for number, player in enumerate(event.players) if player.present)
    members = log.Drawn(tuple(player.name for player in event.players), present, event.size, 0, ())
    following = await rooms.create(
        EventRoom, log.dump(log.Begun(log.FORMAT, heading, room.organiser, members, room.id))
    )
    await room.write(lambda: None if room.next else Draft(log.dump(log.Continued(following))))
    if room.next != following:
        await room.services.store.delete(following)


async def delete(rooms: Rooms, room: EventRoom, device: str | None) -> None:
    """With its slates and played tables. A season that was begun by mistake can then be begun again."""
    room.check_organiser(device)
    await _delete_rooms(rooms, room, [table.room for each in room.event.rounds for table in each.tables])
    if room.previous and await room.services.store.heads([room.previous]):
        before = await rooms.open(EventRoom, room.previous)
        await before.write(lambda: Draft(log.dump(log.Continued(None))) if before.next == room.id else None)
    await room.delete()


async def _delete_rooms(rooms: Rooms, room: EventRoom, doomed: Sequence[TableRoom | None]) -> None:
    for each in filter(None, doomed):
        if not await _belongs_to_another(rooms, room, each):
            await rooms.services.store.delete(each.id)
            rooms.hear_of_change(each.id)


async def _belongs_to_another(rooms: Rooms, room: EventRoom, held: TableRoom) -> bool:
    """An event that was restored as a copy still names the original's rooms."""
    try:
        opened = await rooms.open(SlateRoom, held.id) if held.kind == "slate" else await rooms.open(Table, held.id)
    except Refusal:  # It is gone, or cannot be read.
        return False
    part = part_in_event(opened)
    return part is not None and part.event != room.id
