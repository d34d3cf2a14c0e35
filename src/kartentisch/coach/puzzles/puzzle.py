"""A puzzle as one line of JSON. Browsers keep these texts, so every format ever written must stay readable."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from typing import Annotated, Any, Final, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

from kartentisch.bots.estimates import Estimate
from kartentisch.core.actions import Action
from kartentisch.core.cards import Card
from kartentisch.core.steps import Moved, Shuffled, Step, Written
from kartentisch.games import GAMES, Setup, View
from kartentisch.match.position import Position
from kartentisch.match.records import Header

TIME_UP: Final = "time-up"
# The figures that a hint shows, by the kind of scoring.
FIGURES: Final = {"lives": ("pays",), "strokes": ("scores",), "points": ("lead", "falls")}

_Figure = Annotated[float, Field(ge=-10_000, le=10_000)]
_Row = tuple[str, tuple[_Figure, ...]]


class _Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Scene(_Part):
    """One deal, from its standing up to a move. `options` are those that differ from the game's own."""

    game: str
    options: dict[str, Any] = {}
    scores: tuple[int, ...]
    dealer: int
    deal: Annotated[int, Field(ge=1)]
    shuffles: tuple[str, ...]
    moves: tuple[str, ...]

    @classmethod
    def of(cls, position: Position, steps: Sequence[Step]) -> Self:
        """`steps` are the match's, up to this position."""
        setup, standing = position.setup, position.standing
        deal = list(takewhile(lambda step: not isinstance(step, Written), reversed(steps)))[::-1]
        usual = Header.of(replace(setup, options=GAMES[setup.game].preset), standing).options
        moves = [str(s.action) if isinstance(s, Moved) else TIME_UP for s in deal if not isinstance(s, Shuffled)]
        # The last of an agreed number of deals is the last without a call.
        if standing.time_up and TIME_UP not in moves:
            moves.insert(0, TIME_UP)
        return cls(
            game=setup.game,
            options={name: value for name, value in Header.of(setup, standing).options.items() if value != usual[name]},
            scores=standing.scores,
            dealer=standing.dealer,
            deal=standing.deal,
            shuffles=tuple(" ".join(step.order) for step in deal if isinstance(step, Shuffled)),
            moves=tuple(moves),
        )

    @property
    def id(self) -> str:
        return hashlib.sha256(self.model_dump_json().encode()).hexdigest()[:16]

    def position(self) -> Position:
        """Raises `ValueError` if the rules do not lead there."""
        setup, orders = Setup.checked(self.game, len(self.scores), self.options), iter(self.shuffles)

        def shuffle(cards: list[Card]) -> str:
            return next(orders, "")

        standing = replace(setup.standing(self.scores, self.dealer), deal=self.deal)
        position = Position.start(setup, standing, shuffle).position
        for move in self.moves:
            position = (position.call_time() if move == TIME_UP else position.play(move, shuffle)).position
        return position


class Puzzle(_Part):
    """`right` and `wrong` are all legal moves but offers, with their `FIGURES`. The first is the best.

    A move of several actions has commas between them. `missed` is the move that was made in the deal.
    """

    format: Literal[1]
    scene: Scene
    right: Annotated[tuple[_Row, ...], Field(min_length=1)]
    wrong: tuple[_Row, ...]
    missed: str
    light: bool = False

    @classmethod
    def posed(cls, scene: Scene, right: list[Estimate], wrong: list[Estimate], missed: str, *, light: bool) -> Self:
        names = FIGURES[GAMES[scene.game].options(scene.options).scoring]

        def row(move: Estimate) -> _Row:
            # As a hint rounds them, so that both show the same.
            figures = tuple(round(move.figures[name], 1 if name == "lead" else 2) for name in names)
            return ", ".join((move.action, *move.then)), figures

        rows = tuple(map(row, right)), tuple(map(row, wrong))
        return cls(format=1, scene=scene, right=rows[0], wrong=rows[1], missed=str(missed), light=light)

    @property
    def text(self) -> str:
        return self.model_dump_json(exclude_defaults=True)

    def estimates(self, view: View) -> list[Estimate]:
        """The right moves have the value 1, and the wrong ones 0. Raises `ValueError` if they do not fit the view."""
        found, names = [], FIGURES[view.options.scoring]
        for value, rows in ((1, self.right), (0, self.wrong)):
            for text, figures in rows:
                first, *rest = map(Action, text.split(", "))
                found.append(Estimate(first, value, 0, 0, dict(zip(names, figures, strict=True)), tuple(rest)))
        named = {self.missed, *(action for each in found for action in each.then)}
        if sorted(each.action for each in found) != sorted(view.legal) or not named <= set(view.legal):
            raise ValueError("its moves are not the legal ones")
        return found


def posed_view(position: Position) -> View:
    """What the seat to move sees. A puzzle allows no offers, since their worth depends on who is asked."""
    view = position.view(position.turn)
    return replace(view, legal=tuple(action for action in view.legal if action.verb != "offer"))
