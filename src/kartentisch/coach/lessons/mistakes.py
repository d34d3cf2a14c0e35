"""Explains a learner's wrong answer."""

from dataclasses import dataclass
from fnmatch import fnmatchcase

from kartentisch.coach.families import TEACHERS
from kartentisch.coach.lessons.facts import Term
from kartentisch.coach.lessons.script import LessonStep
from kartentisch.core.actions import Action
from kartentisch.core.cards import Card
from kartentisch.games import View


@dataclass(frozen=True, slots=True)
class Sentence:
    """`key` names a text of the catalogues."""

    key: str
    terms: dict[str, Term]


def explain(step: LessonStep, said: Sentence, view: View, answer: str, right: str) -> Sentence:
    """The step's own explanation for a choice or a legal move, or else the usual one."""
    action = Action(answer)
    name = next((name for pattern, name in step.wrong.items() if fnmatchcase(answer, pattern)), None)
    name = name or TEACHERS[view.family].mistake_name(view, action, Action(right))
    key = said.key + name if name.startswith(".") else f"lessons-{name}"
    return Sentence(key, _about(view, action) | said.terms)


def _about(view: View, action: Action) -> dict[str, Term]:
    """The variables of an explanation: the answer's cards, and the hand's value after it."""
    teacher = TEACHERS[view.family]
    cards = (Card[action],) if action in Card.__members__ else action.cards
    terms = dict(zip(("card", "taken"), map(Term.of, cards), strict=False))
    if cards:
        terms |= {"points": Term.of(teacher.points_of(view, cards[0])), "cardSuit": Term.of(cards[0].suit)}
    return terms | {name: Term.of(figure) for name, figure in teacher.mistake_figures(view, action).items()}
