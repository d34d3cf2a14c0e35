"""The rollout policies: a random card, `club`'s card, or a small net that scores each card by its features."""

from typing import Final

from kartentisch.bots.kernels.jit import Array, Record, inlined
from kartentisch.bots.zuger.master.kernels.club import club_card
from kartentisch.bots.zuger.master.kernels.features import card_features, state_features, trick_context
from kartentisch.bots.zuger.master.kernels.intrinsics import (
    activate,
    count_bits,
    lowest_bit,
    random_below,
    random_bits,
    sum_rows,
)
from kartentisch.bots.zuger.master.kernels.tricks import SUIT_SIZE, TRUMPS, legal_cards

RANDOM_POLICY: Final = -1  # the policy that plays any legal card
CLUB_POLICY: Final = -2  # the policy that plays just as `club` does
SCORE_UNIT: Final = 64  # a card that scores this much more is e times as likely
NOISE_ROWS: Final = 256
ODDS_STEPS: Final = 1024


@inlined
def random_card(rules: Record, table: Record) -> int:
    legal = legal_cards(rules, table)
    index = random_below(random_bits(table.seed ^ table.unplayed), count_bits(legal))
    first = 0
    for suits in range(1, 4):
        first += SUIT_SIZE * (count_bits(legal & ((1 << suits * SUIT_SIZE) - 1)) <= index)
    index -= count_bits(legal & ((1 << first) - 1))
    card: int = first + rules.nth_bit[legal >> first & TRUMPS, index & 15]
    return card


@inlined
def choose_card(rules: Record, nets: Array, table: Record) -> int:
    """Gumbel-max sampling. The noise depends only on the seed, trick and place: common random numbers."""
    policy = table.policy[table.turn]
    if policy < 0:
        return (
            random_card(rules, table) if policy == RANDOM_POLICY else club_card(rules, table, legal_cards(rules, table))
        )
    legal = legal_cards(rules, table)
    if legal & (legal - 1) == 0:
        return int(lowest_bit(legal))
    net, context = nets[policy], trick_context(table)
    situation = sum_rows(net, state_features(rules, table))
    row = random_bits(table.seed + count_bits(table.hands[table.turn]) * 4 + table.turn) >> 40 & NOISE_ROWS - 1
    gumbel = rules.gumbel[NOISE_ROWS if table.turn == table.searcher else row]
    best = -(1 << 40)
    while legal:
        card = lowest_bit(legal)
        legal &= legal - 1
        score = activate(situation, sum_rows(net, card_features(rules, table, context, card))) + gumbel[card]
        best = max(best, score * 64 + card)
    return best & 63


@inlined
def chance_of(rules: Record, net: Array, table: Record, legal: int, played: int) -> float:
    """How likely this net is to pick `played` out of `legal`."""
    situation, context = sum_rows(net, state_features(rules, table)), trick_context(table)
    score = activate(situation, sum_rows(net, card_features(rules, table, context, played)))
    others, odds = legal & ~(1 << played), 1.0
    while others:
        gap = activate(situation, sum_rows(net, card_features(rules, table, context, lowest_bit(others)))) - score
        odds += rules.odds[min(max(gap + ODDS_STEPS // 2, 0), ODDS_STEPS - 1)]
        others &= others - 1
    return 1 / odds
