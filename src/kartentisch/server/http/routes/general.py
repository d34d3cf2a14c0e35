"""The routes that belong to no table."""

import re
from dataclasses import dataclass

from fastapi import APIRouter

from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.tables.game_list import GameList, game_list
from kartentisch.rooms.tokens import CODE_DIGITS
from kartentisch.server.http.dependencies import (
    Address,
    TheBackend,
)

router = APIRouter()


@dataclass(frozen=True)
class Found:
    kind: str
    id: str


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
async def health(backend: TheBackend) -> dict[str, str]:
    if trouble := await backend.store.trouble():
        raise Refusal(503, trouble.refusal.code, trouble.advice)
    return {"status": "ok"}


@router.get("/api/games")
async def games() -> GameList:
    return game_list()


@router.get("/api/codes/{code}")
async def find(code: str, backend: TheBackend, address: Address) -> Found:
    # Paid for before the answer is known, so that guesses sent together count too.
    backend.wrong_codes.spend(address)
    found = await backend.store.find(re.sub("[^0-9]", "", code))
    if found is None:
        raise Refusal(404, "unknown-code", digits=CODE_DIGITS)
    backend.wrong_codes.refund(address)
    return Found(*found)
