"""`master`: infers the hidden hands, and plays the move that does best in them, with `expert`'s choice as its prior."""

import math
import random
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import Final

import numpy as np

from kartentisch.bots.estimates import Estimate
from kartentisch.bots.kernels.jit import Floats, Ints
from kartentisch.bots.thirtyone.club import threshold_in_lap
from kartentisch.bots.thirtyone.exchanges import hands_after
from kartentisch.bots.thirtyone.expert.move_filter import ANY_BLOCK
from kartentisch.bots.thirtyone.expert.observing import observe
from kartentisch.bots.thirtyone.expert.player import policy, sensible_moves
from kartentisch.bots.thirtyone.master.candidates import Policy, policy_of
from kartentisch.bots.thirtyone.master.opponent_model import OpponentModel
from kartentisch.bots.thirtyone.master.search import Search
from kartentisch.core.actions import Action
from kartentisch.games.thirtyone.play import KNOCK
from kartentisch.games.thirtyone.view import ThirtyOneView

ROUNDS: Final = (4, 2, 1)  # how many moves are still in after each round, at most
COST_OF_A_ROUND: Final = 250_000  # in plain moves
COST_TO_ESTIMATE: Final = 3_000_000
WORLDS_TO_ESTIMATE: Final = 4096
BATCHES: Final = 32  # successive worlds are correlated, so standard errors come from batch means
CLEARLY_WORSE: Final = 3  # standard errors
WORTH_OF_A_POINT: Final = 5e-4  # of what is at stake: between moves that do as well, keep the better hand
TRIFLE: Final = 0.02  # of what is at stake

# Each pair is for rivals with habits, and for rivals like `expert`, against whom its own choice is hard to beat.
LEAST_LIKING: Final = (-20, -6)  # the logarithm of `expert`'s chance, below which a move is not searched
PRIORS_ERROR: Final = (0.06, 0.025)  # of what is at stake, as are the next two
MODELS_ERROR: Final = (0.015, 0.02)
WORTH_OF_LIKING: Final = 0.008
KNOCKS_LEAST_LIKING: Final = -5


class Master:
    def __init__(self, rng: random.Random) -> None:
        self._rng, self._opponents = rng, OpponentModel()

    def choose(self, view: ThirtyOneView, effort: float) -> Action:
        assert view.seat is not None
        expertise = self._opponents.expertise(view)
        liking = _liking(view, _between(LEAST_LIKING, fmean(expertise.values())))
        actions = list(liking)
        if len(actions) == 1:
            return actions[0]
        policies = {**self._opponents.policies(view), view.seat: _policy_of("expert", view)}
        search = Search(view, policies, {**expertise, view.seat: 1}, self._rng, effort)
        values, stake = np.empty((len(actions), 0)), search.stake() or 1
        for most in ROUNDS:
            outcomes = _outcomes(search, actions, COST_OF_A_ROUND * effort, math.inf)
            values = np.hstack([values, search.values(outcomes) / stake])
            if KNOCK in actions and values[actions.index(KNOCK)].min() == values.max() > values.min():
                return KNOCK  # it never fails and another move can, so the prior has nothing to add
            scores, noise = _posterior(values, [liking[action] for action in actions], search.rivals_expertise)
            ranking = np.argsort(-scores, kind="stable")[:most]
            ranking = ranking[scores[ranking[0]] - scores[ranking] <= CLEARLY_WORSE * noise]
            actions, values = [actions[row] for row in ranking], values[ranking]
            if len(actions) == 1:
                break
        return actions[0]


def _between(ends: tuple[float, float], expertise: float) -> float:
    return ends[0] + expertise * (ends[1] - ends[0])


def _liking(view: ThirtyOneView, least: float) -> dict[Action, float]:
    """The sensible moves that `expert` likes at least so much, where its favourite has 0.

    A knock is always among them. It costs little to try, and the net can miss that a poor hand is sure to win.
    """
    actions, net = sensible_moves(view, ANY_BLOCK), policy(view.options, len(view.order))
    scores = {actions[number]: score for number, (score,) in net(observe(view).of(actions)).items()}
    best = max(scores.values())
    if KNOCK in scores:
        scores[KNOCK] = max(scores[KNOCK], best + KNOCKS_LEAST_LIKING)
    return {action: score - best for action, score in scores.items() if score - best >= least}


def _posterior(values: Floats, liking: Sequence[float], expertise: float) -> tuple[Floats, float]:
    """The moves' means, drawn towards the prior as far as they are unsure, and the usual standard error of a gap."""
    means = values.mean(axis=1)
    noise = float(np.sqrt((_noise(values, int(means.argmax())) ** 2).sum() / (len(values) - 1)))
    # A small sample may show no noise at all.
    variance = noise**2 + 1 / values.shape[1] ** 2 + _between(MODELS_ERROR, expertise) ** 2
    return means + variance / _between(PRIORS_ERROR, expertise) ** 2 * WORTH_OF_LIKING * np.array(liking), noise


def _outcomes(search: Search, actions: Sequence[Action], budget: float, most_worlds: float) -> Ints:
    """In as many worlds as the budget pays for. The first few tell what one costs."""
    before = search.cost
    first = search.outcomes(actions, BATCHES)
    more = round(min(budget / (search.cost - before), most_worlds / BATCHES)) - 1
    return np.hstack([first, search.outcomes(actions, more * BATCHES)]) if more > 0 else first


def _policy_of(level: str, view: ThirtyOneView) -> Policy:
    return policy_of(level, view.options.exchange == "stock", threshold_in_lap(view.options, len(view.order), 0))


def estimates(view: ThirtyOneView, rng: random.Random, effort: float, levels: Mapping[int, str]) -> list[Estimate]:
    if view.seat is None or not view.legal:
        raise ValueError("the view has no legal action: its seat is not to move")
    levels = {view.seat: "club", **levels}
    policies = {seat: _policy_of(level, view) for seat, level in levels.items()}
    expertise = {seat: float(level in ("expert", "master")) for seat, level in levels.items()}
    if not set(view.order) <= set(levels):
        opponents = OpponentModel()
        policies, expertise = opponents.policies(view) | policies, opponents.expertise(view) | expertise
    search = Search(view, policies, expertise, rng, effort)
    outcomes = _outcomes(search, view.legal, COST_TO_ESTIMATE * effort, WORLDS_TO_ESTIMATE * effort)
    values, changes = search.values(outcomes), search.changes(outcomes)
    scores, sensible = _scores(view, list(view.legal), values), sensible_moves(view, ANY_BLOCK).values()
    ranking = sorted(range(len(view.legal)), key=lambda row: (view.legal[row] not in sensible, -scores[row]))
    noise, trifle = _noise(values, ranking[0]), TRIFLE * search.stake()
    chance = "pays" if view.options.scoring == "lives" else "scores"
    figures = [{chance: float((row != 0).mean()), "change": float(row.mean())} for row in changes]
    return [
        Estimate(view.legal[row], float(values[row].mean()), float(noise[row]), trifle, figures[row]) for row in ranking
    ]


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
