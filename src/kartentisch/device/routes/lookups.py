"""What the device answers without a room."""

from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import BaseModel

from kartentisch.device.identity import TOKEN
from kartentisch.device.router import Request, Routes
from kartentisch.match.records import RecordError
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.lookups import lessons, puzzles, reviews
from kartentisch.rooms.lookups.referee import RefereeRequest, referee
from kartentisch.rooms.lookups.rules import RulesRequest, rules
from kartentisch.rooms.lookups.sheets import Scoring, sheet_options
from kartentisch.rooms.refusals import refusing
from kartentisch.rooms.tables.creating import Practice, create_practice
from kartentisch.rooms.tables.game_list import GameList, game_list
from kartentisch.rooms.tables.seating import Credentials
from kartentisch.slate.sheets.choices import Choice
from kartentisch.slate.sheets.importing import ImportedSheet, import_file
from kartentisch.slate.sheets.workbooks import SIGNATURES

routes = Routes()


class _SheetReading(BaseModel):
    game: str = "zuger"
    scoring: Scoring | None = None
    options: str = "{}"
    read_as: list[Choice]


@routes.on("GET", "games")
async def games(request: Request) -> GameList:
    return game_list()


@routes.on("POST", "rules")
async def rulebook(request: Request) -> object:
    return rules(request.body(RulesRequest))


@routes.on("POST", "referee")
async def decision(request: Request) -> object:
    return referee(request.body(RefereeRequest))


@routes.on("GET", "lessons")
async def courses(request: Request) -> list[lessons.Course]:
    return lessons.list_courses()


@routes.on("POST", "lessons/COURSE/NAME")
async def lesson_page(request: Request) -> object:
    course, name = request.parts
    return lessons.lesson_page(course, name, request.body(lessons.LessonAnswers))


@routes.on("POST", "puzzles/FAMILY/DAY")
async def daily_puzzle(request: Request) -> object:
    family, day = request.parts
    return puzzles.daily_puzzle(family, day, request.body(puzzles.PuzzleAnswer))


@routes.on("POST", "puzzles")
async def own_puzzle(request: Request) -> object:
    return puzzles.own_puzzle(request.body(puzzles.OwnPuzzle))


@routes.on("POST", "sheets")
async def import_sheet(request: Request) -> ImportedSheet:
    # A workbook is safe to read only in a process that can be watched and ended.
    if request.content.startswith(SIGNATURES):
        raise Refusal(501, "server-only-workbook")
    choices = [value for name, value in request.query if name == "read_as"]
    wanted = _SheetReading.model_validate({**dict(request.query), "read_as": choices})
    options = sheet_options(wanted.game, wanted.options, wanted.scoring)
    with refusing():
        return import_file(request.content, wanted.game, options, wanted.read_as)


@contextmanager
def _reading_a_record() -> Iterator[None]:
    try:
        yield
    except RecordError as error:
        raise Refusal.for_record(error) from None


@routes.on("POST", "review")
async def outline(request: Request) -> reviews.Outline:
    with _reading_a_record():
        return reviews.outline(request.body(reviews.RecordText).record)


@routes.on("POST", "review/moments")
async def moments(request: Request) -> object:
    sent = request.body(reviews.SteppedDeal)
    with _reading_a_record():
        return reviews.moments(sent.record, sent.voice, sent.deal, sent.seat, brief=sent.brief)


@routes.on("POST", "review/judgements")
async def judgements(request: Request) -> object:
    sent = request.body(reviews.ReviewedDeal)
    with _reading_a_record():
        return reviews.judgements(sent.record, sent.voice, sent.deal, sent.seat, light=True)


@routes.on("POST", "review/costs")
async def costs(request: Request) -> object:
    sent = request.body(reviews.WeighedMoves)
    with _reading_a_record():
        return reviews.costs(sent.record, sent.seat, sent.step)


@routes.on("POST", "review/retry", 201)
async def retry(request: Request) -> Practice:
    sent = request.body(reviews.Retry)
    with _reading_a_record():
        record = reviews.before_move(sent.record, sent.step, sent.seat)
    return await create_practice(request.rooms, record, sent.seat, sent.name, Credentials.of(TOKEN, sent.key))
