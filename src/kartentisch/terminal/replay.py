"""`kartentisch replay`"""

import warnings
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated

import typer

from kartentisch.core.problems import Problem, problem_of
from kartentisch.core.steps import Moved, Shuffled, Step, TimeCalled, Written
from kartentisch.match import records, replaying
from kartentisch.match.position import Advance, Scored
from kartentisch.match.records import Record, RecordError
from kartentisch.terminal.arguments import Faces, Lang, words_for
from kartentisch.terminal.screen import Screen
from kartentisch.text.families import result_lines
from kartentisch.text.narration import Narrator


def replay(
    file: Annotated[Path, typer.Argument(help="A saved match.")],
    verify: Annotated[bool, typer.Option("--verify", help="Check it against the rules instead.")] = False,
    lang: Lang = None,
    faces: Faces = None,
) -> None:
    """Tell a saved match, or check it against the rules."""
    record = records.read(file)
    header = record.header
    words = words_for(header.game, lang, faces)
    names = header.names or [words("terminal-seat", number=seat) for seat in range(header.seats)]
    narrator = Narrator(words, names)
    Screen().lines(verified(record, narrator) if verify else told(record, narrator))


def verified(record: Record, narrator: Narrator) -> list[str]:
    for _ in replaying.replay(record):
        pass
    moves = sum(isinstance(step, Moved) for step in record.steps)
    written = [step for step in record.steps if isinstance(step, Written)]
    summary = narrator.words("terminal-verified", moves=moves, deals=len(written))
    return [summary, *_facts(written[-1:], narrator), *_unfinished(record, narrator)]


def told(record: Record, narrator: Narrator) -> Iterator[str]:
    """Narrates a record by replaying it. From the first difference from today's rules on, it lists the bare steps."""
    words, header = narrator.words, record.header
    title = words.game_name if f"game-name-{header.game}" in words else header.game
    yield f"{title}: {', '.join(narrator.names)}"
    if any(header.scores):
        yield from _facts([Written(header.scores)], narrator)
    done = 0
    try:
        yield from words.house_rules(replaying.opening(header)[0].options)
        for advance in replaying.replay(record):
            # Past the record's end the rules would go on with a shuffle that never happened.
            if done + len(advance.steps) > len(record.steps):
                break
            done += len(advance.steps)
            yield from _advance(advance, narrator)
    except RecordError as error:
        problem = Problem("cli-record-rest", "{cause}; the rest is told as it was recorded", cause=problem_of(error))
        warnings.warn(problem, stacklevel=1)
    yield from _facts(record.steps[done:], narrator)
    yield from _unfinished(record, narrator)


def _advance(advance: Advance, narrator: Narrator) -> Iterator[str]:
    words, position = narrator.words, advance.position
    written = (step for step in advance.steps if isinstance(step, Written))
    fresh_hands = False
    for event in advance.events:
        if isinstance(event, Scored):
            fresh_hands = False
            yield from result_lines(narrator, event.result)
            yield from _facts([next(written)], narrator)
            continue
        if event.kind == "dealt":
            fresh_hands = True
            yield ""
        yield narrator.event(event) + (f" ({words.cards(event.cards)})" if event.secret else "")
    if fresh_hands:
        for seat, name in enumerate(narrator.names):
            if hand := position.view(seat).hand:
                yield f"  {name}: {words.cards(hand)}"


def _facts(steps: Sequence[Step], narrator: Narrator) -> Iterator[str]:
    words, names = narrator.words, narrator.names
    for step in steps:
        match step:
            case Shuffled(order):
                yield words("terminal-shuffled", cards=" ".join(order))
            case Moved(seat, action):
                yield f"{names[seat]}: {action}"
            case TimeCalled():
                yield words("event-time-up")
            case Written(scores, winners):
                totals = ", ".join(f"{name}: {score}" for name, score in zip(names, scores, strict=True))
                yield words("terminal-scores", scores=totals)
                if winners:
                    yield narrator.winners(winners)


def _unfinished(record: Record, narrator: Narrator) -> list[str]:
    finished = any(isinstance(step, Written) and step.winners for step in record.steps)
    return [] if finished else [narrator.words("terminal-unfinished")]
