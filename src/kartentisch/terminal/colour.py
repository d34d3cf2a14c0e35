"""Output in colour, for an interactive terminal."""

import re
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from importlib import import_module

from rich.columns import Columns
from rich.console import Console
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from kartentisch.terminal.screen import Screen
from kartentisch.text.printable import printable


class ColourScreen(Screen):
    """`colours` has a style for each word to be picked out, such as a card's name."""

    def __init__(self, colours: Mapping[str, str]) -> None:
        self.interactive = sys.stdin is not None and sys.stdin.isatty()
        self._console = Console()
        self._colours = colours
        self._pattern = re.compile("|".join(map(re.escape, sorted(colours, key=len, reverse=True))) or "(?!)")
        with suppress(ImportError):
            import_module("readline")  # gives `input` its line editing

    def line(self, text: str = "", style: str = "") -> None:
        self._console.print(self._text(text, style))

    def box(self, title: str, rows: Sequence[tuple[str, str]]) -> None:
        grid = Table.grid(padding=(0, 2))
        for label, text in rows:
            grid.add_row(self._text(label, "dim"), self._text(text))
        self._console.print(Panel(grid, title=self._text(title, "bold"), title_align="left", expand=False))

    def choices(self, labels: Sequence[str]) -> None:
        items = [Text.assemble((f"{f'[{n}]':>4} ", "cyan"), self._text(label)) for n, label in enumerate(labels, 1)]
        width = min(self._console.width, 3 * (max(map(len, items)) + 2))
        self._console.print(Columns(items, padding=(0, 2), equal=True), width=width)

    def clear(self) -> None:
        self._console.clear()
        if self._console.is_terminal and not self._console.legacy_windows:
            print("\x1b[3J", end="")  # the scrollback too, which holds the last player's hand

    def ask(self, prompt: str) -> str:
        return input(f"{printable(prompt)} ").strip()

    def _text(self, text: str, style: str = "") -> Text:
        styled = Text(printable(text), style=style)
        for found in self._pattern.finditer(styled.plain):
            styled.stylize(self._colours[found[0]], *found.span())
        return styled
