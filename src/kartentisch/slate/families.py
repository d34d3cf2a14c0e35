"""The interfaces that each family of games implements for the slate and its sheets, and the lookup by family."""

from collections.abc import Sequence
from typing import Any, Final, Protocol

from kartentisch.core.standing import Standing
from kartentisch.games import Family
from kartentisch.slate.form import Form
from kartentisch.slate.marks import Deal
from kartentisch.slate.reckoning import Figures, Reckoning
from kartentisch.slate.remarks import Remark
from kartentisch.slate.seating import Seating, Seats
from kartentisch.slate.sheets.fit import Notation
from kartentisch.slate.thirtyone import scorer as thirtyone_scorer
from kartentisch.slate.thirtyone import sheets as thirtyone_sheets
from kartentisch.slate.zuger import scorer as zuger_scorer
from kartentisch.slate.zuger import sheets as zuger_sheets


class Scorer(Protocol):
    """Checks and scores the deals that a scribe reports."""

    def as_stored(self, deal: Any, seats: int, turn: int) -> Deal:
        """Fills in what the scribe may leave out. `turn` is the seat that was due to deal."""

    def among(self, deal: Any, seating: Seating) -> Deal:
        """The deal with each seat replaced by its place at the table, as `check` and `reckon` need it."""

    def check(self, options: Any, names: Sequence[str], deal: Any) -> None:
        """Raises if the deal cannot be written."""

    def check_struck(self, deal: Any) -> None:
        """Raises if a deal that was struck out is too large to keep."""

    def reckon(self, options: Any, names: Sequence[str], standing: Standing, deal: Any) -> Reckoning:
        """What the deal writes, and the standing after it."""

    def score_on_arrival(self, options: Any, playing: Standing, start: int, own: int | None) -> int:
        """A joining player's first score. `start` is the scribe's figure, `own` a returning player's score."""

    def form(self, options: Any, playing: Standing, seats: Seats, other_lineups: Sequence[Seats]) -> Form: ...


class SheetRules(Protocol):
    """Reads the bare figures of a score sheet."""

    def notation(self, options: Any) -> Notation: ...

    def check_import(self, options: Any, start: tuple[int, ...] | None, rows: Sequence[Figures]) -> tuple[Remark, ...]:
        """Raises if no slate can start from these figures. Returns notes on how they are taken."""

    def written_deal(self, figures: Figures, replaces: Any) -> Deal:
        """A deal that writes exactly these figures. `replaces` is the deal whose row was retyped, or None."""


SCORERS: Final[dict[Family, Scorer]] = {"thirtyone": thirtyone_scorer, "zuger": zuger_scorer}
SHEET_RULES: Final[dict[Family, SheetRules]] = {"thirtyone": thirtyone_sheets, "zuger": zuger_sheets}
