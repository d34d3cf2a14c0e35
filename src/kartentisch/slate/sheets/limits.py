"""The size past which a sheet is refused."""

from typing import Final

MOST_BYTES: Final = 1024 * 1024
MOST_UNPACKED_BYTES: Final = 16 * MOST_BYTES
MOST_LINES: Final = 20_000
MOST_COLUMNS: Final = 100
MOST_CELLS: Final = MOST_LINES * MOST_COLUMNS
# More than a slate can hold, so that a sheet which is far too long for one is not read to its end.
MOST_IMPORTED_CELLS: Final = 120_000
MOST_WORKBOOK_MEMORY: Final = 256 * MOST_BYTES
MOST_WORKBOOK_SECONDS: Final = 10
