"""The order of writing, what is left to make, and the end of the match."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Final

from kartentisch.core.cards import Suit
from kartentisch.core.problems import Problem
from kartentisch.core.seats import seats_after
from kartentisch.core.standing import Standing
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.scoring import Entry, not_playing

OBLIGATORISCH_WITHIN: Final = 14


def left_to_make(options: ZugerOptions, scores: Sequence[int]) -> int:
    missing = options.target * len(scores) - sum(scores) if options.ending == "par" else options.target - max(scores)
    return max(missing, 0)


def may_compel(options: ZugerOptions, standing: Standing) -> tuple[int, ...]:
    """The seats that may declare the coming deal obligatorisch, in the order they are asked."""
    scores = standing.scores
    if left_to_make(options, scores) > OBLIGATORISCH_WITHIN:
        return ()
    return tuple(seat for seat in seats_after(standing.dealer, standing.seats) if scores[seat] == min(scores))


def write(options: ZugerOptions, standing: Standing, trump: Suit, playing: Mapping[int, Entry]) -> tuple[Entry, ...]:
    """Every seat's entry with `due` and `written`, from the entries of the seats that played."""
    seats, dealer = standing.seats, standing.dealer
    entries = [playing.get(seat) or not_playing(seat, seats, dealer) for seat in range(seats)]
    scores = list(standing.scores)
    for seat in writing_order(entries, dealer):
        if not entries[seat].plain:
            continue
        due, left = entries[seat].plain * options.factors[trump], left_to_make(options, scores)
        written = min(due, left) if options.ending == "par" or not left else due
        scores[seat] += written
        entries[seat] = replace(entries[seat], due=due, written=written)
    return tuple(entries)


def writing_order(entries: Sequence[Entry], dealer: int) -> list[int]:
    """Falls are written first, then the inheritance, then the higher entry; of equals, the one nearer to Vorhand."""

    def precedence(seat: int) -> tuple[bool, bool, int, int]:
        entry = entries[seat]
        return entry.plain >= 0, entry.kind != "inherited", -entry.plain, -entry.count

    return sorted(seats_after(dealer, len(entries)), key=precedence)


def totals(standing: Standing, entries: Sequence[Entry]) -> tuple[int, ...]:
    return tuple(score + entry.written for score, entry in zip(standing.scores, entries, strict=True))


def advance(options: ZugerOptions, standing: Standing, scores: tuple[int, ...]) -> Standing:
    return standing.after(scores, (standing.dealer + 1) % standing.seats, decided=not left_to_make(options, scores))


def start(options: ZugerOptions, seats: int, scores: tuple[int, ...] | None, dealer: int) -> Standing:
    if scores is not None and not left_to_make(options, scores):
        raise ValueError(
            Problem(
                "cli-nothing-left",
                "scores {scores} leave nothing to make at a target of {target}",
                scores=list(scores),
                target=options.target,
            )
        )
    return Standing(scores or (0,) * seats, dealer)
