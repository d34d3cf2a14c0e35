"""Reading a score sheet."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request

from kartentisch.rooms.lookups.sheets import Scoring, sheet_options
from kartentisch.rooms.refusals import refusing
from kartentisch.server.http.dependencies import (
    Address,
    TheBackend,
    unless_abandoned,
)
from kartentisch.slate.sheets.choices import Choice
from kartentisch.slate.sheets.importing import ImportedSheet, import_file

router = APIRouter()


@router.post("/api/sheets")
async def import_sheet(
    request: Request,
    backend: TheBackend,
    address: Address,
    game: str = "zuger",
    scoring: Scoring | None = None,
    options: str = "{}",
    read_as: Annotated[list[Choice] | None, Query()] = None,
) -> ImportedSheet:
    """The body is the file itself, and `options` are the house rules as JSON. Nothing is stored."""
    rules = sheet_options(game, options, scoring)
    backend.seat_requests.spend(f"sheet {address}")
    work = partial(import_file, await request.body(), game, rules, read_as or ())
    with refusing():
        return await unless_abandoned(request, backend.sheets.run(work))
