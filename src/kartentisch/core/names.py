"""When two names look alike."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import Final

# Unicode's default ignorable code points, and the blank of Braille.
INVISIBLE: Final = re.compile(
    "[\u00ad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u202a-\u202e\u2060-\u206f\u2800\u3164"
    "\ufe00-\ufe0f\ufeff\uffa0\ufff0-\ufffb\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)
# Cyrillic and Greek letters that are drawn like Latin ones.
_LOOK_ALIKES: Final = str.maketrans(
    "АВЕКМНОРСТХІЈЅаеорсухіјѕΑΒΕΖΗΙΚΜΝΟΡΤΥΧο", "ABEKMHOPCTXIJSaeopcyxijsABEZHIKMNOPTYXo"
)


def appearance(name: str) -> str:
    """Equal for names that a reader cannot tell apart."""
    return " ".join(unicodedata.normalize("NFKD", INVISIBLE.sub("", name)).translate(_LOOK_ALIKES).split())


def distinct_name(name: str, taken: Iterable[str]) -> str:
    """A second Anna is `Anna 2`."""
    seen = set(map(appearance, taken))
    candidates = (name if number == 1 else f"{name} {number}" for number in count(1))
    return next(candidate for candidate in candidates if appearance(candidate) not in seen)
