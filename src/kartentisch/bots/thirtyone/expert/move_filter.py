"""What `expert` and `master` do whatever their net or search says. It is portable, as `features` is."""

from typing import Any, Final

from kartentisch.bots.portable import count_bits, portable
from kartentisch.bots.thirtyone.expert.features import (
    ACTIONS,
    DRAW,
    KNOCK,
    NOBODY,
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
# The half points that a last turn may give up, to keep a card from those who follow. Only a search can judge more.
DEAREST_BLOCK: Final = 10
ANY_BLOCK: Final = 99


@portable
def _points_after(rules: Any, hand: int, middle: int, legal: int, number: int) -> int:
    """In half points. A draw, and a move that is not in the mask `legal`, have less than any hand."""
    after = hand ^ exchange(hand, middle, number) if legal >> number & 1 and number != DRAW else 0
    return half_points(rules, after) if after else -1


@portable
def _making(rules: Any, hand: int, middle: int, legal: int, least: int) -> int:
    """The mask of the legal moves that make at least so many half points."""
    numbers = 0
    for number in range(ACTIONS):
        numbers |= (_points_after(rules, hand, middle, legal, number) >= max(least, 0)) << number
    return numbers


@portable
def _demands(
    rules: Any, deal: Any, me: int, legal: int, held: int, best: int, threshold: int, dearest_block: int
) -> tuple[int, int]:
    """The half points that a move must make, and the mask of those that are allowed besides."""
    if deal.knocker == (me + 1) % deal.places and not legal >> DRAW & 1:
        return best, 0
    if legal >> KNOCK & 1:
        may_push, is_enough = legal >> PUSH & 1, held >= 2 * threshold
        if held >= THIRTY_ONE:
            return held + 1, 1 << KNOCK
        if deal.lap >= (PATIENT_LAPS if may_push else PATIENT_LAPS_WITHOUT_PUSH) and (best > held or is_enough):
            return held + 1, is_enough << KNOCK
        if may_push and deal.lap >= STALLING_LAPS and deal.last_laid[me]:
            return held + 1, 1 << PUSH | 1 << KNOCK
    if TOP <= held <= best:
        return held, legal & rules.return_drawn << DRAW
    if deal.knocker != NOBODY:
        return best - dearest_block, legal & 1 << DRAW
    return 0, legal


@portable
def sensible(rules: Any, deal: Any, me: int, hand: int, legal: int, threshold: int, dearest_block: int) -> int:
    """Of the mask `legal`: takes a 31 and knocks with it, does not break 30½, and does not stall.

    After a knock it gives up `dearest_block` half points at most, and with the deal's last move none. Out of patience
    it may only gain, or knock with `threshold` or more, unless it can do neither.
    """
    middle, has_drawn = 0 if deal.choosing else deal.middle, count_bits(hand) > 3
    held, best = 0 if has_drawn else half_points(rules, hand), 0
    for number in range(ACTIONS):
        best = max(best, _points_after(rules, hand, middle, legal, number))
    least, others = _demands(rules, deal, me, legal, held, best, threshold, dearest_block)
    if best > held and best >= (TOP if has_drawn else THIRTY_ONE):
        least, others = best, 0
    return legal if others == legal else _making(rules, hand, middle, legal, least) | others
