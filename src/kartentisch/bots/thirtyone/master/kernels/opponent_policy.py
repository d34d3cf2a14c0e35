"""A parametric policy for a seat: `sample_move` draws a move from it, and `turn_chance` gives a turn's likelihood.

A policy is three tables of probabilities:
- `knocks[lap, margin, incentive]`: to knock, by the hand's margin over `club`'s threshold and by what an exchange
  would gain;
- `takes[last_lap, reach, gain]`: to take an open card, where one may also push or draw;
- `picks`: to choose the best exchange by each preference, to choose by a softmax over values, to choose uniformly;
  and last, to deviate from the usual dealer's choice or last draw.
"""

from typing import Final

import numpy as np

from kartentisch.bots.kernels.jit import Floats, Record, helper
from kartentisch.bots.portable import nth_bit
from kartentisch.bots.thirtyone.master.kernels.bits import random_bits, uniform, unpack
from kartentisch.bots.thirtyone.master.kernels.rules import (
    DRAW,
    KEEP,
    KNOCK,
    NO_CARD,
    NOBODY,
    PREFERENCES,
    PUSH,
    STRENGTH,
    SWITCH,
    THIRTY_ONE,
    THRESHOLD_LAPS,
    half_points,
    may_knock,
    utility,
)

LAPS: Final = 4
WIDEST_MARGIN: Final = 15
MUST_BREAK_HAND, NO_GAIN, SMALL_GAIN, LARGE_GAIN, GAINS_31 = INCENTIVES = range(5)
BELOW_THRESHOLD, REACHES_THRESHOLD, REACHES_31 = REACHES = range(3)
GAINS: Final = 10  # no better, better prospects alone, then one for each point
SOFTMAX, UNIFORM, DEVIATES = PREFERENCES, PREFERENCES + 1, PREFERENCES + 2
LARGE: Final = 6  # half points
SAFE_HAND: Final = 48  # half points from which one suit is not broken for a last draw

TURN: Final = np.dtype(
    [
        *((name, np.int64) for name in ("move", "middle", "lap", "threshold", "discarded", "source")),
        ("may_knock", np.bool_),
        ("last_lap", np.bool_),
    ],
    align=True,
)


@helper
def knock_threshold(rules: Record, deal: Record) -> int:
    return int(np.int64(rules.knock_thresholds[deal.places, min(deal.lap, THRESHOLD_LAPS - 1)]))


@helper
def best_exchange(rules: Record, preference: int, hand: int, middle: int, bits: int) -> int:
    """The exchange with the highest utility. Ties are broken at random."""
    low, mid, high = unpack(hand)
    best, rest = -1, middle
    while rest:
        card = unpack(rest)[0]
        rest &= rest - 1
        without_low = rules.utility[preference, mid, high, card] << 18 | bits & 0x3F000 | low << 6
        without_mid = rules.utility[preference, low, high, card] << 18 | bits >> 6 & 0x3F000 | mid << 6
        without_high = rules.utility[preference, low, mid, card] << 18 | bits >> 12 & 0x3F000 | high << 6
        best = max(best, max(without_low, max(without_mid, without_high)) | card)
        bits >>= 13
    if rules.swap_all and utility(rules, preference, middle) > best >> 18:
        return hand | middle
    return 1 << (best >> 6 & 63) | 1 << (best & 63)


@helper
def _choices(rules: Record, middle: int, drawn: int) -> int:
    if drawn:
        return 4 if rules.return_drawn else 3
    return 3 if rules.has_stock else 10 if rules.swap_all else 9


