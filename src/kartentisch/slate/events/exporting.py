"""An event's ranking and tables for a spreadsheet."""

import csv
import io
from collections.abc import Callable

from kartentisch.slate.events.event import Event
from kartentisch.slate.events.results import shown
from kartentisch.slate.sheets.cells import needs_apostrophe
from kartentisch.slate.sheets.xlsx import Cell, workbook

Words = Callable[..., str]


def to_csv(event: Event, words: Words, separator: str, decimal_mark: str) -> bytes:
    """The ranking. The byte order mark makes Excel read UTF-8."""

    def written(cell: Cell) -> str:
        if isinstance(cell, str):
            return f"'{cell}" if needs_apostrophe(cell) else cell
        return "" if cell is None else str(cell).replace(".", decimal_mark)

    text, (head, *rows) = io.StringIO(), _ranking(event, words)
    csv.writer(text, delimiter=separator).writerows([head, *(map(written, row) for row in rows)])
    return text.getvalue().encode("utf-8-sig")


def to_xlsx(event: Event, words: Words) -> bytes:
    return workbook({words("events-ranking"): _ranking(event, words), words("events-tables"): _tables(event, words)})


def _ranking(event: Event, words: Words) -> list[list[Cell]]:
    best, rounds = event.heading.best, range(len(event.rounds))
    total = words("events-column.best", best=best) if best else words("events-column.total")
    head: list[Cell] = [words("events-column.place"), words("events-column.name"), total, words("events-column.played")]
    rows = [[*head, *(words("series-round", kind=event.heading.kind, number=number + 1) for number in rounds)]]
    for rank in event.ranking:
        own = event.results[rank.player]
        each = (shown(own[number]) if number in own else None for number in rounds)
        rows.append([rank.place, event.players[rank.player].name, shown(rank.total), len(own), *each])
    rows.extend([None, event.players[player].name, None, 0] for player, own in event.results.items() if not own)
    return rows


def _tables(event: Event, words: Words) -> list[list[Cell]]:
    columns = ("round", "table", "seat", "name", "score", "result")
    rows: list[list[Cell]] = [[words(f"events-column.{column}", kind=event.heading.kind) for column in columns]]
    for round, each in enumerate(event.rounds, 1):
        for number, table in enumerate(each.tables, 1):
            for seat, name in enumerate(event.names_at(table)):
                figures = (table.score.totals[seat], shown(table.results[seat])) if table.score else ()
                rows.append([round, number, seat + 1, name, *figures])
    return rows
