"""The rules, the referee and the lessons. A plain function is run in a thread."""

from fastapi import APIRouter

from kartentisch.coach.lessons.pages import LessonPage, Mistake
from kartentisch.rooms.lookups import lessons
from kartentisch.rooms.lookups.referee import referee
from kartentisch.rooms.lookups.rules import rules

router = APIRouter()
router.post("/api/rules")(rules)
router.post("/api/referee")(referee)


@router.get("/api/lessons")
async def list_courses() -> list[lessons.Course]:
    return lessons.list_courses()


@router.post("/api/lessons/{course}/{name}")
async def lesson_page(course: str, name: str, body: lessons.LessonAnswers) -> LessonPage | Mistake:
    return lessons.lesson_page(course, name, body)
