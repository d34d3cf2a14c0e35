"""The ambiguities that a sheet can have, and the choices that resolve them."""

from typing import Final, Literal, get_args

Names = Literal["names-on-top", "names-down-the-side"]
Kept = Literal["by-deal", "running-totals", "lives-left"]
WhichRows = Literal["all-rows", "sure-rows"]
WhichColumns = Literal["all-columns", "sure-columns"]
Choice = Literal[Names, Kept, WhichRows, WhichColumns]

CHOICES: Final[tuple[Choice, ...]] = get_args(Choice)
QUESTIONS: Final[tuple[tuple[Choice, ...], ...]] = tuple(map(get_args, (Names, Kept, WhichRows, WhichColumns)))
