"""The 31 games as `slate.families.SheetRules`."""

from collections.abc import Sequence
from functools import partial

from kartentisch.games.thirtyone.options import ThirtyOneOptions
from kartentisch.games.thirtyone.scoring import OUT
from kartentisch.slate.reckoning import Figures
from kartentisch.slate.remarks import Remark, SlateError, remark
from kartentisch.slate.sheets.fit import BROKEN, RARE, Lives, Notation
from kartentisch.slate.thirtyone.deals import MOST_MARKS, ThirtyOneDeal


def notation(options: ThirtyOneOptions) -> Notation:
    return Notation(
        partial(_penalty, options),
        lambda row: _penalty(options, row) >= BROKEN,
        totals_penalty=4.0,
        marks=True,
        lives=Lives(options.lives, OUT if options.swimming else 0) if options.scoring == "lives" else None,
    )


def written_deal(figures: Figures, replaces: ThirtyOneDeal | None) -> ThirtyOneDeal:
    marks = (seat for seat, figure in enumerate(figures) for _ in range(min(abs(figure or 0), MOST_MARKS + 1)))
    return ThirtyOneDeal("written", tuple(marks), last=replaces is not None and replaces.last)


def check_import(
    options: ThirtyOneOptions, start: tuple[int, ...] | None, rows: Sequence[Figures]
) -> tuple[Remark, ...]:
    lives = options.scoring == "lives"
    numbers = [number for row in rows for number in row if number]
    if min(numbers, default=0) < 0 and (not lives or max(numbers) > 0):
        raise SlateError("sheet-mixed-signs")
    if max(map(abs, numbers), default=0) > MOST_MARKS:
        raise SlateError("figure-too-large", limit=MOST_MARKS)
    if lives and start is None:
        return (remark("sheet-lives-paid"),)
    if lives and start and max(start) > options.lives:
        return (remark("sheet-more-lives", count=max(start)),)
    return ()


def _penalty(options: ThirtyOneOptions, row: Figures) -> float:
    marks = sorted(map(abs, filter(None, row)))
    doubled = marks[-1:] == [2] and marks.count(2) == 1 and options.scoring == "lives"
    if marks and marks[-1] > 1 and not doubled:
        return BROKEN
    return RARE * (len(marks) != 1) + BROKEN / 2 * (doubled and not options.knocker_pays_double)
