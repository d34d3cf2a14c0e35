"""Zuger's built-in players. All but `random` and `expert` bid as `club` does, and some misjudge their hands."""

import numpy as np

from kartentisch.bots.kernels import nets
from kartentisch.bots.kernels.jit import Array, Record, helper
from kartentisch.bots.kernels.portable import register
from kartentisch.bots.portable import count_bits, lowest_bit
from kartentisch.bots.zuger.expert import features
from kartentisch.bots.zuger.expert.features import (
    ANNOUNCING,
    BESSERE,
    COME,
    HOME,
    MAYBE,
    NO,
    OBLIGATORISCH,
    OTHER,
    STOECK,
    TRICKS,
    YES,
)
from kartentisch.bots.zuger.expert.move_filter import TEMPERATURE, sensible
from kartentisch.bots.zuger.master.kernels.dealing import STRENGTH_UNIT, weis_of
from kartentisch.bots.zuger.master.kernels.rollout_policy import CLUB_POLICY, choose_card
from kartentisch.rl.kernels import matches
from kartentisch.rl.kernels.matches import BEGINNER, CLUB, EXPERT, RANDOM
from kartentisch.rl.kernels.zuger_deals import HAND_SIZE, TRUMP_SIX, legal_numbers, number_of, seat_of
from kartentisch.rl.kernels.zuger_seeing import look

register()


@helper
def choose(
    rules: Record, house: Record, policies: Array, net: Record, work: Record, match: Record, game: Record, player: int
) -> int:
    table = game.table
    if game.phase == TRICKS and player not in (RANDOM, EXPERT):
        return _card(rules, house, policies, match, game, player)
    legal = legal_numbers(rules, game)
    if player == RANDOM or count_bits(legal) == 1:
        return matches.any_of(match, legal)
    if player == EXPERT:
        look(rules, house, match, game, int(np.int64(table.turn)), work.seen)
        work.table[:] = 0
        work.moves[:] = 0
        features.describe_table(work.seen, work.table)
        features.describe_moves(work.seen, legal, work.moves)
        nets.weigh(net, work, sensible(work.seen, legal), TEMPERATURE)
        return nets.pick(work, matches.uniform(match))
    if game.phase == OBLIGATORISCH:
        return YES
    hand = table.hands[table.turn]
    if game.phase == BESSERE:
        return _exchange(rules, house, hand)
    if game.phase == ANNOUNCING:
        if legal >> OTHER & 1 and _worth(rules, house, hand ^ TRUMP_SIX ^ game.open_card) >= _worth(rules, house, hand):
            return OTHER
        return YES if legal >> YES & 1 else NO
    error = 0.0 if player == CLUB else (2 * matches.uniform(match) - 1) * house.misjudgement
    return _declare(house, game, max(_worth(rules, house, hand) + error, 0.0))


@helper
def _card(rules: Record, house: Record, policies: Array, match: Record, game: Record, player: int) -> int:
    table, place = game.table, game.table.turn
    style = (
        0 if player == BEGINNER else 1 + match.styles[seat_of(match, int(np.int64(place)))] % (len(house.styles) - 1)
    )
    table.policy[place] = CLUB_POLICY if player == CLUB else house.styles[style]
    table.unplayed ^= game.gone[place]
    card = choose_card(rules, policies, table)
    table.unplayed ^= game.gone[place]
    return number_of(table.hands[place], card)


@helper
def _worth(rules: Record, house: Record, hand: int) -> float:
    """`hand_evaluation.full_worth`."""
    strength, total = weis_of(rules, hand)
    extras = total * house.chance_to_count[strength // STRENGTH_UNIT]
    extras += rules.stoeck * (house.stoeck and hand & STOECK == STOECK)
    worth = 0.0
    while hand:
        worth += house.worth[lowest_bit(hand)]
        hand &= hand - 1
    return float(worth + extras * (1 if house.weis_saves else 0.5))


@helper
def _most_dispensable(rules: Record, house: Record, hand: int) -> int:
    best, chosen, rest = -99.0, 0, hand
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        worth = _worth(rules, house, hand ^ 1 << card) - count_bits(hand & rules.suit[card]) / 10
        if worth > best:
            best, chosen = worth, card
    return chosen


@helper
def _exchange(rules: Record, house: Record, hand: int) -> int:
    kept = hand
    for _ in range(3 if count_bits(hand) == HAND_SIZE else 0):
        kept ^= 1 << _most_dispensable(rules, house, kept)
    if _worth(rules, house, hand) - _worth(rules, house, kept) > house.three_unknown_cards:
        return NO
    return number_of(hand, _most_dispensable(rules, house, hand))


@helper
def _declare(house: Record, game: Record, worth: float) -> int:
    """By `hand_evaluation.least_worth`."""
    said, later = game.said, game.dealt - 1 - game.table.turn
    opponents = (said[0] == COME) + (said[1] == COME) + (said[0] == MAYBE and said[1] in (HOME, MAYBE)) + later
    if worth >= house.enough_against[opponents]:
        return YES
    return OTHER if worth >= house.enough_against[opponents - (later > 0)] else NO
