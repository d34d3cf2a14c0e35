"""Why an answer was not the one to give."""

from dataclasses import dataclass
from fnmatch import fnmatchcase

from kartentisch.coach.lessons.facts import Term, points_of
from kartentisch.coach.lessons.script import LessonStep
from kartentisch.core.actions import Action
from kartentisch.core.cards import Card
from kartentisch.games import View
from kartentisch.games.thirtyone.hands import evaluate
from kartentisch.games.thirtyone.view import ThirtyOneView


@dataclass(frozen=True, slots=True)
class Sentence:
    """`key` names a text of the catalogues."""

    key: str
    terms: dict[str, Term]


def explain(step: LessonStep, said: Sentence, view: View, answer: str, right: str) -> Sentence:
    """The step's own explanation for a choice or a legal move, or else the usual one."""
    action = Action(answer)
    name = next((name for pattern, name in step.wrong.items() if fnmatchcase(answer, pattern)), None)
    name = name or _usual(view, action, Action(right))
    key = said.key + name if name.startswith(".") else f"lessons-{name}"
    return Sentence(key, _about(view, action) | said.terms)


def _usual(view: View, action: Action, right: Action) -> str:
    if not isinstance(view, ThirtyOneView) or action.verb not in ("swap", "discard"):
        return f"wrong-{action.verb}"
    assert view.worth is not None
    given, *taken = action.cards
    if _worth_after(view, action) < view.worth.value and given.suit == view.worth.suit:
        return "wrong-spoils" if right.verb in ("knock", "push") else "wrong-needed"
    return "wrong-given" if tuple(taken) == right.cards[1:] else "wrong-taken"


def _about(view: View, action: Action) -> dict[str, Term]:
    """What any explanation may mention: the answer's cards, and what it would make of the hand."""
    cards = (Card[action],) if action in Card.__members__ else action.cards
    terms = dict(zip(("card", "taken"), map(Term.of, cards), strict=False))
    if cards:
        terms |= {"points": Term.of(points_of(view, cards[0])), "cardSuit": Term.of(cards[0].suit)}
    if isinstance(view, ThirtyOneView) and view.worth is not None:
        terms["worth"] = Term.of(view.worth.value)
        if action.verb in ("swap", "discard", "swap-all"):
            terms["after"] = Term.of(_worth_after(view, action))
    return terms


def _worth_after(view: ThirtyOneView, action: Action) -> float:
    if action.verb == "swap-all":
        return evaluate(view.middle, view.options).value
    given, *taken = action.cards
    return evaluate((*(card for card in view.hand if card != given), *taken), view.options).value
