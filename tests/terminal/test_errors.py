"""A user's mistake reaches the terminal in their language, and a program in English."""

import ast
import json
import pickle
import re
from collections.abc import Iterator
from pathlib import Path

import pytest

import kartentisch
from kartentisch.core.problems import problem_of
from kartentisch.match.records import RecordError
from kartentisch.text.catalogue import Catalogue
from kartentisch.text.problems import worded
from tests.text.test_catalogues import texts

PACKAGE = Path(kartentisch.__file__).parent
# All that is raised here can end a command.
BEHIND_COMMANDS = [
    "cli.py",
    "arena/*.py",
    "bots/entrants.py",
    "core/options.py",
    "match/records.py",
    "match/replaying.py",
    "server/command.py",
    "server/node.py",
    "server/site.py",
    "server/sharing/tunnel.py",
    "server/store/*.py",
    "terminal/*.py",
    "text/typed_*.py",
    "text/rules/*.py",
]
ENGLISH = re.compile(r"\b(the|is|not|no|of|must|cannot|see|for|and|with|line)\b", re.IGNORECASE)


def calls(patterns: list[str], names: tuple[str, ...]) -> Iterator[tuple[str, ast.Call]]:
    for path in (path for pattern in patterns for path in PACKAGE.glob(pattern)):
        if any(name in (source := path.read_text(encoding="utf-8")) for name in names):
            for node in ast.walk(ast.parse(source)):
                if isinstance(node, ast.Call) and ast.unparse(node.func) in names:
                    yield f"{path.name}:{node.lineno}", node


def test_every_problem_has_a_german_text_that_its_arguments_fill():
    german, words, used = texts("de", "cli"), Catalogue("de", "cli"), set()
    for place, call in calls(["**/*.py"], ("Problem",)):
        key, template = call.args
        assert isinstance(template, ast.Constant), f"{place}: what a user typed must not be read as a template"
        if isinstance(key, ast.Constant):
            assert key.value in german, f"{place}: de/cli.ftl lacks {key.value}"
            given = {argument.arg: "x" for argument in call.keywords}
            assert german[key.value].variables <= set(given), place
            assert words(key.value, **given) and template.value.format(**given)
            used.add(key.value)
    assert used == set(german)


def test_no_command_ends_on_a_sentence_that_is_only_english():
    raised = calls(BEHIND_COMMANDS, ("ValueError", "RecordError", "StoreError", "warnings.warn"))
    assert [place for place, call in raised if isinstance(call.args[0], ast.Constant | ast.JoinedStr)] == []


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("geben", "Den Befehl „geben“ gibt es nicht"),
        ("hand", "Es fehlt noch CARD... (siehe kartentisch hand --help)."),
        ("hand HA HK HQ --farbe", "Die Option --farbe gibt es nicht"),
        ("hand HA HK HQ --jsn", "Meinst du --json?"),
        ("hand HA HK HQ --json=ja", "Hinter --json gehört kein Wert"),
        ("hand HA HK HQ --game", "Hinter --game fehlt der Wert"),
        ("hand HA HK HQ --faces bunt", "Für --faces gibt es „bunt“ nicht. Es gibt: "),
        ("hand HA HK HQ --lang fr", "Die Sprache „fr“ gibt es nicht"),
        ("rules zuger pulko", "Das ist zu viel: pulko"),
        ("rules skat", "Das Spiel „skat“ gibt es nicht"),
        ("rules zuger -o lives=3", "Die Hausregel „lives“ gibt es bei zuger nicht"),
        ("rules zuger -o target", "NAME=WERT"),
        ("rules zuger -o target=5000", "eine ganze Zahl von 10 bis 2000, nicht „5000“"),
        ("rules zuger -o factors=H:5", "einen Faktor von 1 bis 4"),
        ("rules zuger -o compulsory=Blau", "„blau“ ist keine Farbe"),
        ("rules pulko -o push=manchmal", "braucht ja oder nein"),
        ("rules pulko -o pack=33", "einen der Werte 32, 36, 52"),
        ("replay fehlt.jsonl", "fehlt.jsonl lässt sich nicht öffnen: Die Datei oder ihren Ordner gibt es nicht."),
        ("replay .", ". lässt sich nicht öffnen"),
        ("review fehlt.jsonl", "Es fehlt noch --seat"),
        ("slate fehlt.csv --read-as quer", "Als „quer“"),
        ("play", "Nenn ein Spiel"),
        ("play zuger --bots genie", "Den Bot „genie“ gibt es nicht"),
        ("play zuger --seats 5", "Bei zuger gibt es 2 bis 4 Plätze, nicht 5."),
        ("play zuger --seats viele", "--seats braucht eine ganze Zahl, nicht „viele“"),
        ("play zuger --minutes 1,5", "--minutes braucht eine Zahl wie 2 oder 2.5"),
        ("play zuger --minutes -1", "--minutes muss mindestens 0 sein"),
        ("play zuger --seats 2 --bots club,club", "nur ein Platz ist frei"),
        ("play zuger --save nirgends/partie.jsonl", "nirgends/partie.jsonl lässt sich nicht öffnen"),
        ("arena zuger --bots club,club --think 0", "höchstens 86400 Sekunden"),
        ("arena zuger --bots club,club -o compulsory=Blau", "ist keine Farbe"),
        ("site seite --server nirgends", "--server braucht eine Adresse"),
        ("backup kopie --data leer", "liegt keine Datenbank"),
        ("copy ziel --database irgendwo", "Gib die Datenbank als"),
    ],
)
def test_a_mistake_is_told_in_german(run, monkeypatch, command, cause):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    said = run(*command.split()).mistake
    assert cause in said
    assert not ENGLISH.search(re.sub(r"\S*[-_/]\S*", "", said))


