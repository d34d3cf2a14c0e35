"""Plays deals to their end: the others by their habits, and the searching seat as it expects to play itself."""

from kartentisch.bots.kernels.thirtyone_bits import Floats, Ints, Record, below, fraction, helper, kernel, nth_bit, roll
from kartentisch.bots.kernels.thirtyone_habits import best_exchange, habitual_move, knock_mark
from kartentisch.bots.kernels.thirtyone_rules import (
    KNOCK,
    NO_CARD,
    STRENGTH,
    THIRTY_ONE,
    apply,
    half_points,
    may_knock,
    verdict,
)

# The searching seat knocks by a line over these, whose weights are in its `nerve`.
BAR, RIVAL, GAIN, LOSS, BLUR = range(5)


@kernel
def roll_out(
    rules: Record,
    knocks: Floats,
    takes: Floats,
    picks: Floats,
    nerve: Floats,
    deals: Record,
    moves: Ints,
    worlds: Ints,
    seed: int,
    verdicts: Ints,
) -> int:
    """Plays each of `moves` in each of `worlds`, fills `verdicts[move, world]`, and counts the moves played.

    `deals[0]` is the position, with all cards that are not seen in its stock. `deals[1:3]` is working space.
    """
    start, deal, me, played = deals[1], deals[2], deals[0].turn, 0
    for world in range(len(worlds)):
        deals[1] = deals[0]
        _deal_world(start, worlds[world], roll(seed + world))
        for number in range(len(moves)):
            deals[2] = deals[1]
            move = moves[number]
            while True:
                apply(rules, deal, move)
                played += 1
                if deal.over:
                    break
                place, dice = deal.turn, roll(start.luck + 2 * deal.turns + (deal.drawn != 0))
                if place == me and not deal.drawn and may_knock(rules, deal) and _dares(rules, nerve, deal, dice):
                    move = KNOCK
                else:
                    move = habitual_move(rules, knocks[place], takes[place], picks[place], deal, dice)
            verdicts[number, world] = verdict(rules, deal)
    return played


@helper
def _deal_world(deal: Record, hands: Ints, luck: int) -> None:
    deal.luck = luck >> 1
    for place in range(deal.places):
        deal.hands[place] = hands[place]
        deal.stock &= ~hands[place]
    for laid in range(3 if deal.choosing else 0):
        card = nth_bit(deal.stock, below(luck >> 20 * laid, deal.stock_size + 3 - laid))
        deal.stock ^= card
        deal.middle |= card


@helper
def _reach(rules: Record, hand: int, middle: int) -> int:
    return half_points(rules, hand ^ best_exchange(rules, STRENGTH, hand, middle, NO_CARD))


@helper
def _dares(rules: Record, nerve: Floats, deal: Record, dice: int) -> bool:
    """Whether the searching seat would knock on a later turn.

    It will then infer the others' hands as it does now. A blurred look at the sampled ones stands in for that.
    """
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
            guess = value / 2 + nerve[BLUR] * (fraction(noise) - fraction(noise >> 12))
            rival = max(rival, guess) if rules.strokes else min(rival, guess)
    mark, gain = knock_mark(rules, deal), (offered - held) / 2
    bar = nerve[BAR] + nerve[RIVAL] * (rival - mark) + gain * (nerve[GAIN] if gain > 0 else nerve[LOSS])
    return bool(held / 2 - mark >= bar)
