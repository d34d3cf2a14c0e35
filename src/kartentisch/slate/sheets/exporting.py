"""A slate as CSV that a spreadsheet opens, and that opens again as the same slate."""

import csv
import io
from collections.abc import Callable, Iterator, Sequence
from typing import Final, NamedTuple

from kartentisch.slate.lineups import Arrival
from kartentisch.slate.reckoning import Figures
from kartentisch.slate.sheets.cells import needs_apostrophe
from kartentisch.slate.sheets.saved import SavedSlate, to_code
from kartentisch.slate.slate import Slate

AT_HOME: Final = "–"


class ExportedRow(NamedTuple):
    """A deal's `row`, an `arrival` that changes a total, or else the starting scores. Only `seats` get a figure."""

    figures: Figures
    seats: Sequence[int]
    row: int | None = None
    arrival: Arrival | None = None


def exported_rows(slate: Slate) -> Iterator[ExportedRow]:
    """The rows that count, without what was struck."""

    def arrivals_before(row: int) -> Iterator[ExportedRow]:
        for arrival in slate.arrivals:
            if arrival.row == row and arrival.gain:
                figures = tuple(arrival.gain if seat == arrival.seat else None for seat in range(len(start)))
                yield ExportedRow(figures, [arrival.seat], arrival=arrival)

    start, first_seats = slate.opening.scores, slate.opening.seats
    if any(start):
        yield ExportedRow(
            tuple(score if seat in first_seats else None for seat, score in enumerate(start)), first_seats
        )
    for number, row in enumerate(slate.rows):
        yield from arrivals_before(number)
        if row.counted and row.figures is not None:
            yield ExportedRow(row.figures, row.seats, row=number)
    yield from arrivals_before(len(slate.rows))


def column_sums(slate: Slate) -> tuple[int, ...]:
    rows = list(exported_rows(slate))
    return tuple(sum(row.figures[seat] or 0 for row in rows) for seat in range(len(slate.heading.names)))


def to_csv(
    slate: Slate,
    words: Callable[[str], str],
    suit_name: Callable[[str], str],
    separator: str,
    remarks: Sequence[str] = (),
    begun_at: float | None = None,
) -> bytes:
    """`remarks` and the code go below the totals, in the last column, where a long text is in nobody's way.

    The byte order mark makes Excel read UTF-8.
    """
    text = io.StringIO()
    writer = csv.writer(text, delimiter=separator)

    def write(label: object, trump: str, cells: Sequence[object]) -> None:
        writer.writerow([label, *([trump] if slate.setup.options.has_trump else []), *cells])

    names = [f"'{name}" if needs_apostrophe(name) else name for name in slate.heading.names]
    write(words("slate-heading-deal"), words("slate-heading-trump"), names)
    for figures, seats, row, arrival in exported_rows(slate):
        deal = None if row is None else slate.rows[row].deal
        trump = suit_name(deal.trump) if deal and deal.trump else ""
        label = words("slate-export-joins" if arrival else "slate-start") if row is None else row + 1
        cells = [AT_HOME if figure is None else figure for figure in figures]
        write(label, trump, [cell if seat in seats else "" for seat, cell in enumerate(cells)])
    write(words("slate-heading-total"), "", column_sums(slate))
    for line in (*remarks, words("slate-export-code"), *to_code(SavedSlate.of(slate, begun_at))):
        write("", "", [*[""] * (len(names) - 1), line])
    return text.getvalue().encode("utf-8-sig")
