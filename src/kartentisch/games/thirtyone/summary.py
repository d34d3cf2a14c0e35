"""What a match of the 31 games comes to."""

from collections.abc import Iterator, Sequence
from typing import Final

from kartentisch.core.highlights import Highlight
from kartentisch.games.thirtyone.options import ThirtyOneOptions
from kartentisch.games.thirtyone.scoring import OUT
from kartentisch.games.thirtyone.state import Showdown

NARROW: Final = 3  # points


def is_out(score: int) -> bool:
    return score == OUT


def balances(options: ThirtyOneOptions, scores: Sequence[int]) -> None:
    """Nothing is settled in plus and minus."""


def highlights(options: ThirtyOneOptions, results: Sequence[Showdown]) -> Iterator[Highlight]:
    """The best hand, the closest showdown, and the longest swim. Of equals, the later one, when more was at stake."""
    hands = [
        Highlight("best-hand", result.deal, seat, hand.value, hand.cards)
        for result in results
        for seat, hand in enumerate(result.hands)
        if hand
    ]
    if hands:
        yield max(reversed(hands), key=lambda each: each.value)
    if close := [each for result in results for each in _closest(result) if each.value <= NARROW]:
        yield min(reversed(close), key=lambda each: each.value)
    if options.scoring == "lives" and (swims := _swims(results)):
        yield max(swims, key=lambda each: each.value)


def _closest(result: Showdown) -> Iterator[Highlight]:
    """By how much the second lowest hand escaped, or with strokes the best one won."""
    hands = {seat: hand for seat, hand in enumerate(result.hands) if hand}
    others = [seat for seat in hands if seat not in result.seats]
    if result.rule in ("lowest", "best") and others:
        deciding = result.seats[0]
        gaps = {seat: abs(hands[seat].value - hands[deciding].value) for seat in others}
        nearest = min(gaps, key=gaps.__getitem__)
        kind, seat = ("narrow-escape", nearest) if result.rule == "lowest" else ("narrow-win", deciding)
        yield Highlight(kind, result.deal, seat, gaps[nearest], hands[seat].cards)


def _swims(results: Sequence[Showdown]) -> list[Highlight]:
    """How many deals each seat has come through with no life left, from the second on."""
    survived: dict[int, int] = {}
    found = []
    for result in results:
        for seat, score in enumerate(result.scores):
            if score == 0 and result.changes[seat] == 0:
                survived[seat] = survived.get(seat, 0) + 1
                found.append(Highlight("long-swim", result.deal, seat, survived[seat]))
    return [each for each in found if each.value > 1]
