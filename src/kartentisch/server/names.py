"""Players' names: any text that can be seen."""

import unicodedata
from collections.abc import Collection
from itertools import count

from .refusals import Refusal
from .settings import MAX_NAME_LENGTH

# These would turn round the text that follows a name.
_DIRECTION_MARKS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def clean_name(typed: str) -> str:
    words = ("".join(filter(_is_text, word)) for word in typed[: MAX_NAME_LENGTH * 8].split())
    name = unicodedata.normalize("NFC", " ".join(filter(None, words)))
    if len(name) > MAX_NAME_LENGTH or all(unicodedata.category(letter) in ("Cf", "Mn", "Zs") for letter in name):
        raise Refusal(422, "bad-name", limit=MAX_NAME_LENGTH)
    return name


def _is_text(letter: str) -> bool:
    is_control = unicodedata.category(letter) in ("Cc", "Cs")
    return not is_control and unicodedata.bidirectional(letter) not in _DIRECTION_MARKS


def distinct_name(name: str, taken: Collection[str]) -> str:
    """A second Anna is `Anna 2`."""
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in candidates if candidate not in taken)
