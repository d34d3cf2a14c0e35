"""`kartentisch play`"""

import math
import re
import secrets
import shlex
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from string import ascii_uppercase
from typing import Annotated, Final

import typer

from kartentisch.bots import LEVELS
from kartentisch.bots.entrants import Entrant, read_entrant
from kartentisch.core.problems import Problem
from kartentisch.core.shuffles import Shuffle
from kartentisch.games import GAMES, Setup
from kartentisch.match import records
from kartentisch.match.match import choose_shuffle
from kartentisch.match.position import Advance, Position
from kartentisch.match.records import Header
from kartentisch.match.replaying import replay
from kartentisch.terminal.arguments import GAME_HELP, Faces, HouseRules, Lang, game_named, words_for
from kartentisch.terminal.board import Board
from kartentisch.terminal.families import TERMINALS
from kartentisch.terminal.screen import Screen
from kartentisch.terminal.session import Session
from kartentisch.text.narration import Narrator
from kartentisch.text.typed_options import read_house_rules
from kartentisch.text.words import Words

# A record knows only names, so a bot's name carries its level over to a resumed match.
_BOT_NAME: Final = re.compile(rf"(Bot [A-Z]) \(((?:{'|'.join(LEVELS)})(?:@.+)?|.+:\w+)\)")
_LONGEST_LABEL: Final = 60


def play(
    game: Annotated[str | None, typer.Argument(metavar="GAME", help=GAME_HELP)] = None,
    seats: Annotated[
        int | None, typer.Option(metavar="N", help="Seats, bots included; by default 4, at Zuger 3.")
    ] = None,
    humans: Annotated[
        str | None, typer.Option(metavar="N|NAMES", help="Who takes turns at this keyboard: 2, or Anna,Beat.")
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(metavar="BOT,…", help=f"{', '.join(LEVELS)} or FILE.py:CLASS: one for all, or one for each bot."),
    ] = None,
    option: HouseRules = None,
    minutes: Annotated[float | None, typer.Option(min=0, metavar="N", help="The agreed playing time.")] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Gives the same cards and bots every time.")] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The record; by default in your data folder.")
    ] = None,
    resume: Annotated[Path | None, typer.Option(metavar="FILE", help="Go on with a saved match.")] = None,
    lang: Lang = None,
    faces: Faces = None,
) -> None:
    """Play in the terminal, against bots or in turns at one keyboard."""
    shuffle = choose_shuffle(seed, None)
    entrants = None if bots is None else [_entrant(name.strip()) for name in bots.split(",")]
    if resume is not None:
        record = records.read(resume)
        if option or seats not in (None, record.header.seats) or (game and game_named(game) != record.header.game):
            raise ValueError(
                Problem(
                    "cli-resume-keeps",
                    "{file} is {game} for {seats}, and keeps its own rules",
                    file=resume,
                    game=record.header.game,
                    seats=record.header.seats,
                )
            )
        header, advances = record.header, list(replay(record, shuffle))
        words = words_for(header.game, lang, faces)
        if humans is not None or bots is not None or not header.names:
            header = replace(header, names=_seat_names(_people(humans, words, header.names), entrants, header.seats))
    elif game is not None:
        words = words_for(game_named(game), lang, faces)
        header, advances = _new_match(words, seats, _people(humans, words), entrants, option, shuffle)
    else:
        raise ValueError(Problem("cli-name-a-game", "name a game ({names}), or --resume FILE", names=", ".join(GAMES)))
    seated = _seated(header, entrants)
    session = _new_session(header, seated, words, shuffle, seed, _record_path(header.game, save, resume))
    session.deadline = math.inf if minutes is None else time.monotonic() + 60 * minutes
    _run(session, advances, bots if bots and ":" in bots else None)


def _new_match(
    words: Words,
    seats: int | None,
    people: Sequence[str],
    bots: list[Entrant] | None,
    option: list[str] | None,
    shuffle: Shuffle,
) -> tuple[Header, list[Advance]]:
    if seats is None:
        levels = len(bots or ())
        spelled_out = levels > 1 or len(people) > 1
        seats = len(people) + levels if spelled_out else TERMINALS[GAMES[words.game].family].USUAL_SEATS
    setup = Setup.checked(words.game, seats, read_house_rules(words.game, option, words.language))
    header = Header.of(setup, setup.standing(), _seat_names(people, bots, seats))
    return header, [Position.start(setup, setup.standing(), shuffle)]


def _people(humans: str | None, words: Words, recorded: Sequence[str] = ()) -> list[str]:
    if humans is None and recorded:
        return [name for name in recorded if not _BOT_NAME.fullmatch(name)]
    if re.fullmatch("[0-9]{1,2}", humans := humans or "1"):
        return [words("terminal-player", number=number + 1) for number in range(int(humans))]
    typed = [name.strip().encode(errors="replace").decode() for name in humans.split(",")]
    if not all(typed) or any(map(_BOT_NAME.fullmatch, typed)):
        raise ValueError(
            Problem(
                "cli-bad-humans",
                "--humans takes a number or people's names, such as Anna,Beat, not {text!r}",
                text=humans,
            )
        )
    earlier = [typed[:place].count(name) for place, name in enumerate(typed)]
    return [f"{name} {count + 1}" if count else name for name, count in zip(typed, earlier, strict=True)]


