"""Reading a score sheet."""

import json
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request

from kartentisch.games import GAMES
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.slates.room import refusing
from kartentisch.server.http.dependencies import (
    Address,
    TheBackend,
    unless_abandoned,
)
from kartentisch.slate.sheets.choices import Choice
from kartentisch.slate.sheets.importing import ImportedSheet, import_file, with_scoring

router = APIRouter()


@router.post("/api/sheets")
async def import_sheet(
    request: Request,
    backend: TheBackend,
    address: Address,
    game: str = "zuger",
    scoring: Literal["lives", "strokes"] | None = None,
    options: str = "{}",
    read_as: Annotated[list[Choice] | None, Query()] = None,
) -> ImportedSheet:
    """The body is the file itself, and `options` are the house rules as JSON. Nothing is stored."""
    if game not in GAMES:
        raise Refusal(422, "bad-request", problem=f"game must be one of {', '.join(GAMES)}")
    try:
        rules = GAMES[game].options(json.loads(options))
    except (ValueError, RecursionError) as error:
        raise Refusal(422, "bad-request", problem=f"options: {str(error)[:300]}") from None
    rules = with_scoring(GAMES[game], rules, scoring)
    backend.seat_requests.spend(f"sheet {address}")
    work = partial(import_file, await request.body(), game, rules, read_as or ())
    with refusing():
        return await unless_abandoned(request, backend.sheets.run(work))
