"""A match at one moment, as an immutable value: it strings a game's deals together."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Literal, NamedTuple

from kartentisch.core.actions import Action
from kartentisch.core.cards import Card
from kartentisch.core.errors import IllegalAction, Refusal
from kartentisch.core.events import Event, Events, redact, seen_by
from kartentisch.core.options import is_whole
from kartentisch.core.rules import Deal, Fields
from kartentisch.core.shuffles import Shuffle, take_order
from kartentisch.core.standing import Standing
from kartentisch.core.steps import Moved, Shuffled, Step, TimeCalled, Written
from kartentisch.games import RULES_OF_GAME, Result, Setup, View


@dataclass(frozen=True, slots=True)
class Scored:
    """The event that ends a deal. A result is open to all."""

    result: Result
    kind: Literal["scored"] = "scored"


class Advance(NamedTuple):
    """What a move led to: `steps` are for the record, `events` for the players, through `events_for`."""

    position: "Position"
    steps: tuple[Step, ...]
    events: tuple[Event | Scored, ...]

    def events_for(self, seat: int | None) -> tuple[Event | Scored, ...]:
        return tuple(event if isinstance(event, Scored) else redact(event, seat) for event in self.events)


@cache
def _moved(seat: int, action: Action) -> Moved:
    return Moved(seat, action)


class Position:
    """Always waits for a move, or is over. `standing` is the one that the current deal began from."""

    __slots__ = ("deal", "last_log", "last_result", "legal", "setup", "standing")

    def __init__(
        self, setup: Setup, standing: Standing, deal: Deal, last_result: Result | None = None, last_log: Events = ()
    ) -> None:
        self.setup = setup
        self.standing = standing
        self.deal = deal
        self.last_result = last_result
        self.last_log = last_log
        self.legal = () if deal.turn is None else RULES_OF_GAME[setup.game].legal(deal)

    @classmethod
    def start(cls, setup: Setup, standing: Standing, shuffle: Shuffle) -> Advance:
        deal = setup.rules.begin(setup.options, standing)
        return cls(setup, standing, deal)._run_on(deal, [], shuffle)

    @property
    def turn(self) -> int | None:
        return self.deal.turn

    def check(self, text: object) -> Action:
        """The legal action with this text, or `IllegalAction`."""
        legal: tuple[Any, ...] = self.legal
        if text not in legal and isinstance(text, str):
            text = " ".join(text.split())
        if text in legal:
            action: Action = legal[legal.index(text)]
            return action
        if self.turn is None:
            raise IllegalAction(str(text), Refusal.MATCH_OVER)
        action = Action(text)
        well_formed = action.verb == "offer" or all(word in Card.__members__ for word in action.split()[1:])
        refusal = self.setup.rules.refusal(self.deal, action) if well_formed else None
        raise IllegalAction(action, refusal or Refusal.NOT_NOW, legal)

    def play(self, text: str, shuffle: Shuffle) -> Advance:
        steps: list[Step] = []
        events: list[Event | Scored] = []
        return Advance(self.after(text, shuffle, steps, events), tuple(steps), tuple(events))

    def after(
        self, text: str, shuffle: Shuffle, steps: list[Step], events: list[Event | Scored] | None = None
    ) -> "Position":
        """As `play`, for those who keep their own lists: it adds to them, unless it fails."""
        before = self.deal
        action = text if type(text) is Action and text in self.legal else self.check(text)
        deal = RULES_OF_GAME[self.setup.game].apply(before, action)
        if deal.turn is None:
            position, new_steps, new_events = self._run_on(deal, [_moved(before.turn, action)], shuffle)
            steps += new_steps
            if events is not None:
                events += new_events
            return position
        steps.append(_moved(before.turn, action))
        if events is not None:
            events += deal.log[len(before.log) :]
        return Position(self.setup, self.standing, deal, self.last_result, self.last_log)

    def call_time(self) -> Advance:
        if self.standing.over or self.standing.time_up:
            return Advance(self, (), ())
        standing = replace(self.standing, time_up=True)
        position = Position(self.setup, standing, self.deal, self.last_result, self.last_log)
        return Advance(position, (TimeCalled(),), (Event("time-up"),))

    def view(self, seat: int | None) -> View:
        if seat is not None and not (is_whole(seat) and 0 <= seat < self.setup.seats):
            raise ValueError(f"seat must be from 0 to {self.setup.seats - 1}, or None for an onlooker, not {seat!r}")
        standing = self.standing
        base = Fields(
            self.own_fields(seat),
            game=self.setup.game,
            turn=self.turn,
            scores=standing.scores,
            winners=standing.winners,
            dealer=standing.dealer,
            deal=standing.deal,
            time_up=standing.time_up,
            last_history=seen_by(self.last_log, seat),
        )
        view: View = self.setup.rules.view(self.deal, base, self.last_result)
        return view

    def own_fields(self, seat: int | None) -> Fields:
        """The fields of this deal in which a seat's view can differ from an onlooker's."""
        deal = self.deal
        history, legal = seen_by(deal.log, seat), self.legal if seat == deal.turn else ()
        return {"seat": seat, "legal": legal, "history": history, **self.setup.rules.own_fields(deal, seat, history)}

    def _run_on(self, deal: Deal, steps: list[Step], shuffle: Shuffle) -> Advance:
        """Shuffles, writes and deals again until somebody is to move or the match is over."""
        setup, standing, result, last_log = self.setup, self.standing, self.last_result, self.last_log
        rules, told = setup.rules, len(self.deal.log)
        events: tuple[Event | Scored, ...] = ()
        while deal.turn is None and not standing.over:
            if deal.to_shuffle:
                order = take_order(shuffle, deal.to_shuffle)
                steps.append(Shuffled(order))
                deal = rules.shuffled(deal, order)
                continue
            result, last_log = deal.result, deal.log
            standing = rules.advance(setup.options, standing, deal.result.scores)
            steps.append(Written(standing.scores, standing.winners))
            events += (*deal.log[told:], Scored(deal.result))
            if not standing.over:
                deal = rules.begin(setup.options, standing)
            told = len(deal.log)
        return Advance(Position(setup, standing, deal, result, last_log), tuple(steps), events + deal.log[told:])
