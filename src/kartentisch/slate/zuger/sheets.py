"""Zuger as `slate.families.SheetRules`."""

from collections.abc import Sequence
from functools import cache, partial
from typing import Final

from kartentisch.core.cards import SUITS
from kartentisch.games.zuger.offers import WHOLE
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.scoring import ALONE_BONUS, FALL, INHERITANCE, slate_points
from kartentisch.games.zuger.weis import STOECK
from kartentisch.slate.reckoning import Figures
from kartentisch.slate.remarks import Remark
from kartentisch.slate.sheets.fit import BROKEN, RARE, Notation
from kartentisch.slate.zuger.deals import Figure, ZugerDeal, dealer_sits_out

_FACTORS: Final = range(1, 5)
_EVERYDAY: Final = WHOLE + slate_points(STOECK)
# Each further Weis of 50 makes a deal that much less likely, and no twelve cards hold more than 600.
_WEIS_PER_PENALTY: Final = slate_points(50)
_MOST: Final = _EVERYDAY + ALONE_BONUS + INHERITANCE + slate_points(600)
_OTHER_HOUSE_RULE: Final = 2.0

_inherits = cache(dealer_sits_out)


def notation(options: ZugerOptions) -> Notation:
    return Notation(
        partial(_penalty, options),
        _is_impossible,
        totals_penalty=6.0,
        least_deal=-FALL,
        least_weis=slate_points(STOECK),
        target=options.target,
        factors=options.factors,
    )


def written_deal(figures: Figures, replaces: ZugerDeal | None) -> ZugerDeal:
    points: tuple[Figure, ...] = tuple("home" if figure is None else figure for figure in figures)
    if replaces is None:
        return ZugerDeal("written", points)
    return ZugerDeal("written", points, replaces.trump, replaces.dealer, last=replaces.last)


def check_import(options: ZugerOptions, start: tuple[int, ...] | None, rows: Sequence[Figures]) -> tuple[Remark, ...]:
    """Any figures can be written as points."""
    return ()


def _penalty(options: ZugerOptions, row: Figures) -> float:
    numbers = list(filter(None, row))
    agreed = {options.factors[suit] for suit in SUITS}
    least = BROKEN
    for factor in _FACTORS:
        if least and (factor == 1 or not any(number % factor for number in numbers)):
            plain = numbers if factor == 1 else [number // factor for number in numbers]
            least = min(least, _plain_penalty(options, plain, len(row)) + _OTHER_HOUSE_RULE * (factor not in agreed))
    return least


def _plain_penalty(options: ZugerOptions, numbers: list[int], seats: int) -> float:
    falls = [number for number in numbers if number < 0]
    if min(falls, default=0) < FALL or (options.weis_saves and max(falls, default=FALL) != FALL):
        return BROKEN
    made = sum(numbers) - sum(falls)
    if _inherits(seats):
        made -= INHERITANCE * (INHERITANCE in numbers)
    # Nobody inherited; or everybody fell, which takes two players with a good part of the pack between them.
    odd = (_inherits(seats) and INHERITANCE not in numbers) + (len(falls) == seats)
    return min(max(made - _EVERYDAY, 0) / _WEIS_PER_PENALTY + odd * RARE, BROKEN - RARE)


def _is_impossible(row: Figures) -> bool:
    numbers = list(filter(None, row))
    made = sum(number for number in numbers if number > 0)
    return not any(made <= _MOST * factor and not any(number % factor for number in numbers) for factor in _FACTORS)
