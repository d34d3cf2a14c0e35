"""A card table in this node's memory."""

import asyncio
import json
from collections.abc import Callable
from dataclasses import asdict, replace

from kartentisch.core.steps import Moved, Shuffled
from kartentisch.games import View
from kartentisch.match.position import Advance, Scored
from kartentisch.match.records import Record
from kartentisch.server import clock, metrics, tokens
from kartentisch.server.refusals import Refusal
from kartentisch.server.room import Draft, Room
from kartentisch.server.site import Site
from kartentisch.server.store import Row
from kartentisch.server.tables import corrections, dealing, history
from kartentisch.server.tables.autoplay import Autoplay
from kartentisch.server.tables.entries import Entry, Snapshot, State
from kartentisch.server.tables.lobby import Lobby
from kartentisch.server.tables.telling import Teller
from kartentisch.server.wire import Deals, Move

# Loading a table replays this many entries at most, on top of two deals, unless those are unusually long.
_CHECKPOINT_EVERY = 64


class Table(Room):
    kind = "table"
    state: State

    def __init__(self, site: Site, log: str) -> None:
        super().__init__(site, log)
        self.autoplay = Autoplay(self)
        self.teller = Teller(self)
        self._untold: Advance | None = None
        self._goes_on = False
        """Whether the untold entry is a move that leaves the same people in the same deal."""
        self._deals: Deals | None = None
        self._unreadable: Snapshot | None = None
        """What is stored, while today's rules cannot replay it."""

    def absorb(self, row: Row) -> None:
        entry = Entry.model_validate_json(row.data)
        has_state = self.seq >= 0 and not self._unreadable
        before = None if has_state else entry.base or self._unreadable
        try:
            if before:
                self.state = State.restored(before)
            self._apply(entry, row, None, own=False)
            self._unreadable = None
        except ValueError:
            self._unreadable = corrections.without_rules(before or self.state.snapshot, entry, row.at)
            self.state = State.restored(self._unreadable.but(recent=None))

    async def make_usable(self) -> None:
        def draft() -> Draft | None:
            return Draft(corrections.going_on(self._unreadable).dumps(), checkpoint=True) if self._unreadable else None

        if self._unreadable:
            await self.write(draft)

    def _apply(self, entry: Entry, row: Row, advance: Advance | None, *, own: bool) -> None:
        self.state, self._untold = self.state.after(entry, row.at, advance)
        # A clock that has been set back, or another node's, must not make anybody wait.
        if self.state.moved_at > (now := clock.now()):
            self.state = replace(self.state, moved_at=now)
        self.autoplay.wrote_last = own
        self._goes_on = bool(entry.steps and not entry.lobby and self._untold and _is_within_deal(self._untold))
        if entry.opening or entry.undo or self.state.play is None:
            self._deals = None
            self.autoplay.forget_bots()
        elif self._deals and self._untold:
            self._deals.results.extend(event.result for event in self._untold.events if isinstance(event, Scored))
        if entry.phrase:
            for client in self.clients:
                client.send(json.dumps(asdict(entry.phrase)))

    def tell(self) -> None:
        self.autoplay.review()
        super().tell()
        self._untold, self._goes_on = None, False

    def message(self, device: str | None, *, brief: bool = False) -> str:
        # A shared device is shown another seat's view after each move.
        has_one_view = len(self.state.lobby.devices.get(device, ())) <= 1
        return self.teller.message(device, self._untold, with_history=not (brief and self._goes_on and has_one_view))

    def knows(self, device: str | None) -> bool:
        return device in self.state.lobby.devices

    def loaded(self, stored_at: float) -> None:
        self.autoplay.start(stored_at)

    def leave_memory(self) -> None:
        self.autoplay.stop()

    def _draft(self, entry: Entry, advance: Advance | None = None) -> Draft:
        # A checkpoint repeats two deals, so long deals get fewer, and what is stored stays in proportion to the moves.
        every, repeated = _CHECKPOINT_EVERY, len(self.state.play.steps) if self.state.play else 0
        while repeated > 2 * every:
            every *= 2
        checkpoint = (self.seq + 1) % every == 0
        whole = entry.model_copy(update={"base": self.state.snapshot}) if checkpoint else entry
        return Draft(whole.dumps(), checkpoint, lambda row: self._apply(entry, row, advance, own=True))

    async def change(self, decide: Callable[[State], Entry | Lobby | None]) -> None:
        """Stores the entry, or the new lobby, that `decide` makes of the newest state."""

        def draft() -> Draft | None:
            decided = decide(self.state)
            if isinstance(decided, Lobby):
                decided = None if decided == self.state.lobby else Entry(lobby=decided)
            return self._draft(decided) if decided else None

        await self.write(draft)

    async def change_as(self, device: str | None, decide: Callable[[State], Entry | Lobby | None]) -> None:
        """The same, for a device that must have a seat."""

        def checked(state: State) -> Entry | Lobby | None:
            state.lobby.seats_of(device)
            return decide(state)

        self._throttle(device)
        await self.change(checked)

    async def move(self, device: str | None, move: Move) -> int:
        """Returns the step that the move led to."""

        def draft() -> Draft:
            seats = self.state.lobby.seats_of(device)
            if self.state.play and move.step != self.state.step:
                raise Refusal(409, "stale-step")
            if dealing.running(self.state).turn not in seats:
                raise Refusal(403, "not-your-turn")
            return self._draft(*dealing.move(self.state, move.action, by_owner=True))

        self._throttle(device)
        await self._store_move(draft, tokens.digest(f"{device} {move.id}"))
        return move.step + 1

    async def move_for_bot(self, action: str, still_due: Callable[[], bool]) -> None:
        await self._store_move(
            lambda: self._draft(*dealing.move(self.state, action, by_owner=False)) if still_due() else None
        )

    async def _store_move(self, draft: Callable[[], Draft | None], key: str | None = None) -> None:
        before = self.seq
        row = await self.write(draft, key=key)
        if row and row.seq > before:
            metrics.MOVES.inc()

    def _throttle(self, device: str | None) -> None:
        if device and self.knows(device):
            self.site.changes.spend(device)

    def view_of(self, device: str | None) -> View:
        """The view of this device's seat that is to move."""
        seats = self.state.lobby.seats_of(device)
        position = dealing.running(self.state)
        if position.turn not in seats:
            raise Refusal(403, "not-your-turn")
        return position.view(position.turn)

    async def _parts(self, first: int) -> list[history.Part]:
        last = self.seq
        rows = await self.site.store.rows(self.kind, self.id, first)
        if not rows:
            raise Refusal(404, "not-found")
        return await asyncio.to_thread(history.read_parts, [row for row in rows if row.seq <= last])

    async def deals(self) -> Deals:
        if self.state.play is None:
            return Deals(self.state.lobby.setup.standing().scores, [])
        if self._deals is not None:
            return self._deals
        seq = self.seq
        parts = await self._parts(self.state.lobby.began)
        results = await asyncio.to_thread(lambda: [each for part in parts for each in part.results])
        differing = tuple(deal for deal, result in results if result is None)
        deals = Deals(parts[0].standing.scores, [result for _, result in results if result], differing)
        if seq == self.seq:
            self._deals = deals
        return deals

    async def record(self, device: str | None, match: int | None = None, part: int | None = None) -> Record:
        """A finished match's record, for a player of this table."""
        lobby = self.state.lobby
        lobby.seats_of(device)
        latest = self.state.phase == "over" and match in (None, lobby.match)
        return history.finished_part(await self._parts(lobby.began if latest else 0), match, part).record

    async def undo(self, device: str | None, step: int) -> None:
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

        def decide(state: State) -> Entry:
            check(state)
            return entry

        seat = check(self.state)
        entry = await asyncio.to_thread(history.undo, (await self._parts(self.state.lobby.began))[-1], seat)
        await self.change_as(device, decide)


def _is_within_deal(advance: Advance) -> bool:
    return all(isinstance(step, Moved | Shuffled) for step in advance.steps)
