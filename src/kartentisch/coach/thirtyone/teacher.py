"""The 31 games as `coach.families.Teacher`."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from kartentisch.core.actions import Action
from kartentisch.core.cards import Card, Cards, read_card
from kartentisch.games.thirtyone import options
from kartentisch.games.thirtyone.hands import card_value, evaluate
from kartentisch.games.thirtyone.view import ThirtyOneView

HAND_SIZE: int = options.HAND_SIZE
PACKET = HAND_SIZE

FACTS: dict[str, Callable[..., Any]] = {
    "worth": lambda view, *cards: evaluate(tuple(map(read_card, cards)) or view.hand, view.options).value,
    "suit": lambda view: view.worth.suit,
    "held": lambda view, suit: [card for card in view.hand if card.suit == suit],
    "most-points": lambda view: max(view.hand, key=card_value),
    "took": lambda view, seat: view.known[int(seat)],
    "shown": lambda view, seat: view.last_result.hands[int(seat)].value,
}


def points_of(view: ThirtyOneView, card: Card) -> int:
    return card_value(card)


def open_cards(view: ThirtyOneView) -> Cards:
    return view.middle


def without_sums(view: ThirtyOneView) -> ThirtyOneView:
    return replace(view, worth=None)


def mistake_name(view: ThirtyOneView, action: Action, right: Action) -> str:
    if action.verb not in ("swap", "discard"):
        return f"wrong-{action.verb}"
    assert view.worth is not None
    given, *taken = action.cards
    if _worth_after(view, action) < view.worth.value and given.suit == view.worth.suit:
        return "wrong-spoils" if right.verb in ("knock", "push") else "wrong-needed"
    return "wrong-given" if tuple(taken) == right.cards[1:] else "wrong-taken"


def mistake_figures(view: ThirtyOneView, action: Action) -> dict[str, float]:
    if view.worth is None:
        return {}
    if action.verb in ("swap", "discard", "swap-all"):
        return {"worth": view.worth.value, "after": _worth_after(view, action)}
    return {"worth": view.worth.value}


def _worth_after(view: ThirtyOneView, action: Action) -> float:
    if action.verb == "swap-all":
        return evaluate(view.middle, view.options).value
    given, *taken = action.cards
    return evaluate((*(card for card in view.hand if card != given), *taken), view.options).value
