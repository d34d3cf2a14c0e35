"""One deal of a 31 game, and how it ended."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from kartentisch.core.cards import Card, Cards
from kartentisch.core.events import Events
from kartentisch.core.standing import Standing
from kartentisch.core.values import quick_replace
from kartentisch.games.thirtyone.hands import Hand
from kartentisch.games.thirtyone.options import ThirtyOneOptions
from kartentisch.games.thirtyone.scoring import Rule, Tie

Phase = Literal["dealing", "choosing", "turn", "discarding", "reshuffling", "cutting", "scored"]
Ending = Literal["knock", "thirty-one", "fire", "empty-stock"]


@dataclass(frozen=True, slots=True, kw_only=True)
class Showdown:
    """`seats` are those that `rule` makes pay or score. `hands`, `cut`, `changes` and `written` go by seat.

    `changes` lead to `scores`. `written` is what a slate shows: a last life is -1, although the score drops to "out".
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


@quick_replace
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
