"""Judges a seat's moves by what it could know, never by how they turned out."""

import random
from dataclasses import dataclass, replace
from typing import Final, Literal, NamedTuple

from kartentisch.bots import weigh_moves
from kartentisch.bots.estimates import Estimate
from kartentisch.coach.advice import advised, is_as_good, passes_up_a_top_hand
from kartentisch.coach.hints import Hint, side_by_side
from kartentisch.coach.story import Move, Story
from kartentisch.games import Result, View
from kartentisch.text.narration import Narrator

FIRST_LOOK: Final = 0.25
SECOND_LOOK: Final = 1.5
LAST_LOOK: Final = 1.0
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


class _Look(NamedTuple):
    """What one search says about a move that was made."""

    move: Move
    view: View
    found: list[Estimate]

    @property
    def played(self) -> Estimate:
        return next(estimate for estimate in self.found if estimate.action == self.move.action)

    @property
    def passes_up_a_top_hand(self) -> bool:
        return passes_up_a_top_hand(self.view, self.move.action)

    def cost(self, best: Estimate, other: Estimate) -> float:
        if self.view.family == "thirtyone":
            return round(best.figures["change"] - other.figures["change"], 2)
        return round(best.value - other.value, 1)

    def is_clear(self, best: Estimate, other: Estimate) -> bool:
        """Whether what `other` gives away is beyond the search's noise, and worth a word."""
        is_real = best.value - other.value > BEYOND_NOISE * max(best.noise, other.noise)
        return is_real and self.cost(best, other) >= WORTH_A_WORD[self.view.family]

    def runner_up(self) -> Estimate:
        plan = {self.played.action, *self.played.then}
        return next(estimate for estimate in self.found if estimate.action not in plan)


def review_deal(narrator: Narrator, story: Story, deal: int, seat: int) -> list[Judgement]:
    """The seat's mistakes. If no move was even doubtful and the deal went badly all the same, its best decision.

    A quick look finds the suspects, and a deeper one in fresh deals decides, so that luck cannot make a mistake. Both
    take the seat to go on as `master`. What is then said must hold, like a hint, if it goes on as `club`.
    """
    story.check_seat(seat)
    moves = [move for move in story.moves_of(deal) if move.before.turn == seat and len(_view(move).legal) > 1]
    looks = [_look(move, FIRST_LOOK, "master") for move in moves]
    suspects = [_look(look.move, SECOND_LOOK, "master") for look in looks if _is_suspect(look)]
    doubtful = [look for look in suspects if look.passes_up_a_top_hand or not is_as_good(look.played, look.found[0])]
    if doubtful or not _went_badly(story.results.get(deal), seat):
        clear = [look for look in doubtful if look.passes_up_a_top_hand or look.is_clear(look.found[0], look.played)]
        return [mistake for look in clear if (mistake := _mistake(narrator, _look(look.move, LAST_LOOK, "club")))]
    good = [look for look in looks if look.is_clear(look.played, look.runner_up())]
    for first in sorted(good, key=lambda look: -look.cost(look.played, look.runner_up())):
        look = _look(first.move, LAST_LOOK, "club")
        if look.is_clear(look.played, other := look.runner_up()):
            played, worse = side_by_side(narrator, look.view, [look.played, other], look.found)
            cost, summary = look.cost(look.played, other), narrator.words("coach-unlucky")
            return [Judgement("unlucky", look.move.step, deal, played, worse, cost, summary)]
    return []


def _mistake(narrator: Narrator, look: _Look) -> Judgement | None:
    view, best = look.view, advised(look.view, look.found)
    cost = max(look.cost(best, look.played), 0.0)
    if look.is_clear(best, look.played):
        unit = view.options.scoring if view.family == "thirtyone" else "points"
        summary = narrator.words(f"coach-cost-{unit}", count=cost)
    elif look.passes_up_a_top_hand and not passes_up_a_top_hand(view, best.action):
        summary = narrator.words("coach-cost-top-hand")
    else:
        return None
    better, played = side_by_side(narrator, view, [best, look.played], look.found)
    return Judgement("mistake", look.move.step, view.deal, played, better, cost, summary)


def _view(move: Move) -> View:
    """Nobody is blamed for an offer that they did not make."""
    view = move.before.view(move.before.turn)
    legal = tuple(action for action in view.legal if action.verb != "offer" or action == move.action)
    return replace(view, legal=legal)


def _look(move: Move, effort: float, level: str) -> _Look:
    view = _view(move)
    assert view.seat is not None
    return _Look(move, view, weigh_moves(view, random.Random(f"{move.step} {effort}"), effort, {view.seat: level}))


def _is_suspect(look: _Look) -> bool:
    return look.found[0].value - look.played.value > look.played.noise or look.passes_up_a_top_hand


def _went_badly(result: Result | None, seat: int) -> bool:
    if result is None:
        return False
    if result.family == "zuger":
        return result.entries[seat].fell
    return (seat in result.seats) != (result.rule == "best")
