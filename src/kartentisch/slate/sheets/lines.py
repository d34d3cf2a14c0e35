"""The rows of a sheet, or its columns once it is transposed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from kartentisch.slate.remarks import Remark, SlateError, remark
from kartentisch.slate.sheets.cells import AT_HOME, RULED_LINE, figure, letter, quoted, tidy


@dataclass(frozen=True, slots=True)
class Line:
    """A row that is not empty. `number` counts as a spreadsheet does, and `cells` go by column from 0.

    `figures` has the cells that are plain numbers, and `rest` those that are neither that nor "at home". A `turned`
    line is a column of the file, and `shift` is how far its cells were moved. Messages give the place in the file.
    """

    number: int
    cells: dict[int, str]
    figures: dict[int, int]
    rest: dict[int, str]
    turned: bool = False
    shift: int = 0

    def __getitem__(self, column: int) -> str:
        return self.cells.get(column, "")

    @property
    def text(self) -> str:
        return quoted(", ".join(self.cells.values()))

    def moved(self, by: int) -> "Line":
        return replace(
            self,
            cells={column + by: text for column, text in self.cells.items()},
            figures={column + by: number for column, number in self.figures.items()},
            rest={column + by: text for column, text in self.rest.items()},
            shift=self.shift + by,
        )

    def place(self, column: int = 0) -> dict[str, str | int]:
        row, column = self.number - 1, max(column - self.shift, 0)
        if self.turned:
            row, column = column, row
        names = "side" if self.turned else "top"
        return {"row": str(row + 1), "column": column + 1, "letter": letter(column), "names": names}

    def note(self, key: str, /, **args: str | int) -> Remark:
        return remark(f"sheet-{key}", text=self.text, **self.place(), **args)

    def fault(self, key: str, column: int, /, **args: str | int) -> SlateError:
        return SlateError(f"sheet-{key}", text=quoted(self[column]), **self.place(column), **args)


def lines_from(rows: Iterable[tuple[int, Sequence[str]]], *, turned: bool = False) -> Iterator[Line]:
    """Leaves out empty rows and ruled lines."""

    # Memoized: a large sheet repeats its cells, and a small file that unpacks to a large one repeats its rows.
    @cache
    def parsed(cell: str) -> tuple[str, int | None, bool]:
        text = tidy(cell)
        number = figure(text)
        return text, number, number is None and not AT_HOME.fullmatch(text)

    @lru_cache
    def sorted_out(row: tuple[str, ...]) -> tuple[dict[int, str], dict[int, int], dict[int, str]]:
        cells, figures, rest = {}, {}, {}
        for column, (text, value, other) in enumerate(map(parsed, row)):
            if text:
                cells[column] = text
                if other:
                    rest[column] = text
                elif value is not None:
                    figures[column] = value
        return cells, figures, rest

    for number, row in rows:
        cells, figures, rest = sorted_out(tuple(row))
        if figures or not all(map(RULED_LINE.fullmatch, cells.values())):
            yield Line(number, cells, figures, rest, turned)


def turned(lines: Sequence[Line]) -> list[Line]:
    by_number = {line.number: line for line in lines}
    rows = [by_number.get(number) for number in range(1, lines[-1].number + 1)]
    columns = sorted({column for line in lines for column in line.cells})
    return list(lines_from(((at + 1, [row[at] if row else "" for row in rows]) for at in columns), turned=True))
