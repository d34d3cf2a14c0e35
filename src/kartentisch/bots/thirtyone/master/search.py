"""Rolls moves out in sampled worlds, and values the outcomes."""

import random
from collections.abc import Callable, Collection, Sequence
from functools import cache, partial
from typing import Final

import numpy as np

from kartentisch.bots.kernels.jit import Floats, Ints
from kartentisch.bots.thirtyone.master import encoding
from kartentisch.bots.thirtyone.master.candidates import Policy, fallback_policy
from kartentisch.bots.thirtyone.master.kernels.rollout_policy import RolloutParams
from kartentisch.bots.thirtyone.master.kernels.rollouts import roll_out
from kartentisch.bots.thirtyone.master.kernels.rules import PLACES
from kartentisch.bots.thirtyone.master.value_function import match_chance
from kartentisch.bots.thirtyone.master.worlds import WorldSampler
from kartentisch.core.actions import Action
from kartentisch.games.thirtyone.scoring import OUT, settle
from kartentisch.games.thirtyone.view import ThirtyOneView

WORTH_OF_A_DEAL: Final = 1e-3  # beside the match, so that a seat that cannot win any more still plays well

# By exchange and scoring, for two, three and more seats. Found by hill climbing against the policies in `candidates`.
ROLLOUT_PARAMS: Final = {
    ("middle", "lives"): (
        RolloutParams(2, 1.0, 1.1, 0.2, informed=0.9, denial=1.0),
        RolloutParams(1, 0.7, 0.8, 0.0, denial=0.7),
        RolloutParams(2, 0.7, 0.5, 0.0, denial=0.2),
    ),
    ("middle", "strokes"): (
        RolloutParams(1, 0.85, 0.5, -0.2, informed=0.9, denial=1.2),
        RolloutParams(1, 0.6, 0.5, 0.2, denial=0.2),
        RolloutParams(0, 0.5, 0.5, 0.2),
    ),
    ("stock", "lives"): (
        RolloutParams(1, 0.3, 1.4, 0.7, 12),
        RolloutParams(2, 0.3, 0.8, 0.5, 12),
        RolloutParams(2, 0.3, 0.8, 0.5, 12),
    ),
    ("stock", "strokes"): (
        RolloutParams(1, 0.3, 1.1, 0.7, 12),
        RolloutParams(2, 0.3, 1.1, 0.0, 12),
        RolloutParams(2, 0.3, 0.5, 0.0, 12),
    ),
}


class Search:
    """For the seat to move. `masters` follow `master`'s rollout policy, the other seats their `policies`.

    An outcome is the kernels' mask of the places that pay or score.
    """

    def __init__(
        self, view: ThirtyOneView, policies: dict[int, Policy], masters: Collection[int], rng: random.Random
    ) -> None:
        assert view.seat is not None
        self._view, self._seat, self._rng = view, view.seat, rng
        self._worlds = WorldSampler(view, policies, rng)
        self._deals = encoding.deal_of(view)
        own = fallback_policy(view.options.exchange == "stock")
        self._policies = Policy(
            *map(np.array, zip(*(own if seat in masters else policies[seat] for seat in view.order), strict=True))
        )
        self._params = np.array(
            ROLLOUT_PARAMS[view.options.exchange, view.options.scoring][min(len(view.order), 4) - 2], float
        )
        self._masters = sum(1 << place for place, seat in enumerate(view.order) if seat in masters)
        # Not a method: that would be a cycle, and keep the worlds in memory until a full collection.
        self._scores_after = cache(partial(_settle, view))
        self.moves_played = 0

    def outcomes(self, actions: Sequence[Action], worlds: int) -> Ints:
        """One row for each action, over the same fresh worlds."""
        moves = np.array([encoding.move_of(action, self._view) for action in actions], np.int64)
        outcomes, seed = np.empty((len(moves), worlds), np.int64), self._rng.getrandbits(60)
        rules, hands = encoding.rules_for(self._view.options), self._worlds.sample(worlds)
        players = (*self._policies, self._params, self._masters)
        self.moves_played += roll_out(rules, *players, self._deals, moves, hands, seed, outcomes)
        return outcomes

    def values(self, outcomes: Ints) -> Floats:
        """What the search maximises: the chance to win the match, plus a little for the deal itself."""
        view = self._view

        def value(scores: tuple[int, ...]) -> float:
            gained = scores[self._seat] - view.scores[self._seat]
            return match_chance(view.options, scores, self._seat, time_up=view.time_up) + WORTH_OF_A_DEAL * gained

        return self._look_up(outcomes, value)

    def stake(self) -> float:
        """The most that this deal can change that value."""
        return float(np.ptp(self.values(1 << np.arange(len(self._view.order)))))

    def changes(self, outcomes: Ints) -> Floats:
        """Of the seat's own score. Going out costs the lives that were left, and no more."""
        view, seat = self._view, self._seat
        out = view.options.fewest_lives - 1
        return self._look_up(
            outcomes, lambda scores: (out if scores[seat] == OUT else scores[seat]) - view.scores[seat]
        )

    def _look_up(self, outcomes: Ints, measure: Callable[[tuple[int, ...]], float]) -> Floats:
        counts = np.bincount(outcomes.ravel())
        table = np.zeros(len(counts))
        for outcome in np.flatnonzero(counts).tolist():
            table[outcome] = measure(self._scores_after(outcome))
        return table[outcomes]


def _settle(view: ThirtyOneView, outcome: int) -> tuple[int, ...]:
    seats = [seat for place, seat in enumerate(view.order) if outcome >> place & 1]
    knocker = view.order[(outcome >> PLACES) - 1] if outcome >> PLACES else None
    return settle(view.options, view.scores, seats, knocker).scores
