"""What a family of games provides. Its rules cover one deal; `position` strings the deals together."""

from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from kartentisch.core.actions import Action
from kartentisch.core.cards import Cards
from kartentisch.core.errors import Refusal
from kartentisch.core.events import Events
from kartentisch.core.standing import Standing


class Deal(Protocol):
    """An immutable deal. It waits for a move (`turn`), waits for a shuffle (`to_shuffle`), or has a `result`."""

    @property
    def turn(self) -> int | None: ...
    @property
    def to_shuffle(self) -> Cards: ...
    @property
    def hands(self) -> tuple[Cards, ...]: ...
    @property
    def log(self) -> Events: ...
    @property
    def result(self) -> Any: ...


@dataclass(frozen=True, slots=True, kw_only=True)
class BaseView:
    """What every game's view has. `history` is this deal as the seat saw it, `last_history` the deal before."""

    game: str
    seat: int | None
    turn: int | None
    legal: tuple[Action, ...]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    dealer: int
    deal: int
    time_up: bool
    history: Events
    last_history: Events


Fields = dict[str, Any]
"""Some of a view's values, by name."""

D = TypeVar("D", bound=Deal)


class Rules(Protocol[D]):
    """A family's `rules` module."""

    def seat_range(self, options: Any) -> range: ...
    def start(self, options: Any, seats: int, scores: tuple[int, ...] | None, dealer: int) -> Standing: ...
    def begin(self, options: Any, standing: Standing) -> D: ...
    def shuffled(self, deal: D, order: Cards) -> D: ...
    def legal(self, deal: D) -> tuple[Action, ...]: ...
    def refusal(self, deal: D, action: Action) -> Refusal | None: ...
    def apply(self, deal: D, action: Action) -> D: ...
    def advance(self, options: Any, standing: Standing, scores: tuple[int, ...]) -> Standing: ...
    def own_fields(self, deal: D, seat: int | None, history: Events) -> Fields:
        """The family's fields that depend on who is looking."""

    def view(self, deal: D, base: Fields, last_result: Any) -> Any:
        """Completes `base`, which has `BaseView`'s fields and the `own_fields`, with what is open to all."""
