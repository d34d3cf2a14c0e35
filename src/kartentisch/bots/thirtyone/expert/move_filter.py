"""What `expert` and `master` do whatever their net or search says. It is portable, as `features` is."""

from typing import Any, Final

from kartentisch.bots.portable import count_bits, portable
from kartentisch.bots.thirtyone.expert.features import ACTIONS, DRAW, KNOCK, THIRTY_ONE, TOP, exchange, half_points

TEMPERATURE: Final = 0.5  # below 1, it keeps closer to its best moves than in training
PATIENT_LAPS: Final = 12


@portable
def sensible(rules: Any, deal: Any, hand: int, legal: int, threshold: int) -> int:
    """Of the mask `legal`: takes a 31, does not break 30½, and in a long deal knocks at `club`'s `threshold`."""
    middle, has_drawn = 0 if deal.choosing else deal.middle, count_bits(hand) > 3
    held = 0 if has_drawn else half_points(rules, hand)
    best, reaching, keeping = 0, 0, legal & rules.return_drawn << DRAW
    for number in range(ACTIONS):
        after = hand ^ exchange(hand, middle, number) if legal >> number & 1 and number != DRAW else 0
        if after:
            points = half_points(rules, after)
            reaching = (reaching if points <= best else 0) | (points >= best) << number
            best, keeping = max(best, points), keeping | (points >= held) << number
    if best > held and best >= (TOP if has_drawn else THIRTY_ONE):
        return reaching
    if legal >> KNOCK & 1 and deal.lap >= PATIENT_LAPS and held >= 2 * threshold:
        return 1 << KNOCK
    return keeping if TOP <= held <= best else legal
