"""The opponent model: a Bayesian belief over each seat's policy, updated from deals played to the last trick."""

from collections.abc import Mapping
from typing import Final, NamedTuple

import numpy as np

from kartentisch.bots.kernels.jit import Array
from kartentisch.bots.zuger.master.batches import MASTER_POLICY, NETS, SOFT_NETS, Extras, replay, set_tables, stoeck_in
from kartentisch.bots.zuger.master.bidding_model import EXACT, STEADY, UNKNOWN
from kartentisch.bots.zuger.master.kernels.rollout_policy import CLUB_POLICY, RANDOM_POLICY
from kartentisch.bots.zuger.master.kernels.tricks import PLACES
from kartentisch.bots.zuger.numbering import NUMBERS
from kartentisch.core.events import Events
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.ranking import HAND_SIZE
from kartentisch.games.zuger.view import ZugerView

POLICIES: Final = np.array([*range(len(NETS) + len(SOFT_NETS)), RANDOM_POLICY])
_PRIOR: Final = np.array([0.12, 0.15, 0.12, 0.07, 0.05, 0.05, 0.05, 0.1, 0.11, 0.09, 0.06, 0.03])
_STRONG_PLAYER: Final = len(NETS) + SOFT_NETS.index("master")
_SEARCHING: Final = (MASTER_POLICY, _STRONG_PLAYER)
_STEADY: Final = (*_SEARCHING, NETS.index("expert"), NETS.index("club"))
_OF_LEVEL: Final = {
    "random": RANDOM_POLICY,
    "beginner": NETS.index("beginner"),
    "club": CLUB_POLICY,
    "expert": NETS.index("expert"),
    "master": _STRONG_PLAYER,
}
# The belief decays to the prior by this share in each deal: people change, and a bot may stand in for one.
_DECAY: Final = 0.05


def in_rollouts(policies: Array) -> Array:
    """A strong player strays from `master`'s net by seeing further, not by chance, and so plays on at its best."""
    return np.where(policies == _STRONG_PLAYER, MASTER_POLICY, policies)


class PlayedDeal(NamedTuple):
    """`table` is an array of one, before the first lead. `seats` has the seat of each place."""

    table: Array
    cards: list[int]
    seats: list[int]


def played_deal(options: ZugerOptions, history: Events) -> PlayedDeal | None:
    plays = [(event.seat, event.cards[0]) for event in history if event.kind == "played" and event.seat is not None]
    seats = list(dict.fromkeys(seat for seat, _ in plays))
    if len(seats) < 2 or len(plays) < HAND_SIZE * len(seats):
        return None
    numbers = next(NUMBERS[event.cards[0].suit] for event in history if event.kind == "trump")
    hands, weis = np.zeros((2, 1, PLACES), np.int64)
    for seat, card in plays:
        hands[0, seats.index(seat)] |= 1 << numbers[card]
    for event in history:
        if event.kind == "weis-valid" and event.seat is not None:
            weis[0, seats.index(event.seat)] = event.number or 0
    table = set_tables(options, hands, range(len(seats)), Extras(weis, stoeck_in(options, hands)))
    return PlayedDeal(table, [numbers[card] for _, card in plays], seats)


class OpponentModel:
    """By seat, the chance of each of `POLICIES`. `levels` names the seats that are known to be bots."""

    def __init__(self, levels: Mapping[int, str] | None = None) -> None:
        self.known = {seat: _OF_LEVEL[level] for seat, level in (levels or {}).items()}
        self._beliefs: dict[int, Array] = {}
        self._learnt: Events = ()

    def of(self, seat: int) -> Array:
        return self._beliefs.get(seat, _PRIOR)

    def misjudgement(self, seat: int) -> float:
        """Whoever plays the cards steadily also declares so."""
        if self.known.get(seat) == CLUB_POLICY:
            return EXACT
        return UNKNOWN + self._chance_of(_STEADY, seat) * (STEADY - UNKNOWN)

    def chance_to_search(self, seat: int) -> float:
        return self._chance_of(_SEARCHING, seat)

    def _chance_of(self, policies: tuple[int, ...], seat: int) -> float:
        return float(self.known[seat] in policies if seat in self.known else self.of(seat)[list(policies)].sum())

    def learn(self, view: ZugerView) -> None:
        """Takes in the deal before the view's, once."""
        if not view.last_history:
            self._beliefs.clear()
        if view.last_history == self._learnt:
            return
        self._learnt = view.last_history
        deal = played_deal(view.options, view.last_history)
        if deal is None:
            return
        tables = deal.table.repeat(len(POLICIES))
        tables["policy"] = POLICIES[:, None]
        chances = replay(tables, deal.cards)
        for place, seat in enumerate(deal.seats):
            belief = self.of(seat) * chances[:, place]
            self._beliefs[seat] = (1 - _DECAY) * belief / belief.sum() + _DECAY * _PRIOR
