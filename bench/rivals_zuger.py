"""Rule-of-thumb players of Zuger that `master` has to beat without knowing them.

    kartentisch arena zuger --seats 3 --bots master,bench/rivals_zuger.py:Hunter,...

None of them took part in training `master`'s nets; `Reckoner`, the strongest, served to check them.
They share `club`'s card counting, Bessere and bargaining, and have their own ways to play.
"""

import random
from math import comb

from kartentisch.bots.zuger.club import Club, playable
from kartentisch.core.cards import ACE, KING, TEN
from kartentisch.games.zuger.declaring import COME, HOME
from kartentisch.games.zuger.ranking import NELL, PUUR, winning_place


def _taker(count):
    return count.view.trick_seats[winning_place(count.view.trick, count.trump)]


def _lowest(count, cards):
    return min(cards, key=lambda card: (card.suit == count.trump, count.points[card], count.power[card]))


class Schieber(Club):
    """Plays as at Schieber: draws trumps, runs its longest suit, and comes on three tricks. It never says eventuell."""

    def declare(self, view):
        trumps = [card.rank for card in view.hand if card.suit == view.trump]
        side = [card.rank for card in view.hand if card.suit != view.trump]
        tricks = 0.7 * len(trumps) + 1.5 * (PUUR in trumps) + 0.8 * (NELL in trumps)
        tricks += 0.9 * side.count(ACE) + 0.4 * side.count(KING) + sum(weis.points for weis in view.own_weis) // 50
        return COME if tricks >= 3 - view.declarations.count("home") else HOME

    def card(self, count):
        legal = playable(count.view)
        return self._follow(count, legal) if count.view.trick else self._lead(count, legal)

    def _lead(self, count, legal):
        trumps = sorted(count.trumps, key=count.power.get)
        if len(trumps) >= 3 and any(map(count.possible_trumps, count.opponents)) and not count.above(trumps[-1]):
            return trumps[-1]
        side = [card for card in legal if card.suit != count.trump] or legal
        ruffed = {suit for seat in count.opponents if count.possible_trumps(seat) for suit in count.voids[seat]}
        bosses = [card for card in side if not count.above(card) and card.suit not in ruffed]
        if bosses:
            return max(bosses, key=lambda card: count.points[card])
        return min(side, key=lambda card: (count.points[card], -count.length(card.suit), card.rank))

    def _follow(self, count, legal):
        winners = [card for card in legal if count.takes_the_lead(card)]
        side = [
            card for card in winners if card.suit != count.trump and not (count.still_to_play and count.above(card))
        ]
        if side:
            return max(side, key=lambda card: (card.rank == TEN, -card.rank))
        trumps = [card for card in winners if card.suit == count.trump]
        if trumps and count.trick_points >= (3 if count.missing(count.seat) or len(count.trumps) > 3 else 11):
            fat = [card for card in trumps if card.rank in (TEN, ACE) and count.above(card) and count.is_likely(card)]
            return fat[0] if fat else min(trumps, key=count.power.get)
        return _lowest(count, legal)


class Hunter(Club):
    """Plays as `club` until it is safe, and then starves the opponent who is furthest from 21."""

    def card(self, count):
        legal, usual = playable(count.view), super().card(count)
        prey = max(count.opponents, key=count.missing)
        if count.missing(count.seat) > 10 or not count.missing(prey):
            return usual
        if not count.view.trick:
            best_trumps = [card for card in count.trumps if not count.above(card)]
            return best_trumps[0] if best_trumps and count.possible_trumps(prey) and len(count.trumps) > 1 else usual
        winners = [card for card in legal if count.takes_the_lead(card)]
        if _taker(count) == prey and winners and not count.takes_the_lead(usual):
            return _lowest(count, winners) if count.trick_points >= min(count.missing(prey), 10) else usual
        if _taker(count) != prey and prey not in count.still_to_play and not count.takes_the_lead(usual):
            # A ten that the prey might catch later is better given to the other.
            tens = [card for card in legal if card.rank == TEN and card.suit != count.trump and count.above(card)]
            return tens[0] if tens else usual
        return usual


class Reckoner(Club):
    """Has no rules for the cards: it works out the odds of taking this trick, against what each card is worth later."""

    keeping, trump_later, urgency = 0.9, 13.0, 6.0

    def card(self, count):
        return max(playable(count.view), key=lambda card: self._now(count, card) - self._later(count, card))

    def _now(self, count, card):
        points = count.trick_points + count.points[card] + 2.5 * len(count.still_to_play)
        chance = self._holds(count, card)
        saves = 0 < count.missing(count.seat) <= points
        feeds = any(0 < count.missing(seat) <= points for seat in count.opponents)
        return chance * (points + self.urgency * saves) - (1 - chance) * self.urgency / 2 * feeds

    def _later(self, count, card):
        above, time = count.above(card), min((len(count.view.hand) - 1) / 4, 1)
        if card.suit == count.trump:
            return 0.92**above * (count.points[card] + self.trump_later * time + 3 * (not above))
        return self.keeping * 0.45**above * (count.points[card] + 4 * time) + card.rank / 100

    def _holds(self, count, card):
        if not count.takes_the_lead(card):
            return 0
        led, chance = (*count.view.trick, card)[0].suit, 1
        for seat in count.still_to_play:
            unseen = [other for suit, cards in count.out.items() if suit not in count.voids[seat] for other in cards]
            held = min(count.view.hand_sizes[seat], len(unseen))

            def lacks(cards, unseen=unseen, held=held):
                return comb(len(unseen) - len(cards), held) / comb(len(unseen), held)

            higher = [other for other in unseen if count.power[other] > count.power[card]]
            chance *= lacks([other for other in higher if other.suit == led == card.suit])
            if led != count.trump:
                void = lacks([other for other in unseen if other.suit == led])
                tempted = 0.4 if count.trick_points + count.points[card] >= 10 else 0.1
                chance *= 1 - max(void, tempted) * (1 - lacks([other for other in higher if other.suit == count.trump]))
        return chance


class Moody:
    """Changes its mind about who it is at every move, so that no single model fits it."""

    def __init__(self, seed=0):
        self._rng, self._selves = random.Random(seed), (Schieber(), Hunter(), Reckoner())

    def choose(self, view):
        return self._rng.choice(self._selves).choose(view)


HELD_OUT = RIVALS = (Schieber, Hunter, Reckoner, Moody)
