"""`expert` within kernels: the moves by their action numbers, what it remembers of them, and its choice."""

from typing import Final

import numpy as np

from kartentisch.bots.kernels import nets
from kartentisch.bots.kernels.jit import Record, helper
from kartentisch.bots.kernels.portable import register
from kartentisch.bots.portable import count_bits
from kartentisch.bots.thirtyone.expert import features
from kartentisch.bots.thirtyone.expert.features import ACTIONS, MOVE_FEATURES, RIVALS, TABLE_FEATURES, THREATS
from kartentisch.bots.thirtyone.expert.move_filter import DEAREST_BLOCK, sensible
from kartentisch.bots.thirtyone.master.kernels.bits import CARDS
from kartentisch.bots.thirtyone.master.kernels.opponent_policy import knock_threshold
from kartentisch.bots.thirtyone.master.kernels.rules import DRAW, KEEP, KNOCK, NOBODY, PUSH, SWITCH, apply, may_knock

register()

# A stranger's moves are read at this temperature, and this share of them is taken to be random.
_RESEMBLANCE: Final = 3.0
_WHIMS: Final = 0.03

NET: Final = nets.net_type(TABLE_FEATURES, MOVE_FEATURES)
WORK: Final = np.dtype(
    [*nets.work_fields(TABLE_FEATURES, MOVE_FEATURES, ACTIONS), ("threats", np.float32, (CARDS, RIVALS * THREATS))]
)


@helper
def legal_numbers(rules: Record, deal: Record) -> int:
    """As a mask."""
    if deal.choosing:
        return 1 << features.SWAP_ALL | 1 << features.PUSH
    if deal.drawn:
        return 0b1111 if rules.return_drawn else 0b1111 ^ 1 << count_bits(deal.hands[deal.turn] & deal.drawn - 1)
    legal = 0b111 if rules.has_stock else 0b111111111
    legal |= rules.swap_all << features.SWAP_ALL | (rules.push or deal.knocker != NOBODY) << features.PUSH
    return int(
        legal | may_knock(rules, deal) << features.KNOCK | (rules.has_stock and deal.stock_size > 0) << features.DRAW
    )


@helper
def move_of(deal: Record, number: int) -> int:
    if deal.choosing:
        return int(KEEP if number == features.PUSH else SWITCH)
    if number > features.SWAP_ALL:
        return int(PUSH if number == features.PUSH else KNOCK if number == features.KNOCK else DRAW)
    return features.exchange(deal.hands[deal.turn], deal.middle, number)


@helper
def number_of(deal: Record, move: int) -> int:
    hand = deal.hands[deal.turn]
    if move == SWITCH or move == hand | deal.middle:
        return features.SWAP_ALL
    if move < 0:
        return features.KNOCK if move == KNOCK else features.DRAW if move == DRAW else features.PUSH
    taken = 0 if deal.drawn else count_bits(deal.middle & (move & deal.middle) - 1)
    return count_bits(hand & (move & hand) - 1) + 3 * taken


@helper
def play(rules: Record, deal: Record, move: int) -> None:
    """As `apply`, and everybody remembers the move."""
    if deal.choosing:
        deal.dealer_kept = move == KEEP
    elif move != DRAW:
        cards = max(move, 0)
        features.remember(deal, deal.turn, deal.middle, cards & deal.middle, cards & ~deal.middle)
    apply(rules, deal, move)


@helper
def describe(
    rules: Record, deal: Record, place: int, legal: int, threats: Record, table: Record, moves: Record
) -> None:
    """Fills in the observation of a place. `table` and the rows of `legal` must hold zeros."""
    features.describe_table(rules, deal, place, deal.hands[place], table)
    features.describe_moves(rules, deal, place, deal.hands[place], legal, threats, moves)


@helper
def weigh(rules: Record, net: Record, deal: Record, work: Record, temperature: float) -> None:
    """Fills `work.chances` with how likely `expert` is to make each move."""
    legal = legal_numbers(rules, deal)
    work.table[:] = 0
    work.moves[:] = 0
    describe(rules, deal, deal.turn, legal, work.threats, work.table, work.moves)
    allowed = sensible(
        rules, deal, deal.turn, deal.hands[deal.turn], legal, knock_threshold(rules, deal), DEAREST_BLOCK
    )
    nets.weigh(net, work, allowed, temperature)


@helper
def chance_of(rules: Record, net: Record, deal: Record, work: Record, move: int) -> float:
    """That a strong stranger makes this move. Such a player only resembles `expert`."""
    weigh(rules, net, deal, work, _RESEMBLANCE)
    return float((1 - _WHIMS) * work.chances[number_of(deal, move)] + _WHIMS / count_bits(legal_numbers(rules, deal)))
