"""Rolls moves out in sampled worlds, and values the outcomes."""

import random
from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from statistics import fmean
from typing import Final

import numpy as np

from kartentisch.bots.kernels.jit import Floats, Ints
from kartentisch.bots.thirtyone.master import encoding, learned
from kartentisch.bots.thirtyone.master.candidates import Policy
from kartentisch.bots.thirtyone.master.kernels.rollouts import roll_out
from kartentisch.bots.thirtyone.master.kernels.rules import PLACES
from kartentisch.bots.thirtyone.master.value_function import match_chance
from kartentisch.bots.thirtyone.master.worlds import WorldSampler
from kartentisch.core.actions import Action
from kartentisch.games.thirtyone.scoring import OUT, settle
from kartentisch.games.thirtyone.view import ThirtyOneView

WORTH_OF_A_DEAL: Final = 1e-3  # beside the match, so that a seat that cannot win any more still plays well


class Search:
    """For the seat to move. Each seat plays as `expert` by its chance in `expertise`, and otherwise by its policy.

    An outcome is the kernels' mask of the places that pay or score. `cost` counts the work so far, in plain moves.
    """

    def __init__(
        self,
        view: ThirtyOneView,
        policies: Mapping[int, Policy],
        expertise: Mapping[int, float],
        rng: random.Random,
        effort: float = 1,
    ) -> None:
        assert view.seat is not None
        self._view, self._seat, self._rng = view, view.seat, rng
        self._worlds = WorldSampler(view, policies, rng, expertise, effort)
        self._deals = encoding.deal_of(view)
        knocks, takes, picks = map(np.array, zip(*(policies[seat] for seat in view.order), strict=True))
        self._policies = knocks, takes, picks
        self._expertise = np.array([self._worlds.expertise[seat] for seat in view.order])
        self.rivals_expertise = fmean(self._worlds.expertise[seat] for seat in view.order if seat != view.seat)
        policy = learned.policy(view.options, len(view.order))
        self._learned = policy, learned.forecast(self.rivals_expertise), learned.working_space()
        # Not a method: that would be a cycle, and keep the worlds in memory until a full collection.
        self._scores_after = cache(partial(_settle, view))
        self.cost = 0

    def outcomes(self, actions: Sequence[Action], worlds: int) -> Ints:
        """One row for each action, over the same fresh worlds."""
        moves = np.array([encoding.move_of(action, self._view) for action in actions], np.int64)
        outcomes, seed = np.empty((len(moves), worlds), np.int64), self._rng.getrandbits(60)
        rules, hands = encoding.rules_for(self._view.options), self._worlds.sample(worlds)
        players = self._policies, self._expertise, self._learned
        self.cost += roll_out(rules, *players, self._deals, moves, hands, seed, outcomes)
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
