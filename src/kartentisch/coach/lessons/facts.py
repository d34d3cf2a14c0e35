"""The figures, cards and suits in the teacher's sentences. Each is worked out by the rules, from the learner's view."""

import fnmatch
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Final, Literal

from kartentisch.coach.families import TEACHERS
from kartentisch.coach.lessons.script import LessonError
from kartentisch.core.cards import SUITS, Card, Cards, read_card
from kartentisch.games import View


@dataclass(frozen=True, slots=True)
class Term:
    """A value that the browser puts into the words of its language and pack. Cards are separated by spaces."""

    kind: Literal["number", "cards", "suit"]
    text: str

    @classmethod
    def of(cls, value: float | str | Iterable[Card]) -> "Term":
        if isinstance(value, int | float):
            return cls("number", f"{value:g}")
        if value in SUITS:
            return cls("suit", str(value))
        return cls("cards", value if isinstance(value, str) else " ".join(value))


def _in_sight(view: View, cards: Cards) -> Cards:
    lying = TEACHERS[view.family].open_cards(view)
    if hidden := [card for card in cards if card not in (*view.hand, *lying)]:
        raise LessonError(f"the learner cannot see {' '.join(hidden)}")
    return cards


# Each takes the view, then the words that follow its name in the lesson's file. Each family adds its own.
_FACTS: Final[dict[str, Callable[..., Any]]] = {
    "option": lambda view, name: getattr(view.options, name),
    "points": lambda view, *cards: sum(TEACHERS[view.family].points_of(view, read_card(card)) for card in cards),
    "holds": lambda view, pattern: len(fnmatch.filter(view.hand, pattern)),
    "score": lambda view, seat: view.scores[int(seat)],
    "change": lambda view, seat: view.last_result.changes[int(seat)],
    "winner": lambda view: view.winners[0],
    "given": lambda _, number: int(number),
}


def work_out(fact: str, view: View) -> Term:
    """Evaluates a suit, visible cards, or a question with its expected answer, as in `worth = 21`."""
    question, _, claim = fact.partition(" = ")
    name, *words = question.split()
    facts = _FACTS | TEACHERS[view.family].FACTS
    if name not in facts:
        return Term.of(name if name in SUITS else _in_sight(view, tuple(map(read_card, question.split()))))
    term = Term.of(facts[name](view, *words))
    if term.text not in claim.split(" or "):
        raise LessonError(f"the lesson says {fact!r}, but by the rules it is {term.text}")
    return term
