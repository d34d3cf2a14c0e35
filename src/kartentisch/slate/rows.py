"""Works a slate out from its first row to its last, so that whatever follows a correction follows it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from kartentisch.core.standing import Standing
from kartentisch.games import Options
from kartentisch.games.thirtyone.options import ThirtyOneOptions
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.scoring import Entry
from kartentisch.slate import thirtyone, zuger, zuger_checks
from kartentisch.slate.marks import Deal
from kartentisch.slate.reckoning import Figures, Reckoning
from kartentisch.slate.remarks import Remark, SlateError, remark


@dataclass(frozen=True, slots=True)
class SlateRow:
    """`figures` is null for a row that was struck out, and `struck` has what stood here before each correction.

    `turn` is the seat whose turn it was to deal. A row is not `counted` if a correction has ended the match before it.
    """

    deal: Deal
    version: int
    turn: int
    figures: Figures | None
    struck: tuple[Figures, ...]
    counted: bool
    warnings: tuple[Remark, ...]
    notes: tuple[Remark, ...]
    entries: tuple[Entry, ...]
    order: tuple[int, ...]
    factor: int


def check(options: Options, names: Sequence[str], deal: Deal) -> None:
    if isinstance(options, ZugerOptions) and deal.family == "zuger":
        zuger_checks.check(options, names, deal)
    elif isinstance(options, ThirtyOneOptions) and deal.family == "thirtyone":
        thirtyone.check(options, len(names), deal)
    else:
        raise SlateError("other-game")


def work_out(
    options: Options, names: Sequence[str], opening: Standing, histories: Iterable[Sequence[Deal | None]]
) -> tuple[tuple[SlateRow, ...], Standing]:
    """Each history is one row's versions, the oldest first, with `None` where it was struck out."""
    rows, standing = [], opening
    for history in histories:
        deals = [deal for deal in history if deal is not None]
        deal, struck_out = deals[-1], history[-1] is None
        # Figures that were typed in as written count in full, so that an imported sheet keeps its totals.
        counted = not standing.over or deal.outcome == "written"
        before = replace(standing, over=False) if counted else opening
        reckonings = [_reckon(options, names, before, version) for version in deals]
        latest = reckonings[-1] if struck_out else reckonings.pop()
        late = (remark("after-the-end"),) if standing.over and counted else ()
        rows.append(
            SlateRow(
                deal=deal,
                version=len(history),
                turn=standing.dealer,
                figures=None if struck_out else latest.figures,
                struck=tuple(reckoning.figures for reckoning in reckonings),
                counted=counted,
                warnings=() if struck_out or not counted else latest.warnings + late,
                notes=latest.notes,
                entries=latest.entries,
                order=latest.order,
                factor=latest.factor,
            )
        )
        if counted and not struck_out:
            standing = latest.after
    return tuple(rows), standing


def _reckon(options: Options, names: Sequence[str], standing: Standing, deal: Deal) -> Reckoning:
    standing = replace(standing, time_up=standing.time_up or deal.last)
    if deal.family == "zuger":
        assert isinstance(options, ZugerOptions)
        return zuger.reckon(options, standing, deal)
    assert isinstance(options, ThirtyOneOptions)
    return thirtyone.reckon(options, names, standing, deal)
