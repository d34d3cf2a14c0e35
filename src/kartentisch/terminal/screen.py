"""Output without colour, for a pipe."""

import sys
from collections.abc import Iterable, Sequence

from kartentisch.text.printable import printable


class Screen:
    """Plain lines. Nothing written here is read as markup."""

    interactive = False

    def line(self, text: str = "", style: str = "") -> None:
        print(printable(text))

    def lines(self, texts: Iterable[str], style: str = "") -> None:
        for text in texts:
            self.line(text, style)

    def box(self, title: str, rows: Sequence[tuple[str, str]]) -> None:
        self.lines(["", title, *(f"  {label}: {text}" if label else f"    {text}" for label, text in rows)])

    def choices(self, labels: Sequence[str]) -> None:
        self.lines(f"  [{number}] {label}" for number, label in enumerate(labels, 1))

    def clear(self) -> None:
        self.line()

    def ask(self, prompt: str) -> str:
        """A line of input, or `EOFError`."""
        print(printable(prompt), flush=True)
        if sys.stdin is None or not (answer := sys.stdin.readline()):
            raise EOFError
        return answer.strip()
