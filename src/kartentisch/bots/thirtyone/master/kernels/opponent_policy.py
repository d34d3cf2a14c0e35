"""How a player of given habits moves: `turn_chance` says how likely a turn was, and `habitual_move` plays one.

Habits are three tables of chances:
- `knocks[lap, margin, urge]`: to knock, by how far the hand is above `club`'s mark and by what is on offer;
- `takes[last_lap, reach, gain]`: to take from the open cards, where one may also push or draw;
- `picks`: to choose by each taste, then to be lured by a lesser exchange, then to choose blindly; and last,
  to stray from custom over the dealer's choice or a last draw.
"""

from typing import Final

import numpy as np

from kartentisch.bots.kernels.jit import Floats, Record, helper
from kartentisch.bots.thirtyone.master.kernels.bits import fraction, nth_bit, roll, unpack
from kartentisch.bots.thirtyone.master.kernels.rules import (
    DRAW,
    KEEP,
    KNOCK,
    MARKED_LAPS,
    NO_CARD,
    NOBODY,
    PUSH,
    STRENGTH,
    SWITCH,
    TASTES,
    THIRTY_ONE,
    appeal,
    half_points,
    may_knock,
)

LAPS: Final = 4
WIDEST_MARGIN: Final = 15
MUST_BREAK_HAND, NO_GAIN, SMALL_GAIN, LARGE_GAIN, GAINS_31 = URGES = range(5)
BELOW_MARK, REACHES_MARK, REACHES_31 = REACHES = range(3)
GAINS: Final = 10  # no better, better prospects alone, then one for each point
LURED, BLIND, STRAYS = TASTES, TASTES + 1, TASTES + 2
LARGE: Final = 6  # half points
SAFE_HAND: Final = 48  # half points from which one suit is not broken for a last draw

TURN: Final = np.dtype(
    [
        *((name, np.int64) for name in ("move", "middle", "lap", "mark", "discarded", "source")),
        ("may_knock", np.bool_),
        ("last_lap", np.bool_),
    ],
    align=True,
)


@helper
def knock_mark(rules: Record, deal: Record) -> int:
    return int(np.int64(rules.knock_marks[deal.places, min(deal.lap, MARKED_LAPS - 1)]))


