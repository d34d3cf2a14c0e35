"""`expert`: plays the move that its net picks."""

import random

from kartentisch.bots import nets
from kartentisch.bots.thirtyone.club import knock_threshold
from kartentisch.bots.thirtyone.expert.move_filter import DEAREST_BLOCK, TEMPERATURE, sensible
from kartentisch.bots.thirtyone.expert.observing import mask, numbered, observe, rules_of, seen_in
from kartentisch.core.actions import Action
from kartentisch.games.thirtyone.options import ThirtyOneOptions
from kartentisch.games.thirtyone.view import ThirtyOneView


def policy(options: ThirtyOneOptions, places: int) -> nets.Net:
    """The net for a deal with so many players."""
    return nets.load(__package__, policy_file(options, places))


def policy_file(options: ThirtyOneOptions, places: int) -> str:
    if options.exchange == "stock":
        return "stock.net"
    return "two-seats.net" if places == 2 else f"{options.scoring}.net"


class Expert:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def choose(self, view: ThirtyOneView) -> Action:
        actions, net = sensible_moves(view), policy(view.options, len(view.order))
        return actions[net.pick(observe(view).of(actions), TEMPERATURE, self._rng)]


def sensible_moves(view: ThirtyOneView, dearest_block: int = DEAREST_BLOCK) -> dict[int, Action]:
    """By their action numbers."""
    assert view.seat is not None
    actions, me = numbered(view), view.order.index(view.seat)
    legal, threshold = sum(1 << number for number in actions), knock_threshold(view)
    allowed = sensible(rules_of(view.options), seen_in(view), me, mask(view.hand), legal, threshold, dearest_block)
    return {number: action for number, action in actions.items() if allowed >> number & 1}
