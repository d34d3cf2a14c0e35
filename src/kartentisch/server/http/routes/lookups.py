"""The rules, the referee, the lessons and the puzzles. A plain function is run in a thread."""

from fastapi import APIRouter

from kartentisch.coach.lessons.pages import LessonPage, Mistake
from kartentisch.rooms.lookups import lessons, puzzles
from kartentisch.rooms.lookups.referee import referee
from kartentisch.rooms.lookups.rules import rules

router = APIRouter()
router.post("/api/rules")(rules)
router.post("/api/referee")(referee)
router.post("/api/puzzles/{family}/{day}")(puzzles.daily_puzzle)
router.post("/api/puzzles")(puzzles.own_puzzle)


@router.get("/api/lessons")
async def list_courses() -> list[lessons.Course]:
    return lessons.list_courses()


@router.post("/api/lessons/{course}/{name}")
async def lesson_page(course: str, name: str, body: lessons.LessonAnswers) -> LessonPage | Mistake:
    return lessons.lesson_page(course, name, body)
