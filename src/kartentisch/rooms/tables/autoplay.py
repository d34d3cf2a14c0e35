"""What a table does by itself: bots' moves, the turn clock and the agreed playing time.

What is due follows from the stored state, so any node that loads the table carries on.
"""

import asyncio
import random
from collections.abc import Awaitable, Callable, Coroutine
from typing import NamedTuple

from kartentisch import bots
from kartentisch.games import View
from kartentisch.rooms.errors import Refusal, Unavailable
from kartentisch.rooms.presence import Presence
from kartentisch.rooms.services import Services
from kartentisch.rooms.tables import clocks, dealing
from kartentisch.rooms.tables.entries import Decision, State, TableEntry

_FALLBACK_LEVEL = "club"
_RETRY_SECONDS = 1
# The node that stored the last move gets this long to make the next, so that two seldom think about the same one.
_HEAD_START_SECONDS = 2


class DueMove(NamedTuple):
    """A move for a bot to make: it starts thinking at `think_at`, and moves no sooner than `move_at`."""

    step: int
    seat: int
    level: str
    think_at: float
    move_at: float


class Autoplay:
    """`change` stores a decision at the table, and says whether there was anything to store."""

    def __init__(self, services: Services, change: Callable[[Decision], Awaitable[bool]]) -> None:
        self._services, self._clock, self._change = services, services.clock, change
        self._bots: dict[tuple[int, str], bots.Bot] = {}
        self._plans: dict[str, tuple[object, asyncio.Task[None]]] = {}
        self._attended = False
        self._active = False
        self.turn_clock = clocks.TurnClock()

    def start(self, state: State, last_played_at: float) -> None:
        """For all that a node knows of a table that it has just loaded, nobody has been there since the last entry."""
        if not self._active:
            self._active = True
            self._pause(state, last_played_at)

    def stop(self) -> None:
        self._active = False
        for name in list(self._plans):
            self._plan(name, None, None)

    def review(self, state: State, presence: Presence, *, wrote_last: bool) -> None:
        """Plans what is due in this state, and drops what no longer is."""
        if not self._active:
            return
        now = self._clock.now()
        was_attended, self._attended = self._attended, any(state.lobby.devices.get(each) for each in presence.present)
        if was_attended and not self._attended:
            self._pause(state, now)
        elif self._attended and clocks.resumed(state, now):
            self._store(lambda newest: clocks.resumed(newest, self._clock.now()) if self._attended else None)
        due = self._due_move(state, presence, wrote_last)
        self._plan("move", due, due and (lambda: self._move(state, due)))
        ends_at = clocks.due_at(state)
        self._plan("time", ends_at, (lambda: self._call_time(ends_at)) if ends_at else None)

    def forget_bots(self) -> None:
        self._bots = {}

    def _plan(self, name: str, what: object, work: Callable[[], Coroutine[None, None, None]] | None) -> None:
        if name in self._plans:
            if self._plans[name][0] == what:
                return
            self._plans.pop(name)[1].cancel()
        if work:
            self._plans[name] = (what, self._services.tasks.spawn(work()))

    def _pause(self, state: State, at: float) -> None:
        if clocks.is_timed(state):
            self._store(lambda newest: clocks.paused(newest, at))

    def _due_move(self, state: State, presence: Presence, wrote_last: bool) -> DueMove | None:
        lobby = state.lobby
        seat = None if state.turn is None else lobby.seats[state.turn]
        person = seat.person if seat and not seat.stand_in else None
        seconds = lobby.turn_seconds if person and self._attended else None
        is_reading = person is not None and person.device in presence.reading
        self.turn_clock.set(state.step, seconds, self._clock.now(), running=not is_reading)
        if state.turn is None or seat is None:
            return None
        if level := seat.bot or seat.stand_in:
            move_at = state.moved_at + (0 if state.is_skipping else lobby.pace)
            goes_first = wrote_last or self._services.announce is None
            return DueMove(state.step, state.turn, level, 0 if goes_first else move_at + _HEAD_START_SECONDS, move_at)
        ends_at = self.turn_clock.ends_at
        return None if ends_at is None else DueMove(state.step, state.turn, _FALLBACK_LEVEL, ends_at, ends_at)

    async def _move(self, state: State, due: DueMove) -> None:
        await self._clock.sleep_until(due.think_at)
        action = await self._choose(due, dealing.running(state).view(due.seat))
        await self._clock.sleep_until(due.move_at)

        def decide(newest: State) -> TableEntry | None:
            is_still_due = "move" in self._plans and self._plans["move"][0] == due
            return dealing.move(newest, action, by_owner=False) if is_still_due else None

        self._store(decide, then=self._services.count_move)

    async def _choose(self, due: DueMove, view: View) -> str:
        """The bot's move. If it fails, `club`'s, or else any that brings the deal nearer its end."""
        runner, remembered = self._services.bots, self._bots
        level = runner.ready_level(due.level)
        # A bot that is interrupted may go on thinking, so only one that has answered is kept.
        bot = remembered.pop((due.seat, level), None) or bots.bot(level)
        if action := await runner.choose(bot, level, view):
            remembered[due.seat, level] = bot
        elif level != _FALLBACK_LEVEL:
            action = await runner.choose(bots.bot(_FALLBACK_LEVEL), _FALLBACK_LEVEL, view)
        if action:
            return action
        knocks = [legal for legal in view.legal if legal == "knock"]
        return random.choice(knocks or [legal for legal in view.legal if legal.verb not in ("offer", "accept")])

    async def _call_time(self, at: float) -> None:
        await self._clock.sleep_until(at)
        self._store(lambda state: dealing.call_time(state) if clocks.due_at(state) == at else None)

    def _store(self, decide: Decision, then: Callable[[], None] = lambda: None) -> None:
        """Writes as soon as the store lets it, in a task that a dropped plan does not cut off halfway."""

        async def persist() -> None:
            while self._active:
                try:
                    if await self._change(decide):
                        then()
                    return
                except Refusal:
                    return
                except Unavailable:
                    await self._clock.sleep_until(self._clock.now() + _RETRY_SECONDS)

        self._services.tasks.spawn(persist())
