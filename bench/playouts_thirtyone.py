"""Playouts of the 31 games for four, as a hint among `club` bots runs them."""

import random
from functools import cache

from kartentisch import Match
from kartentisch.bots.thirtyone.club import knock_threshold
from kartentisch.bots.thirtyone.master.candidates import policy_of
from kartentisch.bots.thirtyone.master.search import Search

FIRST_TURNS = 8
WORLDS = 256


def _club(view):
    return policy_of("club", view.options.exchange == "stock", knock_threshold(view))


@cache
def _searches(game, seed):
    matches = (Match(game, 4, options={"dealer_choice": False}, seed=seed + number) for number in range(FIRST_TURNS))
    views = [match.view(match.turn) for match in matches]
    return [
        (Search(view, dict.fromkeys(view.order, _club(view)), {}, random.Random(seed)), view.legal) for view in views
    ]


def playouts(moves: int, seed: int, *, game: str = "schwimmen") -> int:
    """From the first turn to the showdown, with the sampling of hands and every seat's choices. Returns its moves."""
    made = 0
    while made < moves:
        for search, actions in _searches(game, seed):
            before = search.cost
            search.outcomes(actions, WORLDS)
            made += search.cost - before
    return made
