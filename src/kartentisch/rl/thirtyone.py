"""Version 0's actions and observations for the 31 games."""

from collections.abc import Iterator
from itertools import permutations
from typing import Final, get_args

from kartentisch.core.actions import action_of
from kartentisch.core.cards import PACKS
from kartentisch.games.thirtyone.state import Phase
from kartentisch.games.thirtyone.view import ThirtyOneView
from kartentisch.rl.encoding import Encoding, Part, multi_hot

_ACTIONS: Final = (
    *map(action_of, ("keep", "switch", "swap-all", "draw", "push", "knock")),
    *(action_of("discard", card) for card in PACKS[52]),
    *(action_of("swap", given, taken) for given, taken in permutations(PACKS[52], 2)),
)


def _features(view: ThirtyOneView) -> Iterator[Part]:
    options, seats, pack = view.options, range(len(view.scores)), PACKS[view.options.pack]
    yield multi_hot(get_args(Phase), [view.phase])
    yield [score / (options.lives if options.scoring == "lives" else options.target) for score in view.scores]
    yield multi_hot(seats, view.order)
    yield multi_hot(seats, [view.knocker])
    yield [view.stock_size / options.pack, view.turns / (10 * len(seats)), view.pushes / len(seats)]
    for cards in (view.hand, [view.drawn], view.middle, view.aside):
        yield multi_hot(pack, cards)
    for seat in seats:
        moves = [event for event in view.history if event.seat == seat]
        laid = [card for e in moves if e.kind in ("swapped", "swapped-all") for card in e.cards[: len(e.cards) // 2]]
        yield multi_hot(pack, view.known[seat])
        yield multi_hot(pack, laid + [event.cards[0] for event in moves if event.kind == "discarded"])


ENCODING: Final = Encoding(_ACTIONS, _features)
