"""What a table does by itself: bots' moves, the turn clock and the agreed playing time.

What is due follows from the stored state, so any node that loads the table carries on.
"""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from kartentisch import bots
from kartentisch.server import clock
from kartentisch.server.refusals import Refusal
from kartentisch.server.store import Unavailable
from kartentisch.server.tables import clocks, dealing
from kartentisch.server.tables.entries import Entry, State

if TYPE_CHECKING:
    from kartentisch.server.tables.table import Table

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
        self._attended = False
        self._active = False
        self.wrote_last = False
        self.turn_clock = clocks.TurnClock()

    def start(self, stored_at: float) -> None:
        """For all that a node knows of a table that it has just loaded, nobody has been there since the last entry."""
        if not self._active:
            self._active = True
            self._pause(stored_at)
            self.review()

    def review(self) -> None:
        """Plans what is due in the table's present state, and drops what no longer is."""
        if not self._active:
            return
        table, state = self._table, self._table.state
        was_attended, self._attended = self._attended, any(state.lobby.devices.get(each) for each in table.present)
        if was_attended and not self._attended:
            self._pause(clock.now())
        elif self._attended and clocks.resumed(state, clock.now()):
            self._write(lambda: table.change(lambda now: clocks.resumed(now, clock.now()) if self._attended else None))
        turn = self._turn()
        self._plan("turn", turn, turn and (lambda: self._take_turn(turn)))
        ends_at = clocks.due_at(state)
        self._plan("time", ends_at, (lambda: self._call_time(ends_at)) if ends_at else None)

    def is_due(self, turn: Turn) -> bool:
        return "turn" in self._due and self._due["turn"][0] == turn

    def forget_bots(self) -> None:
        self._bots = {}

    def stop(self) -> None:
        self._active = False
        for name in list(self._due):
            self._plan(name, None, None)

    def _plan(self, name: str, what: object, work: Callable[[], Coroutine[None, None, None]] | None) -> None:
        if name in self._due:
            if self._due[name][0] == what:
                return
            self._due.pop(name)[1].cancel()
        if work:
            self._due[name] = (what, self._table.site.spawn(work()))

    def _pause(self, at: float) -> None:
        if clocks.is_timed(self._table.state):
            self._write(lambda: self._table.change(lambda state: clocks.paused(state, at)))

    def _turn(self) -> Turn | None:
        table, state = self._table, self._table.state
        lobby = state.lobby
        seat = None if state.turn is None else lobby.seats[state.turn]
        person = seat.person if seat and not seat.stand_in else None
        seconds = lobby.turn_seconds if person and self._attended else None
        self.turn_clock.set(state.step, seconds, running=not (person and person.device in table.reading))
        if state.turn is None or seat is None:
            return None
        if level := seat.bot or seat.stand_in:
            move_at = state.moved_at + lobby.pace
            first = self.wrote_last or table.site.store.bell is None
            return Turn(state.step, state.turn, level, 0 if first else move_at + _HEAD_START_SECONDS, move_at)
        ends_at = self.turn_clock.ends_at
        return None if ends_at is None else Turn(state.step, state.turn, _CLOCK_LEVEL, ends_at, ends_at)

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
        self._write(lambda: table.move_for_bot(action, lambda: self.is_due(turn)))

    async def _call_time(self, at: float) -> None:
        await _sleep_until(at)

        def decide(state: State) -> Entry | None:
            return dealing.call_time(state) if clocks.due_at(state) == at else None

        self._write(lambda: self._table.change(decide))

    def _write(self, write: Callable[[], Awaitable[None]]) -> None:
        """Writes as soon as the database lets it, in a task that a dropped plan does not cut off halfway."""

        async def persist() -> None:
            while self._active:
                try:
                    with suppress(Refusal):
                        await write()
                    return
                except Unavailable:
                    await asyncio.sleep(_RETRY_SECONDS)

        self._table.site.spawn(persist())


async def _sleep_until(moment: float) -> None:
    while (seconds := moment - clock.now()) > 0:
        await asyncio.sleep(seconds)
