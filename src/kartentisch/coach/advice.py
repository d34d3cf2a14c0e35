"""Which moves a hint names, and in what order.

Order and figures come from the same playouts, in which the seat makes the move and then goes on as `club` would.
"""

import random
from collections.abc import Mapping
from typing import Final

from kartentisch.bots import bot, weigh_moves
from kartentisch.bots.estimates import Estimate
from kartentisch.bots.thirtyone.exchanges import hands_after
from kartentisch.core.actions import Action
from kartentisch.games import View
from kartentisch.games.thirtyone.hands import TRIPLE

MOST_HINTS: Final = 3
WITHIN_NOISE: Final = 2  # standard errors
TRIFLES_FOR_A_TOP_HAND: Final = 3
WORTH_ASKING: Final = 0.5  # the least chance that the search gives an offer of being taken


def weigh(view: View, levels: Mapping[int, str] | None = None) -> list[Estimate]:
    """The same view always gets the same estimates. `levels` names the other seats that are bots."""
    others = {seat: level for seat, level in (levels or {}).items() if seat != view.seat}
    return weigh_moves(view, random.Random(0), levels=others)


def advised(view: View, found: list[Estimate]) -> Estimate:
    """The best move. Of several that are as good, the one that a person would expect."""
    moves = [each for each in found if each.figures.get("agreed", 1) >= WORTH_ASKING]
    tied = [each for each in moves if is_as_good(each, moves[0])]
    usual = bot("club").choose(view)
    hands = hands_after(view) if view.family == "thirtyone" else {}

    def plainness(each: Estimate) -> tuple[bool, bool, float, float]:
        hand = hands.get(each.action)
        return each.action.verb != "offer", each.action == usual, hand.value if hand else 0, merit(each)

    best = max(tied, key=plainness)
    if view.family == "thirtyone" and view.worth:
        # To break up a hand for a worse figure may serve the match, but a hint cannot show why.
        keeping = [each for each in moves if hands.get(each.action, view.worth).value >= view.worth.value]
        if best not in keeping:
            best = next((each for each in keeping if merit(each) >= merit(best)), best)
    if passes_up_a_top_hand(view, best.action):
        # Playouts count on the others leaving the card for a later turn, which people seldom do.
        tops = (each for each in moves if each.action in hands and hands[each.action].value >= TRIPLE)
        return next((each for each in tops if is_as_good(each, moves[0], TRIFLES_FOR_A_TOP_HAND)), best)
    return best


def passes_up_a_top_hand(view: View, action: Action) -> bool:
    """Whether 30½ or more was to be had, and the move plays on with less."""
    if view.family != "thirtyone" or view.knocker is not None or action == "knock":
        return False
    values = {each: hand.value for each, hand in hands_after(view).items()}
    keeps_hand = action == "draw" and view.options.return_drawn
    kept = view.worth.value if keeps_hand and view.worth else values.get(action, 0)
    return kept < TRIPLE <= max(values.values())


def listed(view: View, found: list[Estimate]) -> list[Estimate]:
    """The advised move, then the next best by their figures. An offer is named only if it is the advice."""
    best = advised(view, found)
    distinct = {frozenset((each.action, *each.then)): each for each in found if each.action.verb != "offer"}
    distinct.pop(frozenset((best.action, *best.then)), None)
    # At the Bessere, the first question is whether to take them at all.
    others = sorted(distinct.values(), key=lambda each: each.action != "keep")[: MOST_HINTS - 1]
    return [best, *sorted(others, key=merit, reverse=True)]


def is_as_good(move: Estimate, best: Estimate, trifles: int = 1) -> bool:
    return best.value - move.value <= WITHIN_NOISE * max(move.noise, best.noise) + trifles * best.trifle


def merit(move: Estimate) -> float:
    """The figure by which a reader compares moves, rounded as it is shown. More is better."""
    figures = move.figures
    if "lead" in figures:
        return round(figures["lead"], 1)
    return in_100(figures["scores"]) if "scores" in figures else -in_100(figures["pays"])


def in_100(chance: float) -> int:
    return round(100 * chance)
