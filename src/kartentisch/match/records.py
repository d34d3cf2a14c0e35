"""A match's record as JSON Lines: a header, then one fact to a line. Reading it needs no rules."""

import json
import os
import warnings
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Final, Literal

from kartentisch.core.cards import read_card
from kartentisch.core.options import is_whole
from kartentisch.core.problems import Problem, problem_of
from kartentisch.core.standing import Standing
from kartentisch.core.steps import Moved, Shuffled, Step, TimeCalled, Written
from kartentisch.games import MOST_DEALS, Setup

FORMAT: Final = 1
LARGEST_FILE: Final = 64 * 2**20


Fault = Literal["foreign", "newer", "damaged", "rules", "too-long", "no-such-place"]


class RecordError(ValueError):
    """A record that cannot be read, or that breaks the rules. A screen words it from `fault` and `line`."""

    def __init__(self, message: str, fault: Fault = "foreign", line: int = 1) -> None:
        super().__init__(message)
        self.fault, self.line = fault, line


@dataclass(frozen=True, slots=True)
class Header:
    game: str
    seats: int
    options: dict[str, Any]
    scores: tuple[int, ...]
    dealer: int
    names: tuple[str, ...] = ()
    deals: int | None = None

    @classmethod
    def of(cls, setup: Setup, standing: Standing, names: Iterable[str] = ()) -> "Header":
        options = json.loads(json.dumps(asdict(setup.options)))  # as a file has them, with lists for tuples
        # A record counts its deals from 1, also if it takes over in the middle of a match.
        deals = setup.deals and setup.deals - standing.deal + 1
        return cls(setup.game, setup.seats, options, standing.scores, standing.dealer, tuple(names), deals)


@dataclass(frozen=True, slots=True)
class Record:
    """`lines` has each step's line in the file it came from. With `cut_off`, a broken last line was left out."""

    header: Header
    steps: tuple[Step, ...]
    lines: tuple[int, ...] = field(default=(), compare=False)
    cut_off: bool = False

    def line_of(self, step: int) -> int:
        return self.lines[step] if step < len(self.lines) else step + 2


def step_to_json(step: Step) -> dict[str, Any]:
    match step:
        case Shuffled(order):
            return {"shuffle": " ".join(order)}
        case Moved(seat, action):
            return {"seat": seat, "action": str(action)}
        case TimeCalled():
            return {"time_up": True}
        case Written(scores, winners):
            return {"scores": list(scores)} | ({"winners": list(winners)} if winners else {})


def step_from_json(data: object, seats: int) -> Step:
    match data:
        case {"shuffle": str(order)}:
            return Shuffled(tuple(map(read_card, order.split())))
        case {"seat": seat, "action": str(action)}:
            return Moved(_seat(seat, seats), _text(action))
        case {"time_up": True}:
            return TimeCalled()
        case {"scores": scores, **rest} if isinstance(winners := rest.get("winners", []), list):
            return Written(_scores(scores, seats), tuple(_seat(seat, seats) for seat in winners))
    raise ValueError(Problem("cli-record-no-step", "it is not a shuffle, an action, a call of time or scores"))


def dumps(record: Record) -> str:
    header = {"format": FORMAT, **asdict(record.header)}
    if not record.header.names:
        del header["names"]
    if not record.header.deals:
        del header["deals"]
    return "".join(json.dumps(line) + "\n" for line in (header, *map(step_to_json, record.steps)))


