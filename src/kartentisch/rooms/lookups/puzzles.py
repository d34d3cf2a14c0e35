"""The daily puzzles, and a player's own exercises. Nothing is kept of them: each request brings the answer."""

import re
from datetime import date
from typing import Annotated

from pydantic import Field

from kartentisch.coach.puzzles.answering import Posed, PuzzlePage
from kartentisch.coach.puzzles.daily import puzzle_of
from kartentisch.coach.puzzles.puzzle import Puzzle
from kartentisch.core.errors import IllegalAction
from kartentisch.games import RULES
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.limits import MAX_REVIEWED_DEAL_STEPS
from kartentisch.rooms.lookups.reviews import InWords


class PuzzleAnswer(InWords):
    answer: Annotated[tuple[Annotated[str, Field(max_length=100)], ...], Field(max_length=10)] = ()
    reveal: bool = False


class OwnPuzzle(PuzzleAnswer):
    puzzle: Annotated[str, Field(max_length=100 * MAX_REVIEWED_DEAL_STEPS)]


def daily_puzzle(family: str, day: str, body: PuzzleAnswer) -> PuzzlePage:
    known, when = next((each for each in RULES if each == family), None), _date(day)
    if known is None or when is None:
        raise Refusal(
            404, "no-such-puzzle", f"The puzzles are at {' or '.join(RULES)}, then a date such as 2027-01-31."
        )
    return _page(Posed(puzzle_of(known, when)), body)


def own_puzzle(body: OwnPuzzle) -> PuzzlePage:
    try:
        posed = Posed(Puzzle.model_validate_json(body.puzzle))
    except ValueError as error:
        raise Refusal(422, "bad-puzzle", f"This puzzle cannot be opened: {str(error)[:300]}") from None
    return _page(posed, body)


def _date(text: str) -> date | None:
    try:
        return date.fromisoformat(text) if re.fullmatch(r"\d{4}-\d\d-\d\d", text) else None
    except ValueError:
        return None


def _page(posed: Posed, body: PuzzleAnswer) -> PuzzlePage:
    view = posed.view
    try:
        return posed.page(body.voice.narrator(view.game, len(view.scores), view.seat), body.answer, reveal=body.reveal)
    except IllegalAction as error:
        raise Refusal.for_move(error) from None
    except ValueError as error:
        raise Refusal(422, "bad-request", problem=str(error)) from None
