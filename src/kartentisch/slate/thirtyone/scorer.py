"""The 31 games as `slate.families.Scorer`."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Final

from kartentisch.core.cards import Card
from kartentisch.core.standing import Standing
from kartentisch.games.thirtyone import scoring
from kartentisch.games.thirtyone.hands import SPECIAL_HANDS, Hand, SpecialHand, evaluate, special_hands
from kartentisch.games.thirtyone.latecomers import with_latecomer
from kartentisch.games.thirtyone.options import ThirtyOneOptions
from kartentisch.slate.form import Form
from kartentisch.slate.names import MOST_NAMES
from kartentisch.slate.reckoning import Reckoning
from kartentisch.slate.remarks import SlateError, remark
from kartentisch.slate.seating import Seating, Seats
from kartentisch.slate.thirtyone.deals import MOST_MARKS, ThirtyOneDeal

_ORDINARY_HAND: Final = (Card.C7, Card.S8, Card.H9)


def specials(options: ThirtyOneOptions) -> tuple[SpecialHand, ...]:
    """The hands that settle a deal under these rules, whatever the others hold."""
    hands = special_hands(options)
    if options.scoring == "strokes":
        kind, best = next(iter(hands.items()))
        return (kind,) if _has_one_holder(best) else ()
    return tuple(kind for kind in hands if _judge(options, kind, holders=(0,), seats=(0, 1)).rule != "lowest")


def _has_one_holder(hand: Hand) -> bool:
    """Two players cannot both hold three of the same rank."""
    return hand.suit is None


def _judge(
    options: ThirtyOneOptions, kind: SpecialHand, holders: Collection[int], seats: Sequence[int]
) -> scoring.Verdict:
    """A scribe enters no cards, so the rules judge example hands instead."""
    held, other = evaluate(SPECIAL_HANDS[kind], options), evaluate(_ORDINARY_HAND, options)
    return scoring.judge({seat: held if seat in holders else other for seat in seats}, options)


def check(options: ThirtyOneOptions, names: Sequence[str], deal: ThirtyOneDeal) -> None:
    seats = len(names)
    if any(seat is not None and seat not in range(seats) for seat in (*deal.seats, deal.knocker)):
        raise SlateError("no-such-seat", last=seats - 1)
    if deal.outcome == "written":
        if any(deal.seats.count(seat) > MOST_MARKS for seat in range(seats)):
            raise SlateError("figure-too-large", limit=MOST_MARKS)
    elif not deal.seats or len(set(deal.seats)) < len(deal.seats):
        raise SlateError("nobody-picked")
    elif deal.outcome != "showdown" and deal.outcome not in specials(options):
        raise SlateError("no-special-hand")
    elif deal.outcome != "showdown" and len(deal.seats) > 1 and _has_one_holder(special_hands(options)[deal.outcome]):
        raise SlateError(f"one-{deal.outcome}")


def check_struck(deal: ThirtyOneDeal) -> None:
    if len(deal.seats) > MOST_MARKS * MOST_NAMES:
        raise SlateError("figure-too-large", limit=MOST_MARKS)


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


def as_stored(deal: ThirtyOneDeal, seats: int, turn: int) -> ThirtyOneDeal:
    return deal


def among(deal: ThirtyOneDeal, seating: Seating) -> ThirtyOneDeal:
    return replace(deal, seats=tuple(map(seating.place_of, deal.seats)), knocker=seating.place_of_any(deal.knocker))


def score_on_arrival(options: ThirtyOneOptions, playing: Standing, start: int, own: int | None) -> int:
    lowest = with_latecomer(playing).scores[-1]
    if own is None:
        return lowest
    # Sitting out must not save lives.
    return min(own, lowest) if options.scoring == "lives" else own


def form(options: ThirtyOneOptions, playing: Standing, seats: Seats, other_lineups: Sequence[Seats]) -> Form:
    return Form(specials=specials(options))
