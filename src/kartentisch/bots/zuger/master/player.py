"""`master`: samples where the unseen cards lie, and rolls each choice out in those worlds."""

import random
from collections.abc import Mapping
from typing import Final

import numpy as np

from kartentisch.bots.estimates import Estimate
from kartentisch.bots.zuger.bargaining import may_propose
from kartentisch.bots.zuger.counting import Count
from kartentisch.bots.zuger.master.bidding_search import BiddingSearch
from kartentisch.bots.zuger.master.offer_search import OfferSearch
from kartentisch.bots.zuger.master.opponent_model import OpponentModel
from kartentisch.bots.zuger.master.trick_search import TrickSearch, equal_cards
from kartentisch.core.actions import Action, action_of
from kartentisch.games.zuger.announcing import ROB
from kartentisch.games.zuger.bargaining import ACCEPT, DECLINE
from kartentisch.games.zuger.view import ZugerView

_COUNTERING: Final = 0.5  # of the times that it could; few counter-offers are taken, and all make the table wait


class Master:
    def __init__(self, rng: random.Random) -> None:
        self._rng, self._opponents = rng, OpponentModel()

    def choose(self, view: ZugerView, effort: float) -> Action:
        self._opponents.learn(view)
        if view.phase == "announcing" and ROB not in view.legal:
            return view.legal[0]
        if view.phase == "tricks" and not may_propose(view):
            cards = set(equal_cards(Count(view)).values())
            if len(cards) == 1:
                return action_of("play", *cards)
        search = _search(view, self._rng, effort * _difficulty(view), self._opponents)
        if isinstance(search, BiddingSearch):
            return search.choice()
        if view.phase == "tricks":
            card = search.choice()
            return (may_propose(view) and OfferSearch(search, card).proposal()) or card
        offers = OfferSearch(search, DECLINE)
        if offers.accepts():
            return ACCEPT
        has_offered = any(event.kind == "offered" and event.seat == view.seat for event in view.history)
        may_counter = not has_offered and self._rng.random() < _COUNTERING
        return (may_counter and offers.proposal()) or DECLINE


def _difficulty(view: ZugerView) -> float:
    """Noise costs points in the first tricks, and next to nothing in the second half of a deal."""
    return max(len(view.hand) ** 2 / 64, 0.5) if view.phase == "tricks" else 1


def estimates(view: ZugerView, rng: random.Random, effort: float, levels: Mapping[int, str]) -> list[Estimate]:
    if view.seat is None or not view.legal:
        raise ValueError("the view has no legal action: its seat is not to move")
    opponents = OpponentModel({view.seat: "club", **levels})
    opponents.learn(view)
    search = _search(view, rng, effort, opponents)
    if isinstance(search, TrickSearch) and view.legal[-1].verb != "play":
        found = OfferSearch(search, search.choice() if view.phase == "tricks" else DECLINE).estimates()
    else:
        found = search.estimates()
    return sorted(found, key=lambda estimate: -estimate.value)


def _search(
    view: ZugerView, rng: random.Random, effort: float, opponents: OpponentModel
) -> BiddingSearch | TrickSearch:
    kind = TrickSearch if view.phase in ("tricks", "bargaining") else BiddingSearch
    return kind(view, np.random.default_rng(rng.getrandbits(64)), effort, opponents)
