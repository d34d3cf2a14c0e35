"""What a match of Zuger comes to."""

from collections.abc import Iterator, Sequence
from typing import Final

from kartentisch.core.highlights import Highlight
from kartentisch.games.zuger.ending import left_to_make
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.state import ZugerResult

NARROW: Final = 30  # card points; fewer write no more than the 21 do


def is_out(score: int) -> bool:
    """Everybody plays to the end."""
    return False


def balances(options: ZugerOptions, scores: Sequence[int]) -> tuple[int, ...] | None:
    """Each seat's plus or minus, once they add up to zero."""
    is_settled = options.ending == "par" and not left_to_make(options, scores)
    return tuple(score - options.target for score in scores) if is_settled else None


def highlights(options: ZugerOptions, results: Sequence[ZugerResult]) -> Iterator[Highlight]:
    """The best entry, the narrowest 21, the largest Weis and the nearest miss."""
    entries = [(result.deal, seat, entry) for result in results for seat, entry in enumerate(result.entries)]
    best, escapes, weis, misses = [], [], [], []
    for deal, seat, entry in entries:
        counted = entry.count if options.weis_saves else entry.cards
        if entry.written > 0 and entry.kind != "inherited":
            best.append(Highlight("best-entry", deal, seat, entry.written))
        if entry.weis:
            weis.append(Highlight("largest-weis", deal, seat, entry.weis))
        if entry.kind == "played" and entry.fell:
            misses.append(Highlight("near-miss", deal, seat, counted))
        elif entry.kind == "played" and counted < NARROW:
            escapes.append(Highlight("narrow-21", deal, seat, counted))
    for found, extreme in (best, max), (escapes, min), (weis, max), (misses, max):
        if found:
            yield extreme(found, key=lambda each: each.value)
