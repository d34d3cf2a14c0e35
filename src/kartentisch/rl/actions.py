"""Version 0's action numbers. They never change: a new numbering is a new version."""

from itertools import combinations, permutations
from typing import Final

from kartentisch.core.actions import Action, action_of
from kartentisch.core.cards import PACKS
from kartentisch.games import Family
from kartentisch.games.zuger.offers import possible_offers

_THIRTYONE: Final = (
    *map(action_of, ("keep", "switch", "swap-all", "draw", "push", "knock")),
    *(action_of("discard", card) for card in PACKS[52]),
    *(action_of("swap", given, taken) for given, taken in permutations(PACKS[52], 2)),
)
_ZUGER: Final = (
    *(action_of("play", card) for card in PACKS[36]),
    *(action_of("discard", card) for card in PACKS[36]),
    *map(
        action_of, ("compel", "waive", "keep", "come", "home", "maybe", "rob", "weis", "no-weis", "accept", "decline")
    ),
    *(
        offer
        for seats in (2, 3, 4)
        for size in (2, 3)
        for playing in combinations(range(seats), size)
        for offer in possible_offers(playing, seats)
    ),
)

ACTIONS: Final[dict[Family, tuple[Action, ...]]] = {"thirtyone": _THIRTYONE, "zuger": _ZUGER}
