"""Converts a parsed score sheet into the start of a slate."""

from collections.abc import Collection
from dataclasses import asdict, dataclass

from kartentisch.games import GAMES, Game, Options
from kartentisch.slate.families import SHEET_RULES
from kartentisch.slate.marks import Deal, ImportedCorrection, SlateHeading
from kartentisch.slate.remarks import Remark, SlateError
from kartentisch.slate.sheets.choices import Choice
from kartentisch.slate.sheets.limits import MOST_IMPORTED_CELLS
from kartentisch.slate.sheets.reading import OtherReading, Sheet, read_sheet
from kartentisch.slate.slate import MOST_ROWS, Slate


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


def with_scoring(game: Game, options: Options, scoring: str | None) -> Options:
    """The options scored in lives or in strokes. A game that has no such choice keeps its own."""
    rules = asdict(options)
    return game.options(rules | {"scoring": scoring}) if scoring and "scoring" in rules else options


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
    rules = SHEET_RULES[game.family]
    notes = sheet.notes + rules.check_import(options, sheet.start, sheet.rows)
    deals = tuple(rules.written_deal(row, None) for row in sheet.rows)
    if sheet.impossible and _ends_the_match(sheet, game, options, deals):
        raise SlateError(sheet.impossible.code.removeprefix("slate-"), **sheet.impossible.args)
    return ImportedSheet(sheet.names, sheet.start, deals, sheet.totals, notes, sheet.others, sheet.heading)


def _ends_the_match(sheet: Sheet, game: Game, options: Options, deals: tuple[Deal, ...]) -> bool:
    try:
        slate = Slate.begin(SlateHeading(game.name, sheet.names, asdict(options), sheet.start), deals)
    except SlateError:
        # These rules reject it, and the rules that it will be started with are unknown, so assume the worst.
        return True
    return slate.standing.over