def _entrant(name: str) -> Entrant:
    return read_entrant(name if ":" in name else name.lower())


def _label(entrant: Entrant) -> str:
    """Without its folder: a record may be handed on."""
    return Path(entrant.name).name[-_LONGEST_LABEL:]


def _seated(header: Header, entrants: list[Entrant] | None) -> dict[int, Entrant]:
    labels = {seat: named[2] for seat, name in enumerate(header.names) if (named := _BOT_NAME.fullmatch(name))}
    if entrants:
        return dict(zip(labels, cycle(entrants)))
    # A record may be anybody's, so no file is run because it says so.
    if own := next((label for label in labels.values() if ":" in label), None):
        raise ValueError(
            Problem(
                "cli-own-bot",
                "this match was played with the bot {name}; to go on, name the bots again with --bots",
                name=own,
            )
        )
    return {seat: read_entrant(label) for seat, label in labels.items()}


def _seat_names(people: Sequence[str], bots: list[Entrant] | None, seats: int) -> tuple[str, ...]:
    free = seats - len(people)
    if free < 0:
        raise ValueError(
            Problem(
                "cli-too-many-humans",
                "--humans names {people} people, but there are only {seats} seats",
                people=len(people),
                seats=seats,
            )
        )
    levels = list(map(_label, bots)) if bots else ["club"]
    if len(levels) not in (1, free):
        raise ValueError(
            Problem(
                "cli-bots-for-seats",
                "--bots names {levels} levels for {count} free seats; name one, or one for each",
                levels=len(levels),
                count=free,
            )
        )
    return (*people, *(f"Bot {ascii_uppercase[number]} ({levels[number % len(levels)]})" for number in range(free)))


def _record_path(game: str, save: Path | None, resume: Path | None) -> Path:
    if save and save.is_file() and not (resume and save.samefile(resume)):
        raise ValueError(
            Problem(
                "cli-save-exists",
                "{file} already exists; go on with it by --resume {file}, or name another file",
                file=save,
            )
        )
    if chosen := save or resume:
        return chosen
    from platformdirs import user_data_path

    folder = user_data_path("kartentisch", appauthor=False) / "matches"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        folder = Path(tempfile.gettempdir())
    with tempfile.NamedTemporaryFile(
        dir=folder, prefix=time.strftime(f"{game}-%Y-%m-%d-"), suffix=".jsonl", delete=False
    ) as file:
        return Path(file.name)


def _new_session(
    header: Header, seated: dict[int, Entrant], words: Words, shuffle: Shuffle, seed: int | None, path: Path
) -> Session:
    first_seed = secrets.randbits(32) if seed is None else seed + 1
    bots = {seat: entrant.create(first_seed + seat) for seat, entrant in seated.items()}
    names = [name.partition(" (")[0] if seat in bots else name for seat, name in enumerate(header.names)]
    people = [seat for seat in range(header.seats) if seat not in bots]
    narrator = Narrator(words, names, you=people[0] if len(people) == 1 else None)
    if not sys.stdout.isatty():
        return Session(header, bots, shuffle, Board(narrator, signs=False), Screen(), path)
    from kartentisch.terminal.colour import ColourScreen

    board = Board(narrator, signs=sys.stdout.encoding.lower().startswith("utf"))
    return Session(header, bots, shuffle, board, ColourScreen(board.colours()), path)


def _run(session: Session, advances: Iterable[Advance], own_bots: str | None) -> None:
    header, screen, words = session.header, session.screen, session.board.narrator.words
    session.catch_up(advances)
    session.save()
    screen.line(f"{words.game_name}: {', '.join(header.names)}", "bold")
    screen.lines(words.house_rules(GAMES[header.game].options(header.options)))
    screen.line(words("help-general"), "dim")
    if any(re.search(r"\(master(@.+)?\)$", name) for name in header.names):
        typer.echo(words("terminal-warming"), err=True)
    try:
        session.run()
    except (EOFError, KeyboardInterrupt):
        screen.line()
    finally:
        session.save()
    for cause in dict.fromkeys(session.first_faults.values()):
        names = ", ".join(header.names[seat] for seat, own in session.first_faults.items() if own == cause)
        typer.echo(words("terminal-first-fault", name=names, cause=cause), err=True)
    # Not through the screen, which would wrap the command.
    file = _quoted(str(session.path))
    if session.position.turn is None:
        Screen().line(words("terminal-saved", file=file))
    else:
        Screen().line(words("terminal-paused", file=f"{file} --bots {_quoted(own_bots)}" if own_bots else file))


def _quoted(argument: str) -> str:
    """Windows' command prompt knows no single quotes."""
    return f'"{argument}"' if sys.platform == "win32" else shlex.quote(argument)
