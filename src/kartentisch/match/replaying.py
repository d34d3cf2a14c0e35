"""Runs recorded steps through today's rules, and names the first difference."""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence

from kartentisch.core.cards import Card
from kartentisch.core.shuffles import Shuffle, system_shuffle
from kartentisch.core.standing import Standing
from kartentisch.core.steps import Moved, Shuffled, Step, TimeCalled
from kartentisch.games import Setup
from kartentisch.match.position import Advance, Position
from kartentisch.match.records import Header, Record, RecordError, step_to_json


def opening(header: Header) -> tuple[Setup, Standing]:
    try:
        setup = Setup.checked(header.game, header.seats, header.options)
        return setup, setup.standing(header.scores, header.dealer)
    except ValueError as error:
        raise RecordError(f"the record's header does not fit the rules: {error}", "rules") from None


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

    def differs(step: int, why: object) -> RecordError:
        return RecordError(f"line {line_of(step)} of the record breaks the rules: {why}", "rules", line_of(step))

    position: Position | None = None
    while position is None or done < len(steps):
        at_fault = done
        try:
            if position is None:
                advance = Position.start(setup, standing, recorded)
            else:
                advance = _follow(position, steps[done], recorded)
        except ValueError as error:
            raise differs(at_fault, error) from None
        for expected in advance.steps:
            if done < len(steps) and steps[done] != expected:
                wanted = "a shuffle" if isinstance(expected, Shuffled) else json.dumps(step_to_json(expected))
                raise differs(done, f"they give {wanted}, not {json.dumps(step_to_json(steps[done]))}")
            done += 1
        position = advance.position
        yield advance


def _follow(position: Position, step: Step, shuffle: Shuffle) -> Advance:
    if position.turn is None:
        raise ValueError("the match is already over")
    if isinstance(step, TimeCalled):
        if position.standing.time_up:
            raise ValueError("time has already been called")
        return position.call_time()
    if not isinstance(step, Moved) or step.seat != position.turn:
        raise ValueError(f"seat {position.turn} is to move")
    return position.play(step.action, shuffle)
