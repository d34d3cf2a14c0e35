"""The German is a player's: one word for each thing, and figures that fit their sentence."""

import re
from functools import cache

import pytest
from fluent.syntax import ast, serializer

from kartentisch.text.catalogue import Catalogue, sources
from tests.text.test_catalogues import AREAS, entries

# What we say, and what we do not say in its place.
RIVALS = {
    "Runde, for a deal": r"(letzten?|ganzes|jedes|einem) Spiel\b(?! heißt)|Spiel (wurde|vorbei|teilen|für oblig)",
    "Partie": r"Aufzeichnung|Dein Spiel\b",
    "Tafel": r"Jasstafel",
    "Trainer": r"\bCoach",
    "Hand": r"\b([Dd]ein|[Dd]ieses|[Dd]iesem|ihr|schlechtes|bestes) Blatt|(Spitzen|Prachts)blatt",
    "zu Hause": r"[Dd]aheim",
    "raus": r"draußen|ausgeschieden|scheide(s?t) aus",
    "zu holen": r"[Aa]uszumachen|(noch|Noch) \{ \$\w+ \} (zu machen|offen)",
    "Punkte or Zählpunkte": r"Kartenpunkte|\bin Stichen",
    "noch einmal": r"nochmals",
    "Tippe, since a Tipp is a hint": r"\b[Tt]ipp (auf|an|die|eine|drei)\b",
    "du": r"[a-zäöü,] (Sie|Ihnen|Ihre[nmrs]?)\b",
}
# These are never 1.
SEVERAL = {"coach-asset-points", "lessons-progress", "slate-sheet-many-names", "typed-share-count"}


@cache
def messages(language: str) -> dict[str, str]:
    found = (entry for area in AREAS for source in sources(language, area) for entry in entries(source))
    return {
        entry.id.name: serializer.serialize_message(ast.Message(entry.id, entry.value, entry.attributes))
        for entry in found
        if isinstance(entry, ast.Message)
    }


@pytest.mark.parametrize("word", RIVALS)
def test_a_thing_has_one_word(word):
    texts = [*messages("de").items(), *messages("de-CH").items()]
    assert [key for key, text in texts if re.search(RIVALS[word], text)] == []


def test_a_count_chooses_its_plural():
    counted = re.compile(r"\{ \$(count|needed|minutes) \} (\w+ )?(?!Leben)[A-ZÄÖÜ]\w+(e|en|er)\b")
    wrong = {key for key, text in messages("de").items() if counted.search(text) and "[one]" not in text}
    assert wrong == SEVERAL


@pytest.mark.parametrize(
    ("language", "key", "arguments", "said"),
    [
        ("de", "table-prompt-bessere", {"needed": 1}, "noch eine weglegen"),
        ("de", "shell-playing-time.extend", {"minutes": 1}, "1 Minute länger"),
        ("de", "coach-reason-draw", {"unseen": 20, "helping": 1, "value": "30"}, "bringt dir eine mehr"),
        ("de", "coach-cost-points", {"count": 1.0}, "ein verschenkter Tafelpunkt"),
        ("de", "coach-cost-points", {"count": 1.5}, "1,5 verschenkte Tafelpunkte"),
        ("de-CH", "coach-cost-points", {"count": 1.5}, "1.5 verschenkte Tafelpunkte"),
        ("de", "coach-lead-more", {"points": 0.4, "rivals": 2}, "0,4 mehr"),
        ("de", "shell-phrase.good-luck", {}, "Gut Blatt!"),
        ("de-CH", "shell-phrase.good-luck", {}, "Gut Jass!"),
        ("de-CH", "shell-slate", {}, "Tafel"),
    ],
)
def test_a_line_fits_its_figure_and_its_country(language, key, arguments, said):
    assert said in Catalogue(language, "shell", "table", "coach")(key, **arguments)
