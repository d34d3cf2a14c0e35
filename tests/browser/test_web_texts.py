"""Every text that web/ asks for is in the catalogues. A page also logs an error for a missing one."""

import re
from collections.abc import Iterator
from typing import get_args

import pytest
from fluent.syntax import FluentParser, ast

from kartentisch.bots import LEVELS
from kartentisch.games import GAMES
from kartentisch.rooms.tables.wire import Phrase
from tests.browser.harness import ROOT

TOKEN = re.compile(r'(?P<compared>[=!]==? *"[^"]*")|"(?P<plain>[^"]*)"|`(?P<template>[^`]*)`|[(\[{]|[)\]}]|,')


def catalogue_keys(language: str, area: str = "*") -> set[str]:
    keys = set()
    for file in (ROOT / "src/kartentisch/text/locales" / language).glob(f"{area}.ftl"):
        for entry in FluentParser().parse(file.read_text(encoding="utf-8")).body:
            if isinstance(entry, ast.Message):
                keys |= {entry.id.name} if entry.value else set()
                keys |= {f"{entry.id.name}.{attribute.id.name}" for attribute in entry.attributes}
    return keys


def key_patterns(source: str) -> Iterator[str]:
    """A pattern for each string in the first argument of a `t(…)`. What a template fills in may be anything."""
    for call in re.finditer(r"(?<![\w.])t\(", source):
        depth = 0
        for token in TOKEN.finditer(source, call.end()):
            depth += (token[0] in "([{") - (token[0] in ")]}")
            if depth < 0 or (depth == 0 and token[0] == ","):
                break
            if depth == 0 and (literal := token["plain"] or token["template"]):
                yield ".*".join(map(re.escape, re.split(r"\$\{.*?\}", literal)))


def used_patterns() -> set[str]:
    sources = (file.read_text(encoding="utf-8") for file in (ROOT / "web/src").rglob("*.ts*"))
    return {pattern for source in sources for pattern in key_patterns(source)}


def test_keys_are_found_in_conditions_and_templates_but_not_in_arguments():
    source = 't("a"); at("no"); t(kind === "no" ? "b" : `c-${name}.hint`, { x: "no" }); t(pick("no"))'
    assert list(key_patterns(source)) == ["a", "b", r"c\-.*\.hint"]


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_key_used_in_the_web_app_has_a_text(language):
    keys = "\n".join(catalogue_keys(language))
    assert [pattern for pattern in sorted(used_patterns()) if not re.search(f"^{pattern}$", keys, re.MULTILINE)] == []


@pytest.mark.parametrize("language", ["en", "de"])
def test_everything_that_the_server_offers_has_a_text(language):
    specs = [spec for game in GAMES.values() for spec in game.specs]
    wanted = {
        *(f"game-{part}-{game}" for game in GAMES for part in ("name", "about")),
        *(f"level-{level}{part}" for level in LEVELS for part in ("", ".hint")),
        *(f"option-{spec.name}{part}" for spec in specs for part in ("", ".hint")),
        *(f"option-{spec.name}-{choice}" for spec in specs for choice in spec.choices),
        *(f"shell-phrase.{phrase}" for phrase in get_args(Phrase)),
    }
    assert wanted - catalogue_keys(language) == set()
