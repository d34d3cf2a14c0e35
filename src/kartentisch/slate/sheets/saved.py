"""Serializes a whole slate into a code at the foot of its export, which survives saving in a spreadsheet.

The code is JSON, packed with zlib and written in Base64, in cells that each begin with the prefix.
"""

import base64
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Final

from kartentisch.slate.marks import Deal, ImportedCorrection, SlateHeading
from kartentisch.slate.slate import Slate

if TYPE_CHECKING:
    from pydantic import TypeAdapter

PREFIX: Final = "kartentisch1:"
# Well under what a spreadsheet's cell holds.
_CELL_LENGTH: Final = 8000
_MOST_BYTES: Final = 2**21


@dataclass(frozen=True, slots=True)
class SavedSlate:
    heading: SlateHeading
    deals: tuple[Deal, ...]
    corrections: tuple[ImportedCorrection, ...]
    begun_at: float | None

    @classmethod
    def of(cls, slate: Slate, begun_at: float | None) -> "SavedSlate":
        deals = tuple(first for first, *_ in slate.histories if first)
        later = ((row, deal) for row, history in enumerate(slate.histories) for deal in history[1:])
        return cls(slate.heading, deals, tuple(ImportedCorrection(*each) for each in later), begun_at)

    def begin(self) -> Slate:
        return Slate.begin(self.heading, self.deals, self.corrections)


def to_code(saved: SavedSlate) -> list[str]:
    text = base64.urlsafe_b64encode(zlib.compress(_adapter().dump_json(saved))).decode()
    return [PREFIX + text[start : start + _CELL_LENGTH] for start in range(0, len(text), _CELL_LENGTH)]


def from_code(cells: Sequence[str]) -> SavedSlate:
    """Raises `ValueError` if the code is damaged."""
    packed, unpacker = (
        base64.urlsafe_b64decode("".join(cell.removeprefix(PREFIX) for cell in cells)),
        zlib.decompressobj(),
    )
    try:
        data = unpacker.decompress(packed, _MOST_BYTES)
    except zlib.error as error:
        raise ValueError(error) from None
    if not unpacker.eof:
        raise ValueError("the code is cut short, or too long")
    return _adapter().validate_json(data)


@cache
def _adapter() -> "TypeAdapter[SavedSlate]":
    # Imported late, since pydantic is slow to load and most sheets have no code.
    from pydantic import TypeAdapter

    return TypeAdapter(SavedSlate)
