"""The sentences that tell a showdown."""

from collections.abc import Iterator, Mapping

from kartentisch.core.findings import Finding
from kartentisch.games.thirtyone.hands import Hand
from kartentisch.games.thirtyone.scoring import OUT, Settlement, Verdict


def verdict_of(hands: Mapping[int, Hand], verdict: Verdict, settled: Settlement) -> Iterator[Finding]:
    """Who pays or scores, and with what hand."""
    seats = tuple(sorted(verdict.seats))
    rule = "doubled" if settled.doubled else verdict.rule
    yield Finding(f"rule-{rule}", seats, hands[seats[0]].value if seats else 0)
    if settled.spared:
        yield Finding("spared")


def reasons_of(verdict: Verdict, settled: Settlement) -> Iterator[Finding]:
    """The house rules that had a say, and who now swims or is out."""
    if verdict.tie:
        yield Finding(f"tie-{verdict.tie}")
    if settled.doubled:
        yield Finding("doubled")
    for seat in sorted(verdict.seats):
        if settled.scores[seat] <= 0 and not settled.spared:
            yield Finding("out" if settled.scores[seat] == OUT else "swims", (seat,))
