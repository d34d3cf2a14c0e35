"""orjson's `dumps` and `Fragment`, with a slower stand-in where it is not installed.

For Python 3.15, orjson has no wheel that Debian 12 or Ubuntu 22.04 can use.
"""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from pydantic_core import to_json

__all__ = ["Fragment", "dumps"]


@dataclass(frozen=True, slots=True)
class SpareFragment:
    json: bytes


def spare_dumps(value: object) -> bytes:
    """A fragment may be a field of the outermost dictionary."""
    if not isinstance(value, dict):
        return to_json(value)
    fields = (
        b"%b:%b" % (to_json(name), field.json if isinstance(field, SpareFragment) else to_json(field))
        for name, field in value.items()
    )
    return b"{%b}" % b",".join(fields)


try:
    from orjson import Fragment, dumps
except ModuleNotFoundError:
    if not TYPE_CHECKING:
        Fragment, dumps = SpareFragment, spare_dumps
