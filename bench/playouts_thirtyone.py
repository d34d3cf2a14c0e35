"""Playouts of the 31 games for four, as `master` runs them."""

import random
from functools import cache

from kartentisch import Match
from kartentisch.bots.thirtyone.master.opponent_model import OpponentModel
from kartentisch.bots.thirtyone.master.search import Search

FIRST_TURNS = 8
WORLDS = 256


@cache
def _searches(game, seed):
    matches = (Match(game, 4, options={"dealer_choice": False}, seed=seed + number) for number in range(FIRST_TURNS))
    views = [match.view(match.turn) for match in matches]
    return [
        (Search(view, OpponentModel().policies(view), [view.seat], random.Random(seed)), view.legal) for view in views
    ]


def playouts(moves: int, seed: int, *, game: str = "schwimmen") -> int:
    """From the first turn to the showdown, with the sampling of hands and every seat's choices. Returns its moves."""
    made = 0
    while made < moves:
        for search, actions in _searches(game, seed):
            before = search.moves_played
            search.outcomes(actions, WORLDS)
            made += search.moves_played - before
    return made
