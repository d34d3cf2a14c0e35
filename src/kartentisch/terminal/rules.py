"""`kartentisch rules`"""

import shutil
from pathlib import Path
from typing import Annotated

import typer

from kartentisch.games import GAMES
from kartentisch.terminal.arguments import GAME_HELP, Faces, HouseRules, Lang, game_named, words_for
from kartentisch.terminal.screen import Screen
from kartentisch.text.families import rulebook
from kartentisch.text.rules.pdf import as_pdf
from kartentisch.text.rules.plain import as_lines
from kartentisch.text.typed_options import read_house_rules

_WIDEST = 100


def rules(
    game: Annotated[str, typer.Argument(metavar="GAME", help=GAME_HELP)],
    pdf: Annotated[Path | None, typer.Option(metavar="FILE", help="Write it as a PDF, with pictures.")] = None,
    full: Annotated[bool, typer.Option("--full", help="The full rules, with rulings and questions.")] = False,
    option: HouseRules = None,
    lang: Lang = None,
    faces: Faces = None,
) -> None:
    """Show a game's rule card, for your house rules."""
    game = game_named(game)
    words = words_for(game, lang, faces, "rules")
    options = GAMES[game].options(read_house_rules(game, option, words.language))
    book = rulebook(game, options, words.language, faces, full=full)
    if pdf is None:
        Screen().lines(as_lines(book, words, min(_WIDEST, shutil.get_terminal_size((_WIDEST, 0)).columns)))
    else:
        pdf.write_bytes(as_pdf(book, words))
        typer.echo(words("terminal-written", file=typer.format_filename(pdf)), err=True)
