"""House rules as people type them on a command line."""

import re
from collections.abc import Sequence
from dataclasses import asdict
from typing import Final

from kartentisch.core.problems import Problem
from kartentisch.games import find_game
from kartentisch.text.catalogue import Language, user_language
from kartentisch.text.typed_cards import read_suit
from kartentisch.text.words import Words

_YES, _NO = ("true", "yes", "on", "ja", "1"), ("false", "no", "off", "nein", "0")
_FACTOR: Final = re.compile(r"([^0-9:=]+)[:=]?\s*([0-9]{1,9})\s*")


def read_house_rules(
    game_name: str, texts: Sequence[str] | None, language: Language | None = None
) -> dict[str, object]:
    """`lives=5`, `push=no`, `factors=Rosen:2,D:4` or `compulsory=C,H`, for `Game.options` to check."""
    game, words = find_game(game_name), Words(language or user_language(), "terminal", game=game_name)
    kinds = {spec.name: spec.kind for spec in game.specs}
    changes: dict[str, object] = {}
    for text in texts or ():
        name, equals, value = (part.strip().lower() for part in text.partition("="))
        name = name.replace("-", "_")
        if not equals:
            raise ValueError(
                Problem(
                    "cli-option-form",
                    "write a house rule as NAME=VALUE, not {text!r}; the names are {names}",
                    text=text,
                    names=", ".join(kinds),
                )
            )
        match kinds.get(name):
            case "flag" if value in _YES + _NO:
                changes[name] = value in _YES
            case "suits":
                listed = [] if value in ("none", "keine") else re.findall(r"[^\s,\[\]]+", value)
                changes[name] = [read_suit(suit, words) for suit in listed]
            case "factors" if all(pairs := [_FACTOR.fullmatch(part) for part in value.strip("{}").split(",")]):
                given = {read_suit(pair[1], words): int(pair[2]) for pair in pairs if pair}
                changes[name] = asdict(game.preset)[name] | given
            case _:
                changes[name] = int(value) if re.fullmatch("-?[0-9]{1,9}", value) else value
    return changes
