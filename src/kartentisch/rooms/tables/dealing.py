"""The entries that involve cards: a start, a move and a call of time."""

from dataclasses import replace

from kartentisch.core.errors import IllegalAction
from kartentisch.core.shuffles import system_shuffle
from kartentisch.core.standing import Standing
from kartentisch.match.position import Position
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.limits import MAX_TURNS_IN_A_DEAL
from kartentisch.rooms.tables.entries import State, Stretch, TableEntry, stored
from kartentisch.rooms.tables.lobby import Lobby
from kartentisch.rooms.tables.seating import with_latecomers


def running(state: State) -> Position:
    if state.play is None:
        raise Refusal(409, "not-started")
    if state.turn is None:
        raise Refusal(409, "match-over")
    return state.play.position


def start(lobby: Lobby, seq: int, now: float) -> TableEntry:
    if any(seat.free for seat in lobby.seats):
        raise Refusal(409, "seats-free")
    dealer = next((number for number, seat in enumerate(lobby.seats) if seat.deals_first), 0)
    return TableEntry(lobby=begun(lobby, seq, now), opening=_opening(lobby, lobby.setup.standing(dealer=dealer)))


def begun(lobby: Lobby, seq: int, now: float) -> Lobby:
    lobby = lobby.but(rule_change=None, thrown_in=None)
    return lobby.but(match=lobby.match + 1, parts=1, began=seq, started_at=now)


def turns_left(position: Position) -> int | None:
    """Until the deal is thrown in. None if it is bound to end by itself."""
    played = position.setup.rules.open_turns(position.deal)
    return None if played is None else max(MAX_TURNS_IN_A_DEAL - played, 0)


def move(state: State, action: str, *, by_owner: bool) -> TableEntry:
    position, lobby = running(state), state.lobby
    try:
        advance = position.play(action, system_shuffle)
    except IllegalAction as error:
        raise Refusal.for_move(error) from None
    assert position.turn is not None
    if by_owner and lobby.seats[position.turn].stand_in:
        lobby = lobby.with_seat(position.turn, stand_in=None)
    steps, standing = stored(advance.steps), advance.position.standing
    between_deals = standing.deal > position.standing.deal and not standing.over
    if between_deals and lobby.latecomers and (larger := _with_latecomers(lobby, standing)):
        lobby = with_latecomers(lobby).but(parts=lobby.parts + 1)
        return TableEntry(steps=steps, lobby=lobby, opening=_opening(lobby, larger))
    if turns_left(advance.position) == 0:
        lobby = lobby.but(parts=lobby.parts + 1, thrown_in=standing.deal)
        return TableEntry(steps=steps, lobby=lobby, opening=_opening(lobby, standing))
    return TableEntry(steps=steps) if lobby is state.lobby else TableEntry(steps=steps, lobby=lobby)


def _with_latecomers(lobby: Lobby, standing: Standing) -> Standing | None:
    larger: Standing | None = standing
    for _ in lobby.latecomers:
        larger = larger and lobby.setup.rules.with_latecomer(larger)
    return larger


def call_time(state: State) -> TableEntry | None:
    steps = running(state).call_time().steps
    return TableEntry(steps=stored(steps)) if steps else None


def _opening(lobby: Lobby, standing: Standing) -> Stretch:
    # A record's header cannot say that time has been called, so that is a step again.
    before = replace(standing, time_up=False)
    dealt = Position.start(lobby.setup, before, system_shuffle)
    called = dealt.position.call_time().steps if standing.time_up else ()
    return Stretch(standing=before, steps=stored(dealt.steps + called))
