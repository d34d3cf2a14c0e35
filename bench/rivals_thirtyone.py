"""Rule-of-thumb players of the 31 games that `master` has to beat without knowing them.

    kartentisch arena schwimmen --bots master,bench/rivals_thirtyone.py:Blocker,...

`Greedy` and `Hasty` play in ways that `master`'s opponent model can learn. The players in `HELD_OUT` use what it cannot
express (the others' known cards, card counting, a mood), and none of `master`'s constants was chosen against them.
"""

import random
from statistics import fmean

from kartentisch.bots.thirtyone.exchanges import hands_after
from kartentisch.core.cards import PACKS, in_order, without
from kartentisch.games.thirtyone.hands import card_value, evaluate


class Greedy:
    """Takes the most points, and knocks at a fixed value."""

    marks = (22, 28, 29)  # with two, three and more seats
    mark_with_stock = 22
    take_from = 2  # points that an open card must add, where one could draw

    def choose(self, view):
        if view.phase == "choosing":
            return "keep" if view.worth.value >= 17 else "switch"
        after = hands_after(view)
        exchanges = [action for action in after if action not in ("push", "knock")]
        richest = max(exchanges, key=lambda action: after[action].value)
        held, reach = view.worth.value, after[richest].value
        best = richest
        if reach < 30.5 and view.knocker is None:
            best = max(exchanges, key=lambda action: self.liking(view, action, after[action]))
        if view.phase == "discarding" or held < reach >= 31:
            return best
        if "knock" in view.legal and (held >= 30.5 or self.knocks(view, held + view.turns // 40, reach - held)):
            return "knock"
        if "draw" in view.legal and self.draws(view, held, reach):
            return "draw"
        if "push" not in view.legal:
            return best
        if view.knocker is not None:
            return best if reach > held else "push"
        return best if self.liking(view, best, after[best]) > self.liking(view, "push", view.worth) else "push"

    def mark(self, view):
        return self.mark_with_stock if view.options.exchange == "stock" else self.marks[min(len(view.order), 4) - 2]

    def liking(self, view, action, hand):
        return hand.value

    def knocks(self, view, held, gain):
        return held >= self.mark(view)

    def draws(self, view, held, reach):
        return reach - held < self.take_from and (view.knocker is None or held < 23)


class Hasty(Greedy):
    """Knocks on little in the first laps, before the others have settled, and keeps high cards."""

    take_from = 4

    def liking(self, view, action, hand):
        return hand.value + sum(map(card_value, hand.cards)) / 100

    def knocks(self, view, held, gain):
        lap = view.turns // len(view.order)
        if view.options.exchange == "stock":
            return held >= min(19 + lap, 24) and gain < 5
        return held >= min(self.mark(view) - 4 + 2 * lap, 30) and gain < 2


class Collector(Greedy):
    """Gives up points for a pair or an ace, and knocks only when the middle has nothing more."""

    marks = (24, 27, 28)
    mark_with_stock = 21
    take_from = 5

    def liking(self, view, action, hand):
        has_pair = view.options.triples and len({card.rank for card in hand.cards}) < 3
        has_ace = any(card.rank == 14 and card.suit == hand.suit for card in hand.cards)
        return hand.value + 2.5 * has_pair + 1.2 * has_ace

    def knocks(self, view, held, gain):
        return held >= self.mark(view) and gain <= 0


class Blocker(Greedy):
    """Lays nothing that the next seat collects if it can help it, and waits while the middle would serve the others."""

    marks = (22, 27, 28)
    take_from = 4

    def liking(self, view, action, hand):
        following = view.order[(view.order.index(view.seat) + 1) % len(view.order)]
        laid = [card for card in view.hand if card not in hand.cards]
        feeds = sum(card.suit == known.suit for card in laid for known in view.known[following])
        return hand.value - 2.2 * feeds + sum(map(card_value, hand.cards)) / 100

    def knocks(self, view, held, gain):
        wanted = {card.suit for seat in view.order if seat != view.seat for card in view.known[seat]}
        return held >= self.mark(view) + (1 if any(card.suit in wanted for card in view.middle) else -1) and gain < 3


class Counter(Greedy):
    """Counts the cards that may still come, and knocks by its lead over what the others are known to hold."""

    def liking(self, view, action, hand):
        return 0.6 * hand.value + 0.4 * fmean(max(hand.value, value) for value in _with_each_unseen(view, hand.cards))

    def draws(self, view, held, reach):
        return fmean(_with_each_unseen(view, view.hand)) > (reach if view.knocker is None else max(held, reach))

    def knocks(self, view, held, gain):
        lap = view.turns // len(view.order)
        guesses = [self.guess(view, seat, lap) for seat in view.order if seat != view.seat]
        rival = min(guesses) + 1 if view.options.scoring == "lives" else max(guesses)
        return held >= min(rival + max(gain, 0), 30)

    def guess(self, view, seat, lap):
        """What a seat will hold after one more turn."""
        if view.options.exchange == "stock":
            return min(18 + lap, 22) + len(view.known[seat])
        suits = [card.suit for card in view.known[seat]]
        served = any(card.suit in suits for card in view.middle)
        return min(20.5 + 1.5 * lap, 25) + 2 * served + 1.5 * (len(suits) - len(set(suits)))


class Moody(Greedy):
    """Bold in one deal and careful in the next, bolder when behind, and a little inexact about points."""

    marks = (23, 27, 28)
    take_from = 3

    def liking(self, view, action, hand):
        return hand.value + random.Random(f"{view.deal} {hand.cards}").uniform(0, 1.8)

    def knocks(self, view, held, gain):
        mood = random.Random(f"{view.deal} {view.seat} {view.scores}").randint(-2, 2)
        return held >= self.mark(view) + mood - (view.scores[view.seat] < max(view.scores)) and gain < 4


def _with_each_unseen(view, cards):
    """The best value after taking each card that has not been seen."""
    seen = {*view.hand, *view.middle, *view.aside, *(card for known in view.known for card in known)}
    unseen = [card for card in PACKS[view.options.pack] if card not in seen] or view.middle
    pairs = [without(cards, card) for card in cards]
    return [max(evaluate(in_order((*pair, card)), view.options).value for pair in pairs) for card in unseen]


HELD_OUT = (Collector, Blocker, Counter, Moody)
RIVALS = (Greedy, Hasty, *HELD_OUT)
