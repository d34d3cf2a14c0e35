"""Hints at a table, and reviews. The server keeps nothing of a review: each request brings the record."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Annotated, TypeVar

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field

from kartentisch.coach.hints import Hint, hints
from kartentisch.coach.review import Judgement
from kartentisch.coach.timeline import Moment
from kartentisch.match.records import RecordError
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.tables import play_commands
from kartentisch.rooms.tables.creating import create_practice
from kartentisch.rooms.tables.seating import Credentials
from kartentisch.rooms.tables.wire import Seated
from kartentisch.rooms.tokens import Secret
from kartentisch.server.http.dependencies import (
    TABLE,
    Address,
    Device,
    TheBackend,
    TheTable,
    address_of,
    backend_of,
    unless_abandoned,
)
from kartentisch.server.workers import reviewing
from kartentisch.server.workers.reviewing import Outline, Voice
from kartentisch.text.catalogue import Language
from kartentisch.text.packs import Pack

router = APIRouter()

T = TypeVar("T")
_RETRY_LEVEL = "club"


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


class SteppedDeal(ReviewedDeal):
    brief: bool = False
    """Only the first view has its `history`. Each later one's is that of the one before, and its moment's `events`."""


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
async def table_hints(asked: InWords, table: TheTable, device: Device, request: Request) -> Hints:
    backend = await backend_of(request)
    backend.analyses.spend(await address_of(request))
    step, view, levels = play_commands.hint_question(table, device)
    narrator = asked.voice.narrator(view.game, len(view.scores), view.seat)

    def check_still_wanted() -> None:
        if table.state.step != step:
            raise Refusal(409, "hint-too-late")

    await backend.coach.wait_for_kernels()
    found = backend.coach.hints.run(partial(hints, narrator, view, levels), check_still_wanted)
    return Hints(step, await unless_abandoned(request, found))


async def _reviewed(request: Request, work: Callable[[], T], *, searches: bool = False) -> T:
    backend = await backend_of(request)
    backend.analyses.spend(await address_of(request))
    if searches:
        await backend.coach.wait_for_kernels()
    try:
        return await unless_abandoned(request, backend.coach.reviews.run(work))
    except RecordError as error:
        raise Refusal.for_record(error) from None


@router.post("/api/review")
async def review_outline(sent: RecordText, request: Request) -> Outline:
    return await _reviewed(request, partial(reviewing.outline, sent.record))


@router.post("/api/review/moments")
async def review_moments(sent: SteppedDeal, request: Request) -> list[Moment]:
    work = partial(reviewing.moments, sent.record, sent.voice, sent.deal, sent.seat, brief=sent.brief)
    return await _reviewed(request, work)


@router.post("/api/review/judgements")
async def review_judgements(sent: ReviewedDeal, request: Request) -> list[Judgement]:
    work = partial(reviewing.judgements, sent.record, sent.voice, sent.deal, sent.seat)
    return await _reviewed(request, work, searches=True)


@router.post("/api/review/retry", status_code=201)
async def retry(sent: Retry, request: Request, backend: TheBackend, address: Address) -> Practice:
    record = await _reviewed(request, partial(reviewing.before_move, sent.record, sent.step, sent.seat))
    seats = ["human" if seat == sent.seat else _RETRY_LEVEL for seat in range(record.header.seats)]
    credentials = Credentials.of(sent.token, sent.key)
    with backend.new_tables.spent_on_success(address):
        table = await create_practice(backend.rooms, record, seats, sent.name, credentials)
    return Practice(table, Seated(sent.seat, credentials.token, credentials.key))
