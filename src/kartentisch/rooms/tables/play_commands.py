"""What a player can do in a match. `device` is the digest of the caller's token, or None for an onlooker."""

import json
from typing import NamedTuple

from kartentisch.games import View
from kartentisch.games.zuger.previews import Preview
from kartentisch.match.records import Record
from kartentisch.match.summary import Summary, summarise
from kartentisch.rooms import tokens
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.event_table import check_no_event
from kartentisch.rooms.tables import dealing, history
from kartentisch.rooms.tables.entries import State, TableEntry
from kartentisch.rooms.tables.lobby import Lobby
from kartentisch.rooms.tables.table import Table
from kartentisch.rooms.tables.wire import Move, Phrase, PhraseMessage


class HintQuestion(NamedTuple):
    """`levels` names the seats that are bots."""

    step: int
    view: View
    levels: dict[int, str]


def look(table: Table, device: str | None, seat: int | None) -> bytes:
    if device and not table.knows(device):
        raise Refusal(401, "unknown-token")
    if seat is not None and seat not in table.state.lobby.seats_of(device):
        raise Refusal(403, "not-your-seat")
    return table.state_json(device, seat)


async def move(table: Table, device: str | None, move: Move) -> int:
    """Returns the step that the move led to."""

    def decide(state: State) -> TableEntry:
        seats = state.lobby.seats_of(device)
        if state.play and move.step != state.step:
            raise Refusal(409, "stale-step")
        if dealing.running(state).turn not in seats:
            raise Refusal(403, "not-your-turn")
        return dealing.move(state, move.action, by_owner=True)

    if await table.change(decide, key=tokens.digest(f"{device} {move.id}")):
        table.services.count_move()
    return move.step + 1


async def move_or_show(table: Table, device: str | None, sent: Move) -> int:
    """For a caller without a socket: a move that comes too late is refused with the current state."""
    try:
        return await move(table, device, sent)
    except Refusal as refusal:
        if refusal.code == "stale-step":
            refusal.extra["state"] = json.loads(table.state_json(device))
        raise


def offers(table: Table, device: str | None) -> list[Preview]:
    return table.state.lobby.setup.rules.offers(_view_to_move(table, device))


def hint_question(table: Table, device: str | None) -> HintQuestion:
    view, lobby = _view_to_move(table, device), table.state.lobby
    if not (lobby.hints or lobby.practice):
        raise Refusal(403, "no-hints")
    return HintQuestion(table.state.step, view, {at: seat.bot for at, seat in enumerate(lobby.seats) if seat.bot})


def _view_to_move(table: Table, device: str | None) -> View:
    seats = table.state.lobby.seats_of(device)
    position = dealing.running(table.state)
    if position.turn not in seats:
        raise Refusal(403, "not-your-turn")
    return position.view(position.turn)


async def call_time(table: Table, device: str | None) -> None:
    check_no_event(table.state.lobby.event)
    await table.change_as(device, dealing.call_time)


async def skip(table: Table, device: str | None) -> None:
    """The bots play the rest of the match without pausing."""

    def decide(state: State) -> Lobby | None:
        if state.phase == "over" or state.is_skipping:
            return None
        dealing.running(state)
        if not state.only_bots_left:
            raise Refusal(409, "people-still-in")
        return state.lobby.but(skipped_at=state.step)

    await table.change_as(device, decide)


async def summary(table: Table, device: str | None, match: int | None = None) -> Summary:
    """Of the match on the table, as far as it has come. A player may also ask for a finished one."""
    state = table.state
    if state.play and match in (None, state.lobby.match):
        return summarise(state.lobby.setup, state.play.position.standing.scores, (await table.deals()).results)
    state.lobby.seats_of(device)
    parts = await table.parts(0)
    return await table.services.offload(lambda: history.summary_of(parts, match))


async def say(table: Table, device: str | None, phrase: Phrase) -> None:
    def decide(state: State) -> TableEntry:
        seats = state.lobby.seats_of(device)
        return TableEntry(phrase=PhraseMessage(state.turn if state.turn in seats else seats[0], phrase))

    await table.change(decide)


async def undo(table: Table, device: str | None, step: int) -> None:
    def check(state: State) -> int:
        seat = state.lobby.seats_of(device)[0]
        if not state.lobby.practice:
            raise Refusal(403, "practice-only")
        if state.play is None:
            raise Refusal(409, "not-started")
        # The bots may have moved since `step`. The player must not have, so a second tap takes back no more.
        if not state.chosen_step <= step <= state.step:
            raise Refusal(409, "stale-step")
        return seat

    def decide(state: State) -> TableEntry:
        check(state)
        return entry

    seat = check(table.state)
    *_, part = await table.parts(table.state.lobby.began)
    entry = await table.services.offload(lambda: history.undo(part, seat))
    await table.change(decide)


async def record(table: Table, device: str | None, match: int | None = None, part: int | None = None) -> Record:
    """A finished match's record, for a player of this table."""
    lobby = table.state.lobby
    lobby.seats_of(device)
    is_latest = table.state.phase == "over" and match in (None, lobby.match)
    return history.finished_part(await table.parts(lobby.began if is_latest else 0), match, part).record
