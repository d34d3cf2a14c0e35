"""The moves behind a deal's events."""

from collections.abc import Iterator

from kartentisch.core.actions import Action, action_of
from kartentisch.core.events import Events
from kartentisch.games.thirtyone.play import DRAW, KEEP, KNOCK, PUSH, SWAP_ALL, SWITCH

_PLAIN = {"kept": KEEP, "switched": SWITCH, "swapped-all": SWAP_ALL, "drew": DRAW, "pushed": PUSH, "knocked": KNOCK}
_WITH_CARDS = {"swapped": "swap", "discarded": "discard"}


def moves_in(history: Events) -> Iterator[Action | None]:
    """For each event the move that it tells of, if any. A knock that comes with swapping all is no move."""
    for number, event in enumerate(history):
        if event.kind in _WITH_CARDS:
            yield action_of(_WITH_CARDS[event.kind], *event.cards)
        elif event.kind == "knocked" and history[number - 1].kind == "swapped-all":
            yield None if history[number - 1].seat == event.seat else KNOCK
        else:
            yield _PLAIN.get(event.kind)
