"""docs/reference.md lists all that is promised for good. Add to it when the surface grows, and never take from it."""

import inspect
import re
from dataclasses import fields
from pathlib import Path

import typer
from gymnasium.vector import VectorEnv

import kartentisch
from kartentisch import cli, rl
from kartentisch.games import GAMES, View
from kartentisch.rl.vector import CardTables
from kartentisch.server.http.app import ROUTERS

DOCS = Path(__file__).parent.parent / "docs"


def listed(heading):
    """The rows of the table under this heading, each as the code spans in it."""
    section = (DOCS / "reference.md").read_text(encoding="utf-8").split(f"## {heading}\n")[1].split("\n## ")[0]
    return [spans for row in re.findall(r"^\|.*", section, re.MULTILINE) if (spans := re.findall(r"`([^`]+)`", row))]


def call_of(name, thing):
    if not inspect.isroutine(thing) and thing is not kartentisch.Match:
        return name
    signature = inspect.signature(thing)
    bare = [each.replace(annotation=each.empty) for each in signature.parameters.values() if each.name != "self"]
    return f"{name}{inspect.Signature(bare)}"


def python_names():
    names = [call_of(name, getattr(kartentisch, name)) for name in kartentisch.__all__]
    names += [call_of(f"rl.{name}", getattr(rl, name)) for name in rl.__all__]
    own = [name for name in vars(CardTables) if not name.startswith("_") and not hasattr(VectorEnv, name)]
    names += [call_of(f"env.{name}", getattr(CardTables, name)) for name in own]
    members = inspect.getmembers(kartentisch.Match)
    return names + [call_of(f"Match.{name}", member) for name, member in members if not name.startswith("_")]


def commands():
    group = typer.main.get_command(cli._app("--help"))
    return {
        name: [
            flag if flag[0] == "-" else flag.upper()
            for each in command.params
            for flag in each.opts + each.secondary_opts
        ]
        for name, command in group.commands.items()
    }


def routes():
    return [
        f"{method} {re.sub(r'{(.*?)}', lambda part: part[1].split('_')[-1].upper(), route.path)}"
        for router in ROUTERS
        for route in router.routes
        for method in getattr(route, "methods", ["WS"])
    ]


def test_python_names_and_arguments():
    assert sorted(span for row in listed("Python") for span in row) == sorted(python_names())


def test_commands_and_flags():
    assert {name: flags for name, *flags in listed("Commands")} == commands()


def test_routes():
    assert sorted(span for row in listed("Routes") for span in row) == sorted(routes())


def test_games_and_options():
    options = {
        game: [span for span in row if span not in GAMES] for row in listed("Games") for game in row if game in GAMES
    }
    assert options == {name: [spec.name for spec in game.specs] for name, game in GAMES.items()}


def test_the_fields_of_views_are_those_of_the_api_page():
    section = (DOCS / "python.md").read_text(encoding="utf-8").split("## Views\n")[1].split("\n## ")[0]
    named = re.findall(r"`(\w+)`", " ".join(re.findall(r"^\| ([^|]*)", section, re.MULTILINE)))
    assert set(named) == {field.name for view in View.__args__ for field in fields(view)}
