"""The arguments that several commands share."""

from typing import Annotated, Final

import typer

from kartentisch.core.problems import Problem
from kartentisch.games import GAMES, find_game
from kartentisch.text.catalogue import LANGUAGES, language_of, system_language
from kartentisch.text.packs import Pack
from kartentisch.text.words import Words

GAME_HELP: Final = f"One of {', '.join(GAMES)}."
Lang = Annotated[
    str | None,
    typer.Option("--lang", envvar="KARTENTISCH_LANG", metavar="LANG", help="en, de or de-CH; by default the system's."),
]
Faces = Annotated[Pack | None, typer.Option("--faces", help="The pack that names the cards; by default the game's.")]
HouseRules = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", metavar="NAME=VALUE", help="A house rule, such as lives=5; may be repeated."),
]


def game_named(text: str) -> str:
    return find_game(text.lower() if text.lower() in GAMES else text).name


def words_for(game: str, lang: str | None, faces: Pack | None, *areas: str) -> Words:
    language = system_language() if lang is None else language_of(lang)
    if language is None:
        raise ValueError(
            Problem(
                "cli-no-language",
                "there is no language {name!r}; the languages are {names}",
                name=lang,
                names=", ".join(LANGUAGES),
            )
        )
    return Words(language, "terminal", *areas, game=game, pack=faces)
