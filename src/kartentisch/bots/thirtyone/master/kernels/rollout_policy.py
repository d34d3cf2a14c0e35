"""A quick stand-in for `master`'s own later turns.

`master` will then infer the others' hands, as it does now. A blurred look at the sampled hands plays that part.
"""

from typing import Final, NamedTuple

from kartentisch.bots.kernels.jit import Floats, Record, helper
from kartentisch.bots.thirtyone.master.kernels.bits import fraction, roll, unpack
from kartentisch.bots.thirtyone.master.kernels.opponent_policy import best_exchange, knock_mark
from kartentisch.bots.thirtyone.master.kernels.rules import (
    KNOCK,
    NO_CARD,
    NOBODY,
    PROSPECTS,
    PUSH,
    STEP,
    STRENGTH,
    THIRTY_ONE,
    appeal,
    half_points,
    may_knock,
)


class Wits(NamedTuple):
    """Kernels get these as an array. All are in points, and measured from `club`'s mark."""

    bar: float  # it knocks from here on; the bar rises ...
    rival: float  # ... for each point of the deciding rival,
    gain: float  # for each point that an exchange would gain,
    loss: float  # and sinks for each that it would lose
    blur: float = 6  # how far off its guess of a hand can be
    sees_through: float = 0.7  # the share of turns on which it knows what the rival needs
    minds: float = 0  # of each point that it then lays out for the rival


BAR, RIVAL, GAIN, LOSS, BLUR, SEES_THROUGH, MINDS = range(len(Wits._fields))
FEAR_OF_31: Final = 10  # half points


@helper
def sharp_move(rules: Record, wits: Floats, deal: Record, dice: int) -> int:
    """`NO_CARD` leaves the move to habit: with a stock, too little of the others is seen to guard against them."""
    if deal.drawn:
        return int(NO_CARD)
    if may_knock(rules, deal) and _knocks(rules, wits, deal, dice):
        return int(KNOCK)
    return int(NO_CARD) if rules.has_stock else _guarded_exchange(rules, wits, deal, dice)


@helper
def _reach(rules: Record, hand: int, middle: int) -> int:
    return half_points(rules, hand ^ best_exchange(rules, STRENGTH, hand, middle, NO_CARD))


@helper
def _knocks(rules: Record, wits: Floats, deal: Record, dice: int) -> bool:
    hand = deal.hands[deal.turn]
    held, offered = half_points(rules, hand), _reach(rules, hand, deal.middle)
    if offered > held and offered >= THIRTY_ONE:
        return False
    rival = -1000.0 if rules.strokes else 1000.0
    for place in range(deal.places):
        if place != deal.turn:
            value = half_points(rules, deal.hands[place])
            if not rules.has_stock:
                value = max(value, _reach(rules, deal.hands[place], deal.middle))
            noise = roll(dice + 1 + place)
            guess = value / 2 + wits[BLUR] * (fraction(noise) - fraction(noise >> 12))
            rival = max(rival, guess) if rules.strokes else min(rival, guess)
    mark, gain = knock_mark(rules, deal), (offered - held) / 2
    bar = wits[BAR] + wits[RIVAL] * (rival - mark) + gain * (wits[GAIN] if gain > 0 else wits[LOSS])
    return bool(held / 2 - mark >= bar)


@helper
def _guarded_exchange(rules: Record, wits: Floats, deal: Record, dice: int) -> int:
    """Weighs its own hand against what the rival could make of the middle that it leaves."""
    hand, last_lap = deal.hands[deal.turn], deal.knocker != NOBODY
    held, laid = unpack(hand), unpack(deal.middle)
    rival = _deciding_rival(rules, deal) if fraction(roll(dice - 1)) < wits[SEES_THROUGH] else NO_CARD
    with_held, with_laid = _with_each(rules, rival, held), _with_each(rules, rival, laid)
    taste, minds = STRENGTH if last_lap else PROSPECTS, wits[MINDS]
    move, best = PUSH, _liking(rules, taste, hand) - minds * max(with_laid) if last_lap or rules.push else -1e9
    for taken in range(3):
        with_rest = max(with_laid[(taken + 1) % 3], with_laid[(taken + 2) % 3])
        for given in range(3):
            swap = 1 << held[given] | 1 << laid[taken]
            liking = _liking(rules, taste, hand ^ swap) - minds * max(with_rest, with_held[given])
            if liking > best:
                move, best = swap, liking
    if rules.swap_all and _liking(rules, taste, deal.middle) - minds * max(with_held) > best:
        move = hand | deal.middle
    return int(move)


@helper
def _deciding_rival(rules: Record, deal: Record) -> int:
    """Of those who may still move, the hand that is lowest, or with strokes highest."""
    rival, place = NO_CARD, (deal.turn + 1) % deal.places
    while place != deal.turn and place != deal.knocker:
        hand = deal.hands[place]
        if rival == NO_CARD or (half_points(rules, hand) > half_points(rules, rival)) == rules.strokes:
            rival = hand
        place = (place + 1) % deal.places
    return int(rival)


@helper
def _liking(rules: Record, taste: int, hand: int) -> float:
    liking = appeal(rules, taste, hand) / STEP
    return liking + 1000 * (liking >= THIRTY_ONE - 1)


@helper
def _with_each(rules: Record, hand: int, cards: tuple[int, int, int]) -> tuple[int, int, int]:
    if hand == NO_CARD:
        return 0, 0, 0
    return _with_card(rules, hand, cards[0]), _with_card(rules, hand, cards[1]), _with_card(rules, hand, cards[2])


@helper
def _with_card(rules: Record, hand: int, card: int) -> int:
    """The half points that a hand has if it may take this card."""
    low, mid, high = unpack(hand)
    table = rules.appeal[STRENGTH]
    reach = max(max(table[low, mid, high], table[mid, high, card]), max(table[low, high, card], table[low, mid, card]))
    return int(reach // STEP + FEAR_OF_31 * (reach // STEP >= THIRTY_ONE))
