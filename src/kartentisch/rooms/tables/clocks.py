"""The turn clock and the playing time. Both count only time in which somebody could have moved."""

from kartentisch.rooms.tables.entries import State, TableEntry
from kartentisch.rooms.tables.lobby import Lobby


class TurnClock:
    def __init__(self) -> None:
        self._turn: object = None
        self._left = 0.0
        self.ends_at: float | None = None
        """None while the clock stands still."""

    def set(self, turn: object, seconds: float | None, now: float, *, running: bool) -> None:
        """Another `turn`, or another limit, gets the whole time."""
        if (turn, seconds) != self._turn:
            self._turn, self._left, self.ends_at = (turn, seconds), seconds or 0, None
        if self.ends_at is None and running and seconds:
            self.ends_at = now + self._left
        elif self.ends_at is not None and not running:
            self._left, self.ends_at = self.ends_at - now, None


def is_timed(state: State) -> bool:
    return state.turn is not None and state.lobby.minutes is not None


def paused(state: State, at: float) -> Lobby | None:
    lobby = state.lobby
    is_running = is_timed(state) and lobby.paused_for is not None and lobby.paused_at is None
    return lobby.but(paused_at=at) if is_running else None


def resumed(state: State, at: float) -> Lobby | None:
    lobby = state.lobby
    if not is_timed(state) or (lobby.paused_for is not None and lobby.paused_at is None):
        return None
    # A pause is negative if the clock was set back meanwhile, and then leaves the same time to play.
    pause = 0 if lobby.paused_at is None else at - lobby.paused_at
    return lobby.but(paused_at=None, paused_for=(lobby.paused_for or 0) + pause)


def due_at(state: State) -> float | None:
    """When time is to be called."""
    is_running = is_timed(state) and state.lobby.paused_at is None and not _is_last_deal(state)
    return state.lobby.ends_at if is_running else None


def extended(state: State, lobby: Lobby, now: float) -> TableEntry | Lobby:
    """With more playing time, the deal under way is no longer the last."""
    has_time = lobby.ends_at is None or lobby.ends_at > (lobby.paused_at or now)
    if _is_last_deal(state) and lobby.minutes != state.lobby.minutes and has_time:
        return TableEntry(lobby=lobby, more_time=True)
    return lobby


def _is_last_deal(state: State) -> bool:
    return state.play is not None and state.turn is not None and state.play.position.standing.time_up
