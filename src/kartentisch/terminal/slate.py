"""`kartentisch slate`: totals a score sheet."""

import json
from pathlib import Path
from typing import Annotated

import typer

from kartentisch.core.problems import Problem
from kartentisch.games import find_game
from kartentisch.slate.sheets.choices import CHOICES
from kartentisch.terminal.arguments import GAME_HELP, HouseRules, Lang, game_named, words_for
from kartentisch.terminal.sheet_files import read_file, tell, worded_errors
from kartentisch.text.printable import printable
from kartentisch.text.typed_options import read_house_rules


def slate(
    file: Annotated[Path, typer.Argument(help="A CSV, TSV, xlsx, ods or xls file; - reads the standard input.")],
    game: Annotated[str, typer.Option(help=GAME_HELP)] = "zuger",
    option: HouseRules = None,
    read_as: Annotated[
        list[str] | None,
        typer.Option(metavar="WAY", help=f"Settle what the sheet leaves open: {', '.join(CHOICES)}; may be repeated."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    lang: Lang = None,
) -> None:
    """Total a score sheet: a row of names, then a row of written points for each deal."""
    from rich.cells import cell_len, set_cell_size

    from kartentisch.slate.sheets.reading import read_sheet

    rules = find_game(game_named(game))
    words = words_for(rules.name, lang, None, "slate")
    options = rules.options(read_house_rules(rules.name, option, words.language))
    if unknown := [way for way in read_as or () if way not in CHOICES]:
        raise ValueError(
            Problem(
                "cli-no-way",
                "a sheet cannot be read as {name!r}; the ways are {names}",
                name=unknown[0],
                names=", ".join(CHOICES),
            )
        )
    with worded_errors(words):
        sheet = read_sheet(read_file(file), rules, options, [way for way in CHOICES if way in (read_as or ())])
    tell(words, sheet.notes)
    for other in sheet.others:
        flag = " ".join(f"--read-as {way}" for way in other.read_as)
        totals = ", ".join(f"{name} {total}" for name, total in zip(other.names, other.totals, strict=True))
        typer.echo(printable(words("slate-sheet-offer-flag", choice=other.choice, flag=flag, totals=totals)), err=True)
    if as_json:
        typer.echo(json.dumps({"totals": dict(zip(sheet.names, sheet.totals, strict=True))}))
        return
    names = [printable(name) for name in sheet.names]
    width, digits = max(map(cell_len, names)), max(len(str(total)) for total in sheet.totals)
    for name, total in zip(names, sheet.totals, strict=True):
        typer.echo(f"{set_cell_size(name, width)}  {total:>{digits}}")
