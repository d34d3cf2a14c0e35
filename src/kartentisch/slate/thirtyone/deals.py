"""A deal of a 31 game as a scribe reports it."""

from dataclasses import dataclass
from typing import ClassVar, Final, Literal

from kartentisch.games.thirtyone.hands import SpecialHand

MOST_MARKS: Final = 99


@dataclass(frozen=True, slots=True)
class ThirtyOneDeal:
    """`seats` pay or score, or hold the special hand. In a `written` deal a seat is named once for each mark.

    `knocker` matters only if that seat pays. `last` ends the match on time.
    """

    # These games record no trump and no dealer.
    trump: ClassVar[None] = None
    dealer: ClassVar[None] = None

    outcome: Literal["showdown", SpecialHand, "written"]
    seats: tuple[int, ...]
    knocker: int | None = None
    last: bool = False
    family: Literal["thirtyone"] = "thirtyone"
