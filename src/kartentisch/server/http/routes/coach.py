"""Hints at a table, and reviews. The server keeps nothing of a review: each request brings the record."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from fastapi import APIRouter, Request

from kartentisch.coach.costs import Costs
from kartentisch.coach.hints import Hints, hints
from kartentisch.coach.review import Judgement
from kartentisch.coach.timeline import Moment
from kartentisch.match.records import RecordError
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.lookups import reviews
from kartentisch.rooms.lookups.reviews import (
    InWords,
    Outline,
    RecordText,
    Retry,
    ReviewedDeal,
    SteppedDeal,
    WeighedMoves,
)
from kartentisch.rooms.tables import play_commands
from kartentisch.rooms.tables.creating import Practice, create_practice
from kartentisch.rooms.tables.seating import Credentials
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

router = APIRouter()

T = TypeVar("T")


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
    work = partial(hints, narrator, view, levels, effort=backend.coach.hint_effort())
    return Hints(step, await unless_abandoned(request, backend.coach.hints.run(work, check_still_wanted)))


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
    return await _reviewed(request, partial(reviews.outline, sent.record))


@router.post("/api/review/moments")
async def review_moments(sent: SteppedDeal, request: Request) -> list[Moment]:
    work = partial(reviews.moments, sent.record, sent.voice, sent.deal, sent.seat, brief=sent.brief)
    return await _reviewed(request, work)


@router.post("/api/review/judgements")
async def review_judgements(sent: ReviewedDeal, request: Request) -> list[Judgement]:
    work = partial(reviews.judgements, sent.record, sent.voice, sent.deal, sent.seat)
    return await _reviewed(request, work, searches=True)


@router.post("/api/review/costs")
async def review_costs(sent: WeighedMoves, request: Request) -> Costs:
    return await _reviewed(request, partial(reviews.costs, sent.record, sent.seat, sent.step))


@router.post("/api/review/retry", status_code=201)
async def retry(sent: Retry, request: Request, backend: TheBackend, address: Address) -> Practice:
    record = await _reviewed(request, partial(reviews.before_move, sent.record, sent.step, sent.seat))
    credentials = Credentials.of(sent.token, sent.key)
    with backend.new_tables.spent_on_success(address):
        return await create_practice(backend.rooms, record, sent.seat, sent.name, credentials)
