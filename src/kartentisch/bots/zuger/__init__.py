"""The bots of Zuger and Zuger mit Fabrik. Numba is loaded only when a search is first needed."""

import random
from collections.abc import Mapping
from typing import Final

from kartentisch.bots.calibration import ODDS, Correction
from kartentisch.bots.estimates import Estimate
from kartentisch.bots.family import FamilyBots, Searcher
from kartentisch.bots.zuger.beginner import Beginner
from kartentisch.bots.zuger.club import Club
from kartentisch.bots.zuger.expert import coaching
from kartentisch.bots.zuger.expert.features import ACTIONS
from kartentisch.bots.zuger.expert.observing import numbered, observe
from kartentisch.bots.zuger.expert.player import Expert
from kartentisch.core.cards import SUITS
from kartentisch.games.zuger.view import ZugerView
from kartentisch.match import Match


def new_master(rng: random.Random) -> Searcher[ZugerView]:
    from kartentisch.bots.zuger.master.player import Master

    return Master(rng)


def correction(view: ZugerView) -> Correction:
    return Correction(ODDS["zuger"], [seat for seat in view.playing or view.order if seat != view.seat])


def estimates(
    view: ZugerView, rng: random.Random, effort: float = 1.0, levels: Mapping[int, str] | None = None
) -> list[Estimate]:
    """Every legal move, the best first. Only gaps in `value` mean something: slate points at an even standing.

    The figures are `falls`, the chance that the seat falls, `written`, its expected entry, and `lead`, how much that is
    above the mean of the others'. For `accept` and an offer they are those of the split once agreed, and an offer has
    `agreed`, a rough chance of that.
    """
    from kartentisch.bots.zuger.master import player

    return player.estimates(view, rng, effort, levels or {})


def sample(view: ZugerView, rng: random.Random) -> Match:
    """A match in which the seat has this view. Its record starts with this deal."""
    from kartentisch.bots.zuger.master import determinization

    return determinization.sample(view, rng)


def warm_up() -> None:
    """Compiles `master`'s kernels, or loads them from Numba's cache, by playing a deal."""
    match, master = (
        Match("zuger", 3, options={"bargaining": False, "compulsory": list(SUITS)}, seed=0),
        new_master(random.Random(0)),
    )
    while isinstance(view := match.view(match.turn), ZugerView) and view.deal == 1:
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
