"""Splits a recorded match into deals, and each deal into the positions that a review steps through."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from kartentisch.core.actions import Action
from kartentisch.core.cards import Cards
from kartentisch.core.events import Event
from kartentisch.core.problems import Problem
from kartentisch.core.steps import Moved
from kartentisch.games import Result, View
from kartentisch.match.position import Advance, Position, Scored
from kartentisch.match.records import Record, RecordError
from kartentisch.match.replaying import replay
from kartentisch.text.narration import Narrator


class RecordedMove(NamedTuple):
    """`step` counts the match's moves from 0, and `recorded` the record's steps before this one."""

    step: int
    recorded: int
    before: Position
    action: Action
    after: Advance


@dataclass(frozen=True, slots=True)
class Moment:
    """The table after `events`, with every hand. `step` is the move that comes next, if the deal has one."""

    step: int | None
    view: View
    events: tuple[Event | Scored, ...]
    hands: tuple[Cards, ...]
    caption: str


class Timeline:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.moves: list[RecordedMove] = []
        advances = list(replay(record))
        recorded = len(advances[0].steps)
        for earlier, advance in pairwise(advances):
            if isinstance(moved := advance.steps[0], Moved):
                self.moves.append(
                    RecordedMove(len(self.moves), recorded, earlier.position, Action(moved.action), advance)
                )
            recorded += len(advance.steps)
        scored = (event.result for advance in advances for event in advance.events if isinstance(event, Scored))
        self.results: dict[int, Result] = {result.deal: result for result in scored}
        self.winners = advances[-1].position.standing.winners

    @property
    def deals(self) -> list[int]:
        """The deals in which somebody moved."""
        return sorted({move.before.standing.deal for move in self.moves})

    def check_seat(self, seat: int) -> None:
        if not 0 <= seat < self.record.header.seats:
            problem = Problem(
                "cli-record-no-seat",
                "the record has the seats 0 to {last}, and no seat {seat}",
                last=self.record.header.seats - 1,
                seat=seat,
            )
            raise RecordError(problem, "no-such-place")

    def moves_of(self, deal: int) -> list[RecordedMove]:
        if moves := [move for move in self.moves if move.before.standing.deal == deal]:
            return moves
        raise _lacks(f"no move in a deal {deal}")

    def up_to(self, step: int) -> Record:
        """The record just before this move."""
        if not 0 <= step < len(self.moves):
            raise _lacks(f"{len(self.moves)} moves, and no step {step}")
        return replace(self.record, steps=self.record.steps[: self.moves[step].recorded])

    def moments(self, narrator: Narrator, deal: int, seat: int) -> list[Moment]:
        self.check_seat(seat)
        moves = self.moves_of(deal)
        opening = " ".join(map(narrator.event, moves[0].before.view(seat).history))
        moments = [_moment(moves[0].step, moves[0].before, seat, (), opening)]
        for move in moves:
            events = move.after.events_for(seat)
            end = next((place + 1 for place, event in enumerate(events) if isinstance(event, Scored)), None)
            caption = " ".join(narrator.event(event) for event in events[:end] if isinstance(event, Event))
            position = move.after.position if end is None else _at_the_end(move, self.results[deal])
            moments.append(_moment(None if move is moves[-1] else move.step + 1, position, seat, events[:end], caption))
        return moments


def _lacks(what: str) -> RecordError:
    return RecordError(f"the record has {what}", "no-such-place")


def _at_the_end(move: RecordedMove, result: Result) -> Position:
    """The position after the deal's last move, which a `Match` skips by dealing again at once."""
    before = move.before
    deal = before.setup.rules.apply(before.deal, move.action)
    return Position(before.setup, replace(before.standing, scores=result.scores), deal, result)


def _moment(step: int | None, position: Position, seat: int, events: tuple[Event | Scored, ...], text: str) -> Moment:
    return Moment(step, replace(position.view(seat), legal=(), last_history=()), events, position.deal.hands, text)
