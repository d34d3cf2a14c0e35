"""Reading a score sheet."""

import json
from typing import Literal

from kartentisch.games import GAMES, Options
from kartentisch.rooms.errors import Refusal
from kartentisch.slate.sheets.importing import with_scoring

Scoring = Literal["lives", "strokes"]


def sheet_options(game: str, options: str, scoring: Scoring | None) -> Options:
    """The house rules to read a sheet by. `options` is JSON."""
    if game not in GAMES:
        raise Refusal(422, "bad-request", problem=f"game must be one of {', '.join(GAMES)}")
    try:
        rules = GAMES[game].options(json.loads(options))
    except (ValueError, RecursionError) as error:
        raise Refusal(422, "bad-request", problem=f"options: {str(error)[:300]}") from None
    return with_scoring(GAMES[game], rules, scoring)
