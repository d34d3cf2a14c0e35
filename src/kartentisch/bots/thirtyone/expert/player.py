"""`expert`: plays the move that its net picks."""

import random

from kartentisch.bots import nets
from kartentisch.bots.thirtyone.club import knock_threshold
from kartentisch.bots.thirtyone.expert.move_filter import TEMPERATURE, sensible
from kartentisch.bots.thirtyone.expert.observing import mask, numbered, observe, rules_of, seen_in
from kartentisch.core.actions import Action
from kartentisch.games.thirtyone.view import ThirtyOneView


def policy() -> nets.Net:
    return nets.load(__package__, "policy.net")


class Expert:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def choose(self, view: ThirtyOneView) -> Action:
        actions = sensible_moves(view)
        return actions[policy().pick(observe(view).of(actions), TEMPERATURE, self._rng)]


def sensible_moves(view: ThirtyOneView) -> dict[int, Action]:
    """By their action numbers."""
    actions = numbered(view)
    legal = sum(1 << number for number in actions)
    allowed = sensible(rules_of(view.options), seen_in(view), mask(view.hand), legal, knock_threshold(view))
    return {number: action for number, action in actions.items() if allowed >> number & 1}
