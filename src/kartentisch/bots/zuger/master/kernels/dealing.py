"""Importance sampling of hands that fit what a seat knows, the announced Weis included."""

from typing import Final

import numpy as np

from kartentisch.bots.kernels.jit import Array, Record, inlined, kernel
from kartentisch.bots.zuger.master.kernels.intrinsics import count_bits, lowest_bit, random_below, random_bits
from kartentisch.bots.zuger.master.kernels.tricks import PLACES, SUIT_SIZE, TRUMPS

UNSAID: Final = -1
STRENGTH_UNIT: Final = 1024  # a Weis's strength is its points times this, plus what breaks a tie

CONSTRAINTS: Final = np.dtype(
    [
        ("known", "i8", PLACES),  # cards of a hand as it was before the first lead
        ("barred", "i8", PLACES),
        ("size", "i8", PLACES),
        ("announced", "i8", PLACES),  # the best Weis's points, 0 for none, or UNSAID
        ("unshown", "i8", PLACES),  # the points of Weis that must be found among unseen cards
        ("unseen", "i8"),
        ("holder", "i8"),  # the place with the valid Weis, or UNSAID
        ("total", "i8"),
        ("secrecy", "i8"),  # of 1,000 players with a Weis, how many announce none
    ]
)


@inlined
def weis_of(rules: Record, hand: int) -> tuple[int, int]:
    """The strength of the best Weis, and the points of all."""
    fours = rules.by_rank[hand & TRUMPS]
    best, total = rules.trump_runs[hand & TRUMPS, 0], rules.trump_runs[hand & TRUMPS, 1]
    for suit in range(1, 4):
        held = hand >> suit * SUIT_SIZE & TRUMPS
        fours &= held
        best, total = max(best, rules.side_runs[held, 0]), total + rules.side_runs[held, 1]
    return max(best, rules.fours[fours, 0]), total + rules.fours[fours, 1]


@kernel
def find_weis(rules: Record, hands: Array, strengths: Array, totals: Array) -> None:
    for index in range(len(hands)):
        strengths[index], totals[index] = weis_of(rules, hands[index])


@inlined
def _plant_weis(rules: Record, constraints: Record, place: int, hands: Array, barred: Array, seed: int) -> int:
    """Gives a hand the Weis that it announced, the best first. Returns the number of choices, or 0 if stuck."""
    taken = (hands[0] | hands[1] | hands[2]) & ~hands[place]
    missing, start, choices = constraints.unshown[place], 0, 1
    while missing > 0:
        available = hands[place] | constraints.unseen & ~taken & ~barred[place]
        least, most = (0, missing) if start else (constraints.announced[place], constraints.announced[place])
        count = chosen = 0
        for index in range(max(start, rules.first_weis[most // 10]), len(rules.weis_cards)):
            if rules.weis_points[index] < least:
                break
            if rules.weis_cards[index] & ~available == 0 and rules.weis_fence[index] & hands[place] == 0:
                count += 1
                if random_below(random_bits(seed + 128 * missing + index), count) == 0:
                    chosen = index
        if not count:
            return 0
        hands[place] |= rules.weis_cards[chosen]
        barred[place] |= rules.weis_fence[chosen]
        missing, start, choices = missing - rules.weis_points[chosen], chosen + 1, choices * count
    return choices


@inlined
def _ways_to_plant(rules: Record, constraints: Record, hands: Array) -> int:
    """In how many ways `_plant_weis` can reach these hands: one with two Weis of the announced value has two."""
    ways = 1
    for place in range(PLACES):
        if constraints.unshown[place] and place != constraints.holder:
            index, held = rules.first_weis[constraints.announced[place] // 10], 0
            while rules.weis_points[index] == constraints.announced[place]:
                held += hands[place] & (rules.weis_cards[index] | rules.weis_fence[index]) == rules.weis_cards[index]
                index += 1
            ways *= held
    return ways


@inlined
def _fill_hands(rules: Record, constraints: Record, hands: Array, barred: Array, pile: Array, seed: int) -> float:
    """Fills each hand in turn. Returns the number of choices, or 0 if stuck."""
    pool = constraints.unseen & ~(hands[0] | hands[1] | hands[2])
    spare = count_bits(pool)
    for place in range(PLACES):
        spare -= constraints.size[place] - count_bits(hands[place])
    choices = 1.0
    for place in range(PLACES):
        nobody_elses = 0 if spare else pool
        for later in range(place + 1, PLACES):
            if count_bits(hands[later]) < constraints.size[later]:
                nobody_elses &= barred[later]
        hands[place] |= nobody_elses
        free, wanted = pool & ~nobody_elses & ~barred[place], constraints.size[place] - count_bits(hands[place])
        size = count_bits(free)
        if nobody_elses & barred[place] or not 0 <= wanted <= size:
            return 0.0
        choices *= rules.binomials[size, wanted]
        for index in range(size if wanted else 0):
            pile[index] = lowest_bit(free)
            free &= free - 1
        for index in range(wanted):
            drawn = random_below(random_bits(seed + 16 * place + index), size - index)
            hands[place] |= 1 << pile[drawn]
            pile[drawn] = pile[size - index - 1]
        pool &= ~hands[place]
    return choices


@inlined
def _fits_announcements(rules: Record, constraints: Record, hands: Array, seed: int) -> bool:
    holder, strongest = UNSAID, 0
    for place in range(PLACES):
        strength, total = weis_of(rules, hands[place])
        announced = constraints.announced[place]
        if announced == 0 and strength and not weis_of(rules, constraints.known[place])[0]:
            if random_below(random_bits(seed + place), 1000) >= constraints.secrecy:
                return False
        elif announced > 0:
            if strength // STRENGTH_UNIT != announced or (place == constraints.holder and total != constraints.total):
                return False
            if strength > strongest:
                holder, strongest = place, strength
    return bool(constraints.holder == UNSAID or constraints.holder == holder)


@kernel
def draw_worlds(
    rules: Record, constraints: Record, seed: int, tries: int, work: Array, worlds: Array, weights: Array
) -> int:
    """Fills `worlds[index, place]` with hands, and returns how many it found.

    Weighted by `weights`, they are as likely as a fair shuffle makes them. `work` is room for two packs.
    """
    barred, pile = work[0], work[1]
    found = 0
    for attempt in range(tries):
        hands, bits, weight = worlds[found], random_bits(seed + attempt), 1.0
        for place in range(PLACES):
            hands[place], barred[place] = constraints.known[place], constraints.barred[place]
        for place in range(PLACES):
            weight *= _plant_weis(rules, constraints, place, hands, barred, bits ^ (place + 1) << 32)
        if weight:
            weight *= _fill_hands(rules, constraints, hands, barred, pile, bits)
        if weight and _fits_announcements(rules, constraints, hands, bits ^ 1 << 40):
            weights[found] = weight / _ways_to_plant(rules, constraints, hands)
            found += 1
            if found == len(worlds):
                break
    return found
