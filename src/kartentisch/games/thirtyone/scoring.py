"""Who pays or scores, and what that does to the standing. The slate writes through the same functions."""

from collections.abc import Collection, Mapping
from typing import Final, Literal, NamedTuple

from kartentisch.core.problems import Problem
from kartentisch.core.seats import seats_after
from kartentisch.core.standing import Standing
from kartentisch.games.thirtyone.hands import THIRTY_ONE, Hand, strength
from kartentisch.games.thirtyone.options import ThirtyOneOptions

OUT: Final = -1

Rule = Literal["lowest", "best", "fire-all-pay", "thirty-one-all-pay"]
Tie = Literal["shared", "triples", "suit", "cut"]


class Verdict(NamedTuple):
    """The seats that pay or score, by which rule, and how a tie for that place was settled."""

    rule: Rule
    seats: tuple[int, ...]
    tie: Tie | None = None


class Settlement(NamedTuple):
    """`doubled`: the knocker paid two. `spared`: nobody paid, since everyone would have been out."""

    scores: tuple[int, ...]
    doubled: bool = False
    spared: bool = False


def judge(hands: Mapping[int, Hand], options: ThirtyOneOptions) -> Verdict:
    """With `tie == "cut"` and several seats, those seats have yet to cut."""
    if options.scoring == "lives":
        kinds = {hand.kind for hand in hands.values()}
        if "fire" in kinds and options.fire == "all-pay":
            return Verdict("fire-all-pay", tuple(seat for seat, hand in hands.items() if hand.kind != "fire"))
        if "thirty-one" in kinds and options.thirty_one == "all-pay":
            below = tuple(seat for seat, hand in hands.items() if hand.value < THIRTY_ONE)
            return Verdict("thirty-one-all-pay", below)
    strengths = {seat: strength(hand, options) for seat, hand in hands.items()}
    rule: Rule = "lowest" if options.scoring == "lives" else "best"
    deciding = min(strengths.values()) if rule == "lowest" else max(strengths.values())
    seats = tuple(seat for seat in hands if strengths[seat] == deciding)
    if len(seats) > 1:
        return Verdict(rule, seats, "cut" if options.ties == "cut" else "shared")
    if [hand.value for hand in hands.values()].count(deciding[0]) > 1:
        return Verdict(rule, seats, "triples" if hands[seats[0]].kind == "triple" else "suit")
    return Verdict(rule, seats)


def settle(
    options: ThirtyOneOptions, scores: tuple[int, ...], seats: Collection[int], knocker: int | None = None
) -> Settlement:
    """`seats` pay a life or get a stroke. Name the `knocker` only when it is the lowest hand that pays."""
    if options.scoring == "strokes":
        return Settlement(tuple(score + (seat in seats) for seat, score in enumerate(scores)))
    doubled = options.knocker_pays_double and knocker in seats
    after = list(scores)
    for seat in seats:
        left = scores[seat] - (2 if doubled and seat == knocker else 1)
        after[seat] = left if left >= options.fewest_lives else OUT
    if max(after) == OUT:
        return Settlement(scores, spared=True)
    return Settlement(tuple(after), doubled=doubled)


def written(options: ThirtyOneOptions, before: tuple[int, ...], after: tuple[int, ...]) -> tuple[int, ...]:
    """The lives that each seat paid, or the strokes that it got. Going out costs only what there was left to lose."""
    out = options.fewest_lives - 1 if options.scoring == "lives" else OUT
    return tuple(max(new, out) - max(old, out) for old, new in zip(before, after, strict=True))


def seats_in(scores: tuple[int, ...], dealer: int) -> tuple[int, ...]:
    """The seats still in, from the one after the dealer."""
    return tuple(seat for seat in seats_after(dealer, len(scores)) if scores[seat] != OUT)


def advance(options: ThirtyOneOptions, standing: Standing, scores: tuple[int, ...]) -> Standing:
    remaining = seats_in(scores, standing.dealer)
    decided = max(scores) >= options.target if options.scoring == "strokes" else len(remaining) == 1
    gone = [seat for seat, score in enumerate(scores) if score == OUT and standing.scores[seat] != OUT]
    return standing.after(scores, remaining[0], decided=decided, out=gone[0] if gone else None)


def start(options: ThirtyOneOptions, seats: int, scores: tuple[int, ...] | None, dealer: int) -> Standing:
    if scores is None:
        return Standing((options.lives if options.scoring == "lives" else 0,) * seats, dealer)
    if options.scoring == "strokes":
        if not all(0 <= score < options.target for score in scores):
            raise ValueError(
                Problem(
                    "cli-bad-strokes",
                    "scores must be strokes from 0 to {most}, not {scores}",
                    most=options.target - 1,
                    scores=list(scores),
                )
            )
    elif not all(score == OUT or options.fewest_lives <= score <= options.lives for score in scores):
        raise ValueError(
            Problem(
                "cli-bad-lives",
                "scores must be lives from {least} to {most}, or {out} for a seat that is out, not {scores}",
                least=options.fewest_lives,
                most=options.lives,
                out=OUT,
                scores=list(scores),
            )
        )
    from_dealer = seats_in(scores, dealer - 1)
    if len(from_dealer) < 2:
        raise ValueError(
            Problem("cli-too-few-in", "scores must leave at least two seats in, not {scores}", scores=list(scores))
        )
    return Standing(scores, from_dealer[0])
