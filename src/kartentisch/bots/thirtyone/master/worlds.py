"""Samples worlds (determinizations): the other seats' hands, in proportion to their posterior probability."""

import random
from collections.abc import Mapping
from functools import partial
from typing import Final

import numpy as np

from kartentisch.bots.kernels.jit import Ints
from kartentisch.bots.thirtyone.card_tracker import CardTracker
from kartentisch.bots.thirtyone.expert.observing import mask, steps_in
from kartentisch.bots.thirtyone.master import learned
from kartentisch.bots.thirtyone.master.candidates import Policy
from kartentisch.bots.thirtyone.master.encoding import positions, rules_for, trajectories
from kartentisch.bots.thirtyone.master.kernels.bits import HANDS
from kartentisch.bots.thirtyone.master.kernels.inference import (
    PROPOSAL_TABLE,
    fill_proposals,
    sample_worlds,
    weigh_hands,
)
from kartentisch.games.thirtyone.view import ThirtyOneView

HANDS_BY_NET: Final = 9000  # the most that the net is asked about, for one lap of the others
NEGLIGIBLE: Final = 0.05


class WorldSampler:
    """`expertise` has, by seat, the chance that it plays as `expert`, and not by its policy. This deal updates it."""

    def __init__(
        self,
        view: ThirtyOneView,
        policies: Mapping[int, Policy],
        rng: random.Random,
        expertise: Mapping[int, float] | None = None,
        effort: float = 1,
    ) -> None:
        assert view.seat is not None
        tracker, rules = CardTracker(view, rng), rules_for(view.options)
        self._rng, self._me = rng, view.order.index(view.seat)
        self._hands = _any_hands(view, tracker, rng)
        self._hidden = np.array([mask([card]) for card in tracker.unseen], np.int64)
        has_stock = view.options.exchange == "stock"
        self._must_be_held = mask(card for card, last in tracker.unseen.items() if has_stock and last < tracker.shuffle)
        self._weights = np.empty((len(view.order) + 1, HANDS))
        self._proposals = np.empty((len(view.order), PROPOSAL_TABLE), np.int64)
        sources = _sources(view, tracker)
        turns = trajectories(view.history, view.options, view.order, sources)
        self.expertise = dict.fromkeys(view.order, 0.0) | dict(expertise or {})
        before, work = positions(view.history, view.options, view.order, steps_in(view)), learned.working_space()
        policy = learned.policy(view.options, len(view.order))
        # With a stock, every hand would have to be tried with every draw.
        most_hands = 0 if has_stock else int(effort * HANDS_BY_NET / (len(view.order) - 1))
        for place, seat in enumerate(view.order):
            if seat != view.seat:
                shown = _shown_by(view, tracker, seat, shuffle=0, since=0)
                dealt_from, sure = _unseen(tracker, 0) | shown, 0 if has_stock else shown
                weigh = partial(
                    weigh_hands, rules, *policies[seat], turns[seat], dealt_from, sure, view.phase != "choosing"
                )
                net, rows = (before[seat], policy, work), self._weights[place : place + 2]
                by_policy = weigh((*net, 0), rows)
                if most_hands and len(turns[seat]) and self.expertise[seat] > NEGLIGIBLE:
                    weights = rows[0].copy()
                    as_expert = self.expertise[seat] * weigh((*net, most_hands), rows)
                    self.expertise[seat] = share = as_expert / (as_expert + (1 - self.expertise[seat]) * by_policy)
                    rows[0] = share * rows[0] + (1 - share) * weights
                fill_proposals(rules, self._weights[place], self._proposals[place])

    def sample(self, count: int) -> Ints:
        """One row for each world, with the hands by place."""
        worlds, seed = np.empty((count, len(self._hands)), np.int64), self._rng.getrandbits(60)
        sample_worlds(
            self._weights, self._proposals, self._me, self._hidden, self._must_be_held, self._hands, seed, worlds
        )
        return worlds


def _any_hands(view: ThirtyOneView, tracker: CardTracker, rng: random.Random) -> Ints:
    unseen: list[list[int]] = [[] for _ in range(tracker.shuffle + 1)]
    for card in rng.sample(list(tracker.unseen), len(tracker.unseen)):
        unseen[tracker.unseen[card]].append(mask([card]))
    hands = [
        mask(view.hand if seat == view.seat else view.known[seat])
        + sum(unseen[slot.shuffle].pop() for slot in tracker.blind[seat])
        for seat in view.order
    ]
    return np.array(hands, np.int64)


def _sources(view: ThirtyOneView, tracker: CardTracker) -> list[int]:
    """A draw brought a card of its shuffle that is still unseen, or that the same seat has shown since."""
    sources, shuffle, unseen = [], 0, _unseen(tracker, 0)
    for number, event in enumerate(view.history):
        if event.kind == "reshuffled":
            shuffle += 1
            unseen = _unseen(tracker, shuffle)
        sources.append(unseen | _shown_by(view, tracker, event.seat, shuffle, number) if event.kind == "drew" else 0)
    return sources


def _unseen(tracker: CardTracker, shuffle: int) -> int:
    return mask(card for card, last in tracker.unseen.items() if last == shuffle)


def _shown_by(view: ThirtyOneView, tracker: CardTracker, seat: int | None, shuffle: int, since: int) -> int:
    shown = (tracker.shown[number] for number, event in enumerate(view.history[since:], since) if event.seat == seat)
    return mask(card for cards in shown for card, last in cards.items() if last == shuffle)
