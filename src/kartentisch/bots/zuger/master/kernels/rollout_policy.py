"""How a player in a playout picks a card. A style is a small net that weighs the marks of `zuger_marks`."""

from typing import Final

from kartentisch.bots.kernels.jit import Array, Record, inlined
from kartentisch.bots.zuger.master.kernels.club import club_card
from kartentisch.bots.zuger.master.kernels.features import card_marks, situation_marks, surroundings
from kartentisch.bots.zuger.master.kernels.intrinsics import activate, below, count_bits, lowest_bit, scramble, sum_rows
from kartentisch.bots.zuger.master.kernels.tricks import SUIT_SIZE, TRUMPS, legal_cards

CARELESS: Final = -1  # the style that plays any legal card
CLUB_RULES: Final = -2  # the style that plays just as `club` does
SCORE_UNIT: Final = 64  # a card that scores this much more is e times as likely
MOODS: Final = 256
ODDS_STEPS: Final = 1024


@inlined
def any_card(rules: Record, table: Record) -> int:
    legal = legal_cards(rules, table)
    index = below(scramble(table.luck ^ table.unplayed), count_bits(legal))
    first = 0
    for suits in range(1, 4):
        first += SUIT_SIZE * (count_bits(legal & ((1 << suits * SUIT_SIZE) - 1)) <= index)
    index -= count_bits(legal & ((1 << first) - 1))
    card: int = first + rules.nth_bit[legal >> first & TRUMPS, index & 15]
    return card


@inlined
def choose_card(rules: Record, nets: Array, table: Record) -> int:
    """The same luck gives the same whims in the same trick, so that two lines of play differ by little else."""
    style = table.style[table.turn]
    if style < 0:
        return any_card(rules, table) if style == CARELESS else club_card(rules, table, legal_cards(rules, table))
    legal = legal_cards(rules, table)
    if legal & (legal - 1) == 0:
        return int(lowest_bit(legal))
    net, around = nets[style], surroundings(table)
    situation = sum_rows(net, situation_marks(rules, table))
    mood = scramble(table.luck + count_bits(table.hands[table.turn]) * 4 + table.turn) >> 40 & MOODS - 1
    whims = rules.whims[MOODS if table.turn == table.searcher else mood]
    best = -(1 << 40)
    while legal:
        card = lowest_bit(legal)
        legal &= legal - 1
        score = activate(situation, sum_rows(net, card_marks(rules, table, around, card))) + whims[card]
        best = max(best, score * 64 + card)
    return best & 63


@inlined
def chance_of(rules: Record, net: Array, table: Record, legal: int, played: int) -> float:
    """How likely this net is to pick `played` out of `legal`."""
    situation, around = sum_rows(net, situation_marks(rules, table)), surroundings(table)
    score = activate(situation, sum_rows(net, card_marks(rules, table, around, played)))
    others, odds = legal & ~(1 << played), 1.0
    while others:
        gap = activate(situation, sum_rows(net, card_marks(rules, table, around, lowest_bit(others)))) - score
        odds += rules.odds[min(max(gap + ODDS_STEPS // 2, 0), ODDS_STEPS - 1)]
        others &= others - 1
    return 1 / odds
