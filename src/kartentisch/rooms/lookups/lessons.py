"""The lessons. Nothing is kept of them: each request brings the answers so far."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from kartentisch.coach.lessons.pages import LessonPage, Mistake, page_after
from kartentisch.coach.lessons.script import courses
from kartentisch.rooms.errors import Refusal


@dataclass(frozen=True)
class CourseLesson:
    """`game` is the one that the lesson is played as, which may be another than the course's."""

    name: str
    game: str
    steps: int


@dataclass(frozen=True)
class Course:
    game: str
    lessons: list[CourseLesson]


class LessonAnswers(BaseModel):
    model_config = ConfigDict(extra="forbid")

    answers: list[Annotated[str, Field(max_length=100)]]


def list_courses() -> list[Course]:
    return [Course(course, _lessons_of(course)) for course in courses()]


def lesson_page(course: str, name: str, body: LessonAnswers) -> LessonPage | Mistake:
    lesson = courses().get(course, {}).get(name)
    if lesson is None:
        raise Refusal(404, "no-such-lesson")
    try:
        return page_after(lesson.played_as(course), lesson, body.answers)
    except ValueError as error:
        raise Refusal(422, "bad-request", problem=str(error)) from None


def _lessons_of(course: str) -> list[CourseLesson]:
    games = {name: lesson.played_as(course) for name, lesson in courses()[course].items()}
    return [CourseLesson(name, game, len(courses()[course][name].steps(game))) for name, game in games.items()]
