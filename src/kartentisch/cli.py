"""The command `kartentisch`. It only wires the commands, and imports no more than the one that is asked for."""

import io
import sys
import warnings
from collections.abc import Sequence
from itertools import pairwise
from pkgutil import resolve_name
from typing import Annotated, Final, NoReturn

import typer

from kartentisch.core.problems import Problem, problem_of, system_problem
from kartentisch.terminal.usage import usage_problem
from kartentisch.text.catalogue import Language, language_of, user_language
from kartentisch.text.printable import printable
from kartentisch.text.problems import worded

COMMANDS: Final = {
    "serve": "kartentisch.server.command:serve",
    "play": "kartentisch.terminal.play:play",
    "hand": "kartentisch.terminal.hand:hand",
    "rules": "kartentisch.terminal.rules:rules",
    "replay": "kartentisch.terminal.replay:replay",
    "review": "kartentisch.terminal.review:review",
    "arena": "kartentisch.arena.command:arena",
    "slate": "kartentisch.terminal.slate:slate",
    "draw": "kartentisch.terminal.draw:draw",
    "ranking": "kartentisch.terminal.ranking:ranking",
    "site": "kartentisch.server.site:site",
    "backup": "kartentisch.server.command:backup",
    "copy": "kartentisch.server.command:copy",
}
_OWN_FLAGS: Final = ("--help", "-h", "--version")
_MISTAKE: Final = 2


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """A command reports a user's mistake by raising `OSError`, or `ValueError` with a `Problem`."""
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_FLAGS):
        arguments.insert(0, "serve")
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_: _complain(_warning(message), arguments)
            sys.exit(_app(arguments[0])(arguments, prog_name="kartentisch", standalone_mode=False))
    except typer.Abort:
        sys.exit(1)
    except typer.TyperException as error:
        _complain(usage_problem(error, arguments[0]), arguments)
    except OSError as error:
        _complain(_file_problem(error), arguments)
    except ValueError as error:
        _complain(problem_of(error), arguments)
    sys.exit(_MISTAKE)


def _app(wanted: str) -> typer.Typer:
    if wanted not in (*COMMANDS, *_OWN_FLAGS):
        raise ValueError(
            Problem(
                "cli-no-command",
                "there is no command {name!r}; the commands are {names}",
                name=wanted,
                names=", ".join(COMMANDS),
            )
        )
    app = typer.Typer(
        add_completion=False,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["--help", "-h"], "max_content_width": 110},
    )
    app.callback()(_about)
    for name, target in COMMANDS.items():
        if name == wanted or wanted in _OWN_FLAGS:
            app.command(name)(resolve_name(target))
    return app


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"kartentisch {version('kartentisch')}")
        raise typer.Exit


def _about(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Play, score and learn Schwimmen, Pulko, 31er-Jass and Zuger. Without a command, it starts the web app."""


def _warning(message: Warning | str) -> Problem:
    cause = message if isinstance(message, str) else problem_of(message)
    return Problem("cli-warning", "warning: {cause}", cause=cause)


def _file_problem(error: OSError) -> Problem:
    if not error.filename:
        return system_problem(error)
    return Problem("cli-cannot-open", "cannot open {file}: {cause}", file=error.filename, cause=system_problem(error))


def _language(arguments: Sequence[str]) -> Language:
    """Reads `--lang` by itself, since the mistake may be that the line cannot be parsed."""
    tags = [value for flag, value in pairwise(arguments) if flag == "--lang"]
    tags += [each.removeprefix("--lang=") for each in arguments if each.startswith("--lang=")]
    return (language_of(tags[-1]) if tags else None) or user_language()


def _complain(cause: str, arguments: Sequence[str]) -> None:
    sentence = printable(" ".join(worded(cause, _language(arguments)).splitlines()))
    typer.echo(f"kartentisch: {sentence}{'' if sentence.endswith(('.', '?', '!')) else '.'}", err=True)
