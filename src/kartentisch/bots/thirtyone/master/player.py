"""`master`: infers the hidden hands, and plays the move that does best in them."""

import random
from collections.abc import Mapping
from typing import Final

import numpy as np

from kartentisch.bots.estimates import Estimate
from kartentisch.bots.kernels.jit import Floats
from kartentisch.bots.thirtyone.club import threshold_in_lap
from kartentisch.bots.thirtyone.exchanges import hands_after
from kartentisch.bots.thirtyone.expert.player import sensible_moves
from kartentisch.bots.thirtyone.master.candidates import policy_of
from kartentisch.bots.thirtyone.master.opponent_model import OpponentModel
from kartentisch.bots.thirtyone.master.search import Search
from kartentisch.core.actions import Action
from kartentisch.games.thirtyone.view import ThirtyOneView

ROUNDS: Final = (5, 2, 1)  # how many moves are still in after each round, at most
ROLLOUTS_A_ROUND: Final = 20_000
WORLDS_TO_ESTIMATE: Final = 4096
BATCHES: Final = 32  # successive worlds are correlated, so standard errors come from batch means
CLEARLY_WORSE: Final = 3  # standard errors
WORTH_OF_A_POINT: Final = 5e-4  # of what is at stake: between moves that do as well, keep the better hand
TRIFLE: Final = 0.02  # of what is at stake


class Master:
    def __init__(self, rng: random.Random) -> None:
        self._rng, self._opponents = rng, OpponentModel()

    def choose(self, view: ThirtyOneView, effort: float) -> Action:
        actions = list(sensible_moves(view).values())
        if len(actions) == 1:
            return actions[0]
        assert view.seat is not None
        search = Search(view, self._opponents.policies(view), [view.seat], self._rng)
        values = np.empty((len(actions), 0))
        for most in ROUNDS:
            worlds = _in_batches(ROLLOUTS_A_ROUND * effort / (len(actions) + 1))
            values = np.hstack([values, search.values(search.outcomes(actions, worlds))])
            scores = _scores(view, actions, values)
            ranking = np.argsort(-scores, kind="stable")[:most]
            is_close = scores[ranking[0]] - scores <= CLEARLY_WORSE * _noise(values, ranking[0])
            ranking = ranking[is_close[ranking]]
            actions, values = [actions[row] for row in ranking], values[ranking]
            if len(actions) == 1:
                break
        return actions[0]


def estimates(view: ThirtyOneView, rng: random.Random, effort: float, levels: Mapping[int, str]) -> list[Estimate]:
    if view.seat is None or not view.legal:
        raise ValueError("the view has no legal action: its seat is not to move")
    levels = {view.seat: "club", **levels}
    has_stock, threshold = view.options.exchange == "stock", threshold_in_lap(view.options, len(view.order), 0)
    known = {seat: policy_of(level, has_stock, threshold) for seat, level in levels.items()}
    policies = known if set(view.order) <= set(known) else OpponentModel().policies(view) | known
    masters = [seat for seat, level in levels.items() if level == "master"]
    search = Search(view, policies, masters, rng)
    outcomes = search.outcomes(view.legal, _in_batches(WORLDS_TO_ESTIMATE * effort))
    values, changes = search.values(outcomes), search.changes(outcomes)
    scores, sensible = _scores(view, list(view.legal), values), sensible_moves(view).values()
    ranking = sorted(range(len(view.legal)), key=lambda row: (view.legal[row] not in sensible, -scores[row]))
    noise, trifle = _noise(values, ranking[0]), TRIFLE * search.stake()
    chance = "pays" if view.options.scoring == "lives" else "scores"
    figures = [{chance: float((row != 0).mean()), "change": float(row.mean())} for row in changes]
    return [
        Estimate(view.legal[row], float(values[row].mean()), float(noise[row]), trifle, figures[row]) for row in ranking
    ]


def _in_batches(worlds: float) -> int:
    return BATCHES * max(1, round(worlds / BATCHES))


def _scores(view: ThirtyOneView, actions: list[Action], values: Floats) -> Floats:
    assert view.worth is not None
    after, stake = hands_after(view), np.ptp(values) or 1e-6
    points = np.array([after.get(action, view.worth).value for action in actions])
    scores: Floats = values.mean(axis=1) + WORTH_OF_A_POINT * stake * points
    return scores


def _noise(values: Floats, best: int) -> Floats:
    """The standard error of each move's gap to the best."""
    gaps = (values - values[best]).reshape(len(values), BATCHES, -1).mean(axis=2)
    noise: Floats = np.sqrt(gaps.var(axis=1, ddof=1) / BATCHES)
    return noise
