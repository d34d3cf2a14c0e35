"""`kartentisch hand`"""

import json
from typing import Annotated

import typer

from kartentisch.games import GAMES
from kartentisch.terminal.arguments import GAME_HELP, Faces, HouseRules, Lang, game_named, words_for
from kartentisch.terminal.screen import Screen
from kartentisch.text.families import decide
from kartentisch.text.narration import Narrator
from kartentisch.text.typed_cards import read_cards, read_suit
from kartentisch.text.typed_options import read_house_rules


def hand(
    cards: Annotated[list[str], typer.Argument(metavar="CARD...", help="Such as HA, ♥K, Herz Ass or Rosen-König.")],
    game: Annotated[
        str | None, typer.Option("--game", metavar="GAME", help=f"{GAME_HELP} By default schwimmen.")
    ] = None,
    trump: Annotated[str | None, typer.Option(metavar="SUIT", help="The trump suit, which means Zuger.")] = None,
    option: HouseRules = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    lang: Lang = None,
    faces: Faces = None,
) -> None:
    """Say what a hand is worth, and why."""
    game = game_named(game) if game is not None else "schwimmen" if trump is None else "zuger"
    words = words_for(game, lang, faces, "referee")
    if (trump is not None) != GAMES[game].preset.has_trump:
        raise ValueError(words("terminal-needs-trump" if trump is None else "terminal-no-trump", name=words.game_name))
    options = GAMES[game].options(read_house_rules(words.game, option, words.language))
    held = read_cards(" ".join(cards), words)
    suit = None if trump is None else read_suit(trump, words)
    (appraisal,) = decide(Narrator(words, ()), options, [held], suit).hands
    if as_json:
        print(json.dumps(appraisal.figures))
    else:
        Screen().lines([f"{words.cards(held)}: {appraisal.worth}", *appraisal.reasons])
