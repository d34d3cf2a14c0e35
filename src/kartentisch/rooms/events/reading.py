"""What anybody with an event's link may read."""

import asyncio
from typing import Final, Literal

from pydantic import TypeAdapter

from kartentisch.rooms.events.room import EventRoom
from kartentisch.rooms.events.wire import EventState, PlayerRound, RankingLine, RoundInfo, RoundResult, TableLine
from kartentisch.rooms.refusals import refusing
from kartentisch.slate.events.event import Event
from kartentisch.slate.events.exporting import to_csv, to_xlsx
from kartentisch.slate.events.results import shown
from kartentisch.slate.sheets.xlsx import MEDIA_TYPE
from kartentisch.text.catalogue import Catalogue, Language

FileType = Literal["csv", "xlsx"]
MEDIA_TYPES: Final[dict[FileType, str]] = {"csv": "text/csv; charset=utf-8", "xlsx": MEDIA_TYPE}
_RECENT_ROUNDS: Final = 6
_STATE: Final = TypeAdapter(EventState)


async def state(room: EventRoom, device: str | None, round: int | None) -> bytes:
    """A round that has been removed since the caller saw it gives way to the current one."""
    event, version = room.event, room.seq
    # All followers ask at once after each result, so they share one ranking.
    if room.ranked is None or room.ranked[0] is not event:
        room.ranked = event, asyncio.ensure_future(room.services.offload(lambda: _ranking(event)))
    ranking = await asyncio.shield(room.ranked[1])
    has_previous = room.previous and await room.services.store.heads([room.previous])
    number = round if round is not None and round in range(len(event.rounds)) else event.current
    tables = [
        TableLine(table.seats, table.room, table.score, table.typed is not None, tuple(map(shown, table.results)))
        for table in (event.rounds[number].tables if event.rounds else ())
    ]
    state = EventState(
        id=room.id,
        version=version,
        organiser=room.knows(device),
        heading=event.heading,
        options=event.options,
        scoring=event.options.scoring,
        size=event.size,
        players=event.players,
        rounds=[RoundInfo(each.drawn_at, len(each.tables), each.finished) for each in event.rounds],
        current=event.current,
        first_open=event.first_open,
        round=number,
        tables=tables,
        ranking=ranking,
        previous=room.previous if has_previous else None,
        next=room.next,
        kept_until=room.kept_until,
    )
    return _STATE.dump_json(state)


def _ranking(event: Event) -> list[RankingLine]:
    recent = [number for number, each in enumerate(event.rounds) if each.finished][-_RECENT_ROUNDS:]
    lines = []
    for rank in event.ranking:
        own, dropped = event.results[rank.player], event.dropped(rank)
        results = [RoundResult(number, shown(own[number]), number in dropped) for number in recent if number in own]
        lines.append(RankingLine(rank.place, rank.player, shown(rank.total), len(own), rank.short, results))
    return lines


def rounds_of(room: EventRoom, player: int) -> list[PlayerRound]:
    event = room.event
    with refusing():
        event.player(player)
    own = event.results[player]
    dropped = {number for rank in event.ranking if rank.player == player for number in event.dropped(rank)}
    return [
        PlayerRound(round, number, table.seats, shown(own[round]) if round in own else None, round in dropped)
        for round, each in enumerate(event.rounds)
        for number, table in enumerate(each.tables)
        if player in table.seats
    ]


async def export(room: EventRoom, file_type: FileType, language: Language) -> bytes:
    event, words = room.event, Catalogue(language, "series", "events")
    # Excel reads by the list separator and the decimal mark of the computer's language.
    marks = {"en": ",.", "de": ";,", "de-CH": ";."}[language]
    return await room.services.offload(
        lambda: to_xlsx(event, words) if file_type == "xlsx" else to_csv(event, words, marks[0], marks[1])
    )
