"""Players' names: any text that can be seen."""

import unicodedata

from kartentisch.core.names import appearance
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.limits import MAX_NAME_LENGTH

# These would turn round the text that follows a name.
_DIRECTION_MARKS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}
_NO_SHAPE_OF_THEIR_OWN = ("Cf", "Mn", "Zs")


def clean_text(typed: str) -> str:
    words = ("".join(filter(_is_text, word)) for word in typed[: MAX_NAME_LENGTH * 8].split())
    return unicodedata.normalize("NFC", " ".join(filter(None, words)))


def clean_name(typed: str) -> str:
    name = clean_text(typed)
    is_blank = all(unicodedata.category(letter) in _NO_SHAPE_OF_THEIR_OWN for letter in appearance(name))
    if is_blank or len(name) > MAX_NAME_LENGTH:
        raise Refusal(422, "bad-name", limit=MAX_NAME_LENGTH)
    return name


def _is_text(letter: str) -> bool:
    is_control = unicodedata.category(letter) in ("Cc", "Cs")
    return not is_control and unicodedata.bidirectional(letter) not in _DIRECTION_MARKS
