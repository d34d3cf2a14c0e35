"""`master`'s bargaining: compares each split with playing on, in the same worlds.

Those who offer or accept a split tend to hold the worse cards (adverse selection), so each world is weighted by how
well the split suits them.
"""

from dataclasses import replace
from statistics import fmean
from typing import Final

import numpy as np

from kartentisch.bots.estimates import Estimate
from kartentisch.bots.kernels.jit import Array
from kartentisch.bots.zuger.bargaining import FAIR_WITHIN
from kartentisch.bots.zuger.master.bidding_model import worth_in_tricks
from kartentisch.bots.zuger.master.trick_search import TrickSearch
from kartentisch.bots.zuger.master.value_function import Forecast, lead_of
from kartentisch.bots.zuger.numbering import TRUMP, mask_of
from kartentisch.core.actions import Action
from kartentisch.core.cards import card_of
from kartentisch.games.zuger.bargaining import ACCEPT, DECLINE
from kartentisch.games.zuger.offers import EVEN, possible_offers, split_entries
from kartentisch.games.zuger.ranking import HAND_SIZE, PUUR

_PUUR: Final = mask_of([card_of(TRUMP, PUUR)])
# In slate points: what searching a whole deal gains over its rollouts, and how far off a player's own forecast is.
_SEARCH_GAIN: Final = 0.4
_MISJUDGEMENT: Final = 2.5
_BLUFFS: Final = 0.15
_WARINESS: Final = 1.0  # what a rival who searches wants to gain by a split, since it allows for adverse selection
_COUNTER_WITHIN: Final = 2.5  # a counter-offer may ask for about one point more than is fair, which is a lead of two
_HARMLESS: Final = 0.05
_SETTLED: Final = 0.9
_CUSTOMARY: Final = ({EVEN}, {5, 10})


class OfferSearch:
    """`onward` is the move that plays on: the best card, or `decline`."""

    def __init__(self, search: TrickSearch, onward: Action) -> None:
        self._search, self._view = search, search.view
        self._factor = search.view.options.factors[search.count.trump]
        self._margin = _SEARCH_GAIN * self._factor * len(search.view.hand) / HAND_SIZE
        if search.goes_on_as_club:
            self._margin = 0
        # A rival who searches too takes that gain away.
        self._edge = self._margin * (1 - fmean(search.searchers.values()))
        self._played = search.forecast([onward], slice(None))
        self._expected = {seat: self._expected_lead(seat) for seat in search.count.opponents}
        self._weights = np.ones(len(search.origins))
        if offer := search.view.offer:
            self._open = self._agreed([offer.action])
            for seat in {offer.seat, *offer.accepted}:
                self._weights *= _BLUFFS + _consent(self._gain_of(seat, self._open))[0]

    def accepts(self) -> bool:
        return bool(self._mean(self._open.value - self._played.value)[0] >= self._margin)

    def proposal(self) -> Action | None:
        """A split that beats playing on even against those who take it, and that is fair to them."""
        view = self._view
        is_settled = self._mean(self._played.fell.max(axis=-1))[0] >= _SETTLED
        offers = [action for action in view.legal if action.verb == "offer"]
        if not offers or not (len(view.playing) == 2 or is_settled):
            return None
        agreed = self._agreed(offers)
        gains = self._mean(self._taken(agreed) * (agreed.value - self._played.value - self._edge))
        # A first offer gives away something about the hand. An answer does so anyway, and need only do no harm.
        harmless = _HARMLESS * self._factor
        within, least = (_COUNTER_WITHIN, -harmless) if view.offer else (FAIR_WITHIN, max(self._edge, harmless))
        for seat in self._expected:
            gains[self._mean(self._gain_of(seat, agreed)) < -within] = -np.inf
        terms = possible_offers(view.playing, len(view.scores))
        gains *= np.where(gains > 0, [1 + (set(terms[each].shares) - {"-"} in _CUSTOMARY) for each in offers], 1)
        return offers[gains.argmax()] if gains.max() > least else None

    def estimates(self) -> list[Estimate]:
        """An offer's value allows for its being declined; its figures are those of the split itself."""
        search, legal = self._search, self._view.legal
        moves = [action for action in legal if action.verb == "play" or action == DECLINE]
        offers = [action for action in legal if action.verb == "offer"]
        parts = [search.forecast(moves, slice(None))]
        if ACCEPT in legal:
            parts.append(self._open._replace(value=self._open.value - self._margin))
        chances: list[float] = []
        if offers:
            agreed = self._agreed(offers)
            taken = self._taken(agreed)
            gain, chances = taken * (agreed.value - self._played.value - self._margin), self._mean(taken).tolist()
            # An offer costs the margin even when declined: it gives away something about the hand.
            parts.append(agreed._replace(value=self._played.value + gain - self._margin))
        forecast = Forecast(*map(np.concatenate, zip(*parts, strict=True)))
        moves += [ACCEPT] * (ACCEPT in legal)
        found = search.sum_up(moves + offers, forecast, self._weights)
        return found[: len(moves)] + [
            replace(estimate, figures={**estimate.figures, "agreed": chance})
            for estimate, chance in zip(found[len(moves) :], chances, strict=True)
        ]

    def _mean(self, by_world: Array) -> Array:
        means: Array = (by_world * self._weights).sum(axis=-1) / self._weights.sum()
        return means

    def _expected_lead(self, seat: int) -> Array:
        """In each world, the lead that this seat can expect from its cards, by linear regression."""
        search, place = self._search, self._view.order.index(seat)
        lead = lead_of(self._played.written[0], seat)
        worth = worth_in_tricks(search.tables["hands"][:, place]) + search.extras.stoeck[:, place]
        worth -= worth.mean()
        expected: Array = lead.mean() + worth * (lead * worth).sum() / ((worth * worth).sum() + 1)
        return expected

    def _gain_of(self, seat: int, agreed: Forecast) -> Array:
        gain: Array = (lead_of(agreed.written, seat) - self._expected[seat]) / self._factor
        return gain

    def _taken(self, agreed: Forecast) -> Array:
        gains = [self._gain_of(seat, agreed) - _WARINESS * chance for seat, chance in self._search.searchers.items()]
        chances: Array = np.prod([_consent(gain) for gain in gains], axis=0)
        return chances

    def _agreed(self, offers: list[Action]) -> Forecast:
        """Worlds differ only in who holds Stöck and the Puur, so the rules are asked once for each such case."""
        search, view = self._search, self._view
        stoeck = puur = np.zeros(len(search.origins), np.int64)
        for place in search.playing:
            stoeck = stoeck + (search.extras.stoeck[:, place] > 0) * (place + 1)
            puur = puur + (search.first_hands[:, place] & _PUUR > 0) * (place + 1)
        cases, case_of_world = np.unique(stoeck * 4 + puur, return_inverse=True)
        holders, terms = (None, *view.order), possible_offers(view.playing, len(view.scores))
        entries = search.value_function.idle(len(offers), len(cases))
        for column, case in enumerate(cases):
            holdings = replace(view.holdings, stoeck_holder=holders[case // 4], puur_holder=holders[case % 4])
            for row, action in enumerate(offers):
                for seat, entry in split_entries(view.options, terms[action], holdings).items():
                    entries.plain[row, column, seat], entries.fell[row, column, seat] = entry.plain, entry.fell
        return Forecast(*(part[:, case_of_world] for part in search.value_function.forecast(entries, self._factor)))


def _consent(gain: Array) -> Array:
    chance: Array = np.clip(0.5 + gain / _MISJUDGEMENT, 0, 1)
    return chance
