"""`kartentisch ranking`: ranks the players of several score sheets."""

import json
from collections import defaultdict
from pathlib import Path
from typing import Annotated

import typer

from kartentisch.core.names import appearance
from kartentisch.games import GAMES, find_game
from kartentisch.terminal.arguments import GAME_HELP, HouseRules, Lang, game_named, words_for
from kartentisch.terminal.sheet_files import read_file, tell, worded_errors
from kartentisch.text.printable import printable
from kartentisch.text.typed_options import read_house_rules


def ranking(
    files: Annotated[list[Path], typer.Argument(help="Score sheets, one match each.")],
    game: Annotated[str, typer.Option(help=GAME_HELP)] = "zuger",
    option: HouseRules = None,
    best: Annotated[int | None, typer.Option(help="Count only so many of each player's best results.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    lang: Lang = None,
) -> None:
    """Rank the players of several score sheets by their results against their tables' means."""
    from rich.cells import cell_len, set_cell_size

    from kartentisch.slate.events import ranking as ranked
    from kartentisch.slate.events.name_list import namesakes
    from kartentisch.slate.events.results import results, score_on_sheet, shown
    from kartentisch.slate.sheets.reading import read_sheet

    rules = find_game(game_named(game))
    words = words_for(rules.name, lang, None, "slate", "events")
    options = rules.options(read_house_rules(rules.name, option, words.language))
    if best is not None and best < 1:
        raise ValueError(words("events-no-best"))
    by_name, spellings, scorings = defaultdict(list), dict[str, str](), dict[str, Path]()
    read = set[Path]()
    for file in files:
        with worded_errors(words, f"{file}: "):
            sheet = read_sheet(read_file(file), rules, options)
        tell(words, sheet.notes, f"{file}: ")
        if file.resolve() in read:
            typer.echo(printable(words("events-sheets-twice", file=str(file))), err=True)
        read.add(file.resolve())
        if not (sheet.rows or any(sheet.totals)):
            typer.echo(printable(words("events-sheets-blank", file=str(file))), err=True)
        # A slate's export brings its own game and house rules.
        own = GAMES[sheet.heading.game].options(sheet.heading.options) if sheet.heading else options
        scorings.setdefault(own.scoring, file)
        if len(scorings) > 1:
            raise ValueError(words("events-sheets-differ", one=str(next(iter(scorings.values()))), other=str(file)))
        for name, result in zip(sheet.names, results(own, score_on_sheet(sheet, own)), strict=True):
            by_name[spellings.setdefault(appearance(name), name)].append(result)
    tell(words, namesakes(spellings.values()))
    ranks = ranked.ranking(by_name, best)
    if as_json:
        lines = [{"place": rank.place, "name": rank.player, "total": shown(rank.total)} for rank in ranks]
        typer.echo(json.dumps({"ranking": lines}))
        return
    width = max(cell_len(printable(rank.player)) for rank in ranks)
    for rank in ranks:
        short = f"  {words('events-short', count=len(by_name[rank.player]))}" if rank.short else ""
        total = words("events-signed", sign="+" if rank.total > 0 else "", total=float(shown(rank.total)))
        typer.echo(f"{rank.place:>3}  {set_cell_size(printable(rank.player), width)}  {total:>8}{short}")
