"""What a table stores, and how each entry leads from one state to the next."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

from kartentisch.core.standing import Standing
from kartentisch.core.steps import Moved, Shuffled, Step, TimeCalled, Written
from kartentisch.games import Setup, View
from kartentisch.match.position import Advance, Position
from kartentisch.match.records import RecordError, step_from_json, step_to_json
from kartentisch.match.replaying import replay_steps
from kartentisch.rooms.tables.lobby import Lobby, Value
from kartentisch.rooms.tables.wire import Phase, PhraseMessage

StoredSteps = tuple[dict[str, Any], ...]


def stored(steps: Iterable[Step]) -> StoredSteps:
    return tuple(map(step_to_json, steps))


def loaded(steps: StoredSteps, seats: int) -> tuple[Step, ...]:
    return tuple(step_from_json(step, seats) for step in steps)


def without_call_of_time(steps: Iterable[Step]) -> list[Step]:
    return [step for step in steps if not isinstance(step, TimeCalled)]


class Stretch(Value):
    """Steps as a record has them, and the standing that they start from."""

    standing: Standing
    steps: StoredSteps


class Snapshot(Value):
    lobby: Lobby
    step: int = 0
    chosen_step: int = 0
    moved_at: float = 0
    recent: Stretch | None = None
    earlier: Stretch | None = None


class TableEntry(Value):
    """One change. Its parts take effect in this order."""

    base: Snapshot | None = None
    """The state before this entry, in a checkpoint."""
    steps: StoredSteps = ()
    """A move or a call of time, with the shuffles and scores that followed."""
    lobby: Lobby | None = None
    opening: Stretch | None = None
    """A match begins, or goes on with more seats or after a deal was thrown in."""
    undo: tuple[int, Stretch] | None = None
    """How many of the match's steps are kept, and the last of them."""
    more_time: bool = False
    """The call of time is taken back."""
    phrase: PhraseMessage | None = None

    def dumps(self) -> str:
        return self.model_dump_json(include=self.model_fields_set)


@dataclass(frozen=True, slots=True)
class Play:
    """A position, and the steps to replay it from: those of this deal and the last, however long the match."""

    position: Position
    origin: Standing
    steps: tuple[Step, ...]
    deal_origin: Standing
    deal_begins: int

    @classmethod
    def replayed(cls, setup: Setup, standing: Standing, steps: Sequence[Step]) -> tuple[Self, Advance]:
        advances = replay_steps(setup, standing, steps)
        first = next(advances)
        play, events = cls(first.position, standing, (), standing, 0).after(first), list(first.events)
        for advance in advances:
            play = play.after(advance)
            events += advance.events
        return play, Advance(play.position, (), tuple(events))

    def after(self, advance: Advance) -> Self:
        position = advance.position
        if not any(isinstance(step, Written) for step in advance.steps):
            return type(self)(position, self.origin, self.steps + advance.steps, self.deal_origin, self.deal_begins)
        steps = self.steps[self.deal_begins :] + advance.steps
        begins = 1 + max(place for place, step in enumerate(steps) if isinstance(step, Written))
        return type(self)(position, self.deal_origin, steps, position.standing, begins)

    def follow(self, steps: Sequence[Step]) -> Advance:
        if not isinstance(steps[0], Moved):
            return self.position.call_time()
        orders = (step.order for step in steps if isinstance(step, Shuffled))
        advance = self.position.play(steps[0].action, lambda _: next(orders, ()))
        if advance.steps != tuple(steps):
            raise RecordError("today's rules lead to other steps than those stored")
        return advance

    @property
    def recent(self) -> Stretch:
        return Stretch(standing=self.origin, steps=stored(self.steps))


