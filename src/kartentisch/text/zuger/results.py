"""The result of a Zuger deal, as sentences."""

from dataclasses import asdict

from kartentisch.games.zuger.scoring import Entry
from kartentisch.games.zuger.state import ZugerResult
from kartentisch.games.zuger.working import working_of
from kartentisch.text.narration import Narrator
from kartentisch.text.words import Words


def result_lines(narrator: Narrator, result: ZugerResult) -> list[str]:
    entries = zip(narrator.names, result.entries, strict=True)
    return [
        *map(narrator.finding, result.verdict + result.reasons),
        *(f"  {name}: {working(narrator.words, entry, result.factor)}" for name, entry in entries),
    ]


def working(words: Words, entry: Entry, factor: int = 1) -> str:
    # The rule card's examples were never written on a slate, so they have no `due` of their own.
    figures = asdict(entry) | {"factor": factor, "due": entry.plain * factor}
    return "".join(words(f"working-{step}", **figures) for step in working_of(entry, factor))
