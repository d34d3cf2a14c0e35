"""Rollouts: each candidate move is played to the showdown in each world, on common random numbers."""

import math
from typing import Final

from kartentisch.bots.kernels import nets
from kartentisch.bots.kernels.jit import Floats, Ints, Record, helper, kernel
from kartentisch.bots.portable import nth_bit
from kartentisch.bots.thirtyone.expert.move_filter import TEMPERATURE
from kartentisch.bots.thirtyone.master.kernels import expert
from kartentisch.bots.thirtyone.master.kernels.bits import random_below, random_bits, uniform
from kartentisch.bots.thirtyone.master.kernels.opponent_policy import sample_move
from kartentisch.bots.thirtyone.master.kernels.rules import apply, half_points, outcome

HORIZON: Final = 3  # laps, after which the forecast takes the place of the rest of the deal
NET_COST: Final = 64  # a move by the net takes as long as so many by a table
_STRANGERS_TEMPERATURE: Final = 1.0

Policies = tuple[Floats, Floats, Floats]  # `opponent_policy`'s tables, by place
Nets = tuple[Record, Record, Record]  # `expert`'s policy, its forecast for this table, and working space


@kernel
def roll_out(
    rules: Record,
    policies: Policies,
    expertise: Floats,
    learned: Nets,
    deals: Record,
    moves: Ints,
    worlds: Ints,
    seed: int,
    outcomes: Ints,
) -> int:
    """Plays each of `moves` in each of `worlds`, fills `outcomes[move, world]`, and returns the cost in plain moves.

    `deals[0]` is the position, with all cards that are not seen in its stock. `deals[1:3]` is working space.
    In each world a place plays as `expert` by its chance in `expertise`, and otherwise follows its policy.
    """
    start, cost = deals[1], 0
    for world in range(len(worlds)):
        deals[1] = deals[0]
        _deal_world(start, worlds[world], random_bits(seed + world))
        experts = 0
        for place in range(start.places):
            experts |= (uniform(random_bits(start.seed - 100 - place)) < expertise[place]) << place
        for number in range(len(moves)):
            deals[2] = deals[1]
            outcomes[number, world], spent = _play_out(rules, policies, experts, learned, deals[2], moves[number])
            cost += spent
    return cost


@helper
def _play_out(
    rules: Record, policies: Policies, experts: int, learned: Nets, deal: Record, move: int
) -> tuple[int, int]:
    (knocks, takes, picks), (policy, forecast, work) = policies, learned
    me, seed, horizon, cost = deal.turn, deal.seed, deal.lap + HORIZON, 0
    while True:
        if experts:
            expert.play(rules, deal, move)
        else:
            apply(rules, deal, move)
        cost += 1
        if deal.over:
            return outcome(rules, deal), cost
        place, bits = deal.turn, random_bits(seed + 2 * deal.turns + (deal.drawn != 0))
        if not experts >> place & 1:
            move = sample_move(rules, knocks[place], takes[place], picks[place], deal, bits)
            continue
        expert.weigh(rules, policy, deal, work, TEMPERATURE if place == me else _STRANGERS_TEMPERATURE)
        number, cost = nets.pick(work, uniform(bits)), cost + NET_COST
        if place == me and deal.lap >= horizon:
            nets.read_table(forecast, work)
            chance = 1 / (1 + math.exp(-nets.score(forecast, work, number)))
            return 1 << (me if uniform(random_bits(seed)) < chance else _deciding_rival(rules, deal)), cost
        move = expert.move_of(deal, number)


@helper
def _deciding_rival(rules: Record, deal: Record) -> int:
    """The other place whose hand is lowest, or with strokes highest."""
    chosen, extreme = 0, -1000
    for place in range(deal.places):
        if place != deal.turn:
            points = half_points(rules, deal.hands[place]) * (1 if rules.strokes else -1)
            if points > extreme:
                chosen, extreme = place, points
    return chosen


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
