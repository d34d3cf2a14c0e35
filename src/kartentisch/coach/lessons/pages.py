"""Replays a learner's answers, and says what the table and the teacher show after them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Final, Literal

from kartentisch.coach.lessons.facts import Term, work_out
from kartentisch.coach.lessons.mistakes import Sentence, explain
from kartentisch.coach.lessons.script import Lesson, Task
from kartentisch.coach.lessons.stage import Stage, Told
from kartentisch.core.actions import Action
from kartentisch.core.errors import IllegalAction
from kartentisch.games import View
from kartentisch.games.thirtyone.view import ThirtyOneView
from kartentisch.games.zuger.previews import Preview, preview
from kartentisch.games.zuger.view import ZugerView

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
    scene: int  # changes when the table is cleared for another deal
    start: View | None  # on a scene's first step: the table before `events`
    events: Told
    view: View
    offer: Preview | None
    offers: tuple[Preview, ...]
    sentence: Sentence
    task: Task
    choices: tuple[Term, ...]
    marks: tuple[str, ...]  # cards and moves to point at
    kind: Literal["page"] = "page"


def page_after(game: str, lesson: Lesson, answers: Sequence[str]) -> LessonPage | Mistake:
    """An answer is a move, a choice's text or `next`. Only the last may be wrong; otherwise `ValueError`."""
    sitting = _Sitting(game, lesson)
    if len(answers) >= len(sitting.steps):
        raise ValueError(f"this lesson takes at most {len(sitting.steps) - 1} answers, not {len(answers)}")
    for number, answer in enumerate(answers, 1):
        if answer in sitting.right_answers():
            sitting.go_on(answer)
        elif number == len(answers):
            return sitting.mistake(answer)
        else:
            raise ValueError(f"answer {number} is wrong, so no other can follow it")
    return sitting.page()


class _Sitting:
    def __init__(self, game: str, lesson: Lesson) -> None:
        self.game, self.lesson = game, lesson
        self.steps = lesson.steps(game)
        self._enter(0, ())

    def _enter(self, number: int, events: Told) -> None:
        self.number = number
        scene, self.step = self.steps[number]
        self.start = None
        if number == 0 or scene is not self.steps[number - 1][0]:
            self.stage = Stage(self.game, self.lesson, scene)
            self.start, events = self.stage.view, ()
        self.events = events + self.stage.play(self.step.play)

    def go_on(self, answer: str) -> None:
        self._enter(self.number + 1, self.stage.play([answer] if self.step.move else []))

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
                answer = self.stage.position.check(answer)
            except IllegalAction as refused:
                return Mistake(Sentence(f"refusal-{refused.reason}", {}), marks)
        elif answer not in self.step.choices:
            raise ValueError(f"the answer must be {' or '.join(self.step.choices or [NEXT])}")
        return Mistake(explain(self.step, self._sentence(), self.stage.view, answer, right), marks)

    def page(self) -> LessonPage:
        step, view = self.step, self._shown(self.stage.view)
        zuger = view if isinstance(view, ZugerView) else None
        return LessonPage(
            step=self.number,
            steps=len(self.steps),
            scene=self.lesson.scene.index(self.stage.scene),
            start=self.start and replace(self._shown(self.start), legal=()),
            events=self.events,
            view=view,
            offer=preview(zuger, zuger.offer.action) if zuger and zuger.offer else None,
            offers=tuple(preview(zuger, action) for action in view.legal if zuger and action.verb == "offer"),
            sentence=self._sentence(),
            task=step.task,
            choices=tuple(Term.of(text if text[0].isalpha() else float(text)) for text in step.choices),
            marks=step.mark,
        )

    def _sentence(self) -> Sentence:
        view = self.stage.view
        return Sentence(
            f"lessons-{self.step.say}", {name: work_out(fact, view) for name, fact in self.step.facts.items()}
        )

    def _shown(self, view: View) -> View:
        """The table takes moves only when one is asked for, and does not do the learner's sums."""
        if self.step.quiz:
            view = replace(view, worth=None) if isinstance(view, ThirtyOneView) else replace(view, own_weis=())
        return view if self.step.move else replace(view, legal=())
