"""Matches of Zuger."""

import math
from typing import Final

import numpy as np

from kartentisch.bots.kernels.jit import Array, Record, helper, kernel
from kartentisch.bots.portable import count_bits, fill
from kartentisch.bots.zuger.expert import features
from kartentisch.bots.zuger.expert.features import LEFT, NO, OBLIGATORISCH, RIGHT, STOECK, SUIT_SIZE, TRUMPS
from kartentisch.bots.zuger.master.kernels.dealing import weis_of
from kartentisch.bots.zuger.master.kernels.tricks import PLACES
from kartentisch.rl.kernels import matches
from kartentisch.rl.kernels import zuger_deals as deals
from kartentisch.rl.kernels.matches import SELF
from kartentisch.rl.kernels.zuger_players import choose
from kartentisch.rl.kernels.zuger_seeing import look

WAIT: Final = 1 << NO
MOST_DEALS: Final = 1000  # falls can undo points for ever
STATE_FEATURES: Final = 2 * 18


@helper
def _mover(match: Record, game: Record) -> int:
    return deals.seat_of(match, int(np.int64(game.table.turn)))


@helper
def _play_opponents(
    rules: Record, house: Record, policies: Array, net: Record, work: Record, match: Record, game: Record
) -> None:
    while not game.over:
        player = int(np.int64(match.players[_mover(match, game)]))
        if player == SELF:
            break
        deals.play(rules, house, match, game, choose(rules, house, policies, net, work, match, game, player))


@helper
def _settle(rules: Record, house: Record, match: Record, game: Record) -> None:
    """Writes the deal, and weighs the standing as `master.value_function` does."""
    deals.write(rules, house, match, game)
    left = deals.left_to_make(house, match)
    match.dealer, match.deals = (match.dealer + 1) % match.seats, match.deals + 1
    match.terminated, match.truncated = left == 0, left > 0 and match.deals >= MOST_DEALS
    if left == 0:
        matches.weigh_winners(match, game.weights)
        return
    spread = math.sqrt(left * house.pace[match.seats, 1])
    for seat in range(match.seats):
        game.weights[seat] = math.exp(min((match.scores[seat] - match.scores[0]) / spread, 200))


@kernel
def step(
    rules: Record,
    house: Record,
    policies: Array,
    net: Record,
    work: Record,
    lobby: Record,
    all_matches: Array,
    games: Array,
    actions: Array,
) -> None:
    """Plays each action, and on until the caller is to move again. A step settles one deal at most."""
    for index in range(len(games)):
        match, game = all_matches[index], games[index]
        must_deal = matches.begin_step(match)
        if must_deal:
            matches.take_seats(lobby, match, 0)
        else:
            if not game.over:
                deals.play(rules, house, match, game, actions[index])
            _play_opponents(rules, house, policies, net, work, match, game)
            if game.over:
                _settle(rules, house, match, game)
                matches.reward(lobby, match, game.weights)
            must_deal = game.over and not (match.terminated or match.truncated)
        if must_deal:
            deals.begin(house, match, game)
            _play_opponents(rules, house, policies, net, work, match, game)
        match.seat = match.seat if game.over else _mover(match, game)
        match.legal = WAIT if game.over else deals.legal_numbers(rules, game)


@kernel
def advise(
    rules: Record,
    house: Record,
    policies: Array,
    net: Record,
    work: Record,
    player: int,
    all_matches: Array,
    games: Array,
    actions: Array,
) -> None:
    for index in range(len(games)):
        match, game = all_matches[index], games[index]
        actions[index] = NO if game.over else choose(rules, house, policies, net, work, match, game, player)


@helper
def _look(rules: Record, house: Record, match: Record, game: Record, seat: int, seen: Record) -> bool:
    """False once the deal is over, and for a seat that takes no part in it: there is nothing to see."""
    place = (seat - match.dealer - 1) % match.seats
    if game.over or (game.phase != OBLIGATORISCH and not (game.playing or (1 << PLACES) - 1) >> place & 1):
        return False
    look(rules, house, match, game, place, seen)
    return True


@kernel
def observe(
    rules: Record,
    house: Record,
    work: Record,
    all_matches: Array,
    games: Array,
    seats: Array,
    legal: Array,
    tables: Array,
    moves: Array,
) -> None:
    for index in range(len(games)):
        if _look(rules, house, all_matches[index], games[index], seats[index], work.seen):
            features.describe_table(work.seen, tables[index])
            features.describe_moves(work.seen, legal[index], moves[index])


@kernel
def reveal(rules: Record, house: Record, work: Record, all_matches: Array, games: Array, states: Array) -> None:
    """Each rival's hand, and how it lies against the mover's."""
    seen = work.seen
    for index in range(len(games)):
        match, game = all_matches[index], games[index]
        if not _look(rules, house, match, game, match.seat, seen) or game.phase == OBLIGATORISCH:
            continue
        at, hands = 0, seen.hand
        for slot in range(LEFT, RIGHT + 1):
            hands |= game.table.hands[seen.places[slot]] if seen.is_in[slot] else 0
        for slot in range(LEFT, RIGHT + 1):
            if seen.is_in[slot]:
                at = _reveal_hand(rules, seen, game.table.hands[seen.places[slot]], hands, states[index], at)


@helper
def _reveal_hand(rules: Record, seen: Record, hand: int, hands: int, row: Array, at: int) -> int:
    masters = ruffed = lacking = 0
    for first in range(SUIT_SIZE, 4 * SUIT_SIZE, SUIT_SIZE):
        suit = TRUMPS << first
        masters |= features.masters(hand, hands & ~hand, suit)
        ruffed |= 0 if hand & suit or not hand & TRUMPS else seen.hand & suit
        lacking += hand & suit == 0
    strength, weis = weis_of(rules, hand if seen.phase != features.TRICKS else 0)
    trumps = (count_bits(hand & TRUMPS) / 9, features.points_of(seen, hand & TRUMPS) / 62, hand & STOECK == STOECK)
    tops = (hand >> 8 & 1, hand >> 7 & 1, hand >> 6 & 1, count_bits(features.masters(hand, hands & ~hand, TRUMPS)) / 9)
    side = (
        features.points_of(seen, hand & ~TRUMPS) / 90,
        count_bits(masters) / 12,
        features.points_of(seen, masters) / 90,
    )
    against = (
        lacking / 3,
        features.points_of(seen, ruffed) / 90,
        hand & seen.led != 0,
        hand & seen.led & seen.winning != 0,
    )
    extras = (min(weis, 500) / 500, strength > weis_of(rules, seen.hand)[0], strength > 0, hand & TRUMPS == 0)
    return fill(row, at, trumps + tops + side + against + extras)
