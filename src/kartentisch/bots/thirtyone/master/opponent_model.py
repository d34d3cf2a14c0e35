"""The opponent model: a Bayesian belief over how each seat plays, updated from the hands shown after a deal.

A seat either resembles `expert`, or has habits that one of the `candidates` describes.
"""

from collections.abc import Iterator
from typing import Final

import numpy as np

from kartentisch.bots.kernels.jit import Floats, Record
from kartentisch.bots.thirtyone.club import threshold_in_lap
from kartentisch.bots.thirtyone.expert.observing import mask, steps_of
from kartentisch.bots.thirtyone.master import candidates, encoding, learned
from kartentisch.bots.thirtyone.master.candidates import Policy
from kartentisch.bots.thirtyone.master.kernels.inference import likelihood_as_expert, update_likelihoods
from kartentisch.bots.thirtyone.master.kernels.rules import DRAW, KEEP, SWITCH
from kartentisch.core.events import Events
from kartentisch.core.seats import seats_after
from kartentisch.games.thirtyone.view import ThirtyOneView

FORGETS: Final = 0.02  # the chance that a player changes a part of their policy between two deals
FORGETS_KNOCKING: Final = 0.4  # the same for knocking, when a seat has gone out
LIKE_THE_OTHERS: Final = 0.5  # the chance that a player shares a part of their policy with the rest of the table
LIKE_EXPERT: Final = 0.5  # of all players, before anything is known of them
UNLIKELY: Final = 1e-5

Held = list[tuple[int, int]]  # for each turn the hand before it, and the card drawn


class OpponentModel:
    """What one seat has learnt of the others in one match."""

    def __init__(self) -> None:
        self._likelihoods: dict[int, Policy] = {}  # by seat: the likelihood of its play under each candidate
        self._policies: dict[int, Policy] = {}
        self._expertise: dict[int, float] = {}
        self._table: object = None
        self._deal = 0
        self._last_history: Events = ()

    def policies(self, view: ThirtyOneView) -> dict[int, Policy]:
        """For each other seat, the mean policy under the belief."""
        table = (view.options, view.seat, len(view.scores))
        if table != self._table or view.deal < self._deal or not self._is_same_deal(view):
            self._likelihoods, self._expertise, self._table, self._deal = {}, {}, table, 0
        if view.deal != self._deal:
            self._deal, self._last_history = view.deal, view.last_history
            self._learn(view)
            self._policies = {seat: self._expected(view, seat) for seat in view.order if seat != view.seat}
        return self._policies

    def expertise(self, view: ThirtyOneView) -> dict[int, float]:
        """For each other seat, the chance that it resembles `expert`."""
        return {seat: self._expertise.get(seat, LIKE_EXPERT) for seat in self.policies(view)}

    def _is_same_deal(self, view: ThirtyOneView) -> bool:
        return view.deal != self._deal or view.last_history == self._last_history

    def _learn(self, view: ThirtyOneView) -> None:
        if view.last_result is None:
            return
        result = view.last_result
        shown = {
            seat: own.cards for seat in seats_after(result.dealer, len(result.hands)) if (own := result.hands[seat])
        }
        steps = [steps_of(view.options, result.scores[seat] - result.changes[seat]) for seat in shown]
        before = encoding.positions(view.last_history, view.options, list(shown), steps)
        rules, tried = encoding.rules_for(view.options), candidates.candidates(view.options.exchange == "stock")
        threshold, priors = _threshold(view, len(shown)), _priors(view, len(shown))
        forgets = (FORGETS if threshold == _threshold(view, len(view.order)) else FORGETS_KNOCKING, FORGETS, FORGETS)
        for seat, trajectory in encoding.trajectories(view.last_history, view.options, list(shown)).items():
            if seat == view.seat:
                continue
            is_known = seat in self._likelihoods and seat in self._policies
            known = self._policies[seat] if is_known else _blend(tried, priors)
            likelihoods = self._likelihoods.setdefault(seat, Policy(*map(np.ones_like, priors)))
            single = Policy(*(table[None] for table in known))
            held = _likeliest_hands(rules, single, trajectory, mask(shown[seat]))
            self._learn_expertise(seat, _evidence(view, single, trajectory, before[seat], held))
            for part, likelihood in enumerate(likelihoods):
                trial = single._replace(**{Policy._fields[part]: tried[part]})
                for turn, (hand, drawn) in zip(trajectory, held, strict=True):
                    if turn["move"] != SWITCH:
                        update_likelihoods(rules, *trial, hand, turn, drawn, likelihood)
                        likelihood /= (likelihood * priors[part]).sum()
                likelihood += forgets[part] * (1 - likelihood)

    def _learn_expertise(self, seat: int, evidence: float) -> None:
        prior = self._expertise.get(seat, LIKE_EXPERT)
        posterior = prior * evidence / (prior * evidence + 1 - prior)
        self._expertise[seat] = posterior + FORGETS * (LIKE_EXPERT - posterior)

    def _expected(self, view: ThirtyOneView, seat: int) -> Policy:
        beliefs = []
        for part, prior in enumerate(_priors(view, len(view.order))):
            shared = prior
            for other, likelihoods in self._likelihoods.items():
                shared = shared if other == seat else _normalised(shared * likelihoods[part])
            belief = LIKE_THE_OTHERS * shared + (1 - LIKE_THE_OTHERS) * prior
            beliefs.append(_normalised(belief * self._likelihoods[seat][part]) if seat in self._likelihoods else belief)
        return _blend(candidates.candidates(view.options.exchange == "stock"), Policy(*beliefs))


