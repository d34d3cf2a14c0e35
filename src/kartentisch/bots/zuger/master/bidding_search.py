"""The search before the first lead: obligatorisch, Bessere, declaring, robbing and announcing."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from typing import Final

import numpy as np

from kartentisch.bots.estimates import Estimate
from kartentisch.bots.kernels.jit import Array
from kartentisch.bots.zuger.hand_evaluation import by_dispensability
from kartentisch.bots.zuger.master import bidding_model, worlds
from kartentisch.bots.zuger.master.batches import extras_of, play_out, set_tables
from kartentisch.bots.zuger.master.kernels.tricks import PLACES
from kartentisch.bots.zuger.master.opponent_model import OpponentModel, in_rollouts
from kartentisch.bots.zuger.master.search import Search, world_count
from kartentisch.bots.zuger.master.value_function import Entries, Forecast
from kartentisch.bots.zuger.numbering import TRUMP, mask_of
from kartentisch.core.actions import Action, action_of
from kartentisch.core.cards import SUITS, Cards, in_order
from kartentisch.games.zuger.announcing import NO_WEIS, ROB
from kartentisch.games.zuger.bessere import BESSERE, KEEP
from kartentisch.games.zuger.obligatorisch import COMPEL
from kartentisch.games.zuger.view import ZugerView

_WORLDS: Final = 2000
_WORLDS_FOR_BESSERE: Final = 600
_CANDIDATES_FOR_DISCARDS: Final = 6


def _plan(cards: Cards) -> Action:
    return Action(" ".join(("discard", *in_order(cards))))


class BiddingSearch(Search):
    """At the Bessere its actions are plans, such as `discard C6 S7 H6`, with all the cards still to be laid away."""

    def __init__(self, view: ZugerView, rng: np.random.Generator, effort: float, opponents: OpponentModel) -> None:
        super().__init__(view, rng, opponents)
        count = world_count(effort * (_WORLDS_FOR_BESSERE if view.phase == "bessere" else _WORLDS))
        hands, weights = worlds.draw(view, count, rng, self.misjudgements)
        self.origins = worlds.resample(weights, count, rng)
        self._hands, self._policies = hands[self.origins], in_rollouts(self.draw_policies(count))
        self._seeds, self._draws = rng.integers(2**60, size=count), rng.random(count)
        trumps = np.full(count, SUITS.index(view.trump)) if view.trump else rng.integers(len(SUITS), size=count)
        self._factors = np.array([[view.options.factors[suit]] for suit in SUITS])[trumps]
        self._compulsory = np.array([view.compulsory or suit in view.options.compulsory for suit in SUITS])[trumps]

    def choice(self) -> Action:
        if self.view.phase != "bessere":
            return self.best(self.view.legal)
        plan = self.best(self._plans()[0])
        return action_of(plan.verb, *plan.cards[:1])

    def estimates(self) -> list[Estimate]:
        if self.view.phase != "bessere":
            return super().estimates()
        usual, unusual = self._plans()
        found = self.sum_up(usual + unusual, self.forecast(usual + unusual, slice(None)))
        # A card gets the best of the usual plans that it is in, so that chance never adds a valuable card to it.
        found.sort(key=lambda plan: (plan.action in unusual, -plan.value))
        estimates = []
        for action in self.view.legal:
            plan = next(plan for plan in found if set(action.split()) <= set(plan.action.split()))
            then = tuple(action_of("discard", card) for card in plan.action.cards if card not in action.cards)
            estimates.append(replace(plan, action=action, then=then))
        return estimates

    def _plans(self) -> tuple[list[Action], list[Action]]:
        """The plausible plans, and one more for each card that is in none of them."""
        wanted, ranked = BESSERE - len(self.view.discards), by_dispensability(self.view)
        usual = list(map(_plan, combinations(ranked[:_CANDIDATES_FOR_DISCARDS], wanted)))
        unusual = [_plan((*ranked[: wanted - 1], card)) for card in ranked[_CANDIDATES_FOR_DISCARDS:]]
        return usual + [KEEP] * (KEEP in self.view.legal), unusual

    def forecast(self, actions: Sequence[Action], chosen: slice) -> Forecast:
        # The many plans at the Bessere differ only in the hands they leave. One batch holds the GIL for less time.
        groups = [actions] if self.view.phase == "bessere" else [[action] for action in actions]
        entries = zip(*(self._entries(group, chosen) for group in groups), strict=True)
        by_action = (np.concatenate(parts).reshape(len(actions), -1, len(self.view.scores)) for parts in entries)
        return self.valued(Entries(*by_action), self._factors[chosen])

    def _entries(self, alike: Sequence[Action], chosen: slice) -> Entries:
        """The chosen worlds' entries after each action, one action after the other."""
        view, action = self.view, alike[0]
        hands, gone = map(np.concatenate, zip(*(self._hands_after(each, chosen) for each in alike), strict=True))
        numbers = np.tile(np.arange(len(self._hands))[chosen], len(alike))
        announcing = np.zeros(PLACES, bool)
        for place, seat in enumerate(view.order):
            announcing[place] = view.announced[seat] != 0 and (seat != self.seat or action != NO_WEIS)
        entries = self.value_function.idle(len(hands))
        for playing, rows in self._lineups(action, hands, numbers).items():
            if not playing or not rows.any():
                continue
            extras = extras_of(view.options, hands[rows], np.bincount(playing, minlength=PLACES) > 0, announcing)
            if len(playing) == 1:
                ending = self.value_function.alone(playing[0], hands[rows], extras)
            else:
                tables = set_tables(view.options, hands[rows], playing, extras, gone[rows])
                tables["policy"], tables["seed"] = self._policies[numbers[rows]], self._seeds[numbers[rows]]
                tables["searcher"] = self.place
                ending = self.value_function.played(playing, play_out(tables), extras)
            for whole, part in zip(entries, ending, strict=True):
                whole[rows] = part
        return entries

    def _hands_after(self, action: Action, chosen: slice) -> tuple[Array, Array]:
        """The hands at the first lead, and the cards known to be out of play."""
        view, hands = self.view, self._hands[chosen].copy()
        gone = np.full(len(hands), worlds.out_of_play(view))
        if action.verb == "discard":
            laid_away = mask_of(action.cards, view.trump or TRUMP)
            hands[:, self.place] ^= laid_away | hands[:, worlds.OWN_BESSERE]
            gone |= laid_away
        if view.bottom_card and view.trump_card:
            swap = worlds.TRUMP_SIX ^ mask_of([view.trump_card], view.trump_card.suit)
            for place, seat in enumerate(view.order):
                has_chosen = seat == self.seat and view.phase == "announcing" and action != ROB
                if view.announced[seat] is None and not has_chosen:
                    robs = hands[:, place] & worlds.TRUMP_SIX != 0
                    hands[:, place] ^= swap * robs
                    gone ^= swap * robs
        return hands, gone

    def _lineups(self, action: Action, hands: Array, chosen: Array) -> dict[tuple[int, ...], Array]:
        """For each set of playing places, the worlds in which the declaring ends so."""
        view, everywhere = self.view, np.ones(len(hands), bool)
        if view.playing:
            return {tuple(map(view.order.index, view.playing)): everywhere}
        said = [word for seat in view.order if (word := view.declarations[seat])]
        said += [word for word in ("come", "home", "maybe") if word == action]
        forced = self._compulsory[chosen] | (action == COMPEL)
        found, left, draws = {tuple(range(len(view.order))): forced}, ~forced, self._draws[chosen]
        worth = bidding_model.worth_of(view.options, hands)
        for playing, chance in bidding_model.lineups(worth, said, self.misjudgements):
            draws = draws - chance
            found[playing] = found.get(playing, ~everywhere) | left & (draws < 0)
            left = left & (draws >= 0)
        return found
