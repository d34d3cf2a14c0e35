"""The entries that involve cards: a start, a move and a call of time."""

from dataclasses import replace

from kartentisch.core.errors import IllegalAction
from kartentisch.core.shuffles import system_shuffle
from kartentisch.core.standing import Standing
from kartentisch.games.thirtyone.latecomers import with_latecomer
from kartentisch.games.thirtyone.state import Deal as ThirtyOneDeal
from kartentisch.match.position import Advance, Position
from kartentisch.server import clock
from kartentisch.server.refusals import Refusal
from kartentisch.server.settings import MAX_TURNS_IN_A_DEAL
from kartentisch.server.tables.entries import Entry, State, Stretch, stored
from kartentisch.server.tables.lobby import Lobby
from kartentisch.server.tables.seating import with_latecomers


def running(state: State) -> Position:
    if state.play is None:
        raise Refusal(409, "not-started")
    if state.turn is None:
        raise Refusal(409, "match-over")
    return state.play.position


def start(lobby: Lobby, seq: int) -> Entry:
    if any(seat.free for seat in lobby.seats):
        raise Refusal(409, "seats-free")
    dealer = next((number for number, seat in enumerate(lobby.seats) if seat.deals_first), 0)
    return Entry(lobby=begun(lobby, seq), opening=_opening(lobby, lobby.setup.standing(dealer=dealer)))


def begun(lobby: Lobby, seq: int) -> Lobby:
    lobby = lobby.but(rule_change=None, thrown_in=None)
    return lobby.but(match=lobby.match + 1, parts=1, began=seq, started_at=clock.now())


def turns_left(position: Position) -> int | None:
    """Until the deal is thrown in. None if it is bound to end by itself: after a knock, and always at Zuger."""
    deal = position.deal
    if isinstance(deal, ThirtyOneDeal) and deal.turn is not None and deal.knocker is None:
        return max(MAX_TURNS_IN_A_DEAL - deal.turns, 0)
    return None


def move(state: State, action: str, *, by_owner: bool) -> tuple[Entry, Advance]:
    position, lobby = running(state), state.lobby
    try:
        advance = position.play(action, system_shuffle)
    except IllegalAction as error:
        refusal = Refusal(422, "illegal-move", str(error))
        refusal.extra["reason"] = error.reason
        raise refusal from None
    assert position.turn is not None
    if by_owner and lobby.seats[position.turn].stand_in:
        lobby = lobby.with_seat(position.turn, stand_in=None)
    steps, standing = stored(advance.steps), advance.position.standing
    between_deals = standing.deal > position.standing.deal and not standing.over
    if between_deals and lobby.latecomers and lobby.setup.family == "thirtyone":
        for _ in lobby.latecomers:
            standing = with_latecomer(standing)
        lobby = with_latecomers(lobby).but(parts=lobby.parts + 1)
        return Entry(steps=steps, lobby=lobby, opening=_opening(lobby, standing)), advance
    if turns_left(advance.position) == 0:
        lobby = lobby.but(parts=lobby.parts + 1, thrown_in=standing.deal)
        return Entry(steps=steps, lobby=lobby, opening=_opening(lobby, standing)), advance
    return (Entry(steps=steps) if lobby is state.lobby else Entry(steps=steps, lobby=lobby)), advance


def call_time(state: State) -> Entry | None:
    steps = running(state).call_time().steps
    return Entry(steps=stored(steps)) if steps else None


def _opening(lobby: Lobby, standing: Standing) -> Stretch:
    # A record's header cannot say that time has been called, so that is a step again.
    before = replace(standing, time_up=False)
    dealt = Position.start(lobby.setup, before, system_shuffle)
    called = dealt.position.call_time().steps if standing.time_up else ()
    return Stretch(standing=before, steps=stored(dealt.steps + called))
