"""Hints at a table, and reviews. The server keeps nothing of a review: each request brings the record."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Request
from pydantic import BaseModel, ConfigDict, Field

from kartentisch.coach.hints import Hint, hints
from kartentisch.coach.review import Judgement
from kartentisch.coach.story import Moment
from kartentisch.text.catalogue import Language
from kartentisch.text.packs import Pack

from .. import reviewing
from ..analyst import Analyst
from ..limits import address_of
from ..refusals import Refusal
from ..reviewing import Outline, Voice
from ..site import Device, TheSite
from ..tables.creating import create_practice
from ..tables.seating import Credentials
from ..tokens import Secret
from ..wire import Seated
from .common import TABLE, TheTable

router = APIRouter()

_RETRY_LEVEL = "club"


async def _analyst(request: Request, site: TheSite) -> Analyst:
    site.analyses.spend(address_of(request))
    return site.analyst


TheAnalyst = Annotated[Analyst, Depends(_analyst)]


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid")


class InWords(_Request):
    language: Language = "en"
    pack: Pack | None = None
    names: tuple[Annotated[str, Field(max_length=100)], ...] = ()

    @property
    def voice(self) -> Voice:
        return Voice(self.language, self.pack, self.names)


class RecordText(_Request):
    record: str


class ReviewedDeal(RecordText, InWords):
    deal: int
    seat: int


class Retry(RecordText):
    step: int
    seat: int
    name: str
    token: Secret | None = None
    key: Secret | None = None


@dataclass(frozen=True, slots=True)
class Hints:
    step: int
    hints: list[Hint]


@dataclass(frozen=True, slots=True)
class Practice:
    id: str
    seated: Seated


@router.post(f"{TABLE}/hints")
async def table_hints(asked: InWords, table: TheTable, device: Device, analyst: TheAnalyst) -> Hints:
    view, step, lobby = table.view_of(device), table.state.step, table.state.lobby
    if not (lobby.hints or lobby.practice):
        raise Refusal(403, "no-hints")
    narrator = asked.voice.narrator(view.game, len(view.scores), view.seat)
    levels = {number: seat.bot for number, seat in enumerate(lobby.seats) if seat.bot}
    return Hints(step, await analyst.search(partial(hints, narrator, view, levels)))


@router.post("/api/review")
async def review_outline(sent: RecordText, analyst: TheAnalyst) -> Outline:
    return await analyst.run(partial(reviewing.outline, sent.record))


@router.post("/api/review/moments")
async def review_moments(sent: ReviewedDeal, analyst: TheAnalyst) -> list[Moment]:
    return await analyst.run(partial(reviewing.moments, sent.record, sent.voice, sent.deal, sent.seat))


@router.post("/api/review/judgements")
async def review_judgements(sent: ReviewedDeal, analyst: TheAnalyst) -> list[Judgement]:
    return await analyst.search(partial(reviewing.judgements, sent.record, sent.voice, sent.deal, sent.seat))


@router.post("/api/review/retry", status_code=201)
async def retry(sent: Retry, request: Request, analyst: TheAnalyst) -> Practice:
    record = await analyst.run(partial(reviewing.before_move, sent.record, sent.step, sent.seat))
    seats = ["human" if seat == sent.seat else _RETRY_LEVEL for seat in range(record.header.seats)]
    credentials = Credentials.of(sent.token, sent.key)
    table = await create_practice(request, record, seats, sent.name, credentials)
    return Practice(table, Seated(sent.seat, credentials.token, credentials.key))
