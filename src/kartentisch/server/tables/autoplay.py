"""What a table does by itself: bots' moves, the turn clock and the agreed playing time.

What is due follows from the stored state, so any node that loads the table carries on.
"""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from kartentisch import bots

from ..refusals import Refusal
from ..store import Unavailable
from . import dealing

if TYPE_CHECKING:
    from .table import Table

_CLOCK_LEVEL = "club"
_RETRY_SECONDS = 1
# The node that stored the last move gets this long to make the next, so that two seldom think about the same one.
_HEAD_START_SECONDS = 2


class Turn(NamedTuple):
    """A move for a bot to make: it starts thinking at `think_at`, and moves no sooner than `move_at`."""

    step: int
    seat: int
    level: str
    think_at: float
    move_at: float


class Autoplay:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._bots: dict[tuple[int, str], bots.Bot] = {}
        self._due: dict[str, tuple[object, asyncio.Task[None]]] = {}
        self._attended_since: float | None = None
        self._stopped = False
        self.wrote_last = False
        self.turn_ends_at: float | None = None

    def review(self) -> None:
        """Plans what is due in the table's present state, and drops what no longer is."""
        if self._stopped:
            return
        state = self._table.state
        turn = self._turn()
        self._plan("turn", turn, turn and (lambda: self._take_turn(turn)))
        ends_at = state.lobby.ends_at
        if not state.play or state.turn is None or state.play.position.standing.time_up:
            ends_at = None
        self._plan("time", ends_at, (lambda: self._call_time(ends_at)) if ends_at else None)

    def forget_bots(self) -> None:
        self._bots = {}

    def stop(self) -> None:
        self._stopped = True
        for _, task in self._due.values():
            task.cancel()

    def _plan(self, name: str, what: object, work: Callable[[], Coroutine[None, None, None]] | None) -> None:
        if name in self._due:
            if self._due[name][0] == what:
                return
            self._due.pop(name)[1].cancel()
        if work:
            self._due[name] = (what, self._table.site.spawn(work()))

    def _turn(self) -> Turn | None:
        table, state = self._table, self._table.state
        lobby = state.lobby
        attended = any(lobby.devices.get(device) for device in table.present)
        self._attended_since = (self._attended_since or time.time()) if attended else None
        self.turn_ends_at = None
        if state.turn is None:
            return None
        seat = lobby.seats[state.turn]
        if level := seat.bot or seat.stand_in:
            move_at = state.moved_at + lobby.pace
            first = self.wrote_last or table.site.store.bell is None
            return Turn(state.step, state.turn, level, 0 if first else move_at + _HEAD_START_SECONDS, move_at)
        if lobby.turn_seconds and self._attended_since:
            self.turn_ends_at = max(state.moved_at, self._attended_since) + lobby.turn_seconds
            return Turn(state.step, state.turn, _CLOCK_LEVEL, self.turn_ends_at, self.turn_ends_at)
        return None

    async def _take_turn(self, turn: Turn) -> None:
        await _sleep_until(turn.think_at)
        table, thinker, remembered = self._table, self._table.site.thinker, self._bots
        view = dealing.running(table.state).view(turn.seat)
        level = thinker.ready_level(turn.level)
        # A bot that is interrupted may think on in its thread, so only one that has answered is kept.
        bot = remembered.pop((turn.seat, level), None) or bots.bot(level)
        if action := await thinker.choose(bot, level, view):
            remembered[turn.seat, level] = bot
        else:
            action = await thinker.stopgap(level, view)
        await _sleep_until(turn.move_at)

        def still_due() -> bool:
            return "turn" in self._due and self._due["turn"][0] == turn

        await _persist(lambda: table.move_for_bot(action, still_due))

    async def _call_time(self, at: float) -> None:
        await _sleep_until(at)
        table = self._table
        await _persist(
            lambda: table.change(lambda state: dealing.call_time(state) if state.lobby.ends_at == at else None)
        )


async def _sleep_until(moment: float) -> None:
    while (seconds := moment - time.time()) > 0:
        await asyncio.sleep(seconds)


async def _persist(write: Callable[[], Coroutine[None, None, object]]) -> None:
    """Writes as soon as the database lets it. A write under way is finished, even if the plan is dropped."""
    with suppress(Refusal):
        while True:
            try:
                await asyncio.shield(write())
                return
            except Unavailable:
                await asyncio.sleep(_RETRY_SECONDS)