def loads(text: str) -> Record:
    lines = [(number, line) for number, line in enumerate(text.lstrip("\ufeff").split("\n"), 1) if line.strip()]
    if not lines:
        raise RecordError(Problem("cli-record-empty", "the record is empty"))
    number, line = lines[0]
    steps: list[Step] = []
    try:
        header = _header(json.loads(line))
        for number, line in lines[1:]:  # noqa: B007 - an error names the line
            steps.append(step_from_json(json.loads(line), header.seats))
    except (json.JSONDecodeError, RecursionError):
        if number == lines[0][0]:
            raise RecordError(
                Problem("cli-record-foreign", "this is not a Kartentisch record: its first line is not a JSON header")
            ) from None
        if number != lines[-1][0]:
            problem = Problem("cli-record-no-json", "line {line} of the record is not JSON", line=number)
            raise RecordError(problem, "damaged", number) from None
    except ValueError as error:
        fault = error.fault if isinstance(error, RecordError) else "damaged"
        problem = Problem(
            "cli-record-line", "line {line} of the record cannot be read: {cause}", line=number, cause=problem_of(error)
        )
        raise RecordError(problem, fault, number) from None
    numbers = tuple(number for number, _ in lines[1 : len(steps) + 1])
    return Record(header, tuple(steps), numbers, cut_off=len(steps) < len(lines) - 1)


def read(path: str | os.PathLike[str]) -> Record:
    """Warns if the last line was cut off."""
    with Path(path).open("rb") as file:
        data = file.read(LARGEST_FILE + 1)
    if len(data) > LARGEST_FILE:
        raise RecordError(
            Problem(
                "cli-record-too-large",
                "{file} is not a record: it is larger than {most} MiB",
                file=path,
                most=LARGEST_FILE // 2**20,
            )
        )
    text = data.decode(json.detect_encoding(data), errors="replace")
    record = loads(text.replace("\r\n", "\n").replace("\r", "\n"))
    if record.cut_off:
        problem = Problem(
            "cli-record-cut-off", "the last line of {file} was cut off; the record opens up to there", file=path
        )
        warnings.warn(problem, stacklevel=3)
    return record


def write(record: Record, path: str | os.PathLike[str]) -> None:
    """Replaces the file in one step, so a failed write leaves the old record whole."""
    target = Path(path).resolve()
    if target.exists() and not target.is_file():
        target.write_text(dumps(record), encoding="utf-8")
        return
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        draft.write_text(dumps(record), encoding="utf-8", newline="\n")
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    finally:
        draft.unlink(missing_ok=True)


def _header(data: object) -> Header:
    match data:
        case {"format": int(version)} if version > FORMAT:
            problem = Problem(
                "cli-record-newer",
                "format {found} comes from a newer Kartentisch; this one reads up to {known}",
                found=version,
                known=FORMAT,
            )
            raise RecordError(problem, "newer")
        case {
            "format": 1,
            "game": str(game),
            "seats": int(seats),
            "options": dict(options),
            "scores": scores,
            "dealer": dealer,
            **rest,
        }:
            scores, names = _scores(scores, seats), rest.get("names", [])
            if not isinstance(names, list) or len(names) not in (0, seats):
                raise ValueError(Problem("cli-record-names", "names must be a list of {seats}", seats=seats))
            deals = _deals(rest.get("deals"))
            return Header(_text(game), seats, options, scores, _seat(dealer, seats), tuple(map(_text, names)), deals)
    raise RecordError(
        Problem(
            "cli-record-no-header", "a record begins with a header of format, game, seats, options, scores and dealer"
        )
    )


def _deals(value: Any) -> int | None:
    if value is not None and not (is_whole(value) and 1 <= value <= MOST_DEALS):
        raise ValueError(Problem("cli-record-deals", "deals must be from 1 to {most}", most=MOST_DEALS))
    return None if value is None else int(value)


def _seat(value: Any, seats: int) -> int:
    if not is_whole(value) or not 0 <= value < seats:
        raise ValueError(
            Problem("cli-record-seat", "{value!r} is not a seat from 0 to {last}", value=value, last=seats - 1)
        )
    return int(value)


def _scores(value: object, seats: int) -> tuple[int, ...]:
    if not isinstance(value, list) or len(value) != seats or not all(map(is_whole, value)):
        raise ValueError(Problem("cli-record-scores", "scores must be {seats} whole numbers", seats=seats))
    return tuple(value)


def _text(value: object) -> str:
    # JSON can spell half a surrogate pair, which no terminal or database takes.
    if not isinstance(value, str) or any("\ud800" <= letter <= "\udfff" for letter in value):
        raise ValueError(Problem("cli-record-text", "{value!r} is not text", value=value))
    return value
