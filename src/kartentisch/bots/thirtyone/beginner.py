"""`beginner`: knows the rules, and makes the mistakes of somebody new to the game."""

import random
from typing import Final

from kartentisch.bots.thirtyone.club import knock_threshold
from kartentisch.bots.thirtyone.exchanges import hands_after
from kartentisch.core.actions import Action
from kartentisch.games.thirtyone.hands import Hand, card_value
from kartentisch.games.thirtyone.play import DRAW, KEEP, KNOCK, PUSH, SWAP_ALL, SWITCH
from kartentisch.games.thirtyone.view import ThirtyOneView

OVERLOOKS_A_CARD: Final = 0.25
OVERLOOKS_A_TRIPLE: Final = 0.5
OVERLOOKS_SWAPPING_ALL: Final = 0.6
MISJUDGES_KNOCKING: Final = (-4, 4)  # points too early or too late


class Beginner:
    def __init__(self, rng: random.Random) -> None:
        self._rng = rng

    def choose(self, view: ThirtyOneView) -> Action:
        assert view.worth is not None
        if view.phase == "choosing":
            return KEEP if view.worth.value >= self._rng.randint(10, 20) else SWITCH
        after = hands_after(view)
        exchanges = [action for action in after if action not in (PUSH, KNOCK)]
        noticed = self._noticed(view, {action: after[action] for action in exchanges})
        best = max(noticed or exchanges, key=lambda action: _preference(after[action]))
        if view.phase == "discarding":
            return best
        improves = bool(noticed) and after[best].value > view.worth.value
        threshold = min(knock_threshold(view) + self._rng.randint(*MISJUDGES_KNOCKING), 30)
        is_content = view.worth.value >= threshold
        if improves:
            return best
        if is_content and KNOCK in view.legal:
            return KNOCK
        if DRAW in view.legal and not (is_content and PUSH in view.legal):
            return DRAW
        return PUSH if PUSH in view.legal else best

    def _noticed(self, view: ThirtyOneView, exchanges: dict[Action, Hand]) -> list[Action]:
        unseen = [card for card in view.middle if self._rng.random() < OVERLOOKS_A_CARD]
        misses_triples = self._rng.random() < OVERLOOKS_A_TRIPLE
        misses_swapping_all = self._rng.random() < OVERLOOKS_SWAPPING_ALL
        return [
            action
            for action, hand in exchanges.items()
            if not (action == SWAP_ALL and misses_swapping_all)
            and not (hand.kind == "triple" and misses_triples)
            and not any(card in hand.cards for card in unseen)
        ]


def _preference(hand: Hand) -> tuple[float, int]:
    """A beginner prefers high cards, and ignores pairs."""
    return hand.value, sum(map(card_value, hand.cards))
