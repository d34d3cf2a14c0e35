"""The size past which an event is refused."""

from typing import Final

MOST_PLAYERS: Final = 500
MOST_ROUNDS: Final = 60
MOST_CHANGES: Final = 30_000
LONGEST_TITLE: Final = 80
