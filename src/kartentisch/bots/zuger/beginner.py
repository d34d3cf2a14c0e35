"""`beginner`: knows the rules, and makes the mistakes of somebody new to the game."""

import random
from typing import Final

from kartentisch.bots.zuger import bargaining
from kartentisch.bots.zuger.club import Club, playable
from kartentisch.bots.zuger.counting import Count
from kartentisch.core.actions import Action
from kartentisch.core.cards import Card
from kartentisch.games.zuger.bargaining import ACCEPT, DECLINE
from kartentisch.games.zuger.view import ZugerView

_ATTENTION: Final = 0.5
MISJUDGEMENT: Final = 12.0
_GOOD_NATURE: Final = 1.5


class Beginner(Club):
    """Misjudges its hand, forgets which cards are gone, spends its high cards early and accepts a thin offer."""

    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def appraise(self, view: ZugerView) -> float:
        return max(super().appraise(view) + self._rng.uniform(-MISJUDGEMENT, MISJUDGEMENT), 0)

    def answer(self, count: Count) -> Action:
        return ACCEPT if bargaining.gain_by_accepting(count) >= -_GOOD_NATURE else DECLINE

    def card(self, count: Count) -> Card:
        if self._rng.random() < _ATTENTION:
            return super().card(count)
        legal = playable(count.view)
        high = [card for card in legal if count.takes_the_lead(card)]
        if high:
            return max(high, key=lambda card: (card.rank, count.power[card]))
        return min(legal, key=count.power.__getitem__)
