"""A series is an event with one table, whose rounds are its rematches. It is read from them, and stores nothing."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import groupby, takewhile
from typing import TypeVar

from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.events.wire import Series, SeriesLine
from kartentisch.rooms.registry import Rooms
from kartentisch.rooms.slates.room import SlateRoom
from kartentisch.rooms.tables import history
from kartentisch.rooms.tables.lobby import Lobby, Seat
from kartentisch.rooms.tables.table import Table
from kartentisch.slate.events.limits import MOST_ROUNDS
from kartentisch.slate.events.ranking import ranking
from kartentisch.slate.events.results import results, score_on_slate, shown

P = TypeVar("P", str, int)


async def of_slate(rooms: Rooms, room: SlateRoom) -> Series:
    """Up to this slate, and back to where a slate was deleted or another game was played."""
    now, matches = room.slate, list[dict[str, Fraction]]()
    # A name that was corrected on a later slate is still the same player.
    called: dict[str, str] = {}
    with suppress(Refusal):
        for _ in range(MOST_ROUNDS):
            slate = room.slate
            if (slate.heading.game, slate.setup.options.scoring) != (now.heading.game, now.setup.options.scoring):
                break
            names = [called.get(name, name) for name in slate.heading.names]
            if slate.standing.over:
                matches.append(dict(zip(names, results(slate.setup.options, score_on_slate(slate)), strict=True)))
            called |= zip(slate.first_heading.names, names, strict=False)
            if room.previous is None:
                break
            room = await rooms.open(SlateRoom, room.previous)
    return _series(matches, now.heading.names, {name: name for match in matches for name in match})


async def of_table(table: Table, match: int | None) -> Series:
    """Up to this match, and back to where another game was played."""
    parts, now = await table.parts(0), table.state.lobby
    by_match = [list(own) for _, own in groupby(parts, lambda part: part.lobby.match)]
    wanted = (own for own in reversed(by_match) if own[-1].finished and (match is None or own[-1].lobby.match <= match))
    matches, names = [], dict[int, str]()
    for own in list(takewhile(lambda own: _scoring(own[-1].lobby) == _scoring(now), wanted))[:MOST_ROUNDS]:
        lobby = own[-1].lobby
        players = list(map(_player, lobby.seats))
        matches.append(dict(zip(players, results(lobby.setup.options, history.final_score(own)), strict=True)))
        names = dict(zip(players, own[-1].record.header.names, strict=True)) | names
    return _series(matches, list(map(_player, now.seats)), names)


def _scoring(lobby: Lobby) -> tuple[str, str]:
    return lobby.game, lobby.setup.options.scoring


def _player(seat: Seat) -> int:
    """The same for a person or a bot, wherever the seat is moved."""
    return seat.person.number + 1 if seat.person else -(seat.bot_number or 0)


def _series(matches: Sequence[Mapping[P, Fraction]], seated: Sequence[P], names: Mapping[P, str]) -> Series:
    by_player = defaultdict(list)
    for match in matches:
        for player, result in match.items():
            by_player[player].append(result)
    seats = {player: seat for seat, player in enumerate(seated)}
    lines = []
    for rank in ranking(by_player):
        name, seat, played = names[rank.player], seats.get(rank.player), len(by_player[rank.player])
        lines.append(SeriesLine(rank.place, name, seat, shown(rank.total), played, rank.short))
    return Series(len(matches), lines)
