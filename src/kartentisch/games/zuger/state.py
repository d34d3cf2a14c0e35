"""One deal of Zuger, and how it ended."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from kartentisch.core.actions import Action
from kartentisch.core.cards import Card, Cards, Suit, in_order
from kartentisch.core.events import Event, Events
from kartentisch.core.findings import Finding, Findings
from kartentisch.core.seats import with_seat
from kartentisch.core.standing import Standing
from kartentisch.games.zuger.ending import left_to_make, totals, write
from kartentisch.games.zuger.offers import Holdings
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.scoring import Entry
from kartentisch.games.zuger.weis import Weis
from kartentisch.games.zuger.working import Working, working_of

Phase = Literal["obligatorisch", "dealing", "bessere", "declaring", "announcing", "tricks", "bargaining", "scored"]
Declaration = Literal["come", "home", "maybe"]
Outcome = Literal["played", "split", "alone", "all-home"]


@dataclass(frozen=True, slots=True)
class Trick:
    """`seats` played `cards`, the leader first. `points` includes `bonus`, the last trick's 5."""

    seats: tuple[int, ...]
    cards: Cards
    winner: int
    points: int
    bonus: int = 0


@dataclass(frozen=True, slots=True)
class OpenOffer:
    seat: int
    action: Action
    accepted: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True, kw_only=True)
class ZugerResult:
    """`verdict` and `reasons` tell it in sentences, and `workings` tell each of the `entries`."""

    family: Literal["zuger"] = "zuger"
    deal: int
    dealer: int
    outcome: Outcome
    trump: Suit
    factor: int
    offer: Action | None
    last_trick: Trick | None
    entries: tuple[Entry, ...]
    changes: tuple[int, ...]
    scores: tuple[int, ...]
    left_to_make: int
    verdict: Findings
    reasons: Findings
    workings: tuple[Working, ...]

    @property
    def ending(self) -> Outcome:
        """How the deal ended, under the name that a `Showdown` has for it."""
        return self.outcome

    def with_latecomers(self, scores: tuple[int, ...]) -> "ZugerResult":
        """Nobody joins a running match."""
        return self


class Deal(NamedTuple):
    options: ZugerOptions
    standing: Standing
    order: tuple[int, ...]  # the seats dealt in, from Vorhand
    phase: Phase
    hands: tuple[Cards, ...]
    bessere: tuple[Cards, ...]  # by seat, until taken up
    discards: tuple[Cards, ...]
    declarations: tuple[Declaration | None, ...]
    announced: tuple[int | None, ...]  # the best Weis's points; 0 for none
    turn: int | None = None
    to_shuffle: Cards = ()
    compelled: bool = False
    trump: Suit = "C"  # means nothing until there is a trump card
    trump_card: Card | None = None  # the one shown; with two seats, the one that lies open now
    stock: Cards = ()
    playing: tuple[int, ...] = ()  # in order
    valid_weis: tuple[Weis, ...] = ()
    holdings: Holdings = Holdings()
    trick_seats: tuple[int, ...] = ()  # the playing seats, from the leader
    trick: Cards = ()
    tricks: tuple[Trick, ...] = ()
    offer: OpenOffer | None = None
    offered: tuple[int, ...] = ()  # the seats that have made their offer in this trick
    log: Events = ()
    result: ZugerResult | None = None

    @property
    def mover(self) -> int:
        assert self.turn is not None
        return self.turn

    @property
    def card_points(self) -> tuple[int, ...]:
        points = [0] * len(self.hands)
        for trick in self.tricks:
            points[trick.winner] += trick.points
        return tuple(points)

    def with_events(self, *events: Event) -> "Deal":
        return self._replace(log=self.log + events)

    def with_hand(self, seat: int, cards: Iterable[Card]) -> "Deal":
        return self._replace(hands=with_seat(self.hands, seat, in_order(cards)))

    def scored(self, outcome: Outcome, playing: dict[int, Entry]) -> "Deal":
        entries = write(self.options, self.standing, self.trump, playing)
        scores = totals(self.standing, entries)
        factor, last = self.options.factors[self.trump], self.tricks[-1] if self.tricks else None
        result = ZugerResult(
            deal=self.standing.deal,
            dealer=self.standing.dealer,
            outcome=outcome,
            trump=self.trump,
            factor=factor,
            offer=self.offer.action if self.offer else None,
            last_trick=last,
            entries=entries,
            changes=tuple(entry.written for entry in entries),
            scores=scores,
            left_to_make=left_to_make(self.options, scores),
            verdict=(Finding(outcome),),
            reasons=(Finding("last-trick", (last.winner,), last.bonus),) if last and last.bonus else (),
            workings=tuple(working_of(entry, factor) for entry in entries),
        )
        return self._replace(phase="scored", turn=None, offer=None, result=result)
