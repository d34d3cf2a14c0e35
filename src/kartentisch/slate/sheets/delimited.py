"""CSV and TSV files, with whichever separator."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Final

from kartentisch.slate.remarks import Remark, SlateError
from kartentisch.slate.sheets.cells import is_entry, is_mark, tidy
from kartentisch.slate.sheets.spaced import spaced_rows

# On a tie the earlier separator wins, since the later may be a decimal comma or a tally.
_SEPARATORS: Final = "\t;,|"
_HINT: Final = re.compile(r'"?sep=([^"\r\n])[^\r\n]*', re.IGNORECASE)
# As in "Anna: 7, 8, 15".
_NAME_AND_FIGURE: Final = re.compile(r"([^\W\d][^:]*): +([-+−–]?\d{1,3})")
_SAMPLED_ROWS: Final = 200


def text_rows(text: str, notes: list[Remark]) -> Iterator[list[str]]:
    if hint := _HINT.match(text):
        # Its line stays, empty, so that the rows keep their numbers.
        return _split(text[hint.end() :], hint[1])
    fits = {separator: _fit(text, separator) for separator in _SEPARATORS if separator in text}
    best = max(fits, key=fits.__getitem__, default=None)
    if best and (fits[best][0] or not re.search(r"\d +[-+−–]?\d", text)):
        return _split(text, best)
    return spaced_rows(text, notes)


def _fit(text: str, separator: str) -> tuple[int, int]:
    """Scores a separator: how many rows it splits into figures, and how many it splits at all."""
    earlier = _SEPARATORS.partition(separator)[0]
    fitting = splitting = 0
    with suppress(SlateError):
        for row in islice(_split(text, separator), _SAMPLED_ROWS):
            cells = [tidy(cell) for cell in row]
            torn = any(other in cell.strip() for other in earlier for cell in row)
            fitting += len(cells) > 1 and not torn and (any(map(is_entry, cells)) or any(map(is_mark, cells)))
            splitting += len(cells) > 1
    return fitting, splitting


def _split(text: str, separator: str) -> Iterator[list[str]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=separator != " ")
    swallowed = re.compile(rf"\n[^\n]*{re.escape(separator)} *[-+−–]?\d")
    number = 0
    try:
        for number, row in enumerate(reader, 1):
            # A quotation mark that is never closed would swallow the rows below it.
            if any(swallowed.search(cell) for cell in row if "\n" in cell):
                raise SlateError("sheet-open-quote", row=str(number))
            labelled = _NAME_AND_FIGURE.fullmatch(row[0].strip()) if len(row) > 1 else None
            yield [*labelled.groups(), *row[1:]] if labelled and is_entry(tidy(row[1])) else row
    except csv.Error:
        raise SlateError("sheet-open-quote", row=str(number + 1)) from None
