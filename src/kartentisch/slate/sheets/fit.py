"""How well a row of figures fits one deal of the game.

A penalty is 0 for an everyday deal and grows with what the deal would need, up to `BROKEN` for one against the rules.
Real tables have house rules, so a penalty only weighs one reading against another.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import Final

from kartentisch.core.cards import SUITS
from kartentisch.games import Options
from kartentisch.games.thirtyone.options import ThirtyOneOptions
from kartentisch.games.zuger.offers import WHOLE
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.scoring import ALONE_BONUS, FALL, INHERITANCE, slate_points
from kartentisch.games.zuger.weis import STOECK
from kartentisch.slate.reckoning import Figures
from kartentisch.slate.zuger.deals import dealer_sits_out

BROKEN: Final = 6.0
UNUSUAL: Final = 1.5

_FACTORS: Final = range(1, 5)
_EVERYDAY: Final = WHOLE + slate_points(STOECK)
# Each further Weis of 50 makes a deal that much less likely, and no twelve cards hold more than 600.
_WEIS_PER_PENALTY: Final = slate_points(50)
_MOST: Final = _EVERYDAY + ALONE_BONUS + INHERITANCE + slate_points(600)
_OTHER_HOUSE_RULE: Final = 2.0
_RARE: Final = 0.25
_MOST_LIVES: Final = 6

_inherits = cache(dealer_sits_out)


def penalty(options: Options, row: Figures) -> float:
    numbers = list(filter(None, row))
    if isinstance(options, ThirtyOneOptions):
        return _thirtyone(options, numbers)
    agreed = {options.factors[suit] for suit in SUITS}
    least = BROKEN
    for factor in _FACTORS:
        if least and (factor == 1 or not any(number % factor for number in numbers)):
            plain = numbers if factor == 1 else [number // factor for number in numbers]
            least = min(least, _zuger(options, plain, len(row)) + _OTHER_HOUSE_RULE * (factor not in agreed))
    return least


def is_impossible(options: Options, row: Figures) -> bool:
    """Whether no house rule could make one deal of it."""
    numbers = list(filter(None, row))
    if isinstance(options, ThirtyOneOptions):
        return _thirtyone(options, numbers) >= BROKEN
    made = sum(number for number in numbers if number > 0)
    return not any(made <= _MOST * factor and not any(number % factor for number in numbers) for factor in _FACTORS)


def could_be_a_deal(options: Options, row: Figures) -> bool:
    """Whether a row that claims to be none looks like an everyday deal all the same."""
    return not is_trifling(options, row) and penalty(options, row) < UNUSUAL


def is_trifling(options: Options, row: Figures) -> bool:
    """Whether it has too few points for a deal of Zuger, like a count of falls or of drinks."""
    return isinstance(options, ZugerOptions) and 0 < sum(map(abs, filter(None, row))) < -FALL


def is_whole_deal(row: Figures) -> bool:
    """Whether these figures of Zuger need no further player's: they hold the pack's points, or somebody fell."""
    numbers = list(filter(None, row))
    # Two who split write 7 each.
    return sum(numbers) >= WHOLE - 1 or min(numbers, default=0) < 0 < max(numbers)


def looks_like_lives(rows: Sequence[Figures]) -> bool:
    """Whether supposed deals of Zuger are lives that count down, or single lives paid or strokes."""
    columns = [[number for number in column if number is not None] for column in zip(*rows, strict=True)]
    largest = max((abs(number) for column in columns for number in column), default=0)
    steps = {before - after for column in columns for before, after in pairwise(column)}
    return len(rows) > 1 and (largest == 1 or (largest <= _MOST_LIVES and 1 in steps and steps <= {0, 1, 2}))


def _zuger(options: ZugerOptions, numbers: list[int], seats: int) -> float:
    falls = [number for number in numbers if number < 0]
    if min(falls, default=0) < FALL or (options.weis_saves and max(falls, default=FALL) != FALL):
        return BROKEN
    made = sum(numbers) - sum(falls)
    if _inherits(seats):
        made -= INHERITANCE * (INHERITANCE in numbers)
    # Nobody inherited; or everybody fell, which takes two players with a good part of the pack between them.
    odd = (_inherits(seats) and INHERITANCE not in numbers) + (len(falls) == seats)
    return min(max(made - _EVERYDAY, 0) / _WEIS_PER_PENALTY + odd * _RARE, BROKEN - _RARE)


def _thirtyone(options: ThirtyOneOptions, numbers: list[int]) -> float:
    marks = sorted(map(abs, numbers))
    doubled = marks[-1:] == [2] and marks.count(2) == 1 and options.scoring == "lives"
    if marks and marks[-1] > 1 and not doubled:
        return BROKEN
    return _RARE * (len(marks) != 1) + BROKEN / 2 * (doubled and not options.knocker_pays_double)
