"""`club`'s card play on bit masks. Tests keep it in lockstep with `zuger.cardplay`, whose functions it follows.

Costs are in hundredths. Of two cards that cost the same, the one with the lower number is played.
"""

from typing import Final

from kartentisch.bots.kernels.jit import Record, inlined
from kartentisch.bots.zuger.master.kernels.intrinsics import count_bits, lowest_bit
from kartentisch.bots.zuger.master.kernels.tricks import SUIT_SIZE, TRUMPS

_DEAREST: Final = 1 << 40


@inlined
def club_card(rules: Record, table: Record, legal: int) -> int:
    me = table.turn
    hand, behind = table.hands[me], table.players - table.laid - 1
    out, missing = table.unplayed & ~hand, table.needed[me] - table.won[me]
    threats = ruffs = 0
    place = me
    for _ in range(behind):
        place = table.after[place]
        possible = out & ~table.voids[place]
        threats |= possible
        if count_bits(out & table.led) < 2 * behind or table.voids[place] & table.led:
            ruffs |= possible & TRUMPS
    certain = likely = securing = best_trumps = 0
    rest = legal & table.winning
    while rest:
        card = lowest_bit(rest)
        rest &= rest - 1
        is_highest = _above(rules, out, card) == 0
        certain |= (threats & rules.beats[card] == 0) << card
        likely |= ((threats if table.led >> card & 1 and not is_highest else ruffs) & rules.beats[card] == 0) << card
        securing |= (0 < missing <= table.points + rules.points[card]) << card
        best_trumps |= (is_highest and card < SUIT_SIZE) << card
    securing &= certain if table.laid else certain & ~best_trumps
    if securing:
        return _cheapest_to_take(rules, out, securing)
    spare = _cheapest(rules, hand, out, legal)
    if table.laid:
        return _follow(rules, table, out, likely, spare) if likely else spare
    is_long = count_bits(hand & TRUMPS) >= min(rules.long_in_trumps, count_bits(out & TRUMPS))
    if best_trumps and ((threats & TRUMPS and is_long) or not legal & ~TRUMPS):
        return _least(rules.rank, 1, best_trumps)
    return _least(rules.points, -1, certain & ~TRUMPS) if certain & ~TRUMPS else spare


@inlined
def _follow(rules: Record, table: Record, out: int, winners: int, spare: int) -> int:
    card, at_stake = _cheapest_to_take(rules, out, winners), table.points + rules.points[spare]
    missing = table.needed[table.taker] - table.won[table.taker]
    if table.hands[table.taker] & table.stoeck:
        missing += rules.stoeck  # the others do not know of it yet
    worthwhile = (
        card >= SUIT_SIZE
        or at_stake >= rules.worth_a_trump
        or 0 < missing <= at_stake
        or (_above(rules, out, card) > 0 and (rules.points[card] >= rules.fat or spare < SUIT_SIZE))
    )
    return card if worthwhile else spare


@inlined
def _above(rules: Record, out: int, card: int) -> int:
    return int(count_bits((out & rules.suit[card]) >> card))


@inlined
def _least(values: Record, sign: int, cards: int) -> int:
    least = _DEAREST
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        least = min(least, sign * values[card] * 64 + card)
    return least & 63


@inlined
def _cheapest_to_take(rules: Record, out: int, cards: int) -> int:
    least = _DEAREST
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        least = min(least, rules.cost_of_taking[card, min(_above(rules, out, card), 2)] * 64 + card)
    return least & 63


@inlined
def _cheapest(rules: Record, hand: int, out: int, cards: int) -> int:
    least = _DEAREST
    while cards:
        card = lowest_bit(cards)
        cards &= cards - 1
        loss = rules.loss[card, min(_above(rules, out, card), 2), count_bits(hand & rules.suit[card])]
        least = min(least, loss * 64 + card)
    return least & 63
