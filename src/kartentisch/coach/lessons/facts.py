"""The figures, cards and suits in the teacher's sentences. Each is worked out by the rules, from the learner's view."""

import fnmatch
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Final, Literal

from kartentisch.coach.lessons.script import LessonError
from kartentisch.core.actions import Action
from kartentisch.core.cards import SUITS, Card, Cards, read_card
from kartentisch.games import View
from kartentisch.games.thirtyone.hands import card_value, evaluate
from kartentisch.games.thirtyone.view import ThirtyOneView
from kartentisch.games.zuger import ending, offers, ranking, scoring, weis
from kartentisch.games.zuger.view import ZugerView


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


def points_of(view: View, card: Card) -> int:
    if isinstance(view, ThirtyOneView):
        return card_value(card)
    assert view.trump is not None
    return ranking.card_points([card], view.trump)


def _cards(texts: Iterable[str]) -> Cards:
    return tuple(map(read_card, texts))


def _in_sight(view: View, cards: Cards) -> Cards:
    lying = view.middle if isinstance(view, ThirtyOneView) else (*view.trick, view.trump_card)
    if hidden := [card for card in cards if card not in (*view.hand, *lying)]:
        raise LessonError(f"the learner cannot see {' '.join(hidden)}")
    return cards


def _weis(view: ZugerView, cards: Cards) -> int:
    return weis.total(weis.find_weis(cards, view.trump, view.options))


def _share(view: ZugerView, shares: str, seat: str) -> offers.Share:
    return offers.possible_offers(view.playing, len(view.scores))[Action(f"offer {shares} keep")].shares[int(seat)]


_RULE_FIGURES: Final = {
    "alone": scoring.ALONE_BONUS,
    "deal": ranking.DEAL_POINTS,
    "even": offers.EVEN,
    "hand": ranking.HAND_SIZE,
    "home": scoring.AT_HOME.plain,
    "inheritance": scoring.INHERITANCE,
    "last-trick": ranking.LAST_TRICK,
    "obligatorisch": ending.OBLIGATORISCH_WITHIN,
    "stoeck": weis.STOECK,
    "whole": offers.WHOLE,
}

# Each takes the view, then the words that follow its name in the lesson's file.
_FACTS: Final[dict[str, Callable[..., Any]]] = {
    "option": lambda view, name: getattr(view.options, name),
    "points": lambda view, *cards: sum(points_of(view, card) for card in _cards(cards)),
    "holds": lambda view, pattern: len(fnmatch.filter(view.hand, pattern)),
    "score": lambda view, seat: view.scores[int(seat)],
    "change": lambda view, seat: view.last_result.changes[int(seat)],
    "winner": lambda view: view.winners[0],
    # The 31 games
    "worth": lambda view, *cards: evaluate(_cards(cards) or view.hand, view.options).value,
    "suit": lambda view: view.worth.suit,
    "held": lambda view, suit: [card for card in view.hand if card.suit == suit],
    "most-points": lambda view: max(view.hand, key=card_value),
    "took": lambda view, seat: view.known[int(seat)],
    "shown": lambda view, seat: view.last_result.hands[int(seat)].value,
    # Zuger
    "rule": lambda _, name: _RULE_FIGURES[name],
    "trump": lambda view: view.trump,
    "factor": lambda view, suit: view.options.factors[suit],
    "highest": lambda view: view.hand[ranking.winning_place(view.hand, view.trump)],
    "trick": lambda view: view.tricks[-1].points,
    "made": lambda view, seat: view.card_points[int(seat)],
    "counted": lambda view, seat: view.last_result.entries[int(seat)].count,
    "weis-share": lambda view, seat: view.last_result.entries[int(seat)].weis_share,
    "share": _share,
    "inherits": lambda view: scoring.INHERITANCE * view.factor,
    "writes": lambda view, points: scoring.played_out(view.options, int(points)).plain * view.factor,
    "weis": lambda view, *cards: _weis(view, _cards(cards) or view.hand),
    "announced": lambda view, seat: view.announced[int(seat)],
    "left": lambda view: view.left_to_make,
    "to-make": lambda view: ending.left_to_make(view.options, [0] * len(view.scores)),
    "given": lambda _, number: int(number),
}


def work_out(fact: str, view: View) -> Term:
    """`fact` is a suit, cards in sight, or a question with the answer that the lesson counts on, as in `worth = 21`."""
    question, _, claim = fact.partition(" = ")
    name, *words = question.split()
    if name not in _FACTS:
        return Term.of(name if name in SUITS else _in_sight(view, _cards(question.split())))
    term = Term.of(_FACTS[name](view, *words))
    if term.text not in claim.split(" or "):
        raise LessonError(f"the lesson says {fact!r}, but by the rules it is {term.text}")
    return term
