"""Recognises a score sheet that the slate itself exported."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict, replace
from typing import Any, Final

from kartentisch.games import GAMES, Game, Options
from kartentisch.slate.families import SHEET_RULES
from kartentisch.slate.marks import ImportedCorrection, SlateHeading
from kartentisch.slate.names import told_apart
from kartentisch.slate.remarks import SlateError
from kartentisch.slate.sheets.cells import name_in, tidy
from kartentisch.slate.sheets.exporting import column_sums, exported_rows
from kartentisch.slate.sheets.lines import Line
from kartentisch.slate.sheets.saved import PREFIX, SavedSlate

# The headings of early exports, which carry no code (see `saved.py`).
_EARLY_HEADS: Final = {"Deal": ("Trump", "Carried over"), "Runde": ("Trumpf", "Übertrag")}
_EARLY_TOTAL: Final = "Total"


def split_off_code(lines: Sequence[Line]) -> tuple[list[Line], list[str]]:
    """Separates the table from the cells of the code, and drops the remarks in the code's column."""
    code = [(column, text) for line in lines for column, text in line.rest.items() if _is_code(line, text)]
    if not code:
        return list(lines), []
    return [line for line in lines if list(line.cells) != [code[0][0]]], [text for _, text in code]


def _is_code(line: Line, text: str) -> bool:
    return len(line.cells) == 1 and text.startswith(PREFIX)


def as_in_file(table: Sequence[Line], saved: SavedSlate) -> SavedSlate | None:
    """The saved slate with the file's edits: changed names, and retyped figures as corrections.

    None if the file differs in any other way.
    """
    slate = saved.begin()
    first = 2 if slate.setup.options.has_trump else 1
    columns = range(first, first + len(slate.heading.names))
    if len(table) < 2 or any(column in line.rest for line in table[1:] for column in columns):
        return None
    names = [name_in(table[0][column]) for column in columns]
    *rows, totals = (tuple(map(line.figures.get, columns)) for line in table[1:])
    retyped = tuple(
        ImportedCorrection(row.row, SHEET_RULES[slate.setup.family].written_deal(figures, slate.rows[row.row].deal))
        for row, figures in zip(exported_rows(slate), rows, strict=False)
        if row.row is not None and figures != row.figures
    )
    own = (own if tidy(own) == name else name for own, name in zip(slate.heading.names, names, strict=True))
    heading = replace(slate.heading, names=told_apart(list(own)))
    saved = replace(saved, heading=heading, corrections=saved.corrections + retyped)
    with suppress(SlateError):
        slate = saved.begin()
        if all(names) and (rows, totals) == ([row.figures for row in exported_rows(slate)], column_sums(slate)):
            return saved
    return None


def early_export(lines: Sequence[Line], game: Game, options: Options) -> SlateHeading | None:
    """The heading of an export without a code: the given game and rules, or the nearest that fit its figures."""
    if len(lines) < 2 or lines[0][0] not in _EARLY_HEADS or lines[-1][0] != _EARLY_TOTAL:
        return None
    (head, *rows, total), (trump, carried) = lines, _EARLY_HEADS[lines[0][0]]
    start = rows.pop(0) if rows and rows[0][0] == carried else None
    columns = [column for column in head.cells if column > (head[1] == trump)]
    if not columns or not all(0 in row.figures and all(row[column] for column in columns) for row in rows):
        return None
    changes = {row.figures.get(column, 0) for row in rows for column in columns}
    if head[1] == trump:
        game, rules = _scored_by("points", "zuger", game, options)
    elif start and all(-9 <= change <= 0 for change in changes) and 0 < max(start.figures.values(), default=0) <= 9:
        game, rules = _scored_by("lives", "schwimmen", game, options)
        rules["lives"] = max(rules["lives"], *start.figures.values())
    elif changes <= {0, 1} and total.figures:
        game, rules = _scored_by("strokes", "pulko", game, options)
        rules["target"] = max(rules["target"], *total.figures.values())
    else:
        return None
    return SlateHeading(game.name, tuple(name_in(head[column]) for column in columns), rules)


def _scored_by(scoring: str, usual: str, game: Game, options: Options) -> tuple[Game, dict[str, Any]]:
    """The given game and options if they are scored this way, or else the `usual` game."""
    return (game, asdict(options)) if options.scoring == scoring else (GAMES[usual], asdict(GAMES[usual].preset))