@helper
def best_exchange(rules: Record, taste: int, hand: int, middle: int, dice: int) -> int:
    """The most appealing exchange. Dice break ties."""
    low, mid, high = unpack(hand)
    best, rest = -1, middle
    while rest:
        card = unpack(rest)[0]
        rest &= rest - 1
        without_low = rules.appeal[taste, mid, high, card] << 18 | dice & 0x3F000 | low << 6
        without_mid = rules.appeal[taste, low, high, card] << 18 | dice >> 6 & 0x3F000 | mid << 6
        without_high = rules.appeal[taste, low, mid, card] << 18 | dice >> 12 & 0x3F000 | high << 6
        best = max(best, max(without_low, max(without_mid, without_high)) | card)
        dice >>= 13
    if rules.swap_all and appeal(rules, taste, middle) > best >> 18:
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
def _lure(rules: Record, hand: int) -> float:
    """Doubles with every second point."""
    return float(1 << half_points(rules, hand) // 4)


@helper
def _knock_chance(rules: Record, knocks: Floats, lap: int, mark: int, held: int, offered: int) -> float:
    gain = offered - held
    urge = NO_GAIN + (gain > 0) + (gain >= LARGE)
    if gain > 0 and offered >= THIRTY_ONE:
        urge = GAINS_31
    elif gain <= -LARGE and not (rules.push or rules.has_stock):
        urge = MUST_BREAK_HAND
    margin = max(-WIDEST_MARGIN, min(held // 2 - mark, WIDEST_MARGIN))
    return float(knocks[min(lap, LAPS - 1), margin + WIDEST_MARGIN, urge])


@helper
def _take_chance(takes: Floats, last_lap: bool, mark: int, held: int, offered: int, appeals: bool) -> float:
    gain = min(1 + max(offered - held + 1, 0) // 2, GAINS - 1) if appeals else 0
    reach = REACHES_31 if offered >= THIRTY_ONE else REACHES_MARK if offered >= 2 * mark else BELOW_MARK
    return float(takes[int(last_lap), reach, gain])


@helper
def _would_draw_last(rules: Record, hand: int, held: int) -> bool:
    low, _, high = unpack(hand)
    return held < THIRTY_ONE - 1 and bool(rules.return_drawn or low // 13 != high // 13 or held < SAFE_HAND)


@helper
def _liking(rules: Record, taste: int, hand: int, drawn: int, move: int) -> int:
    """Swapping all and laying the drawn card back lose a tie."""
    return 2 * appeal(rules, taste, (hand | drawn) ^ move) - (move & hand == hand or move == drawn)


@helper
def _pick_chance(rules: Record, picks: Floats, taste: int, hand: int, middle: int, drawn: int, move: int) -> float:
    choices = _choices(rules, middle, drawn)
    best, equals, lures = -1, 0, 0.0
    for number in range(choices):
        choice = _choice(hand, middle, drawn, number)
        liking = _liking(rules, taste, hand, drawn, choice)
        equals = 1 if liking > best else equals + (liking == best)
        best = max(best, liking)
        lures += _lure(rules, (hand | drawn) ^ choice)
    by_taste = (1 - picks[LURED] - picks[BLIND]) * (_liking(rules, taste, hand, drawn, move) == best) / equals
    return float(by_taste + picks[LURED] * _lure(rules, (hand | drawn) ^ move) / lures + picks[BLIND] / choices)


@helper
def discard_chance(rules: Record, picks: Floats, hand: int, turn: Record, drawn: int) -> float:
    if turn.last_lap:
        return _pick_chance(rules, picks, STRENGTH, hand, turn.middle, drawn, turn.discarded)
    chance = 0.0
    for taste in range(TASTES):
        chance += picks[taste] * _pick_chance(rules, picks, 1 + taste, hand, turn.middle, drawn, turn.discarded)
    return chance


@helper
def turn_chance(rules: Record, knocks: Floats, takes: Floats, picks: Floats, hand: int, turn: Record) -> float:
    """The chance of `turn.move` with this hand. After a draw, `discard_chance` has the rest."""
    held = half_points(rules, hand)
    if turn.move in (KEEP, SWITCH):
        keeps = max(picks[STRAYS], min(0.5 + (held / 2 - rules.usual_hand + 0.5) / 4, 1 - picks[STRAYS]))
        return float(keeps if turn.move == KEEP else 1 - keeps)
    total = 0.0
    for row in range(TASTES):
        taste = STRENGTH if turn.last_lap else 1 + row
        after = hand ^ best_exchange(rules, taste, hand, turn.middle, NO_CARD)
        offered = half_points(rules, after)
        knock = _knock_chance(rules, knocks, turn.lap, turn.mark, held, offered) if turn.may_knock else 0.0
        take = 1.0
        if turn.last_lap or rules.push or rules.has_stock:
            appeals = appeal(rules, taste, after) > appeal(rules, taste, hand)
            take = _take_chance(takes, turn.last_lap, turn.mark, held, offered, appeals)
        if turn.move == KNOCK:
            chance = knock
        elif turn.move > 0:
            chance = (1 - knock) * take * _pick_chance(rules, picks, taste, hand, turn.middle, NO_CARD, turn.move)
        else:
            chance = (1 - knock) * (1 - take)
            if rules.has_stock and turn.last_lap:
                is_custom = _would_draw_last(rules, hand, held) == (turn.move == DRAW)
                chance *= 1 - picks[STRAYS] if is_custom else picks[STRAYS]
        total += picks[row] * chance
    return total


@helper
def _slip(rules: Record, hand: int, middle: int, drawn: int, lured: bool, dice: int) -> int:
    choices = _choices(rules, middle, drawn)
    chosen, lures = 0, 0.0
    for number in range(choices):
        move = _choice(hand, middle, drawn, number)
        lure = _lure(rules, (hand | drawn) ^ move) if lured else 1.0
        lures += lure
        if fraction(roll(dice + number)) * lures < lure:
            chosen = move
    return chosen


@helper
def _best_discard(rules: Record, taste: int, hand: int, drawn: int, dice: int) -> int:
    discard = best_exchange(rules, taste, hand, drawn, dice) ^ drawn
    if rules.return_drawn and appeal(rules, taste, hand) > appeal(rules, taste, hand ^ discard ^ drawn):
        return drawn
    return discard


@helper
def habitual_move(rules: Record, knocks: Floats, takes: Floats, picks: Floats, deal: Record, dice: int) -> int:
    hand, last_lap = deal.hands[deal.turn] ^ deal.drawn, deal.knocker != NOBODY
    taste, share = 1, fraction(dice)
    for row in range(TASTES - 1):
        share -= picks[row]
        taste += share > 0
    taste = STRENGTH if last_lap else taste
    if deal.drawn:
        move = _best_discard(rules, taste, hand, deal.drawn, roll(dice))
    else:
        move = best_exchange(rules, taste, hand, deal.middle, roll(dice))
        held, offered = half_points(rules, hand), half_points(rules, hand ^ move)
        mark = knock_mark(rules, deal)
        if may_knock(rules, deal) and fraction(dice >> 12) < _knock_chance(
            rules, knocks, deal.lap, mark, held, offered
        ):
            return int(KNOCK)
        if last_lap or rules.push or rules.has_stock:
            appeals = appeal(rules, taste, hand ^ move) > appeal(rules, taste, hand)
            if fraction(dice >> 24) >= _take_chance(takes, last_lap, mark, held, offered, appeals):
                if not rules.has_stock or deal.stock_size == 0:
                    return int(PUSH)
                strays = fraction(dice >> 36) >= 1 - picks[STRAYS]
                draws = not last_lap or _would_draw_last(rules, hand, held) != strays
                return int(DRAW if draws else PUSH)
    slip = fraction(dice >> 48)
    if slip < picks[LURED] + picks[BLIND]:
        return _slip(rules, hand, deal.middle, deal.drawn, slip < picks[LURED], dice)
    return move
