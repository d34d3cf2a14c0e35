"""The command `kartentisch`. It only wires the commands, and imports no more than the one that is asked for."""

import io
import sys
import warnings
from collections.abc import Sequence
from pkgutil import resolve_name
from typing import Annotated, Final, NoReturn

import typer

from kartentisch.text.printable import printable

COMMANDS: Final = {
    "serve": "kartentisch.server.command:serve",
    "play": "kartentisch.terminal.play:play",
    "hand": "kartentisch.terminal.hand:hand",
    "rules": "kartentisch.terminal.rules:rules",
    "replay": "kartentisch.terminal.replay:replay",
    "review": "kartentisch.terminal.review:review",
    "arena": "kartentisch.arena.command:arena",
    "slate": "kartentisch.terminal.slate:slate",
    "site": "kartentisch.server.site:site",
    "backup": "kartentisch.server.command:backup",
    "copy": "kartentisch.server.command:copy",
}
_OWN_FLAGS: Final = ("--help", "-h", "--version")
_MISTAKE: Final = 2


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """A command reports a user's mistake by raising `ValueError` or `OSError`."""
    arguments = list(sys.argv[1:] if arguments is None else arguments)
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in _OWN_FLAGS):
        arguments.insert(0, "serve")
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        with warnings.catch_warnings():
            warnings.showwarning = lambda message, *_: _complain(f"warning: {message}")
            sys.exit(_app(arguments[0])(arguments, prog_name="kartentisch", standalone_mode=False))
    except typer.Abort:
        sys.exit(1)
    except typer.TyperException as error:
        _complain(f"{error.format_message().rstrip('.')} (see kartentisch {arguments[0]} --help)")
    except OSError as error:
        _complain(f"cannot open {error.filename}: {error.strerror}" if error.filename else str(error))
    except ValueError as error:
        _complain(str(error))
    sys.exit(_MISTAKE)


def _app(wanted: str) -> typer.Typer:
    if wanted not in (*COMMANDS, *_OWN_FLAGS):
        raise ValueError(f"there is no command {wanted!r}; the commands are {', '.join(COMMANDS)}")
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


def _complain(cause: str) -> None:
    sentence = printable(" ".join(cause.splitlines()))
    typer.echo(f"kartentisch: {sentence}{'' if sentence.endswith(('.', '?', '!')) else '.'}", err=True)
