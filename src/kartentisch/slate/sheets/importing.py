"""Carries a score sheet over to a slate."""

from collections.abc import Collection
from dataclasses import asdict, dataclass

from kartentisch.games import GAMES, Game, Options
from kartentisch.games.thirtyone.options import ThirtyOneOptions
from kartentisch.slate.marks import Deal, ImportedCorrection, SlateHeading
from kartentisch.slate.reckoning import Figures
from kartentisch.slate.remarks import Remark, SlateError, remark
from kartentisch.slate.sheets.choices import Choice
from kartentisch.slate.sheets.limits import MOST_IMPORTED_CELLS
from kartentisch.slate.sheets.reading import OtherReading, Sheet, read_sheet
from kartentisch.slate.slate import MOST_ROWS, Slate
from kartentisch.slate.thirtyone.scorer import MOST_MARKS
from kartentisch.slate.thirtyone.scorer import ThirtyOneDeal
from kartentisch.slate.zuger.deals import ZugerDeal


@dataclass(frozen=True, slots=True)
class ImportedSheet:
    """`scores` and `deals` are what a new slate starts from. `totals` are the sheet's own.

    `others` are further readings that the sheet allows. An export of the slate's has its own `heading`.
    """

    names: tuple[str, ...]
    scores: tuple[int, ...] | None
    deals: tuple[Deal, ...]
    totals: tuple[int, ...]
    notes: tuple[Remark, ...]
    others: tuple[OtherReading, ...]
    heading: SlateHeading | None
    corrections: tuple[ImportedCorrection, ...] = ()
    begun_at: float | None = None


def import_file(data: bytes, game: str, options: Options, read_as: Collection[Choice]) -> ImportedSheet:
    sheet = read_sheet(data, GAMES[game], options, read_as, most_cells=MOST_IMPORTED_CELLS)
    return carry_over(sheet, GAMES[game], options)


def carry_over(sheet: Sheet, game: Game, options: Options | None = None) -> ImportedSheet:
    """`options` are those that the sheet was read with. Raises if an impossible sheet would decide the match."""
    if saved := sheet.saved:
        whole = saved.heading, saved.corrections, saved.begun_at
        return ImportedSheet(sheet.names, sheet.start, saved.deals, sheet.totals, sheet.notes, (), *whole)
    if sheet.heading:
        game = GAMES[sheet.heading.game]
        options = game.options(sheet.heading.options)
    options = options or game.preset
    if len(sheet.rows) > MOST_ROWS:
        raise SlateError("too-many-rows", limit=MOST_ROWS)
    notes = sheet.notes
    deals: tuple[Deal, ...]
    if isinstance(options, ThirtyOneOptions):
        notes += _checked_marks(sheet, options)
        deals = tuple(map(_marks, sheet.rows))
    else:
        written = (tuple("home" if number is None else number for number in row) for row in sheet.rows)
        deals = tuple(ZugerDeal("written", figures) for figures in written)  # type: ignore[arg-type]
    if sheet.impossible and _ends_the_match(sheet, game, options, deals):
        raise SlateError(sheet.impossible.code.removeprefix("slate-"), **sheet.impossible.args)
    return ImportedSheet(sheet.names, sheet.start, deals, sheet.totals, notes, sheet.others, sheet.heading)


def _checked_marks(sheet: Sheet, options: ThirtyOneOptions) -> tuple[Remark, ...]:
    lives = options.scoring == "lives"
    numbers = [number for row in sheet.rows for number in row if number]
    if min(numbers, default=0) < 0 and (not lives or max(numbers) > 0):
        raise SlateError("sheet-mixed-signs")
    if max(map(abs, numbers), default=0) > MOST_MARKS:
        raise SlateError("figure-too-large", limit=MOST_MARKS)
    if lives and sheet.start is None:
        return (remark("sheet-lives-paid"),)
    if lives and sheet.start and max(sheet.start) > options.lives:
        return (remark("sheet-more-lives", count=max(sheet.start)),)
    return ()


def _ends_the_match(sheet: Sheet, game: Game, options: Options, deals: tuple[Deal, ...]) -> bool:
    try:
        slate = Slate.begin(SlateHeading(game.name, sheet.names, asdict(options), sheet.start), deals)
    except SlateError:
        # It cannot be started as it is, and there is no telling under which rules it will be.
        return True
    return slate.standing.over


def _marks(row: Figures) -> ThirtyOneDeal:
    return ThirtyOneDeal("written", tuple(seat for seat, number in enumerate(row) for _ in range(abs(number or 0))))
