"""What `expert` and `master` do whatever their net or search says. It is portable, as `features` is."""

from typing import Any, Final

from kartentisch.bots.portable import count_bits, portable
from kartentisch.bots.thirtyone.expert.features import (
    ACTIONS,
    DRAW,
    KNOCK,
    PUSH,
    THIRTY_ONE,
    TOP,
    exchange,
    half_points,
)

TEMPERATURE: Final = 0.25  # below 1, it keeps closer to its best moves than in training

# A player who would lose by knocking can stall, by exchanging to and fro so that the middle is never renewed. A bot
# gives that up after `STALLING_LAPS`. It waits longer for a rival to do so, since its own knock would mostly lose.
STALLING_LAPS: Final = 6
PATIENT_LAPS: Final = 24
PATIENT_LAPS_WITHOUT_PUSH: Final = 12


@portable
def sensible(rules: Any, deal: Any, me: int, hand: int, legal: int, threshold: int) -> int:
    """Of the mask `legal`: takes a 31 and knocks with it, does not break 30½, and does not stall.

    The deal's last move makes the most points. Out of patience, it may only gain or knock, unless it can gain nothing
    and holds less than `threshold`.
    """
    middle, has_drawn = 0 if deal.choosing else deal.middle, count_bits(hand) > 3
    held = 0 if has_drawn else half_points(rules, hand)
    best, reaching, keeping, gaining = 0, 0, legal & rules.return_drawn << DRAW, 0
    for number in range(ACTIONS):
        after = hand ^ exchange(hand, middle, number) if legal >> number & 1 and number != DRAW else 0
        if after:
            points = half_points(rules, after)
            reaching = (reaching if points <= best else 0) | (points >= best) << number
            best, keeping = max(best, points), keeping | (points >= held) << number
            gaining |= (points > held) << number
    if best > held and best >= (TOP if has_drawn else THIRTY_ONE):
        return reaching
    if deal.knocker == (me + 1) % deal.places and not legal >> DRAW & 1:
        return reaching
    if legal >> KNOCK & 1:
        if held >= THIRTY_ONE:
            return 1 << KNOCK
        may_push = legal >> PUSH & 1
        patience = PATIENT_LAPS if may_push else PATIENT_LAPS_WITHOUT_PUSH
        if deal.lap >= patience and (gaining or held >= 2 * threshold):
            return gaining | 1 << KNOCK
        if may_push and deal.lap >= STALLING_LAPS and deal.last_laid[me]:
            return gaining | 1 << PUSH | 1 << KNOCK
    return keeping if TOP <= held <= best else legal
