"""`kartentisch draw`: draws the tables of a tournament."""

import json
import random
from pathlib import Path
from typing import Annotated

import typer

from kartentisch.games import RULES, find_game
from kartentisch.terminal.arguments import GAME_HELP, Lang, game_named, words_for
from kartentisch.terminal.sheet_files import read_file, tell, worded_errors
from kartentisch.text.printable import printable


def draw(
    file: Annotated[Path, typer.Argument(help="The names, one to a line; - reads the standard input.")],
    rounds: Annotated[int, typer.Option(help="How many rounds to draw.")],
    game: Annotated[str, typer.Option(help=GAME_HELP)] = "zuger",
    size: Annotated[int, typer.Option(help="How many players a table seats.")] = 4,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same draw.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
    lang: Lang = None,
) -> None:
    """Draw tables for a list of names, so that as few as possible meet twice."""
    from kartentisch.slate.events import draw as drawing
    from kartentisch.slate.events.name_list import read_names

    rules = find_game(game_named(game))
    words = words_for(rules.name, lang, None, "slate", "series", "events")
    if rounds < 1:
        raise ValueError(words("events-no-rounds"))
    with worded_errors(words):
        listed = read_names(read_file(file))
        drawing.check_limits(len(listed.names), rounds)
        sizes = drawing.table_sizes(len(listed.names), size, RULES[rules.family].seat_range(rules.preset))
    tell(words, listed.notes)
    drawn = drawing.draw(range(len(listed.names)), sizes, rounds, random.Random(seed))
    plan = [[[listed.names[player] for player in table] for table in tables] for tables in drawn]
    if as_json:
        typer.echo(json.dumps({"rounds": plan}))
        return
    for round, tables in enumerate(plan, 1):
        typer.echo(words("series-round", kind="tournament", number=round))
        for number, names in enumerate(tables, 1):
            typer.echo(printable(f"  {words('series-table', number=number)}: {' · '.join(names)}"))
    typer.echo(words("events-seat-order"))
