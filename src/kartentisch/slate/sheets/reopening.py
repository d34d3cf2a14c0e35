"""Knows the slate's own exports among score sheets."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Final

from kartentisch.games import GAMES, Game, Options
from kartentisch.games.thirtyone.options import ThirtyOneOptions
from kartentisch.slate.marks import SlateHeading
from kartentisch.slate.sheets.cells import name_in, tidy
from kartentisch.slate.sheets.exporting import column_sums, exported_rows
from kartentisch.slate.sheets.lines import Line
from kartentisch.slate.sheets.saved import PREFIX
from kartentisch.slate.slate import Slate

# The words of the exports that had no code yet.
_EARLY_HEADS: Final = {"Deal": ("Trump", "Carried over"), "Runde": ("Trumpf", "Übertrag")}
_EARLY_TOTAL: Final = "Total"


def split_off_code(lines: Sequence[Line]) -> tuple[list[Line], list[str]]:
    """The table, and the cells of the code. The remarks in the code's column go."""
    code = [(column, text) for line in lines for column, text in line.rest.items() if _is_code(line, text)]
    if not code:
        return list(lines), []
    return [line for line in lines if list(line.cells) != [code[0][0]]], [text for _, text in code]


def _is_code(line: Line, text: str) -> bool:
    return len(line.cells) == 1 and text.startswith(PREFIX)


def names_if_unchanged(table: Sequence[Line], slate: Slate) -> tuple[str, ...] | None:
    """The names above the figures, which may have been retyped. None unless every figure is still the slate's."""
    first = 2 if slate.setup.family == "zuger" else 1
    columns = range(first, first + len(slate.heading.names))
    expected = [*(row.figures for row in exported_rows(slate)), column_sums(slate)]
    for line, figures in zip(table[1:], expected, strict=False):
        if any(column in line.rest for column in columns) or tuple(map(line.figures.get, columns)) != figures:
            return None
    if len(table) != 1 + len(expected) or not all(table[0][column] for column in columns):
        return None
    found = (name_in(table[0][column]) for column in columns)
    return tuple(own if tidy(own) == name else name for own, name in zip(slate.heading.names, found, strict=True))


def early_export(lines: Sequence[Line], game: Game, options: Options) -> SlateHeading | None:
    """For an export without a code: the given game and rules, or the nearest that its figures can belong to."""
    if len(lines) < 2 or lines[0][0] not in _EARLY_HEADS or lines[-1][0] != _EARLY_TOTAL:
        return None
    (head, *rows, total), (trump, carried) = lines, _EARLY_HEADS[lines[0][0]]
    start = rows.pop(0) if rows and rows[0][0] == carried else None
    columns = [column for column in head.cells if column > (head[1] == trump)]
    if not columns or not all(0 in row.figures and all(row[column] for column in columns) for row in rows):
        return None
    changes = {row.figures.get(column, 0) for row in rows for column in columns}
    if head[1] == trump:
        game, options = (game, options) if game.family == "zuger" else (GAMES["zuger"], GAMES["zuger"].preset)
    elif start and all(-9 <= change <= 0 for change in changes) and 0 < max(start.figures.values(), default=0) <= 9:
        game, rules = _scored_by("lives", "schwimmen", game, options)
        options = replace(rules, lives=max(rules.lives, *start.figures.values()))
    elif changes <= {0, 1} and total.figures:
        game, rules = _scored_by("strokes", "pulko", game, options)
        options = replace(rules, target=max(rules.target, *total.figures.values()))
    else:
        return None
    return SlateHeading(game.name, tuple(name_in(head[column]) for column in columns), asdict(options))


def _scored_by(scoring: str, usual: str, game: Game, options: Options) -> tuple[Game, ThirtyOneOptions]:
    if isinstance(options, ThirtyOneOptions) and options.scoring == scoring:
        return game, options
    preset = GAMES[usual].preset
    assert isinstance(preset, ThirtyOneOptions)
    return GAMES[usual], preset
