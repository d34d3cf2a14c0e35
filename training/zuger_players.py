"""The plain players whom `master`'s policy nets imitate. Their habits vary from deal to deal, as people's do."""

import random
from collections.abc import Callable

from kartentisch.bots.zuger.beginner import Beginner
from kartentisch.bots.zuger.club import Club, playable
from kartentisch.bots.zuger.counting import Count
from kartentisch.core.cards import ACE, Card, Cards


class Plain(Club):
    """Takes a trick that holds `stake` points, with its cheapest winner, and otherwise throws its cheapest card."""

    def __init__(self, rng: random.Random, stakes: tuple[int, ...], draws_trumps: float) -> None:
        self.stake = rng.choice(stakes)
        self.draws_trumps = rng.random() < draws_trumps
        self.counts_cards = rng.random() < 0.75
        self.minds_those_behind = rng.random() < 0.6
        self.takes_fat = rng.random() < 0.5
        self.cashes = rng.random() < 0.8
        self.length_bias = rng.choice((-0.2, 0, 0, 0.2))

    def card(self, count: Count) -> Card:
        legal = playable(count.view)

        def price(card: Card) -> float:
            by_length = self.length_bias * count.length(card.suit)
            return 12 * (card.suit == count.trump) + count.points[card] + count.power[card] / 20 + by_length

        choice = self._winners(count, legal) if count.view.trick else self._bosses(count, legal)
        if not choice:
            return min(legal, key=price)
        side = [card for card in choice if card.suit != count.trump]
        return max(side, key=price) if side and (self.takes_fat or not count.view.trick) else min(choice, key=price)

    def _bosses(self, count: Count, legal: Cards) -> list[Card]:
        bosses = [card for card in legal if (not count.above(card) if self.counts_cards else card.rank == ACE)]
        trumps = [card for card in count.trumps if not count.above(card)]
        if self.draws_trumps and trumps and count.out[count.trump]:
            return [max(trumps, key=count.power.__getitem__)]
        return [card for card in bosses if card.suit != count.trump and (self.cashes or not count.out[count.trump])]

    def _winners(self, count: Count, legal: Cards) -> list[Card]:
        winners = [card for card in legal if count.takes_the_lead(card)]
        if count.trick_points < self.stake and not (count.missing(count.seat) and self.takes_fat):
            winners = [card for card in winners if card.suit != count.trump]
        if count.still_to_play and self.minds_those_behind:
            return [card for card in winners if not count.above(card) or count.view.trick[0].suit != card.suit]
        return winners


class Casher(Club):
    """A club player who leads the side suits' winners at once, and trumps every ace and ten."""

    def card(self, count: Count) -> Card:
        usual = super().card(count)
        winners = [card for card in playable(count.view) if count.is_likely(card)]
        side = [card for card in winners if card.suit != count.trump]
        if not count.view.trick:
            return max(side, key=count.points.__getitem__) if side and usual.suit != count.trump else usual
        if winners and usual not in winners and count.trick_points >= 10:
            return min(winners, key=count.power.__getitem__)
        return usual


MODELS: dict[str, Callable[[random.Random], Club]] = {
    "club": lambda _rng: Club(),
    "beginner": Beginner,
    "casher": lambda _rng: Casher(),
    "grabber": lambda rng: Plain(rng, stakes=(0, 0, 2, 4), draws_trumps=0.8),
    "saver": lambda rng: Plain(rng, stakes=(6, 10, 10, 11, 14), draws_trumps=0.4),
}
