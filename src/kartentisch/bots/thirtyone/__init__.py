"""The bots of Schwimmen, Pulko and 31er-Jass. Numba is loaded only when a search is first needed."""

import random
from collections.abc import Mapping
from typing import Protocol

from kartentisch.bots.estimates import Estimate
from kartentisch.bots.thirtyone.beginner import Beginner
from kartentisch.bots.thirtyone.club import Club
from kartentisch.bots.thirtyone.determinization import sample
from kartentisch.core.actions import Action
from kartentisch.games.thirtyone.view import ThirtyOneView
from kartentisch.match import Match

__all__ = ["estimates", "player", "sample", "warm_up"]


class Player(Protocol):
    def choose(self, view: ThirtyOneView) -> Action: ...


def player(level: str, rng: random.Random, effort: float) -> Player:
    if level == "master":
        from kartentisch.bots.thirtyone.master.player import Master

        return Master(rng, effort)
    return Beginner(rng) if level == "beginner" else Club()


def estimates(
    view: ThirtyOneView, rng: random.Random, effort: float = 1.0, levels: Mapping[int, str] | None = None
) -> list[Estimate]:
    """Every legal move, `master`'s choice first. `value` is the chance to win the match between equals.

    The figures are `pays` (with lives) or `scores` (with strokes), the chance of that in this deal, and `change`,
    the expected change of the seat's score.
    """
    from kartentisch.bots.thirtyone.master import player

    return player.estimates(view, rng, effort, levels or {})


def warm_up() -> None:
    """Compiles `master`'s kernels, or loads them from Numba's cache, by playing into a second deal."""
    match, master = Match("31er-jass", 2, seed=0), player("master", random.Random(0), 0.01)
    while match.turn is not None and isinstance(view := match.view(match.turn), ThirtyOneView) and view.deal < 3:
        match.play(player.choose(view))
