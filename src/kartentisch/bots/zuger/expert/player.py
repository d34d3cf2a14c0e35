"""`expert`: plays the move that its net picks, and bargains by its forecast."""

import random

from kartentisch.bots import nets
from kartentisch.bots.zuger import bargaining
from kartentisch.bots.zuger.counting import Count
from kartentisch.bots.zuger.expert import prospects
from kartentisch.bots.zuger.expert.move_filter import TEMPERATURE, sensible
from kartentisch.bots.zuger.expert.observing import Seen, numbered, observe
from kartentisch.core.actions import Action
from kartentisch.games.zuger.bargaining import ACCEPT, DECLINE
from kartentisch.games.zuger.view import ZugerView


def policy() -> nets.Net:
    return nets.load(__package__, "policy.net")


class Expert:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def choose(self, view: ZugerView) -> Action:
        if view.offer:
            return ACCEPT if _is_worth_it(view, view.offer.action) else DECLINE
        offer = bargaining.proposal(Count(view)) if view.phase == "tricks" else None
        if offer and _is_worth_it(view, offer):
            return offer
        seen = Seen(view)
        actions = sensible_moves(view, seen)
        return actions[policy().pick(observe(view, seen).of(actions), TEMPERATURE, self._rng)]


def sensible_moves(view: ZugerView, seen: Seen) -> dict[int, Action]:
    """By their action numbers."""
    actions = numbered(view)
    allowed = sensible(seen, sum(1 << number for number in actions))
    return {number: action for number, action in actions.items() if allowed >> number & 1}


def _is_worth_it(view: ZugerView, offer: Action) -> bool:
    assert view.seat is not None
    return (
        prospects.gain_by(view, offer, prospects.best_of(prospects.after_each_move(view, {view.seat: "expert"}))) >= 0
    )
