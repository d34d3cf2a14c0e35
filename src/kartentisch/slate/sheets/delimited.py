"""CSV and TSV files, with whichever separator."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Final

from kartentisch.slate.remarks import SlateError
from kartentisch.slate.sheets.cells import is_entry, tidy

# Of two that fit equally, the earlier is meant: the later may be a decimal comma or a tally.
_SEPARATORS: Final = "\t;,|"
_HINT: Final = re.compile(r'"?sep=([^"\r\n])[^\r\n]*', re.IGNORECASE)
_SAMPLED_ROWS: Final = 200


def text_rows(text: str) -> Iterator[list[str]]:
    if hint := _HINT.match(text):
        # Its line stays, empty, so that the rows keep their numbers.
        return _split(text[hint.end() :], hint[1])
    fits = {separator: _fit(text, separator) for separator in _SEPARATORS if separator in text}
    best = max(fits, key=fits.__getitem__, default=None)
    if best and (fits[best][0] or not re.search(r"\d +[-+−–]?\d", text)):
        return _split(text, best)
    # Typed by hand, with spaces.
    return (line.split() for line in text.splitlines())


def _fit(text: str, separator: str) -> tuple[int, int]:
    """How many rows come apart into figures, and how many come apart at all."""
    earlier = _SEPARATORS.partition(separator)[0]
    fitting = splitting = 0
    with suppress(SlateError):
        for row in islice(_split(text, separator), _SAMPLED_ROWS):
            cells = [tidy(cell) for cell in row]
            torn = any(other in cell.strip() for other in earlier for cell in row)
            fitting += len(cells) > 1 and any(map(is_entry, cells)) and not torn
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
            yield row
    except csv.Error:
        raise SlateError("sheet-open-quote", row=str(number + 1)) from None
