"""A match at one moment, as an immutable value: it strings a game's deals together."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from kartentisch.core.actions import Action
from kartentisch.core.cards import Card
from kartentisch.core.errors import IllegalAction, Reason
from kartentisch.core.events import Event, Events, redact, seen_by
from kartentisch.core.options import is_whole
from kartentisch.core.rules import Deal, Fields
from kartentisch.core.shuffles import Shuffle, take_order
from kartentisch.core.standing import Standing
from kartentisch.core.steps import Moved, Shuffled, Step, TimeCalled, Written
from kartentisch.games import Result, Setup, View


@dataclass(frozen=True, slots=True)
class Scored:
    """The event that ends a deal. A result is open to all.

    `view` is the table as the last move left it, as an onlooker sees it and without the history.
    """

    result: Result
    view: View
    kind: Literal["scored"] = "scored"


class Advance(NamedTuple):
    """What a move led to: `steps` are for the record, `events` for the players, through `events_for`."""

    position: "Position"
    steps: tuple[Step, ...]
    events: tuple[Event | Scored, ...]

    def events_for(self, seat: int | None) -> tuple[Event | Scored, ...]:
        return tuple(event if isinstance(event, Scored) else redact(event, seat) for event in self.events)


@dataclass(frozen=True)
class Position:
    """Always waits for a move, or is over. `standing` is the one that the current deal began from.

    `last_result` and `last_log` are those of the deal before.
    """

    setup: Setup
    standing: Standing
    deal: Deal
    last_result: Result | None = None
    last_log: Events = ()

    @classmethod
    def start(cls, setup: Setup, standing: Standing, shuffle: Shuffle) -> Advance:
        standing = setup.within_limit(standing)
        deal = setup.rules.begin(setup.options, standing)
        return cls(setup, standing, deal)._run_on(deal, [], shuffle)

    @property
    def turn(self) -> int | None:
        return self.deal.turn

    @cached_property
    def legal(self) -> tuple[Action, ...]:
        return () if self.turn is None else self.setup.rules.legal(self.deal)

    def check(self, text: object) -> Action:
        """The legal action with this text, or `IllegalAction`."""
        if isinstance(text, str):
            text = " ".join(text.split())
        for action in self.legal:
            if action == text:
                return action
        if self.turn is None:
            raise IllegalAction(str(text), Reason.MATCH_OVER)
        action = Action(text)
        well_formed = action.verb == "offer" or all(word in Card.__members__ for word in action.split()[1:])
        reason = self.setup.rules.refusal(self.deal, action) if well_formed else None
        raise IllegalAction(action, reason or Reason.NOT_NOW, self.legal)

    def play(self, text: str, shuffle: Shuffle) -> Advance:
        action = self.check(text)
        assert self.turn is not None
        return self._run_on(self.setup.rules.apply(self.deal, action), [Moved(self.turn, action)], shuffle)

    def call_time(self) -> Advance:
        if self.standing.over or self.standing.time_up:
            return Advance(self, (), ())
        position = replace(self, standing=replace(self.standing, time_up=True))
        return Advance(position, (TimeCalled(),), (Event("time-up"),))

    def view(self, seat: int | None) -> View:
        if seat is not None and not (is_whole(seat) and 0 <= seat < self.setup.seats):
            raise ValueError(f"seat must be from 0 to {self.setup.seats - 1}, or None for an onlooker, not {seat!r}")
        base = Fields(
            game=self.setup.game,
            seat=seat,
            turn=self.turn,
            legal=self.legal if seat == self.turn else (),
            scores=self.standing.scores,
            winners=self.standing.winners,
            dealer=self.standing.dealer,
            deal=self.standing.deal,
            time_up=self.standing.time_up,
            history=seen_by(self.deal.log, seat),
            last_history=seen_by(self.last_log, seat),
        )
        view: View = self.setup.rules.view(self.deal, base, self.last_result)
        return view

    def _run_on(self, deal: Deal, steps: list[Step], shuffle: Shuffle) -> Advance:
        """Shuffles, writes and deals again until somebody is to move or the match is over."""
        setup, standing, result, last_log = self.setup, self.standing, self.last_result, self.last_log
        events: list[Event | Scored] = []
        told = len(self.deal.log)  # how many of the deal's events are not news
        while deal.turn is None and not standing.over:
            if deal.to_shuffle:
                order = take_order(shuffle, deal.to_shuffle)
                steps.append(Shuffled(order))
                deal = setup.rules.shuffled(deal, order)
                continue
            result, last_log = deal.result, deal.log
            final_view = replace(Position(setup, standing, deal).view(None), history=())
            standing = setup.within_limit(setup.rules.advance(setup.options, standing, deal.result.scores))
            steps.append(Written(standing.scores, standing.winners))
            events += [*deal.log[told:], Scored(deal.result, final_view)]
            if not standing.over:
                deal = setup.rules.begin(setup.options, standing)
            told = len(deal.log)
        return Advance(Position(setup, standing, deal, result, last_log), tuple(steps), (*events, *deal.log[told:]))
