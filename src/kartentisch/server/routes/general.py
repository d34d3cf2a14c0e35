"""The routes that belong to no table."""

import re
from functools import cache
from itertools import product
from typing import get_args

from fastapi import APIRouter, Request

from kartentisch.bots import LEVELS
from kartentisch.games import GAMES, RULES, Game
from kartentisch.server.limits import address_of
from kartentisch.server.refusals import Refusal
from kartentisch.server.site import TheSite
from kartentisch.server.store.troubles import ADVICE, Unavailable
from kartentisch.server.tokens import CODE_DIGITS
from kartentisch.server.wire import Catalogue, Found, GameInfo, Phrase, SeatLimit

router = APIRouter()


@router.get("/healthz")
@router.head("/healthz", include_in_schema=False)
async def health(site: TheSite) -> dict[str, str]:
    try:
        await site.store.check_health()
    except Unavailable as error:
        raise Refusal(503, Refusal.for_store(error).code, ADVICE[error.trouble]) from None
    return {"status": "ok"}


@router.get("/api/games")
async def games() -> Catalogue:
    return Catalogue([_describe(game) for game in GAMES.values()], LEVELS, get_args(Phrase))


@router.get("/api/codes/{code}")
async def find(code: str, site: TheSite, request: Request) -> Found:
    # Paid for before the answer is known, so that guesses sent together count too.
    site.wrong_codes.spend(address_of(request))
    found = await site.store.find(re.sub("[^0-9]", "", code))
    if found is None:
        raise Refusal(404, "unknown-code", digits=CODE_DIGITS)
    site.wrong_codes.refund(address_of(request))
    return Found(*found)


@cache
def _describe(game: Game) -> GameInfo:
    seat_range = RULES[game.family].seat_range
    usual = seat_range(game.preset)
    sizing = {spec.name: spec.choices for spec in game.specs if spec.name in ("pack", "exchange")}
    mixes = [dict(zip(sizing, values, strict=True)) for values in product(*sizing.values()) if values]
    limits = [SeatLimit(mix, seat_range(game.options(mix))[-1]) for mix in mixes]
    return GameInfo(game.name, game.family, game.preset, game.specs, usual[0], usual[-1], limits)
