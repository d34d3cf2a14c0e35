"""Tries moves in sampled worlds, and says what comes of them."""

import random
from collections.abc import Callable, Collection, Sequence
from functools import cache, partial
from typing import Final

import numpy as np

from kartentisch.bots.kernels.jit import Floats, Ints
from kartentisch.bots.thirtyone.master import encoding
from kartentisch.bots.thirtyone.master.candidates import Habits, sharp_habits
from kartentisch.bots.thirtyone.master.kernels.rollout_policy import Wits
from kartentisch.bots.thirtyone.master.kernels.rollouts import roll_out
from kartentisch.bots.thirtyone.master.kernels.rules import PLACES
from kartentisch.bots.thirtyone.master.value_function import match_chance
from kartentisch.bots.thirtyone.master.worlds import Worlds
from kartentisch.core.actions import Action
from kartentisch.games.thirtyone.scoring import OUT, settle
from kartentisch.games.thirtyone.view import ThirtyOneView

WORTH_OF_A_DEAL: Final = 1e-3  # beside the match, so that a seat that cannot win any more still plays well

# By exchange and scoring, for two, three and more seats. Found by hill climbing against the candidates in `styles`.
WITS: Final = {
    ("middle", "lives"): (
        Wits(2, 1.0, 1.1, 0.2, sees_through=0.9, minds=1.0),
        Wits(1, 0.7, 0.8, 0.0, minds=0.7),
        Wits(2, 0.7, 0.5, 0.0, minds=0.2),
    ),
    ("middle", "strokes"): (
        Wits(1, 0.85, 0.5, -0.2, sees_through=0.9, minds=1.2),
        Wits(1, 0.6, 0.5, 0.2, minds=0.2),
        Wits(0, 0.5, 0.5, 0.2),
    ),
    ("stock", "lives"): (Wits(1, 0.3, 1.4, 0.7, 12), Wits(2, 0.3, 0.8, 0.5, 12), Wits(2, 0.3, 0.8, 0.5, 12)),
    ("stock", "strokes"): (Wits(1, 0.3, 1.1, 0.7, 12), Wits(2, 0.3, 1.1, 0.0, 12), Wits(2, 0.3, 0.5, 0.0, 12)),
}


class Search:
    """For the seat to move. The `sharp` seats go on as `master` would, the others by their `habits`.

    A verdict is the kernels' mask of the places that pay or score.
    """

    def __init__(
        self, view: ThirtyOneView, habits: dict[int, Habits], sharp: Collection[int], rng: random.Random
    ) -> None:
        assert view.seat is not None
        self._view, self._seat, self._rng = view, view.seat, rng
        self._worlds = Worlds(view, habits, rng)
        self._deals = encoding.deal_of(view)
        own = sharp_habits(view.options.exchange == "stock")
        self._habits = Habits(
            *map(np.array, zip(*(own if seat in sharp else habits[seat] for seat in view.order), strict=True))
        )
        self._wits = np.array(WITS[view.options.exchange, view.options.scoring][min(len(view.order), 4) - 2], float)
        self._sharp = sum(1 << place for place, seat in enumerate(view.order) if seat in sharp)
        # Not a method: that would be a cycle, and keep the worlds in memory until a full collection.
        self._scores_after = cache(partial(_settle, view))
        self.moves_played = 0

    def verdicts(self, actions: Sequence[Action], worlds: int) -> Ints:
        """One row for each action, over the same fresh worlds."""
        moves = np.array([encoding.move_of(action, self._view) for action in actions], np.int64)
        verdicts, seed = np.empty((len(moves), worlds), np.int64), self._rng.getrandbits(60)
        rules, hands = encoding.rules_for(self._view.options), self._worlds.sample(worlds)
        players = (*self._habits, self._wits, self._sharp)
        self.moves_played += roll_out(rules, *players, self._deals, moves, hands, seed, verdicts)
        return verdicts

    def values(self, verdicts: Ints) -> Floats:
        """What the search maximises: the chance to win the match, and a trifle for the deal itself."""
        view = self._view

        def value(scores: tuple[int, ...]) -> float:
            gained = scores[self._seat] - view.scores[self._seat]
            return match_chance(view.options, scores, self._seat, time_up=view.time_up) + WORTH_OF_A_DEAL * gained

        return self._look_up(verdicts, value)

    def stake(self) -> float:
        """How much of that value hangs on this deal."""
        return float(np.ptp(self.values(1 << np.arange(len(self._view.order)))))

    def changes(self, verdicts: Ints) -> Floats:
        """Of the seat's own score. Going out costs the lives that were left, and no more."""
        view, seat = self._view, self._seat
        out = view.options.fewest_lives - 1
        return self._look_up(
            verdicts, lambda scores: (out if scores[seat] == OUT else scores[seat]) - view.scores[seat]
        )

    def _look_up(self, verdicts: Ints, measure: Callable[[tuple[int, ...]], float]) -> Floats:
        counts = np.bincount(verdicts.ravel())
        table = np.zeros(len(counts))
        for verdict in np.flatnonzero(counts).tolist():
            table[verdict] = measure(self._scores_after(verdict))
        return table[verdicts]


def _settle(view: ThirtyOneView, verdict: int) -> tuple[int, ...]:
    seats = [seat for place, seat in enumerate(view.order) if verdict >> place & 1]
    knocker = view.order[(verdict >> PLACES) - 1] if verdict >> PLACES else None
    return settle(view.options, view.scores, seats, knocker).scores
