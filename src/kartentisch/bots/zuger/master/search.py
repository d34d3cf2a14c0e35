"""What the searches share: comparing actions in the same worlds, dropping the clearly worse, and the estimates."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Final

import numpy as np

from kartentisch.bots.estimates import Estimate
from kartentisch.bots.kernels.jit import Array
from kartentisch.bots.zuger.expert import prospects
from kartentisch.bots.zuger.expert.observing import numbered
from kartentisch.bots.zuger.master.batches import MASTER_POLICY, NOBODY
from kartentisch.bots.zuger.master.kernels.rollout_policy import CLUB_POLICY
from kartentisch.bots.zuger.master.kernels.tricks import PLACES
from kartentisch.bots.zuger.master.opponent_model import POLICIES, OpponentModel
from kartentisch.bots.zuger.master.value_function import Entries, Forecast, ValueFunction, lead_of
from kartentisch.core.actions import Action
from kartentisch.games.zuger.view import ZugerView

FEWEST_WORLDS: Final = 32
MOST_WORLDS: Final = 50_000
# Two rivals who search bring a seat down more often than their nets do: at so many times the odds, before the tricks
# and in them. `scripts/fall_odds.py` measures that.
FALL_ODDS: Final = (1.8, 3.0)
_TRIFLE: Final = 0.05  # slate points
_FORECASTS_ERROR: Final = 0.4  # of the gap between two moves, in slate points before the factor
# After these parts of the worlds, an action is dropped if it is so many standard errors behind.
_ROUNDS: Final = ((1 / 8, 2.0), (3 / 8, 1.5), (1, 0.0))


class Search(ABC):
    """`origins` has, for each world, the draw that it is a copy of, and `searchers` each rival's chance to search."""

    origins: Array

    def __init__(self, view: ZugerView, rng: np.random.Generator, opponents: OpponentModel) -> None:
        assert view.seat is not None
        self.view, self.seat, self.rng, self.value_function = view, view.seat, rng, ValueFunction(view)
        self.place = view.order.index(view.seat) if view.seat in view.order else NOBODY
        self.goes_on_as_club = opponents.known.get(view.seat) == CLUB_POLICY
        self.misjudgements = [opponents.misjudgement(seat) for seat in view.order]
        self._opponents = opponents
        rivals = [seat for seat in view.playing or view.order if seat != view.seat]
        self.searchers = {seat: opponents.chance_to_search(seat) for seat in rivals}
        self._fall_odds = 1 + (FALL_ODDS[view.phase in ("tricks", "bargaining")] - 1) * sum(self.searchers.values()) / 2

    @abstractmethod
    def forecast(self, actions: Sequence[Action], chosen: slice) -> Forecast: ...

    def valued(self, entries: Entries, factor: Array | int) -> Forecast:
        """In the mean of the values, the worlds in which the seat falls weigh more, as far as its rivals search."""
        forecast = self.value_function.forecast(entries, factor)
        weights = np.where(forecast.fell[..., self.seat], self._fall_odds, 1)
        mean = forecast.value.mean(axis=1, keepdims=True)
        return forecast._replace(value=mean + (forecast.value - mean) * weights / weights.mean(axis=1, keepdims=True))

    def draw_policies(self, count: int) -> Array:
        policies = np.full((count, PLACES), MASTER_POLICY)
        for place, seat in enumerate(self.view.order):
            if seat in self._opponents.known:
                policies[:, place] = self._opponents.known[seat]
            elif seat != self.seat:
                edges = self._opponents.of(seat).cumsum()[:-1]
                policies[:, place] = POLICIES[np.searchsorted(edges, self.rng.random(count))]
        return policies

    def best(self, actions: Sequence[Action], bonus: Mapping[Action, float] | None = None) -> Action:
        """An action's `bonus` is a head start in standard errors, for one that is known to be good as a rule.

        The noisier the rollouts are, the more `expert`'s forecast counts beside them.
        """
        values, done = np.empty((len(actions), 0)), 0
        for part, margin in _ROUNDS:
            if len(actions) == 1:
                break
            until = max(int(len(self.origins) * part), min(FEWEST_WORLDS, len(self.origins)))
            if until > done:
                values, done = np.hstack([values, self.forecast(actions, slice(done, until)).value]), until
            means, noise = self.compare(values, np.ones(done))
            head_start = np.array([bonus.get(action, 0) if bonus else 0 for action in actions])
            usual_noise = np.sort(noise)[len(noise) // 2]
            weight = min(usual_noise / (_FORECASTS_ERROR * prospects.factor_of(self.view)), 1)
            forecasts = np.array([self._expected_leads.get(action, 0) for action in actions])
            gaps = means + head_start * usual_noise + weight * weight * forecasts
            kept = np.flatnonzero(gaps + margin * np.maximum(noise, noise[gaps.argmax()]) >= gaps.max())
            actions, values = [actions[index] for index in kept.tolist()], values[kept]
        return actions[0]

    @cached_property
    def _expected_leads(self) -> dict[Action, float]:
        """Of cards alone. Whether to play at all turns on how strong the others are, which only the search knows."""
        if self.view.phase != "tricks":
            return {}
        actions, forecasts = numbered(self.view), prospects.after_each_move(self.view, {self.seat: "expert"})
        return {actions[number]: figures["lead"] for number, figures in forecasts.items()}

    def compare(self, values: Array, weights: Array) -> tuple[Array, Array]:
        """Each action's mean, and the standard error of its gap to the best. Copies of a draw count as one."""
        weights = weights / weights.sum()
        means = (values * weights).sum(axis=1)
        errors = values - means[:, None]
        origins = self.origins[: len(weights)]
        by_draw = np.array([np.bincount(origins, row) for row in (errors - errors[means.argmax()]) * weights])
        # The jackknife: a draw that weighs much pulls the mean towards itself, which hides its error.
        by_draw = by_draw / np.maximum(1 - np.bincount(origins, weights), 1e-6)
        return means, np.sqrt((by_draw * by_draw).sum(axis=1))

    def sum_up(self, actions: Sequence[Action], forecast: Forecast, weights: Array | None = None) -> list[Estimate]:
        weights = np.ones(len(self.origins)) if weights is None else weights
        by_world = {
            "falls": forecast.fell[..., self.seat],
            "written": forecast.written[..., self.seat],
            "lead": lead_of(forecast.written, self.seat),
        }
        figures = {name: (values * weights).sum(axis=1) / weights.sum() for name, values in by_world.items()}
        figures["falls"] = np.minimum(figures["falls"], 1)  # the sums round
        means, noise = self.compare(forecast.value, weights)
        return [
            Estimate(
                action,
                float(means[row]),
                float(noise[row]),
                _TRIFLE,
                {name: float(figures[name][row]) for name in figures},
            )
            for row, action in enumerate(actions)
        ]

    def estimates(self) -> list[Estimate]:
        return self.sum_up(self.view.legal, self.forecast(self.view.legal, slice(None)))


def world_count(wanted: float) -> int:
    return int(min(max(wanted, FEWEST_WORLDS), MOST_WORLDS))
