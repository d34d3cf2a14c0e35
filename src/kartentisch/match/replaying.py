"""Runs recorded steps through today's rules, and names the first difference."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from kartentisch.core.cards import Card
from kartentisch.core.problems import Problem, problem_of
from kartentisch.core.shuffles import Shuffle, system_shuffle
from kartentisch.core.standing import Standing
from kartentisch.core.steps import Moved, Shuffled, Step, TimeCalled
from kartentisch.games import Setup
from kartentisch.match.position import Advance, Position
from kartentisch.match.records import Header, Record, RecordError, step_to_json


def opening(header: Header) -> tuple[Setup, Standing]:
    try:
        setup = replace(Setup.checked(header.game, header.seats, header.options), deals=header.deals)
        return setup, setup.standing(header.scores, header.dealer)
    except ValueError as error:
        problem = Problem(
            "cli-record-header", "the record's header does not fit the rules: {cause}", cause=problem_of(error)
        )
        raise RecordError(problem, "rules") from None


def replay(record: Record, shuffle: Shuffle = system_shuffle) -> Iterator[Advance]:
    """The opening, then one advance for each move or call of time. `shuffle` takes over where the record stops."""
    return replay_steps(*opening(record.header), record.steps, shuffle, record.line_of)


def replay_steps(
    setup: Setup,
    standing: Standing,
    steps: Sequence[Step],
    shuffle: Shuffle = system_shuffle,
    line_of: Callable[[int], int] = lambda step: step + 2,
) -> Iterator[Advance]:
    """As `replay`, for steps that begin with the deal after `standing`."""
    done = 0  # the steps that agree so far
    shuffles = ((place, step.order) for place, step in enumerate(steps) if isinstance(step, Shuffled))
    at_fault = 0

    def recorded(cards: list[Card]) -> Iterable[str]:
        nonlocal at_fault
        for at_fault, order in shuffles:  # noqa: B007 - a bad order is reported with its line
            return order
        return shuffle(cards)

    def differs(step: int, cause: str) -> RecordError:
        problem = Problem(
            "cli-record-breaks", "line {line} of the record breaks the rules: {cause}", line=line_of(step), cause=cause
        )
        return RecordError(problem, "rules", line_of(step))

    position: Position | None = None
    while position is None or done < len(steps):
        at_fault = done
        try:
            if position is None:
                advance = Position.start(setup, standing, recorded)
            else:
                advance = _follow(position, steps[done], recorded)
        except ValueError as error:
            raise differs(at_fault, problem_of(error)) from None
        for expected in advance.steps:
            if done < len(steps) and steps[done] != expected:
                raise differs(done, _other_step(expected, steps[done]))
            done += 1
        position = advance.position
        yield advance


def _other_step(expected: Step, recorded: Step) -> Problem:
    wanted, found = (json.dumps(step_to_json(step)) for step in (expected, recorded))
    if isinstance(expected, Shuffled):
        return Problem("cli-record-no-shuffle", "they give a shuffle, not {found}", found=found)
    return Problem("cli-record-differs", "they give {wanted}, not {found}", wanted=wanted, found=found)


def _follow(position: Position, step: Step, shuffle: Shuffle) -> Advance:
    if position.turn is None:
        raise ValueError(Problem("cli-record-over", "the match is already over"))
    if isinstance(step, TimeCalled):
        if position.standing.time_up:
            raise ValueError(Problem("cli-record-time", "time has already been called"))
        return position.call_time()
    if not isinstance(step, Moved) or step.seat != position.turn:
        raise ValueError(Problem("cli-record-turn", "seat {seat} is to move", seat=position.turn))
    return position.play(step.action, shuffle)