def _evidence(view: ThirtyOneView, policy: Policy, trajectory: Record, before: Record, held: Held) -> float:
    """How many times likelier a seat's turns were if it resembles `expert`, than by its policy."""
    rules, evidence, work = encoding.rules_for(view.options), 1.0, learned.working_space()
    for turn, deal, (hand, drawn) in zip(trajectory, before, held, strict=True):
        if turn["move"] not in (KEEP, SWITCH):
            by_policy, net = np.ones(1), learned.policy(view.options, deal["places"])
            update_likelihoods(rules, *policy, hand, turn, drawn, by_policy)
            as_expert = likelihood_as_expert(rules, net, work, deal, hand, turn, drawn)
            evidence = min(evidence * as_expert / max(by_policy[0], UNLIKELY), 1 / UNLIKELY)
    return evidence


def _threshold(view: ThirtyOneView, seats: int) -> int:
    return threshold_in_lap(view.options, seats, 0)


def _priors(view: ThirtyOneView, seats: int) -> Policy:
    return candidates.priors(view.options.exchange == "stock", _threshold(view, seats))


def _normalised(weights: Floats) -> Floats:
    normalised: Floats = weights / weights.sum()
    return normalised


def _blend(candidates: Policy, beliefs: Policy) -> Policy:
    """Sums in a fixed order: a matrix product would round differently from one processor to the next."""
    blended = []
    for table, belief in zip(candidates, beliefs, strict=True):
        likely = np.flatnonzero(belief > UNLIKELY)
        rows = table[likely]
        rows *= _normalised(belief[likely]).reshape(-1, *[1] * (table.ndim - 1))
        blended.append(rows.sum(axis=0))
    return Policy(*blended)


def _likeliest_hands(rules: Record, policy: Policy, trajectory: Record, shown: int) -> Held:
    """The Viterbi path back from the showdown. Only the order of a seat's draws stays in doubt."""
    paths: dict[int, tuple[float, Held]] = {shown: (1.0, [])}
    taken_openly = _taken_openly(trajectory)
    for step in reversed(range(len(trajectory))):
        turn = trajectory[step]
        earlier: dict[int, tuple[float, Held]] = {}
        for after, (chance, path) in paths.items():
            for hand, drawn in _hands_before(rules, turn, after, taken_openly[step]):
                likelihood = np.full(1, chance)
                if rules["has_stock"]:
                    update_likelihoods(rules, *policy, hand, turn, drawn, likelihood)
                if hand not in earlier or likelihood[0] > earlier[hand][0]:
                    earlier[hand] = (float(likelihood[0]), [(hand, drawn), *path])
        best = max(chance for chance, _ in earlier.values())
        paths = {hand: (chance / best, path) for hand, (chance, path) in earlier.items()}
    return max(paths.values())[1]


def _taken_openly(trajectory: Record) -> list[int]:
    """Before each turn, the cards that the seat is known to hold."""
    known = [0]
    for move, middle, discarded in trajectory[["move", "middle", "discarded"]].tolist():
        known.append((known[-1] & ~move) | (move & middle) if move > 0 else known[-1] & ~discarded)
    return known


def _hands_before(rules: Record, turn: Record, after: int, known: int) -> Iterator[tuple[int, int]]:
    move, middle, discarded = int(turn["move"]), int(turn["middle"]), int(turn["discarded"])
    if move != DRAW:
        if move < 0 or after & move == move & middle:
            yield (after ^ move if move > 0 else after), 0
        return
    if after & discarded:
        return
    cards = (after | discarded if rules["return_drawn"] else after) & ~known
    while cards:
        drawn = cards & -cards
        cards ^= drawn
        yield (after | discarded) ^ drawn, drawn
