"""Rollouts: each candidate move is played to the showdown in each world, on common random numbers."""

from kartentisch.bots.kernels.jit import Floats, Ints, Record, helper, kernel
from kartentisch.bots.portable import nth_bit
from kartentisch.bots.thirtyone.master.kernels.bits import random_below, random_bits
from kartentisch.bots.thirtyone.master.kernels.opponent_policy import sample_move
from kartentisch.bots.thirtyone.master.kernels.rollout_policy import master_move
from kartentisch.bots.thirtyone.master.kernels.rules import NO_CARD, apply, outcome


@kernel
def roll_out(
    rules: Record,
    knocks: Floats,
    takes: Floats,
    picks: Floats,
    params: Floats,
    masters: int,
    deals: Record,
    moves: Ints,
    worlds: Ints,
    seed: int,
    outcomes: Ints,
) -> int:
    """Plays each of `moves` in each of `worlds`, fills `outcomes[move, world]`, and counts the moves played.

    `deals[0]` is the position, with all cards that are not seen in its stock. `deals[1:3]` is working space.
    The places in the mask `masters` follow `master`'s rollout policy, the others their own policy.
    """
    start, deal, played = deals[1], deals[2], 0
    for world in range(len(worlds)):
        deals[1] = deals[0]
        _deal_world(start, worlds[world], random_bits(seed + world))
        for number in range(len(moves)):
            deals[2] = deals[1]
            move = moves[number]
            while True:
                apply(rules, deal, move)
                played += 1
                if deal.over:
                    break
                place, bits = deal.turn, random_bits(start.seed + 2 * deal.turns + (deal.drawn != 0))
                move = master_move(rules, params, deal, bits) if masters >> place & 1 else NO_CARD
                if move == NO_CARD:
                    move = sample_move(rules, knocks[place], takes[place], picks[place], deal, bits)
            outcomes[number, world] = outcome(rules, deal)
    return played


@helper
def _deal_world(deal: Record, hands: Ints, seed: int) -> None:
    deal.seed = seed >> 1
    for place in range(deal.places):
        deal.hands[place] = hands[place]
        deal.stock &= ~hands[place]
    for laid in range(3 if deal.choosing else 0):
        card = nth_bit(deal.stock, random_below(seed >> 20 * laid, deal.stock_size + 3 - laid))
        deal.stock ^= card
        deal.middle |= card
