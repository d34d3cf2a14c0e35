"""A slate as CSV that a spreadsheet opens, and that reads back to the same names and totals."""

import csv
import io
from collections.abc import Callable

from kartentisch.slate.sheets.cells import needs_apostrophe
from kartentisch.slate.slate import Slate

AT_HOME = "–"


def to_csv(slate: Slate, words: Callable[[str], str], suit_name: Callable[[str], str], separator: str) -> bytes:
    """The rows that count, without what was struck. The byte order mark makes Excel read UTF-8."""
    zuger = slate.setup.family == "zuger"
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)

    def write(label: object, trump: str, cells: list[object]) -> None:
        writer.writerow([label, *([trump] if zuger else []), *cells])

    names: list[object] = [f"'{name}" if needs_apostrophe(name) else name for name in slate.heading.names]
    write(words("slate-heading-deal"), words("slate-heading-trump"), names)
    if any(slate.opening.scores):
        write(words("slate-start"), "", [*slate.opening.scores])
    for number, row in enumerate(slate.rows, 1):
        if row.counted and row.figures is not None:
            trump = suit_name(row.deal.trump) if row.deal.family == "zuger" and row.deal.trump else ""
            write(number, trump, [AT_HOME if figure is None else figure for figure in row.figures])
    write(words("slate-heading-total"), "", [*slate.standing.scores])
    return text.getvalue().encode("utf-8-sig")
