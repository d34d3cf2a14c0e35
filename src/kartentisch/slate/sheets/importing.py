"""Carries a score sheet over to a slate."""

from dataclasses import dataclass

from kartentisch.games import Game
from kartentisch.games.thirtyone.options import ThirtyOneOptions
from kartentisch.slate.marks import Deal
from kartentisch.slate.reckoning import Figures
from kartentisch.slate.remarks import Remark, SlateError, remark
from kartentisch.slate.sheets.reading import Sheet
from kartentisch.slate.slate import MOST_ROWS
from kartentisch.slate.thirtyone import MOST_MARKS, ThirtyOneDeal
from kartentisch.slate.zuger_deals import ZugerDeal


@dataclass(frozen=True, slots=True)
class ImportedSheet:
    """`scores` and `deals` are what a new slate starts from. `totals` are the sheet's own sums."""

    names: tuple[str, ...]
    scores: tuple[int, ...] | None
    deals: tuple[Deal, ...]
    totals: tuple[int, ...]
    notes: tuple[Remark, ...]


def carry_over(sheet: Sheet, game: Game, scoring: str | None = None) -> ImportedSheet:
    """`scoring` is the table's choice in a 31 game, where it is not the preset's."""
    if len(sheet.rows) > MOST_ROWS:
        raise SlateError("too-many-rows", limit=MOST_ROWS)
    if not isinstance(game.preset, ThirtyOneOptions):
        written = (tuple("home" if number is None else number for number in row) for row in sheet.rows)
        deals = tuple(ZugerDeal("written", figures) for figures in written)  # type: ignore[arg-type]
        return ImportedSheet(sheet.names, sheet.start, deals, sheet.totals, sheet.notes)
    start, rows, notes = sheet.start, sheet.rows, sheet.notes
    lives = (scoring or game.preset.scoring) == "lives"
    if lives and start is None and _begins_with_lives(rows):
        start, rows = tuple(number or 0 for number in rows[0]), rows[1:]
        notes += (remark("sheet-first-row-lives"),)
    numbers = [number for row in rows for number in row if number]
    if min(numbers, default=0) < 0 and (not lives or max(numbers) > 0):
        raise SlateError("sheet-mixed-signs")
    if max(map(abs, numbers), default=0) > MOST_MARKS:
        raise SlateError("figure-too-large", limit=MOST_MARKS)
    if lives and start is None:
        notes += (remark("sheet-lives-paid"),)
    return ImportedSheet(sheet.names, start, tuple(map(_marks, rows)), sheet.totals, notes)


def _begins_with_lives(rows: tuple[Figures, ...]) -> bool:
    later = [number or 0 for row in rows[1:] for number in row]
    return bool(later) and min(later) < 0 and all((number or 0) > 0 for number in rows[0])


def _marks(row: Figures) -> ThirtyOneDeal:
    return ThirtyOneDeal("written", tuple(seat for seat, number in enumerate(row) for _ in range(abs(number or 0))))
