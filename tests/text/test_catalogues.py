"""Every area's catalogue, whoever reads it."""

from collections import Counter
from functools import cache
from importlib.resources import files
from typing import get_args

import pytest
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from kartentisch.bots import LEVELS
from kartentisch.core.errors import Reason
from kartentisch.core.events import EventKind
from kartentisch.games import GAMES
from kartentisch.games.thirtyone.hands import SPECIAL_HANDS, SpecialHand
from kartentisch.games.thirtyone.scoring import Rule, Tie
from kartentisch.games.thirtyone.state import Ending
from kartentisch.games.zuger.state import Outcome
from kartentisch.text.catalogue import LANGUAGES, language_of, sources
from kartentisch.text.words import Words

LOCALES = files("kartentisch.text") / "locales"
AREAS = sorted({path.name.removesuffix(".ftl") for folder in LOCALES.iterdir() for path in folder.iterdir()})
# In English one knocks at Pulko too, so only the German of these chooses by the game.
PULKOS_OWN_IN_GERMAN = {"word-knock", "table-note-knocked", "table-last-lap", "table-last-lap.you"}


class References(Visitor):
    def __init__(self, pattern: ast.Pattern) -> None:
        self.variables: set[str] = set()
        self.messages: set[str] = set()
        self.visit(pattern)

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.messages.add(node.id.name + (f".{node.attribute.name}" if node.attribute else ""))


@cache
def entries(source: str) -> list[ast.EntryType]:
    return parse(source, with_spans=False).body


@cache
def texts(language: str, area: str) -> dict[str, References]:
    found = {}
    for entry in (entry for source in sources(language, area) for entry in entries(source)):
        assert not isinstance(entry, ast.Junk), entry.content
        if isinstance(entry, ast.Message):
            # An override replaces the whole message, with its attributes.
            found[entry.id.name] = {"": entry.value} | {f".{each.id.name}": each.value for each in entry.attributes}
    return {name + end: References(text) for name, parts in found.items() for end, text in parts.items() if text}


def variables(language: str, area: str) -> dict[str, set[str]]:
    known = texts(language, "game") | texts(language, "shell") | texts(language, area)

    def needed(key: str) -> set[str]:
        by_game = {"game"} if key in PULKOS_OWN_IN_GERMAN else set()
        return known[key].variables.union(by_game, *map(needed, known[key].messages))

    return {key: needed(key) for key in texts(language, area)}


# The English of cli.ftl is in the code, and tests/terminal/test_errors.py compares the two.
@pytest.mark.parametrize("area", [area for area in AREAS if area != "cli"])
@pytest.mark.parametrize("language", ["de", "de-CH"])
def test_every_text_is_in_every_language_with_the_same_variables(language, area):
    assert variables(language, area) == variables("en", area) != {}


@pytest.mark.parametrize("language", ["en", "de"])
def test_no_key_is_defined_twice(language):
    all_entries = (entry for area in AREAS for source in sources(language, area) for entry in entries(source))
    keys = Counter(entry.id.name for entry in all_entries if isinstance(entry, ast.Message))
    assert [key for key, count in keys.items() if count > 1] == []


def test_swiss_standard_german_has_no_sharp_s():
    assert any("ß" in source for area in AREAS for source in sources("de", area))
    assert not any(letter in source for area in AREAS for source in sources("de-CH", area) for letter in "ßẞ„“")


def test_everything_that_the_engine_can_say_has_a_text():
    wanted = {f"refusal-{refusal.key}" for refusal in Reason}
    named = {"event": EventKind, "result-rule": Rule, "result-tie": Tie, "result-ending": Ending, "result": Outcome}
    wanted |= {f"{prefix}-{name}" for prefix, names in named.items() for name in get_args(names)}
    wanted |= {f"level-{level}{end}" for level in LEVELS for end in ("", ".hint")}
    for game in GAMES.values():
        wanted |= {f"game-name-{game.name}", f"game-about-{game.name}"}
        wanted |= {f"option-{spec.name}{end}" for spec in game.specs for end in ("", ".hint")}
        wanted |= {f"option-{spec.name}-{choice}" for spec in game.specs for choice in spec.choices}
    english = texts("en", "game")
    wanted |= {f"{key}.you" for key in wanted if key.startswith("event") and "name" in english[key].variables}
    missing = sorted(wanted - set(english))
    assert not missing, f"missing in game.ftl: {', '.join(missing)}"


@pytest.mark.parametrize("kind", get_args(SpecialHand))
def test_a_special_hand_has_an_example_and_its_texts(kind):
    assert kind in SPECIAL_HANDS, f"SPECIAL_HANDS has no example of {kind}"
    wanted = {"game": [f"word-{kind}", f"hand-{kind}"], "rules": [f"rules-word-{kind}", f"rules-ask-highest.{kind}"]}
    if len({card.rank for card in SPECIAL_HANDS[kind]}) == 1:
        wanted |= {"referee": [f"referee-{kind}"], "slate": [f"slate-one-{kind}"]}
    missing = [f"{area}.ftl: {key}" for area, keys in wanted.items() for key in keys if key not in texts("en", area)]
    assert not missing, f"missing texts: {', '.join(missing)}"


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_game_has_its_own_words(language):
    fire = [Words(language, game=game)("word-fire") for game in ("schwimmen", "pulko", "31er-jass")]
    assert fire == ["Feuer", "Pulko", "Füür im Dach"]
    assert Words(language, game="31er-jass")("word-lives", count=2) == "2 Bätzeli"


def test_pulkos_button_says_in_english_what_it_does():
    assert [Words(language, game="pulko")("word-knock") for language in ("en", "de")] == ["Knock", "Ich passe"]


def test_a_language_is_found_from_a_locale():
    tags = {"de_CH.UTF-8": "de-CH", "gsw": "de-CH", "de_AT": "de", "DE": "de", "en-GB": "en", "dee": None, "C": None}
    assert {tag: language_of(tag) for tag in tags} == tags
