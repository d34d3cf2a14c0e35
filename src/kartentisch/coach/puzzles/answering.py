"""Shows a puzzle, and judges an answer by the puzzle's own figures."""

from collections.abc import Sequence
from dataclasses import dataclass

from kartentisch.bots.estimates import Estimate
from kartentisch.coach.hints import Hint, side_by_side
from kartentisch.coach.puzzles.puzzle import Puzzle, posed_view
from kartentisch.core.cards import Cards
from kartentisch.games import View
from kartentisch.games.zuger.previews import Preview
from kartentisch.text.narration import Narrator


@dataclass(frozen=True, slots=True)
class Verdict:
    right: bool
    played: Hint


@dataclass(frozen=True, slots=True)
class Solution:
    """`missed` is the move that was made in the deal."""

    best: Hint
    missed: Hint
    hands: tuple[Cards, ...]


@dataclass(frozen=True, slots=True)
class PuzzlePage:
    """Only a `solution` tells of hidden cards or of the best move. It comes with a right answer, or on request."""

    view: View
    offer: Preview | None
    verdict: Verdict | None = None
    solution: Solution | None = None


class Posed:
    """A puzzle that has been checked against the rules. One that does not fit them raises `ValueError`."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._position = puzzle, puzzle.scene.position()
        self.view = posed_view(self._position)
        self._moves = {str(each.action): each for each in puzzle.estimates(self.view)}

    def page(self, narrator: Narrator, answer: Sequence[str], *, reveal: bool = False) -> PuzzlePage:
        """`answer` has the actions of one move. Until it is complete, the page shows the table as they leave it."""
        actions = [str(self._position.check(action)) for action in answer]
        if not set(actions) <= set(self._moves):
            raise ValueError("a puzzle allows no offers")
        lacking = 1 + len(self._moves[actions[0]].then) - len(actions) if actions else 0
        if lacking < 0 or len(set(actions)) < len(actions):
            raise ValueError("an answer is one move")
        if lacking:
            begun = self._puzzle.scene.model_copy(update={"moves": (*self._puzzle.scene.moves, *actions)})
            return PuzzlePage(posed_view(begun.position()), None)
        verdict = self._verdict(narrator, actions) if actions else None
        solution = self._solution(narrator) if reveal or (verdict and verdict.right) else None
        return PuzzlePage(self.view, self._position.setup.rules.open_offer(self.view), verdict, solution)

    def _verdict(self, narrator: Narrator, actions: list[str]) -> Verdict:
        for move in self._moves.values():
            if move.value and {move.action, *move.then} == set(actions):
                return Verdict(True, self._beside_the_best(narrator, move)[1])
        # Only one way to go on is known after each action, so any other move is as good as its worst part.
        worst = min((self._moves[action] for action in actions), key=lambda move: move.value)
        alone = Estimate(worst.action, worst.value, 0, 0, worst.figures)
        return Verdict(bool(worst.value), self._beside_the_best(narrator, alone)[1])

    def _solution(self, narrator: Narrator) -> Solution:
        best, missed = self._beside_the_best(narrator, self._moves[self._puzzle.missed])
        return Solution(best, missed, self._position.deal.hands)

    def _beside_the_best(self, narrator: Narrator, move: Estimate) -> list[Hint]:
        found = list(self._moves.values())
        return side_by_side(narrator, self.view, [found[0], move], found, light=self._puzzle.light)
