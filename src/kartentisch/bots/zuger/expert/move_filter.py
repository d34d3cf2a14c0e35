"""What `expert` does whatever its net says. It is portable, as `features` is."""

from typing import Any, Final

from kartentisch.bots.portable import count_bits, lowest_bit, portable
from kartentisch.bots.zuger.expert.features import (
    ANNOUNCING,
    ME,
    NO,
    TRICKS,
    TRUMPS,
    YES,
    behind,
    is_certain,
    masters,
    points_of,
)

TEMPERATURE: Final = 0.25  # below 1, it keeps closer to its best moves than in training


@portable
def sensible(seen: Any, legal: int) -> int:
    """Of the mask `legal`: announces its Weis, and secures its 21 unless its best trumps will bring them anyway."""
    if seen.phase == ANNOUNCING and legal >> YES & 1:
        return legal & ~(1 << NO)
    if seen.phase != TRICKS or seen.missing[ME] <= points_of(seen, masters(seen.hand, seen.unseen, TRUMPS)):
        return legal
    securing, threats, rest = 0, behind(seen), seen.hand
    for number in range(count_bits(rest)):
        is_enough = seen.trick_points + points_of(seen, rest & -rest) >= seen.missing[ME]
        securing |= (is_enough and is_certain(seen, lowest_bit(rest), threats)) << number
        rest &= rest - 1
    return legal & securing or legal
