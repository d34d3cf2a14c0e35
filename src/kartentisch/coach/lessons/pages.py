"""Replays a learner's answers, and says what the table and the teacher show after them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Final, Literal

from kartentisch.coach.families import TEACHERS
from kartentisch.coach.lessons.facts import work_out
from kartentisch.coach.lessons.mistakes import Sentence, explain
from kartentisch.coach.lessons.script import Lesson, Task
from kartentisch.coach.lessons.stage import Beat, Stage
from kartentisch.core.actions import Action
from kartentisch.core.errors import IllegalAction
from kartentisch.games import RULES, View
from kartentisch.games.zuger.previews import Preview

NEXT: Final = "next"


@dataclass(frozen=True, slots=True)
class Mistake:
    """The answer was wrong, and nothing has changed. `marks` point to a right one, for a learner who is stuck."""

    sentence: Sentence
    marks: tuple[str, ...]
    kind: Literal["mistake"] = "mistake"


@dataclass(frozen=True, slots=True, kw_only=True)
class LessonPage:
    step: int  # from 0; the last one closes the lesson and takes no answer
    steps: int
    new_cards: bool  # a scene begins, with the first of `beats`
    beats: tuple[Beat, ...]  # what leads up to `view`
    view: View
    offers: tuple[Preview, ...]
    sentence: Sentence
    task: Task
    choices: tuple[str, ...]  # numbers, for the task `choose`
    marks: tuple[str, ...]  # cards and moves to point at
    kind: Literal["page"] = "page"


def page_after(game: str, lesson: Lesson, answers: Sequence[str]) -> LessonPage | Mistake:
    """An answer is a move, a choice's text or `next`. Only the last may be wrong; otherwise `ValueError`."""
    session = _Session(game, lesson)
    if len(answers) >= len(session.steps):
        raise ValueError(f"this lesson takes at most {len(session.steps) - 1} answers, not {len(answers)}")
    for number, text in enumerate(answers, 1):
        answer = " ".join(text.split())
        if answer in session.right_answers():
            session.go_on(answer)
        elif number == len(answers):
            return session.mistake(answer)
        else:
            raise ValueError(f"answer {number} is wrong, so no other can follow it")
    return session.page()


class _Session:
    def __init__(self, game: str, lesson: Lesson) -> None:
        self.game, self.lesson = game, lesson
        self.steps = lesson.steps(game)
        self._enter(0, [])

    def _enter(self, number: int, beats: list[Beat]) -> None:
        self.number = number
        scene, self.step = self.steps[number]
        self.new_cards = number == 0 or scene is not self.steps[number - 1][0]
        if self.new_cards:
            self.stage = Stage(self.game, self.lesson, scene)
            beats = [self.stage.beat()]
        self.beats = [*beats, *map(self._watch, self.step.play)] or [self.stage.beat()]

    def _watch(self, move: str) -> Beat:
        return self.stage.beat(self.stage.play(move))

    def go_on(self, answer: str) -> None:
        self._enter(self.number + 1, [self._watch(answer)] if self.step.move else [])

    def right_answers(self) -> list[str]:
        step, view = self.step, self.stage.view
        if step.move:
            return [action for pattern in step.move for action in view.legal if fnmatchcase(action, pattern)]
        return [work_out(step.quiz, view).text if step.quiz else NEXT]

    def mistake(self, answer: str) -> Mistake:
        right = Action(self.right_answers()[0])
        marks = (right, *right.cards)
        if self.step.move:
            try:
                self.stage.position.check(answer)
            except IllegalAction as refused:
                return Mistake(Sentence(f"refusal-{refused.reason}", {}), marks)
        elif answer not in (allowed := self._choices()):
            raise ValueError(f"the answer must be {' or '.join(allowed)}")
        return Mistake(explain(self.step, self._sentence(), self.stage.view, answer, right), marks)

    def _choices(self) -> tuple[str, ...]:
        return self.stage.view.hand if self.step.task == "pick" else self.step.choices or (NEXT,)

    def page(self) -> LessonPage:
        step, view = self.step, self._without_sums(self.stage.view if self.step.move else self.beats[-1].view)
        return LessonPage(
            step=self.number,
            steps=len(self.steps),
            new_cards=self.new_cards,
            beats=tuple(replace(beat, view=self._without_sums(beat.view)) for beat in self.beats),
            view=view,
            offers=tuple(RULES[view.family].offers(view)),
            sentence=self._sentence(),
            task=step.task,
            choices=step.choices,
            marks=step.mark,
        )

    def _sentence(self) -> Sentence:
        view = self.stage.view
        return Sentence(
            f"lessons-{self.step.say}", {name: work_out(fact, view) for name, fact in self.step.facts.items()}
        )

    def _without_sums(self, view: View) -> View:
        """Hides the hand's value, which would give away the answer to a quiz."""
        if not self.step.quiz:
            return view
        return TEACHERS[view.family].without_sums(view)
