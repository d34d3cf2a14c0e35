"""What a family of games provides. Its rules cover one deal; `match.position` strings the deals together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from kartentisch.core.actions import Action
from kartentisch.core.cards import Cards
from kartentisch.core.errors import Reason
from kartentisch.core.events import Events
from kartentisch.core.highlights import Highlight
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
"""The values of a `BaseView`, by name."""

D = TypeVar("D", bound=Deal)


class Rules(Protocol[D]):
    """A family's `rules` module."""

    def seat_range(self, options: Any) -> range:
        """How many seats can play."""

    def start(self, options: Any, seats: int, scores: tuple[int, ...] | None, dealer: int) -> Standing:
        """The standing at a match's start. Raises `ValueError` for scores that cannot be."""

    def begin(self, options: Any, standing: Standing) -> D:
        """The next deal, before its cards are shuffled."""

    def shuffled(self, deal: D, order: Cards) -> D:
        """Goes on with `deal.to_shuffle` in this order."""

    def legal(self, deal: D) -> tuple[Action, ...]:
        """What the seat to move may do."""

    def refusal(self, deal: D, action: Action) -> Reason | None:
        """Why an action is not among the legal ones."""

    def apply(self, deal: D, action: Action) -> D:
        """The deal after a legal action."""

    def advance(self, options: Any, standing: Standing, scores: tuple[int, ...]) -> Standing:
        """The standing once a deal has led to these scores."""

    def with_latecomer(self, standing: Standing) -> Standing | None:
        """With one more seat, the last. None if nobody can join a running match."""

    def is_out(self, score: int) -> bool:
        """Whether a seat with this score is dealt no more cards."""

    def balances(self, options: Any, scores: Sequence[int]) -> tuple[int, ...] | None:
        """The plus and minus in which a match is settled, if it is."""

    def highlights(self, options: Any, results: Sequence[Any]) -> Iterator[Highlight]:
        """What is worth telling of these deals, the most notable first."""

    def open_turns(self, deal: D) -> int | None:
        """The turns played so far, while the deal could go on for ever. None if it is bound to end."""

    def view(self, deal: D, base: Fields, last_result: Any) -> Any:
        """The family's view, from `BaseView`'s fields in `base` and all else that its seat may know."""

    def open_offer(self, view: Any) -> Any:
        """What the offer that waits for an answer would write, as far as this view knows. None without one."""

    def offers(self, view: Any) -> list[Any]:
        """The same for each offer that the view's seat may make."""
