"""The rollout policy for `master`'s own later turns, where a search would be too slow.

At those turns the real `master` will have inferred the others' hands. To imitate that, this policy reads their sampled
hands and adds noise to the values.
"""

from typing import Final, NamedTuple

from kartentisch.bots.kernels.jit import Floats, Record, helper
from kartentisch.bots.thirtyone.master.kernels.bits import random_bits, uniform, unpack
from kartentisch.bots.thirtyone.master.kernels.opponent_policy import best_exchange, knock_threshold
from kartentisch.bots.thirtyone.master.kernels.rules import (
    KNOCK,
    NO_CARD,
    NOBODY,
    PROSPECTS,
    PUSH,
    STEP,
    STRENGTH,
    THIRTY_ONE,
    half_points,
    may_knock,
    utility,
)


class RolloutParams(NamedTuple):
    """Kernels get these as an array. It knocks when its hand is so many points above `club`'s threshold."""

    margin: float  # those points, to which are added:
    rival: float  # this for each point that the deciding rival is above the threshold,
    gain: float  # this for each point that an exchange would gain,
    loss: float  # and minus this for each that it would lose
    noise: float = 6  # the largest error in its estimate of a hand, in points
    informed: float = 0.7  # the share of turns on which it knows which cards the rival needs
    denial: float = 0  # on those turns, the cost of each point that it leaves in the middle for the rival


MARGIN, RIVAL, GAIN, LOSS, NOISE, INFORMED, DENIAL = range(len(RolloutParams._fields))
COST_OF_31: Final = 10  # half points added to the cost of leaving the rival a 31


@helper
def master_move(rules: Record, params: Floats, deal: Record, bits: int) -> int:
    """`NO_CARD` leaves the move to `fallback_policy`: with a stock, too little is seen to deny the others a card."""
    if deal.drawn:
        return int(NO_CARD)
    if may_knock(rules, deal) and _knocks(rules, params, deal, bits):
        return int(KNOCK)
    return int(NO_CARD) if rules.has_stock else _denying_exchange(rules, params, deal, bits)


@helper
def _reach(rules: Record, hand: int, middle: int) -> int:
    return half_points(rules, hand ^ best_exchange(rules, STRENGTH, hand, middle, NO_CARD))


@helper
def _knocks(rules: Record, params: Floats, deal: Record, bits: int) -> bool:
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
            error = random_bits(bits + 1 + place)
            guess = value / 2 + params[NOISE] * (uniform(error) - uniform(error >> 12))
            rival = max(rival, guess) if rules.strokes else min(rival, guess)
    threshold, gain = knock_threshold(rules, deal), (offered - held) / 2
    margin = params[MARGIN] + params[RIVAL] * (rival - threshold) + gain * (params[GAIN] if gain > 0 else params[LOSS])
    return bool(held / 2 - threshold >= margin)


@helper
def _denying_exchange(rules: Record, params: Floats, deal: Record, bits: int) -> int:
    """Weighs its own hand against what the rival could make of the middle that it leaves."""
    hand, last_lap = deal.hands[deal.turn], deal.knocker != NOBODY
    held, laid = unpack(hand), unpack(deal.middle)
    rival = _deciding_rival(rules, deal) if uniform(random_bits(bits - 1)) < params[INFORMED] else NO_CARD
    with_held, with_laid = _with_each(rules, rival, held), _with_each(rules, rival, laid)
    preference, denial = STRENGTH if last_lap else PROSPECTS, params[DENIAL]
    move, best = (
        PUSH,
        _hand_score(rules, preference, hand) - denial * max(with_laid) if last_lap or rules.push else -1e9,
    )
    for taken in range(3):
        with_rest = max(with_laid[(taken + 1) % 3], with_laid[(taken + 2) % 3])
        for given in range(3):
            swap = 1 << held[given] | 1 << laid[taken]
            score = _hand_score(rules, preference, hand ^ swap) - denial * max(with_rest, with_held[given])
            if score > best:
                move, best = swap, score
    if rules.swap_all and _hand_score(rules, preference, deal.middle) - denial * max(with_held) > best:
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
def _hand_score(rules: Record, preference: int, hand: int) -> float:
    score = utility(rules, preference, hand) / STEP
    return score + 1000 * (score >= THIRTY_ONE - 1)


@helper
def _with_each(rules: Record, hand: int, cards: tuple[int, int, int]) -> tuple[int, int, int]:
    if hand == NO_CARD:
        return 0, 0, 0
    return _with_card(rules, hand, cards[0]), _with_card(rules, hand, cards[1]), _with_card(rules, hand, cards[2])


@helper
def _with_card(rules: Record, hand: int, card: int) -> int:
    """The half points that a hand has if it may take this card."""
    low, mid, high = unpack(hand)
    table = rules.utility[STRENGTH]
    reach = max(max(table[low, mid, high], table[mid, high, card]), max(table[low, high, card], table[low, mid, card]))
    return int(reach // STEP + COST_OF_31 * (reach // STEP >= THIRTY_ONE))
