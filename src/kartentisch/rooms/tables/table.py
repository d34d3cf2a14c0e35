"""A card table in this node's memory."""

from collections.abc import Callable
from dataclasses import replace

from pydantic_core import to_json

from kartentisch.core.steps import Moved, Shuffled
from kartentisch.match.position import Advance, Scored
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.room import Draft, Room
from kartentisch.rooms.services import Row, Services
from kartentisch.rooms.tables import corrections, history, messages
from kartentisch.rooms.tables.autoplay import Autoplay
from kartentisch.rooms.tables.entries import Decision, Snapshot, State, TableEntry
from kartentisch.rooms.tables.lobby import Lobby
from kartentisch.rooms.tables.wire import Deals

# Loading a table replays this many entries at most, on top of two deals, unless those are unusually long.
_CHECKPOINT_EVERY = 64


class Table(Room):
    kind = "table"
    state: State

    def __init__(self, services: Services, log: str, on_gone: Callable[[Room], None]) -> None:
        super().__init__(services, log, on_gone)
        self.autoplay = Autoplay(services, self.change)
        self._unpushed: Advance | None = None
        self._pushed_facts: messages.Facts | None = None
        self._is_same_deal = False
        """Whether the unpushed entry is a move that leaves the same people in the same deal."""
        self._deals: Deals | None = None
        self._unreadable: Snapshot | None = None
        """What is stored, while today's rules cannot replay it."""

    def absorb(self, row: Row) -> None:
        entry = TableEntry.model_validate_json(row.data)
        has_state = self.seq >= 0 and not self._unreadable
        before = None if has_state else entry.base or self._unreadable
        try:
            if before:
                self.state = State.restored(before)
            self._apply(entry, row.at)
            self._unreadable = None
        except ValueError:
            self._unreadable = corrections.without_rules(before or self.state.snapshot, entry, row.at)
            self.state = State.restored(self._unreadable.but(recent=None))

    def _apply(self, entry: TableEntry, at: float) -> None:
        self.state, advance = self.state.after(entry, at)
        # A clock that has been set back, or another node's, must not make anybody wait.
        if self.state.moved_at > (now := self.services.clock.now()):
            self.state = replace(self.state, moved_at=now)
        steps = advance.steps if advance and not entry.lobby else ()
        self._unpushed = advance
        self._is_same_deal = bool(steps) and all(isinstance(step, Moved | Shuffled) for step in steps)
        if entry.opening or entry.undo or self.state.play is None:
            self._deals = None
            self.autoplay.forget_bots()
        elif self._deals and advance:
            self._deals.results.extend(event.result for event in advance.events if isinstance(event, Scored))
        if entry.phrase:
            for client in self.clients:
                client.send(to_json(entry.phrase).decode())

    async def open(self, *, fresh: bool) -> None:
        def mended() -> Draft | None:
            return Draft(corrections.going_on(self._unreadable).dumps(), checkpoint=True) if self._unreadable else None

        is_new = self.seq < 0
        await super().open(fresh=fresh)
        last_played_at = self.stored_at
        if self._unreadable:
            await self.write(mended)
        if is_new:
            self.autoplay.start(self.state, last_played_at)
            self.autoplay.review(self.state, self.presence, wrote_last=self.wrote_last)

    def close(self) -> None:
        self.autoplay.stop()

    def push(self) -> None:
        self.autoplay.review(self.state, self.presence, wrote_last=self.wrote_last)
        self._pushed_facts = self._facts()
        super().push()
        self._unpushed, self._is_same_deal, self._pushed_facts = None, False, None

    def knows(self, device: str | None) -> bool:
        return device in self.state.lobby.devices

    def state_json(self, device: str | None, seat: int | None = None) -> bytes:
        return messages.as_json(messages.table_state(self._facts(), device, seat))

    def message(self, device: str | None, *, brief: bool = False) -> str:
        facts = self._pushed_facts or self._facts()
        message = messages.state_message(facts, device, self._unpushed, self.services.clock.now())
        # A shared device is shown another seat's view after each move.
        can_continue = self._is_same_deal and len(message.you.seats) <= 1
        return messages.as_json(message, with_history=not (brief and can_continue)).decode()

    def _facts(self) -> messages.Facts:
        turn_ends_at = self.autoplay.turn_clock.ends_at
        return messages.Facts(self.id, self.seq, self.state, self.presence.present, turn_ends_at, self.kept_until)

    async def change(self, decide: Decision, key: str | None = None) -> bool:
        """Stores the entry, or the new lobby, that `decide` makes of the newest state, and says whether it did."""

        def draft() -> Draft | None:
            entry = decide(self.state)
            if isinstance(entry, Lobby):
                entry = None if entry == self.state.lobby else TableEntry(lobby=entry)
            if entry and self._is_checkpoint_due():
                return Draft(entry.model_copy(update={"base": self.state.snapshot}).dumps(), checkpoint=True)
            return Draft(entry.dumps()) if entry else None

        before = self.seq
        row = await self.write(draft, key=key)
        return row is not None and row.seq > before

    async def change_as(self, device: str | None, decide: Decision) -> None:
        """As `change`, for a device that must have a seat."""

        def checked(state: State) -> TableEntry | Lobby | None:
            state.lobby.seats_of(device)
            return decide(state)

        await self.change(checked)

    def _is_checkpoint_due(self) -> bool:
        # A checkpoint repeats two deals, so long deals get fewer, and what is stored stays in proportion to the moves.
        every, repeated = _CHECKPOINT_EVERY, len(self.state.play.steps) if self.state.play else 0
        while repeated > 2 * every:
            every *= 2
        return (self.seq + 1) % every == 0

    async def parts(self, first: int) -> list[history.Part]:
        """The matches from this entry on."""
        last = self.seq
        rows = await self.services.store.rows(self.kind, self.id, first)
        if not rows:
            raise Refusal(404, "not-found")
        return await self.services.offload(lambda: history.read_parts(row for row in rows if row.seq <= last))

    async def deals(self) -> Deals:
        if self.state.play is None:
            return Deals(self.state.lobby.setup.standing().scores, [])
        if self._deals is not None:
            return self._deals
        seq = self.seq
        parts = await self.parts(self.state.lobby.began)
        deals = await self.services.offload(lambda: history.deals_of(parts))
        if seq == self.seq:
            self._deals = deals
        return deals
