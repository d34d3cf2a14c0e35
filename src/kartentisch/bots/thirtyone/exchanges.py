"""The hand that each legal move leaves, where chance has no part in it."""

from kartentisch.core.actions import Action
from kartentisch.core.cards import Cards, in_order, without
from kartentisch.games.thirtyone.hands import Hand, evaluate
from kartentisch.games.thirtyone.view import ThirtyOneView


def hands_after(view: ThirtyOneView) -> dict[Action, Hand]:
    """For each legal move but `draw` and `switch`, the hand that it leaves."""
    return {
        action: evaluate(_cards_after(view, action), view.options)
        for action in view.legal
        if action.verb not in ("draw", "switch")
    }


def _cards_after(view: ThirtyOneView, action: Action) -> Cards:
    match action.verb:
        case "swap":
            given, taken = action.cards
            return in_order((*without(view.hand, given), taken))
        case "discard":
            return without(view.hand, *action.cards)
        case "swap-all":
            return in_order(view.middle)
    return view.hand