@helper
def _choice(hand: int, middle: int, drawn: int, number: int) -> int:
    """The exchanges by number; with a `drawn` card, the discards. `hand` is the three cards held before."""
    if drawn:
        return drawn if number == 3 else nth_bit(hand, number)
    return hand | middle if number == 9 else nth_bit(hand, number % 3) | nth_bit(middle, number // 3)


@helper
def _softmax_weight(rules: Record, hand: int) -> float:
    """The weight doubles with every two points of the hand's value."""
    return float(1 << half_points(rules, hand) // 4)


@helper
def _knock_chance(rules: Record, knocks: Floats, lap: int, threshold: int, held: int, offered: int) -> float:
    gain = offered - held
    incentive = NO_GAIN + (gain > 0) + (gain >= LARGE)
    if gain > 0 and offered >= THIRTY_ONE:
        incentive = GAINS_31
    elif gain <= -LARGE and not (rules.push or rules.has_stock):
        incentive = MUST_BREAK_HAND
    margin = max(-WIDEST_MARGIN, min(held // 2 - threshold, WIDEST_MARGIN))
    return float(knocks[min(lap, LAPS - 1), margin + WIDEST_MARGIN, incentive])


@helper
def _take_chance(takes: Floats, last_lap: bool, threshold: int, held: int, offered: int, improves: bool) -> float:
    gain = min(1 + max(offered - held + 1, 0) // 2, GAINS - 1) if improves else 0
    reach = REACHES_31 if offered >= THIRTY_ONE else REACHES_THRESHOLD if offered >= 2 * threshold else BELOW_THRESHOLD
    return float(takes[int(last_lap), reach, gain])


@helper
def _would_draw_last(rules: Record, hand: int, held: int) -> bool:
    low, _, high = unpack(hand)
    return held < THIRTY_ONE - 1 and bool(rules.return_drawn or low // 13 != high // 13 or held < SAFE_HAND)


@helper
def _move_score(rules: Record, preference: int, hand: int, drawn: int, move: int) -> int:
    """Swapping all and laying the drawn card back lose a tie."""
    return 2 * utility(rules, preference, (hand | drawn) ^ move) - (move & hand == hand or move == drawn)


@helper
def _pick_chance(rules: Record, picks: Floats, preference: int, hand: int, middle: int, drawn: int, move: int) -> float:
    choices = _choices(rules, middle, drawn)
    best, equals, weights = -1, 0, 0.0
    for number in range(choices):
        choice = _choice(hand, middle, drawn, number)
        score = _move_score(rules, preference, hand, drawn, choice)
        equals = 1 if score > best else equals + (score == best)
        best = max(best, score)
        weights += _softmax_weight(rules, (hand | drawn) ^ choice)
    is_best = _move_score(rules, preference, hand, drawn, move) == best
    greedy = (1 - picks[SOFTMAX] - picks[UNIFORM]) * is_best / equals
    softmax = picks[SOFTMAX] * _softmax_weight(rules, (hand | drawn) ^ move) / weights
    return float(greedy + softmax + picks[UNIFORM] / choices)


@helper
def discard_chance(rules: Record, picks: Floats, hand: int, turn: Record, drawn: int) -> float:
    if turn.last_lap:
        return _pick_chance(rules, picks, STRENGTH, hand, turn.middle, drawn, turn.discarded)
    chance = 0.0
    for row in range(PREFERENCES):
        chance += picks[row] * _pick_chance(rules, picks, 1 + row, hand, turn.middle, drawn, turn.discarded)
    return chance


@helper
def turn_chance(rules: Record, knocks: Floats, takes: Floats, picks: Floats, hand: int, turn: Record) -> float:
    """The chance of `turn.move` with this hand. After a draw, `discard_chance` has the rest."""
    held = half_points(rules, hand)
    if turn.move in (KEEP, SWITCH):
        keeps = max(picks[DEVIATES], min(0.5 + (held / 2 - rules.usual_hand + 0.5) / 4, 1 - picks[DEVIATES]))
        return float(keeps if turn.move == KEEP else 1 - keeps)
    total = 0.0
    for row in range(PREFERENCES):
        preference = STRENGTH if turn.last_lap else 1 + row
        after = hand ^ best_exchange(rules, preference, hand, turn.middle, NO_CARD)
        offered = half_points(rules, after)
        knock = _knock_chance(rules, knocks, turn.lap, turn.threshold, held, offered) if turn.may_knock else 0.0
        take = 1.0
        if turn.last_lap or rules.push or rules.has_stock:
            improves = utility(rules, preference, after) > utility(rules, preference, hand)
            take = _take_chance(takes, turn.last_lap, turn.threshold, held, offered, improves)
        if turn.move == KNOCK:
            chance = knock
        elif turn.move > 0:
            chance = (1 - knock) * take * _pick_chance(rules, picks, preference, hand, turn.middle, NO_CARD, turn.move)
        else:
            chance = (1 - knock) * (1 - take)
            if rules.has_stock and turn.last_lap:
                is_usual = _would_draw_last(rules, hand, held) == (turn.move == DRAW)
                chance *= 1 - picks[DEVIATES] if is_usual else picks[DEVIATES]
        total += picks[row] * chance
    return total


@helper
def _noisy_choice(rules: Record, hand: int, middle: int, drawn: int, softmax: bool, bits: int) -> int:
    choices = _choices(rules, middle, drawn)
    chosen, weights = 0, 0.0
    for number in range(choices):
        move = _choice(hand, middle, drawn, number)
        weight = _softmax_weight(rules, (hand | drawn) ^ move) if softmax else 1.0
        weights += weight
        if uniform(random_bits(bits + number)) * weights < weight:
            chosen = move
    return chosen


@helper
def _best_discard(rules: Record, preference: int, hand: int, drawn: int, bits: int) -> int:
    discard = best_exchange(rules, preference, hand, drawn, bits) ^ drawn
    if rules.return_drawn and utility(rules, preference, hand) > utility(rules, preference, hand ^ discard ^ drawn):
        return drawn
    return discard


@helper
def sample_move(rules: Record, knocks: Floats, takes: Floats, picks: Floats, deal: Record, bits: int) -> int:
    hand, last_lap = deal.hands[deal.turn] ^ deal.drawn, deal.knocker != NOBODY
    preference, share = 1, uniform(bits)
    for row in range(PREFERENCES - 1):
        share -= picks[row]
        preference += share > 0
    preference = STRENGTH if last_lap else preference
    if deal.drawn:
        move = _best_discard(rules, preference, hand, deal.drawn, random_bits(bits))
    else:
        move = best_exchange(rules, preference, hand, deal.middle, random_bits(bits))
        held, offered = half_points(rules, hand), half_points(rules, hand ^ move)
        threshold = knock_threshold(rules, deal)
        knock = _knock_chance(rules, knocks, deal.lap, threshold, held, offered) if may_knock(rules, deal) else 0.0
        if uniform(bits >> 12) < knock:
            return int(KNOCK)
        if last_lap or rules.push or rules.has_stock:
            improves = utility(rules, preference, hand ^ move) > utility(rules, preference, hand)
            if uniform(bits >> 24) >= _take_chance(takes, last_lap, threshold, held, offered, improves):
                if not rules.has_stock or deal.stock_size == 0:
                    return int(PUSH)
                deviates = uniform(bits >> 36) >= 1 - picks[DEVIATES]
                draws = not last_lap or _would_draw_last(rules, hand, held) != deviates
                return int(DRAW if draws else PUSH)
    noise = uniform(bits >> 48)
    if noise < picks[SOFTMAX] + picks[UNIFORM]:
        return _noisy_choice(rules, hand, deal.middle, deal.drawn, noise < picks[SOFTMAX], bits)
    return move
