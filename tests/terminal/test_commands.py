import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader

from kartentisch.cli import COMMANDS


@pytest.mark.parametrize(
    ("arguments", "printed"),
    [
        (["HA", "HK", "HQ"], '{"value": 31}'),
        (["Herz", "Ass", "Herz", "König", "Pik", "Dame"], '{"value": 21}'),
        (["♣8 ♥8 ♦8"], '{"value": 30.5}'),
        (["CA", "SA", "HA"], '{"value": 33}'),
        (["CA", "SA", "HA", "-o", "fire=triple"], '{"value": 30.5}'),
        (["C8", "S8", "H8", "--game", "Pulko", "-o", "triples=nein"], '{"value": 8}'),
        (["Rosen König", "Rosen Banner", "Rosen Sechs", "--game", "31er-jass"], '{"value": 26}'),
        (["CK SK HK DK HA HQ HJ", "--game", "zuger", "--trump", "Rosen"], '{"weis": 150, "stoeck": 20, "points": 50}'),
        (["CK SK HK DK HA HQ HJ", "--trump", "♦"], '{"weis": 150, "stoeck": 0, "points": 32}'),
    ],
)
def test_hand_prints_its_figures_as_json(run, arguments, printed):
    assert run("hand", *arguments, "--json") == (0, printed + "\n", "")


def test_hand_gives_its_reason_in_the_systems_language(run, monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_CH.UTF-8")
    assert run("hand", "HA HK HQ").out.splitlines() == [
        "Herz-Ass, Herz-König und Herz-Dame: 31 in Herz, Schnauz",
        "11 + 10 + 10 = 31.",
        "Diese Hand beendet die Runde sofort.",
    ]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("deal", "the commands are serve, play"),
        ("hand", "Missing argument"),
        ("hand HA HK", "3 cards, not 2"),
        ("hand HA HA HK", "ace of hearts is there twice"),
        ("hand HA HK H6", "6 of hearts is not in this game’s pack of 32"),
        ("hand HA HK Hertz", "“Hertz” is not a card"),
        ("hand HA HK König", "“König” is only half a card"),
        ("hand HA --game zuger", "add --trump"),
        ("hand HA --trump Blau", "“Blau” is not a suit"),
        ("hand HA HK HQ --game pulko --trump H", "Pulko has no trump"),
        ("hand HA HK HQ --lang fr", "the languages are en, de, de-CH"),
        ("hand HA HK HQ --colour", "No such option"),
        ("rules skat", "the games are schwimmen"),
        ("rules zuger --pdf nowhere/card.pdf", "nowhere/card.pdf"),
        ("rules zuger -o lives=3", "its options are target"),
        ("rules zuger -o target", "NAME=VALUE"),
        ("rules zuger -o factors=H:5", "from 1 to 4"),
        ("rules pulko -o push=sometimes", "true or false"),
        ("replay missing.jsonl", "missing.jsonl"),
        ("replay .", "cannot open ."),
        ("play", "name a game"),
        ("play zuger --seats 5", "2 to 4 seats, not 5"),
        ("play zuger --seats many", "--seats"),
        ("play zuger --bots genius", "name a level (random"),
        ("play zuger --seats 4 --bots club,club", "2 levels for 3 free seats"),
        ("play zuger --seats 2 --humans A,B,C", "only 2 seats"),
        ("play zuger --humans A,,B", "--humans"),
        ("play zuger --save nowhere/match.jsonl", "nowhere/match.jsonl"),
    ],
)
def test_a_mistake_gets_one_sentence_with_its_cause(run, command, cause):
    assert cause in run(*command.split()).mistake


def test_help_lists_every_command(run):
    assert all(f"\n  {name} " in run("--help").out for name in COMMANDS)


def test_options_without_a_command_are_those_of_serve(run):
    assert "kartentisch serve --help" in run("--onlookers", "many").mistake


def test_rules_follow_the_typed_house_rules(run):
    printed = " ".join(run("rules", "zuger", "-o", "factors=Rosen:2, ♦=3", "-o", "compulsory=eicheln,S").out.split())
    assert "bells threefold, roses double, acorns single, shields single" in printed
    assert "With acorns or shields as trump, everyone must play." in printed


def test_rules_writes_a_pdf(run):
    assert run("rules", "31er-jass", "--pdf", "card.pdf", "--lang", "de").code == 0
    assert "Bätzeli" in PdfReader("card.pdf").pages[0].extract_text()


def test_a_pdf_without_the_extra_says_what_to_install(run, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    assert 'pip install ".[pdf]"' in run("rules", "pulko", "--pdf", "card.pdf").mistake


def test_hand_starts_without_the_heavy_libraries():
    command = [sys.executable, "-X", "importtime", "-m", "kartentisch", "hand", "HA", "HK", "H7", "--json"]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout) == {"value": 28}
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"fastapi", "numba", "numpy", "rich", "sqlalchemy", "typst"}


def test_the_examples_in_the_docs_are_true(run):
    page = (Path(__file__).parents[2] / "docs/commands.md").read_text(encoding="utf-8")
    examples = re.findall(r"^\$ kartentisch (.*)\n((?:[^$`].*\n)+)", page, re.MULTILINE)
    assert examples
    for command, printed in examples:
        assert run(*command.split()).out == printed
