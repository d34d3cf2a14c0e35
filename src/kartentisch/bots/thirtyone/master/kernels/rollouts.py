"""Plays deals to their end."""

from kartentisch.bots.kernels.jit import Floats, Ints, Record, helper, kernel
from kartentisch.bots.thirtyone.master.kernels.bits import below, nth_bit, roll
from kartentisch.bots.thirtyone.master.kernels.opponent_policy import habitual_move
from kartentisch.bots.thirtyone.master.kernels.rollout_policy import sharp_move
from kartentisch.bots.thirtyone.master.kernels.rules import NO_CARD, apply, verdict


@kernel
def roll_out(
    rules: Record,
    knocks: Floats,
    takes: Floats,
    picks: Floats,
    wits: Floats,
    sharp: int,
    deals: Record,
    moves: Ints,
    worlds: Ints,
    seed: int,
    verdicts: Ints,
) -> int:
    """Plays each of `moves` in each of `worlds`, fills `verdicts[move, world]`, and counts the moves played.

    `deals[0]` is the position, with all cards that are not seen in its stock. `deals[1:3]` is working space.
    The places in the mask `sharp` play as `master` does, the others by their habits.
    """
    start, deal, played = deals[1], deals[2], 0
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
                move = sharp_move(rules, wits, deal, dice) if sharp >> place & 1 else NO_CARD
                if move == NO_CARD:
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
