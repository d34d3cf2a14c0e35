"""One deal of a 31 game, and how it ended."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from kartentisch.core.cards import Card, Cards, in_order
from kartentisch.core.events import Event, Events
from kartentisch.core.findings import Findings
from kartentisch.core.seats import with_seat
from kartentisch.core.standing import Standing
from kartentisch.games.thirtyone.hands import Hand, SpecialHand
from kartentisch.games.thirtyone.options import ThirtyOneOptions
from kartentisch.games.thirtyone.scoring import Rule, Tie

Phase = Literal["dealing", "choosing", "turn", "discarding", "reshuffling", "cutting", "scored"]
Ending = Literal["knock", "empty-stock", SpecialHand]


@dataclass(frozen=True, slots=True, kw_only=True)
class Showdown:
    """`seats` are those that `rule` makes pay or score. `hands`, `cut`, `changes` and `written` go by seat.

    `changes` lead to `scores`. `written` is what a slate shows: a last life is -1, although the score drops to "out".
    `verdict` and `reasons` tell all this in sentences.
    """

    family: Literal["thirtyone"] = "thirtyone"
    deal: int
    dealer: int
    ending: Ending
    knocker: int | None
    hands: tuple[Hand | None, ...]
    rule: Rule
    seats: tuple[int, ...]
    tie: Tie | None
    cut: tuple[Card | None, ...]
    doubled: bool
    spared: bool
    changes: tuple[int, ...]
    written: tuple[int, ...]
    scores: tuple[int, ...]
    verdict: Findings
    reasons: Findings

    def with_latecomers(self, scores: tuple[int, ...]) -> "Showdown":
        """As it is shown to the seats that now have these scores. The new ones were not dealt in."""
        more = len(scores) - len(self.scores)
        nothing = (None,) * more
        changes = self.changes + (0,) * more
        return replace(self, hands=self.hands + nothing, cut=self.cut + nothing, changes=changes, scores=scores)


class Deal(NamedTuple):
    options: ThirtyOneOptions
    standing: Standing
    order: tuple[int, ...]  # the seats still in, the dealer last
    phase: Phase
    hands: tuple[Cards, ...]
    turn: int | None = None
    to_shuffle: Cards = ()
    middle: Cards = ()  # the three in the middle, or the pile's top card
    aside: Cards = ()  # old middles, or the pile under its top card
    stock: Cards = ()
    drawn: Card | None = None
    knocker: int | None = None
    turns: int = 0  # completed ones
    pushes: int = 0  # in a row
    ending: Ending = "knock"
    log: Events = ()
    result: Showdown | None = None

    @property
    def mover(self) -> int:
        assert self.turn is not None
        return self.turn

    def with_events(self, *events: Event) -> "Deal":
        return self._replace(log=self.log + events)

    def with_hand(self, seat: int, cards: Iterable[Card]) -> "Deal":
        return self._replace(hands=with_seat(self.hands, seat, in_order(cards)))
