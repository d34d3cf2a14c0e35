"""The size past which a sheet is refused."""

from typing import Final

MOST_BYTES: Final = 1024 * 1024
MOST_UNPACKED_BYTES: Final = 16 * MOST_BYTES
MOST_LINES: Final = 20_000
MOST_COLUMNS: Final = 100
MOST_WORKBOOK_MEMORY: Final = 256 * MOST_BYTES
MOST_WORKBOOK_SECONDS: Final = 10
