"""Judges a seat's moves by what it could know, never by how they turned out."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Final, Literal, NamedTuple

from kartentisch.bots import weigh_moves
from kartentisch.bots.estimates import Estimate
from kartentisch.coach.hints import Hint, explain
from kartentisch.coach.story import Move, Story
from kartentisch.games import Result, View
from kartentisch.text.narration import Narrator

FIRST_LOOK: Final = 0.25
SECOND_LOOK: Final = 1.5
BEYOND_NOISE: Final = 3  # standard errors
# Smaller gaps may be real, but say more about the search's habits than about the player's.
WORTH_A_WORD: Final = {"thirtyone": 0.05, "zuger": 0.7}


@dataclass(frozen=True, slots=True)
class Judgement:
    """A `mistake`, where `other` was better by `cost`, or an `unlucky` good move, where `other` was worse by it.

    `cost` is in expected lives, strokes or slate points.
    """

    kind: Literal["mistake", "unlucky"]
    step: int
    deal: int
    played: Hint
    other: Hint
    cost: float
    summary: str


class _Gap(NamedTuple):
    move: Move
    played: Estimate
    other: Estimate
    cost: float


def review_deal(narrator: Narrator, story: Story, deal: int, seat: int) -> list[Judgement]:
    """The seat's mistakes. If it made none and the deal went badly all the same, its best decision."""
    story.check_seat(seat)
    looks = list(_first_looks(story.moves_of(deal), seat))
    suspects = [(move, found) for move, found in looks if found[0].action != move.action]
    mistakes = [gap for move, found in suspects if (gap := _confirmed_mistake(move, found))]
    if mistakes or not _went_badly(story.results.get(deal), seat):
        return [_judgement(narrator, "mistake", gap) for gap in mistakes]
    good = [gap for move, found in looks if found[0].action == move.action and (gap := _lead(move, found))]
    return [_judgement(narrator, "unlucky", max(good, key=lambda gap: gap.cost))] if good else []


def _first_looks(moves: list[Move], seat: int) -> Iterator[tuple[Move, list[Estimate]]]:
    for move in moves:
        if move.before.turn == seat and len(_view(move).legal) > 1:
            yield move, _weigh(move, FIRST_LOOK)


def _view(move: Move) -> View:
    """Nobody is blamed for an offer that they did not make."""
    view = move.before.view(move.before.turn)
    legal = tuple(action for action in view.legal if action.verb != "offer" or action == move.action)
    return replace(view, legal=legal)


def _weigh(move: Move, effort: float) -> list[Estimate]:
    return weigh_moves(_view(move), random.Random(f"{move.step} {effort}"), effort)


def _confirmed_mistake(move: Move, first: list[Estimate]) -> _Gap | None:
    """A second, deeper look at fresh deals decides, so the first look's luck cannot make a mistake."""
    played = _played(move, first)
    if first[0].value - played.value < played.noise:
        return None
    second = _weigh(move, SECOND_LOOK)
    played = _played(move, second)
    cost = _clear_cost(move, second[0], played)
    return _Gap(move, played, second[0], cost) if cost else None


def _lead(move: Move, found: list[Estimate]) -> _Gap | None:
    """How far the played move was ahead of the next best, if it clearly was."""
    cost = _clear_cost(move, found[0], found[1])
    return _Gap(move, found[0], found[1], cost) if cost else None


def _clear_cost(move: Move, best: Estimate, other: Estimate) -> float:
    """What `other` gives away, or 0 if that is within the search's noise or not worth a word."""
    family = move.before.setup.family
    cost = best.figures["change"] - other.figures["change"] if family == "thirtyone" else best.value - other.value
    is_clear = best.value - other.value > BEYOND_NOISE * other.noise and cost >= WORTH_A_WORD[family]
    return cost if is_clear else 0


def _played(move: Move, found: list[Estimate]) -> Estimate:
    return next(estimate for estimate in found if estimate.action == move.action)


def _went_badly(result: Result | None, seat: int) -> bool:
    if result is None:
        return False
    if result.family == "zuger":
        return result.entries[seat].fell
    return (seat in result.seats) != (result.rule == "best")


def _judgement(narrator: Narrator, kind: Literal["mistake", "unlucky"], gap: _Gap) -> Judgement:
    view = gap.move.before.view(gap.move.before.turn)
    unit = view.options.scoring if view.family == "thirtyone" else "points"
    cost = round(gap.cost, 1 if unit == "points" else 2)
    summary = narrator.words(f"coach-cost-{unit}" if kind == "mistake" else "coach-unlucky", cost=cost)
    played, other = (explain(narrator, view, estimate) for estimate in (gap.played, gap.other))
    return Judgement(kind, gap.move.step, view.deal, played, other, cost, summary)