@dataclass(frozen=True, slots=True)
class State:
    """`chosen_step` is the step that the last human move, undo or start led to."""

    lobby: Lobby
    step: int
    chosen_step: int
    moved_at: float
    play: Play | None
    earlier: Play | None
    """The play before the last opening of this match, while its last result is still the last."""

    @classmethod
    def restored(cls, snapshot: Snapshot) -> Self:
        play, earlier = (
            _replayed(snapshot.lobby, stretch)[0] if stretch else None
            for stretch in (snapshot.recent, snapshot.earlier)
        )
        return cls(snapshot.lobby, snapshot.step, snapshot.chosen_step, snapshot.moved_at, play, earlier)

    @property
    def snapshot(self) -> Snapshot:
        return Snapshot(
            lobby=self.lobby,
            step=self.step,
            chosen_step=self.chosen_step,
            moved_at=self.moved_at,
            recent=self.play.recent if self.play else None,
            earlier=self.earlier.recent if self.earlier else None,
        )

    def view(self, seat: int | None) -> View | None:
        if self.play is None:
            return None
        view = self.play.position.view(seat)
        result = self.earlier.position.last_result if self.earlier else None
        if result is None:
            return view
        shown: Any = result.with_latecomers(view.scores)  # Its family is the view's, which the types cannot tell.
        return replace(view, last_result=shown)

    @property
    def turn(self) -> int | None:
        return self.play.position.turn if self.play else None

    @property
    def phase(self) -> Phase:
        return "lobby" if self.play is None else "over" if self.turn is None else "playing"

    @property
    def only_bots_left(self) -> bool:
        if self.play is None or self.turn is None or self.lobby.latecomers:
            return False
        scores, is_out = self.play.position.standing.scores, self.lobby.setup.rules.is_out
        return all(seat.bot or is_out(score) for seat, score in zip(self.lobby.seats, scores, strict=True))

    @property
    def is_skipping(self) -> bool:
        """An undo, a latecomer or a new match ends it."""
        return self.lobby.skipped_at is not None and self.lobby.skipped_at >= self.chosen_step and self.only_bots_left

    def after(self, entry: TableEntry, at: float) -> tuple["State", Advance | None]:
        """The next state, and what there is to tell."""
        advance = None
        play, earlier, step, moved_at = self.play, self.earlier, self.step, self.moved_at
        chosen = bool(entry.opening or entry.undo)
        if entry.steps:
            assert play is not None
            advance = play.follow(loaded(entry.steps, len(self.lobby.seats)))
            play = play.after(advance)
            if isinstance(advance.steps[0], Moved):
                step, moved_at = step + 1, at
                chosen |= self.lobby.seats[advance.steps[0].seat].bot is None
        lobby = entry.lobby or self.lobby
        if entry.opening:
            earlier = (play if play and play.position.last_result else earlier) if advance else None
            play, opening = _replayed(lobby, entry.opening)
            if advance:
                advance = _joined(advance, opening)
            else:
                # A move meant for the last match must not land in this one.
                step, moved_at, advance = step + (lobby.match > 1), at, opening
        if entry.undo:
            play, step, moved_at = _replayed(lobby, entry.undo[1])[0], step + 1, at
        if entry.more_time and play:
            play = Play.replayed(lobby.setup, play.origin, without_call_of_time(play.steps))[0]
        if play and play.position.last_result:
            earlier = None
        chosen_step = step if chosen else self.chosen_step
        return State(lobby, step, chosen_step, moved_at, None if lobby.started_at is None else play, earlier), advance


Decision = Callable[[State], TableEntry | Lobby | None]
"""What is to be stored, given the newest state: an entry, just a new lobby, or nothing. It may raise a `Refusal`."""


def _replayed(lobby: Lobby, stretch: Stretch) -> tuple[Play, Advance]:
    seats = stretch.standing.seats
    return Play.replayed(replace(lobby.setup, seats=seats), stretch.standing, loaded(stretch.steps, seats))


def _joined(ended: Advance, opening: Advance) -> Advance:
    """The deal that the old seats were dealt is never played, so nobody hears of it."""
    ends = [place + 1 for place, event in enumerate(ended.events) if event.kind == "scored"]
    return opening._replace(events=ended.events[: max(ends, default=None)] + opening.events)
