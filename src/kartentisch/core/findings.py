"""The sentences that tell a deal's result. The rules choose them, and the terminal and the browser translate them."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Finding:
    """One sentence: the catalogue's `result-KIND`, about `seats`, with `value` as its figure."""

    kind: str
    seats: tuple[int, ...] = ()
    value: float = 0


Findings = tuple[Finding, ...]
