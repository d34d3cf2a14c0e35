"""A player's matches, exercises and puzzles, as the page keeps them and a backup holds them.

This is a promised format, which docs/progress.md describes. The page's types are generated from it. Times are in
milliseconds since 1970.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

_Id = Annotated[str, Field(pattern=r"^[\w-]+$")]
_Time = Annotated[float, Field(ge=0, le=1e14)]


class KeptPlayer(BaseModel):
    name: str | None
    bot: str | None
    bot_number: int | None


class KeptCost(BaseModel):
    """The `total` of the `moves`' costs and that of their `squares`, as this `coach` measured them at that time."""

    coach: str
    at: _Time
    moves: int
    total: float
    squares: float


class KeptMatch(BaseModel):
    """`seats` are this device's. `apart` says why the match is left out of the statistics.

    Once it is `reviewed`, its exercises are those of the review.
    """

    id: _Id
    game: str
    at: _Time
    players: list[KeptPlayer]
    seats: Annotated[list[int], Field(min_length=1)]
    scores: list[int]
    winners: list[int]
    apart: Literal["helped", "partial", "retried", "shared"] | None
    cost: KeptCost | None
    reviewed: bool


class KeptRecord(BaseModel):
    id: _Id
    parts: Annotated[list[str], Field(min_length=1)]


class KeptExercise(BaseModel):
    """`missed` is when it was last answered wrongly, or 0. A `solved` one stays, so that no review brings it back."""

    id: _Id
    match: str | None
    at: _Time
    puzzle: str
    cost: float
    light: bool
    missed: _Time
    solved: bool


class KeptPuzzle(BaseModel):
    """`id` is the family and the day, as in `zuger/2027-01-31`. `solved`: the first answer was right."""

    id: str
    solved: bool


class Progress(BaseModel):
    format: Literal[1]
    matches: list[KeptMatch]
    records: list[KeptRecord]
    exercises: list[KeptExercise]
    puzzles: list[KeptPuzzle]
