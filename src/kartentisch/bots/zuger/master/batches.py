"""Batches of deals as the kernels' arrays: setting them up, replaying cards in them, and rolling them out."""

from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from typing import Final, NamedTuple

import numpy as np

from kartentisch.bots.kernels.jit import Array
from kartentisch.bots.zuger.master.encoding import rule_tables
from kartentisch.bots.zuger.master.kernels import dealing, endgame, rollouts
from kartentisch.bots.zuger.master.kernels.rollouts import NO_CARD
from kartentisch.bots.zuger.master.kernels.tricks import EVERY_CARD, PLACES, TABLE
from kartentisch.bots.zuger.numbering import TRUMP, mask_of
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.scoring import FALL, NEEDED
from kartentisch.games.zuger.weis import STOECK, stoeck_cards

NOBODY: Final = -1
# The nets in policies.npz, which training/rollout_nets.py writes.
NETS: Final = ("master", "common", "club", "beginner", "casher", "grabber", "saver", "expert")
# An unknown player only resembles these, so each also comes with a higher softmax temperature.
SOFT_NETS: Final = ("master", "club", "casher")
_TEMPERATURE: Final = 3
MASTER_POLICY: Final = NETS.index("master")
_STRONG: Final = 1 << MASTER_POLICY | 1 << NETS.index("expert")
_BLOCK: Final = 32
_STOECK_CARDS: Final = mask_of(stoeck_cards(TRUMP))


class Extras(NamedTuple):
    """Card points by world and place."""

    weis: Array
    stoeck: Array

    @property
    def total(self) -> Array:
        total: Array = self.weis + self.stoeck
        return total

    def pick(self, worlds: Array | slice) -> "Extras":
        return Extras(self.weis[worlds], self.stoeck[worlds])


@cache
def policy_nets() -> Array:
    with files(__package__).joinpath("policies.npz").open("rb") as file, np.load(file) as stored:
        soft = [np.rint(stored[policy] / _TEMPERATURE).astype(np.int16) for policy in SOFT_NETS]
        return np.stack([*(stored[policy] for policy in NETS), *soft])


def weis_in(options: ZugerOptions, hands: Array) -> tuple[Array, Array]:
    """Each hand's best Weis as a strength, and the points of all its Weis."""
    strengths, totals = np.empty(hands.size, np.int64), np.empty(hands.size, np.int64)
    dealing.find_weis(rule_tables(options.low_fours), hands.flatten(), strengths, totals)
    return strengths.reshape(hands.shape), totals.reshape(hands.shape)


def stoeck_in(options: ZugerOptions, hands: Array) -> Array:
    stoeck: Array = (hands & _STOECK_CARDS == _STOECK_CARDS) * (STOECK * options.stoeck)
    return stoeck


def extras_of(options: ZugerOptions, hands: Array, playing: Array, announcing: Array) -> Extras:
    """`playing` and `announcing` say which places do so."""
    strengths, totals = weis_in(options, hands * (playing & announcing))
    is_valid = np.arange(PLACES) == strengths.argmax(axis=1)[:, None]
    return Extras(totals * is_valid, stoeck_in(options, hands * playing))


def set_tables(
    options: ZugerOptions, hands: Array, playing: Sequence[int], extras: Extras, gone: Array | int = 0
) -> Array:
    """Tables before the first lead, at which everybody follows `master`'s net. The cards `gone` are out of play."""
    tables = np.zeros(len(hands), TABLE)
    for place, following in zip(playing, (*playing[1:], playing[0]), strict=True):
        tables["hands"][:, place] = hands[:, place]
        tables["after"][:, place], tables["before"][:, following] = following, place
    tables["needed"] = NEEDED - extras.total * options.weis_saves
    tables["stoeck"] = _STOECK_CARDS * options.weis_saves * extras.stoeck.any(axis=1)
    tables["players"], tables["turn"], tables["searcher"] = len(playing), playing[0], NOBODY
    tables["unplayed"], tables["winning"] = EVERY_CARD & ~gone, EVERY_CARD
    return tables


def replay(tables: Array, cards: Sequence[int]) -> Array:
    """Plays these cards at every table. Returns by table and place how likely its policy was to play them."""
    chances = np.ones((len(tables), PLACES))
    rollouts.replay(rule_tables(), policy_nets(), tables, np.array(cards, np.int64), chances)
    return chances


def play_out(tables: Array, first: int = NO_CARD) -> Array:
    """The card points at the end, by table and place. The tables stay as they are."""
    won = np.empty((len(tables), PLACES), np.int64)
    rollouts.play_out(rule_tables(), policy_nets(), tables, first, np.empty(_BLOCK, TABLE), won)
    return won


def solve(tables: Array, first: int = NO_CARD) -> Array:
    """As `play_out`, for the last `SOLVED_TRICKS`, in which `master` and `expert` play perfectly."""
    won, line = np.empty((len(tables), PLACES), np.int64), np.empty(PLACES * endgame.SOLVED_TRICKS + 1, endgame.NODE)
    endgame.solve(rule_tables(), policy_nets(), _STRONG, (NEEDED, FALL), tables, first, line, won)
    return won
