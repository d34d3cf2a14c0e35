"""The search during the tricks: each card is rolled out in worlds weighted by the likelihood of the cards played."""

from collections.abc import Sequence
from typing import Final

import numpy as np

from kartentisch.bots.kernels.jit import Array
from kartentisch.bots.zuger.cardplay import securing_cards
from kartentisch.bots.zuger.club import playable
from kartentisch.bots.zuger.counting import Count
from kartentisch.bots.zuger.master import worlds
from kartentisch.bots.zuger.master.batches import NOBODY, Extras, play_out, replay, set_tables, solve, stoeck_in
from kartentisch.bots.zuger.master.kernels.endgame import SOLVED_TRICKS
from kartentisch.bots.zuger.master.kernels.rollouts import NO_CARD
from kartentisch.bots.zuger.master.kernels.tricks import PLACES
from kartentisch.bots.zuger.master.opponent_model import OpponentModel, in_rollouts
from kartentisch.bots.zuger.master.search import Search, world_count
from kartentisch.bots.zuger.master.value_function import Forecast
from kartentisch.bots.zuger.numbering import NUMBERS
from kartentisch.core.actions import Action, action_of
from kartentisch.core.cards import Card
from kartentisch.games.zuger.view import ZugerView

# Moves in rollouts for each card that could be played, if none is dropped early.
_MOVES: Final = 50_000
_DRAWS: Final = 6000
_FEWEST_MOVES_AHEAD: Final = 18
_ENOUGH_WORLDS: Final = 20
_MOST_TEMPERINGS: Final = 5
_PRIOR_WEIGHT: Final = 1.0


def equal_cards(count: Count) -> dict[Card, Card]:
    """For each legal card, the lowest that does just the same: no other card lies between, and the points agree."""
    lowest: dict[Card, Card] = {}
    for card in sorted(playable(count.view), key=count.power.__getitem__):
        others = [count.power[other] for other in (*count.out[card.suit], *count.view.trick) if other.suit == card.suit]
        equals = (
            lower
            for lower in lowest
            if (lower.suit, count.points[lower]) == (card.suit, count.points[card])
            and not any(count.power[lower] < power < count.power[card] for power in others)
        )
        lowest[card] = next(equals, card)
    return lowest


def _temper(weights: Array, chances: Array) -> Array:
    """Their product, with the likelihoods tempered until the effective sample size is large enough."""
    for _ in range(_MOST_TEMPERINGS):
        product: Array = weights * chances
        if product.sum() ** 2 >= _ENOUGH_WORLDS * (product * product).sum():
            break
        chances = np.sqrt(chances * np.sqrt(chances))
    return product


class TrickSearch(Search):
    def __init__(self, view: ZugerView, rng: np.random.Generator, effort: float, opponents: OpponentModel) -> None:
        super().__init__(view, rng, opponents)
        self.count = Count(view)
        self.playing = tuple(map(view.order.index, view.playing))
        self._numbers, self._equal = NUMBERS[self.count.trump], equal_cards(self.count)
        moves_ahead = max(sum(view.hand_sizes[seat] for seat in view.playing), _FEWEST_MOVES_AHEAD)
        wanted = world_count(effort * _MOVES / moves_ahead)

        draws = world_count(effort * _DRAWS) if view.tricks else wanted
        hands, weights = worlds.draw(view, draws, rng, self.misjudgements)
        plays = np.bincount(self.playing, minlength=PLACES)
        weis = [view.holdings.weis * (seat == view.holdings.weis_holder) for seat in (*view.order, NOBODY)[:PLACES]]
        extras = Extras(np.tile(weis, (len(hands), 1)), stoeck_in(view.options, hands * plays))
        tables = set_tables(view.options, hands, self.playing, extras, worlds.out_of_play(view))
        tables["policy"], tables["searcher"] = self.draw_policies(len(hands)), self.place
        chances = replay(tables, [self._numbers[card] for _, _, card in worlds.plays(view)])

        self.origins = worlds.resample(_temper(weights, chances[:, 0] * chances[:, 1] * chances[:, 2]), wanted, rng)
        self.tables, self.extras = tables.take(self.origins), extras.pick(self.origins)
        self.first_hands = hands[self.origins]
        self.tables["policy"] = in_rollouts(self.tables["policy"])
        self.tables["seed"] = rng.integers(2**60, size=wanted)

    def forecast(self, actions: Sequence[Action], chosen: slice) -> Forecast:
        """An action that is no card stands for playing on."""
        cards = [self._numbers[self._equal[action.cards[0]]] if action.cards else NO_CARD for action in actions]
        finish = solve if max(self.view.hand_sizes[seat] for seat in self.view.playing) <= SOLVED_TRICKS else play_out
        won = {card: finish(self.tables[chosen], card) for card in set(cards)}
        entries = self.value_function.played(
            self.playing, np.stack([won[card] for card in cards]), self.extras.pick(chosen)
        )
        return self.valued(entries, self.view.options.factors[self.count.trump])

    def choice(self) -> Action:
        """The best card. If it can fall while another card secures the 21, the best of those."""
        cards = [action_of("play", card) for card in dict.fromkeys(self._equal.values())]
        bonus = {action: _PRIOR_WEIGHT * self._prior(action) for action in cards}
        best = self.best(cards, bonus)
        safe = [action for action in cards if action.cards[0] in securing_cards(self.count, playable(self.view))]
        if safe and best not in safe and self.forecast([best], slice(None)).fell[..., self.seat].any():
            return self.best(safe, bonus)
        return best

    def _prior(self, action: Action) -> float:
        """How likely `master`'s net is to play this card, or one equal to it."""
        prior = 0.0
        for card in (card for card, lowest in self._equal.items() if lowest in action.cards):
            table: Array = self.tables[:1].copy()
            table["searcher"] = NOBODY
            prior += replay(table, [self._numbers[card]])[0, self.place]
        return prior
