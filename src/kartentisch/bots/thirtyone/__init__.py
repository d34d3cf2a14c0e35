"""The bots of Schwimmen, Pulko and 31er-Jass. Numba is loaded only when a search is first needed."""

import random
from collections.abc import Mapping
from typing import Final

from kartentisch.bots.calibration import ODDS, Correction
from kartentisch.bots.estimates import Estimate
from kartentisch.bots.family import FamilyBots, Searcher
from kartentisch.bots.thirtyone.beginner import Beginner
from kartentisch.bots.thirtyone.club import Club
from kartentisch.bots.thirtyone.determinization import sample
from kartentisch.bots.thirtyone.expert import coaching
from kartentisch.bots.thirtyone.expert.features import ACTIONS
from kartentisch.bots.thirtyone.expert.observing import numbered, observe
from kartentisch.bots.thirtyone.expert.player import Expert
from kartentisch.games.thirtyone.view import ThirtyOneView
from kartentisch.match import Match


def new_master(rng: random.Random) -> Searcher[ThirtyOneView]:
    from kartentisch.bots.thirtyone.master.player import Master

    return Master(rng)


def correction(view: ThirtyOneView) -> Correction:
    # With a stock, `master` sees too little of the others to do better than its rollout policy.
    odds = ODDS["middle"] if view.options.exchange == "middle" else 1
    return Correction(odds, [seat for seat in view.order if seat != view.seat])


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
    match, master = Match("31er-jass", 2, seed=0), new_master(random.Random(0))
    while match.turn is not None and isinstance(view := match.view(match.turn), ThirtyOneView) and view.deal < 3:
        match.play(master.choose(view, 0.01))


BOTS: Final = FamilyBots(
    beginner=Beginner,
    club=Club,
    expert=Expert,
    master=new_master,
    estimates=estimates,
    light_estimates=coaching.estimates,
    correction=correction,
    sample=sample,
    warm_up=warm_up,
    actions=ACTIONS,
    numbered=numbered,
    observe=observe,
)
