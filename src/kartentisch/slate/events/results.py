"""A player's result at one table. A table's results add up to zero, so tables of any size and length compare."""

from fractions import Fraction
from itertools import accumulate

from kartentisch.core.final_score import FinalScore
from kartentisch.games import Options
from kartentisch.games.thirtyone.scoring import OUT
from kartentisch.slate.events.remarks import EventError
from kartentisch.slate.families import SHEET_RULES
from kartentisch.slate.sheets.reading import Sheet
from kartentisch.slate.slate import Slate
from kartentisch.slate.zuger.checks import LARGEST_FIGURE


def results(options: Options, score: FinalScore) -> tuple[Fraction, ...]:
    figures = _tablemates_beaten(score) if options.scoring == "lives" else list(map(Fraction, score.totals))
    mean = sum(figures) / Fraction(len(figures))
    return tuple(figure - mean for figure in figures)


def _tablemates_beaten(score: FinalScore) -> list[Fraction]:
    """A tie counts half."""
    places = score.places
    return [sum(other > place for other in places) + Fraction(places.count(place) - 1, 2) for place in places]


def shown(result: Fraction) -> int | float:
    """With at most two decimals. A half is rounded away from zero, so that plus and minus mirror each other."""
    hundredths = int(abs(result) * 100 + Fraction(1, 2)) * (-1 if result < 0 else 1)
    return hundredths / 100 if hundredths % 100 else hundredths // 100


def score_on_slate(slate: Slate) -> FinalScore:
    """With lives, whoever has left the table went out at that moment."""
    standing = slate.standing
    if slate.setup.options.scoring != "lives":
        return FinalScore.of(standing.scores, {})
    left_at = {each.seat: each.row - 0.5 for each in slate.arrivals if each.seat not in standing.seats}
    last_paid = {
        seat: number
        for number, row in enumerate(slate.rows)
        for seat, figure in enumerate(row.figures or ())
        if figure and row.counted
    }
    out_at = left_at | {seat: last_paid.get(seat, -1) for seat, lives in enumerate(standing.scores) if lives == OUT}
    return FinalScore.of([OUT if seat in out_at else lives for seat, lives in enumerate(standing.scores)], out_at)


def score_on_sheet(sheet: Sheet, options: Options) -> FinalScore:
    if sheet.saved:
        return score_on_slate(sheet.saved.begin())
    lives = SHEET_RULES[options.family].notation(options).lives
    if lives is None:
        return FinalScore.of(sheet.totals, {})
    # Some write a life that is paid as 1, and some as -1.
    sign = 1 if any(figure and figure < 0 for row in sheet.rows for figure in row) else -1

    def after(before: tuple[int, ...], row: tuple[int | None, ...]) -> tuple[int, ...]:
        left = (had + sign * (figure or 0) for had, figure in zip(before, row, strict=True))
        return tuple(OUT if now <= lives.out else now for now in left)

    history = list(accumulate(sheet.rows, after, initial=sheet.start or (lives.full,) * len(sheet.names)))
    return FinalScore.after(history, lambda score: score == OUT)


def score_as_typed(options: Options, seats: int, totals: tuple[int, ...], out: tuple[int, ...] | None) -> FinalScore:
    """The totals of a paper sheet. With lives, `out` orders those who are out, whose total is -1."""
    out = out or (0,) * seats
    if len(totals) != seats or len(out) != seats:
        raise EventError("totals-count", count=seats)
    if any(abs(total) > LARGEST_FIGURE for total in totals):
        raise EventError("totals-large", limit=LARGEST_FIGURE)
    lives = SHEET_RULES[options.family].notation(options).lives
    if lives is None:
        if options.scoring == "strokes" and min(totals) < 0:
            raise EventError("totals-strokes")
        return FinalScore.of(totals, {})
    gone = {seat: order for seat, order in enumerate(out) if order}
    if any(
        not (total == OUT if seat in gone else lives.out < total <= lives.full) for seat, total in enumerate(totals)
    ):
        raise EventError("totals-lives", least=lives.out + 1, most=lives.full)
    if len(gone) == seats:
        raise EventError("totals-all-out")
    return FinalScore.of(totals, gone)
