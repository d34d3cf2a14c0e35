"""`kartentisch slate`: totals a score sheet."""

import json
import sys
from pathlib import Path
from typing import Annotated

import typer

from kartentisch.games import find_game
from kartentisch.terminal.arguments import GAME_HELP, Lang, game_named, words_for
from kartentisch.text.printable import printable


def slate(
    file: Annotated[Path, typer.Argument(help="A CSV, TSV or xlsx file; - reads the standard input.")],
    game: Annotated[str, typer.Option(help=GAME_HELP)] = "zuger",
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    lang: Lang = None,
) -> None:
    """Total a score sheet: a row of names, then a row of written points for each deal."""
    from rich.cells import cell_len, set_cell_size

    from kartentisch.slate.remarks import SlateError
    from kartentisch.slate.sheets.limits import MOST_BYTES
    from kartentisch.slate.sheets.reading import read_sheet

    rules = find_game(game_named(game))
    words = words_for(rules.name, lang, None, "slate")
    with sys.stdin.buffer if str(file) == "-" else file.open("rb") as source:
        data = source.read(MOST_BYTES + 1)
    try:
        sheet = read_sheet(data, rules)
    except SlateError as error:
        raise ValueError(words(error.remark.code, **error.remark.args)) from None
    for note in sheet.notes:
        typer.echo(printable(words(note.code, **note.args)), err=True)
    if as_json:
        typer.echo(json.dumps({"totals": dict(zip(sheet.names, sheet.totals, strict=True))}))
        return
    names = [printable(name) for name in sheet.names]
    width, digits = max(map(cell_len, names)), max(len(str(total)) for total in sheet.totals)
    for name, total in zip(names, sheet.totals, strict=True):
        typer.echo(f"{set_cell_size(name, width)}  {total:>{digits}}")
