"""A deal of a 31 game as a scribe reports it, and what it does to the lives or strokes."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Final, Literal

from kartentisch.core.cards import read_card
from kartentisch.core.standing import Standing
from kartentisch.games.thirtyone import scoring
from kartentisch.games.thirtyone.hands import evaluate
from kartentisch.games.thirtyone.options import ThirtyOneOptions
from kartentisch.slate.reckoning import Reckoning
from kartentisch.slate.remarks import SlateError, remark

Special = Literal["fire", "thirty-one"]

MOST_MARKS: Final = 99
# A scribe names no cards, so the rules judge these in their place.
_HANDS: Final = {"fire": ("CA", "SA", "HA"), "thirty-one": ("DA", "DK", "DQ"), "ordinary": ("C7", "S8", "H9")}


@dataclass(frozen=True, slots=True)
class ThirtyOneDeal:
    """`seats` pay or score, or hold the special hand. In a `written` deal a seat is named once for each mark.

    `knocker` matters only if that seat pays. `last` ends the match on time.
    """

    outcome: Literal["showdown", "fire", "thirty-one", "written"]
    seats: tuple[int, ...]
    knocker: int | None = None
    last: bool = False
    family: Literal["thirtyone"] = "thirtyone"


def specials(options: ThirtyOneOptions) -> tuple[Special, ...]:
    """The hands that settle a deal under these rules, whatever the others hold."""
    both: tuple[Special, ...] = ("fire", "thirty-one")
    return tuple(kind for kind in both if _is_special(options, kind))


def _is_special(options: ThirtyOneOptions, kind: Special) -> bool:
    if options.scoring == "strokes":
        return kind == "fire" == evaluate(tuple(map(read_card, _HANDS[kind])), options).kind
    return _judge(options, kind, holders=(0,), seats=(0, 1)).rule != "lowest"


def _judge(options: ThirtyOneOptions, kind: Special, holders: Collection[int], seats: Sequence[int]) -> scoring.Verdict:
    held, other = (evaluate(tuple(map(read_card, _HANDS[name])), options) for name in (kind, "ordinary"))
    return scoring.judge({seat: held if seat in holders else other for seat in seats}, options)


def check(options: ThirtyOneOptions, seats: int, deal: ThirtyOneDeal) -> None:
    """Raises if the deal cannot be written."""
    if any(seat is not None and seat not in range(seats) for seat in (*deal.seats, deal.knocker)):
        raise SlateError("no-such-seat", last=seats - 1)
    if deal.outcome == "written":
        if any(deal.seats.count(seat) > MOST_MARKS for seat in range(seats)):
            raise SlateError("figure-too-large", limit=MOST_MARKS)
    elif not deal.seats or len(set(deal.seats)) < len(deal.seats):
        raise SlateError("nobody-picked")
    elif deal.outcome != "showdown" and deal.outcome not in specials(options):
        raise SlateError("no-special-hand")
    elif deal.outcome == "fire" and len(deal.seats) > 1:
        raise SlateError("one-fire")


def reckon(options: ThirtyOneOptions, names: Sequence[str], standing: Standing, deal: ThirtyOneDeal) -> Reckoning:
    still_in = scoring.seats_in(standing.scores, standing.dealer)
    settlement = _settle(options, standing.scores, still_in, deal)
    changes = scoring.written(options, standing.scores, settlement.scores)
    notes = {"doubled": settlement.doubled, "spared": settlement.spared}
    return Reckoning(
        tuple(change if seat in still_in else None for seat, change in enumerate(changes)),
        scoring.advance(options, standing, settlement.scores),
        warnings=tuple(remark("already-out", name=names[seat]) for seat in sorted({*deal.seats} - {*still_in})),
        notes=tuple(remark(key) for key, applies in notes.items() if applies),
    )


def _settle(
    options: ThirtyOneOptions, scores: tuple[int, ...], still_in: tuple[int, ...], deal: ThirtyOneDeal
) -> scoring.Settlement:
    named = Counter(seat for seat in deal.seats if seat in still_in)
    settlement = scoring.Settlement(scores)
    if deal.outcome == "showdown":
        settlement = scoring.settle(options, scores, named, deal.knocker)
    elif deal.outcome == "written":
        for mark in range(max(named.values(), default=0)):
            settlement = scoring.settle(options, settlement.scores, [seat for seat in named if named[seat] > mark])
    elif named:
        settlement = scoring.settle(options, scores, _judge(options, deal.outcome, named, still_in).seats)
    return settlement
