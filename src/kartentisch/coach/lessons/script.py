"""What a lesson's file holds, and the courses that the lessons make up."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict

from kartentisch.core.cards import Card

Task = Literal["read", "move", "choose", "pick"]

_Cards = Annotated[tuple[Card, ...], BeforeValidator(str.split)]
_Words = Annotated[tuple[str, ...], BeforeValidator(str.split)]
_Moves = Annotated[tuple[str, ...], BeforeValidator(lambda text: [move.strip() for move in text.split(",")])]


class LessonError(Exception):
    """A lesson's file contradicts the rules."""


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    games: tuple[str, ...] = ()

    def is_for(self, game: str) -> bool:
        return not self.games or game in self.games


class LessonStep(_Part):
    """After `play`, the teacher says a sentence and waits: for one of `move`, the answer to `quiz`, or a tap."""

    play: _Moves = ()
    say: str
    facts: dict[str, str] = {}
    mark: _Words = ()
    move: _Moves = ()
    quiz: str | None = None
    choices: _Words = ()
    wrong: dict[str, str] = {}

    @property
    def task(self) -> Task:
        if self.quiz:
            return "choose" if self.choices else "pick"
        return "move" if self.move else "read"


class Scene(_Part):
    """One prepared deal. The moves in `before` have been made when the learner sits down."""

    options: dict[str, Any] = {}
    scores: tuple[int, ...] | None = None
    dealer: int | None = None
    hands: tuple[_Cards, ...]
    rest: _Cards = ()
    before: _Moves = ()
    step: tuple[LessonStep, ...]


class Lesson(_Part):
    options: dict[str, Any] = {}
    scene: tuple[Scene, ...]

    def played_as(self, course: str) -> str:
        """A course may borrow another game's lesson, as Fabrik's does those of plain Zuger."""
        return course if self.is_for(course) else self.games[0]

    def steps(self, game: str) -> list[tuple[Scene, LessonStep]]:
        return [(scene, step) for scene in self.scene if scene.is_for(game) for step in scene.step if step.is_for(game)]


@cache
def courses() -> dict[str, dict[str, Lesson]]:
    """For each game its lessons by name, in the order they are taken."""
    return {game: {name: _lesson(name) for name in names} for game, names in _read("courses").items()}


@cache
def _lesson(name: str) -> Lesson:
    return Lesson.model_validate(_read(name))


def _read(name: str) -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("data", f"{name}.toml").read_text("utf-8"))