def test_the_flag_goes_before_the_variable_and_that_before_the_system(run, monkeypatch):
    assert "there is no game" in run("rules", "skat").mistake
    assert "Das Spiel „skat“" in run("rules", "skat", "--lang", "de").mistake
    assert "Das Spiel «skat»" in run("rules", "--lang=de-CH", "skat").mistake
    monkeypatch.setenv("KARTENTISCH_LANG", "de")
    assert "Das Spiel „skat“" in run("arena", "skat", "--bots", "club").mistake
    assert "there is no game" in run("rules", "skat", "--lang", "en").mistake
    assert "is not a suit" in run("rules", "zuger", "-o", "compulsory=x", "--lang", "en").mistake


@pytest.fixture
def lines(tmp_path) -> list[str]:
    kartentisch.Match("zuger", 3, seed=1).save(tmp_path / "partie.jsonl")
    return (tmp_path / "partie.jsonl").read_text().splitlines()


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ({"seat": 7, "action": "come"}, "Zeile 3 der Datei lässt sich nicht lesen: „7“ ist kein Platz von 0 bis 2."),
        ({"seat": 2, "action": "come"}, "Zeile 3 der Datei verstößt gegen die Regeln: Platz 1 ist dran."),
        ({"seat": 1, "action": "knock"}, "„knock“ geht dort nicht: Dieser Zug geht jetzt nicht."),
    ],
)
def test_the_cause_within_a_records_fault_is_german_too(run, tmp_path, lines, step, cause):
    (tmp_path / "partie.jsonl").write_text("\n".join([*lines, json.dumps(step)]))
    assert run("replay", "partie.jsonl", "--verify", "--lang", "de").mistake.endswith(f"{cause}\n")


def test_a_warning_is_german_too(run, tmp_path, lines):
    (tmp_path / "partie.jsonl").write_text("\n".join([*lines, '{"seat": 1, "act']))
    told = run("replay", "partie.jsonl", "--verify", "--lang", "de")
    assert told.code == 0
    assert told.err.startswith("kartentisch: Achtung: Die letzte Zeile von partie.jsonl ist abgeschnitten.")


def test_a_program_gets_a_plain_english_value_error_in_any_locale(monkeypatch):
    monkeypatch.setenv("LC_ALL", "de_DE.UTF-8")
    with pytest.raises(ValueError) as raised:
        kartentisch.Match("zuger", 3, options={"target": "{many}"})
    sentence = "option 'target' must be a whole number from 10 to 2000, not '{many}'"
    assert (type(raised.value), str(raised.value), raised.value.args) == (ValueError, sentence, (sentence,))


def test_an_error_from_another_process_can_still_be_worded(tmp_path, lines):
    (tmp_path / "partie.jsonl").write_text(lines[0].replace('"zuger"', '"{skat}"'))
    with pytest.raises(RecordError) as raised:
        kartentisch.Match.load(tmp_path / "partie.jsonl")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (str(error), error.fault) == (str(raised.value), "rules")
    assert "Das Spiel „{skat}“ gibt es nicht" in worded(problem_of(error), "de")
