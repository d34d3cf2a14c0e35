"""The interfaces that each family of games implements for hints, reviews and lessons, and the lookup by family."""

from collections.abc import Callable
from typing import Any, Final, Protocol

from kartentisch.bots.estimates import Estimate
from kartentisch.coach.thirtyone import advisor as thirtyone_advisor
from kartentisch.coach.thirtyone import teacher as thirtyone_teacher
from kartentisch.coach.zuger import advisor as zuger_advisor
from kartentisch.coach.zuger import teacher as zuger_teacher
from kartentisch.core.actions import Action
from kartentisch.core.cards import Card, Cards
from kartentisch.games import Family, View
from kartentisch.text.narration import Narrator


class Advisor(Protocol):
    """For hints and reviews."""

    LEAST_COST: float
    """The least cost that a review reports. A smaller gap is within the search's own error."""

    def advised(self, view: Any, moves: list[Estimate]) -> Estimate:
        """The move to recommend. `moves` has the search's best first."""

    def passes_up_a_top_hand(self, view: Any, action: Action) -> bool:
        """Whether the move passes up a top hand, which is a mistake whatever the search says."""

    def cost(self, best: Estimate, other: Estimate) -> float:
        """What `other` loses against `best`, in expected lives, strokes or slate points."""

    def went_badly(self, result: Any, seat: int) -> bool: ...
    def move_text(self, narrator: Narrator, view: Any, move: Estimate) -> str: ...
    def figure_text(self, narrator: Narrator, view: Any, move: Estimate) -> str: ...
    def reason(self, narrator: Narrator, view: Any, move: Estimate, beaten: list[Estimate]) -> str:
        """Why the move makes sense. `beaten` has all estimates if this is the advised move, and is empty otherwise."""


class Teacher(Protocol):
    """For lessons. A hand of `HAND_SIZE` is dealt `PACKET` cards at a time, and a lesson may ask for the `FACTS`."""

    HAND_SIZE: int
    PACKET: int
    FACTS: dict[str, Callable[..., Any]]

    def points_of(self, view: Any, card: Card) -> int: ...
    def open_cards(self, view: Any) -> Cards: ...
    def without_sums(self, view: Any) -> View:
        """The view without the hand's value, which would give away the answer to a quiz."""

    def mistake_name(self, view: Any, action: Action, right: Action) -> str:
        """Names the text that explains a wrong move, where the lesson has none of its own."""

    def mistake_figures(self, view: Any, action: Action) -> dict[str, float]:
        """Further figures that such a text may mention."""


ADVISORS: Final[dict[Family, Advisor]] = {"thirtyone": thirtyone_advisor, "zuger": zuger_advisor}
TEACHERS: Final[dict[Family, Teacher]] = {"thirtyone": thirtyone_teacher, "zuger": zuger_teacher}
