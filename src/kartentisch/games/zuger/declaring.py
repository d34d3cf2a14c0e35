"""Coming, staying home and eventuell."""

from collections.abc import Sequence
from typing import Final, cast

from kartentisch.core.actions import Action, action_of
from kartentisch.core.errors import Reason
from kartentisch.core.events import Event, EventKind
from kartentisch.core.seats import next_of, with_seat
from kartentisch.games.zuger.state import Deal, Declaration

_EVENTS: Final[dict[str, EventKind]] = {"come": "came", "home": "stayed-home", "maybe": "said-maybe"}
COME, HOME, MAYBE = map(action_of, _EVENTS)


def is_compulsory(deal: Deal) -> bool:
    return deal.compelled or (deal.trump_card is not None and deal.trump in deal.options.compulsory)


def begin(deal: Deal) -> Deal:
    if is_compulsory(deal):
        return _start_playing(deal, deal.order)
    return deal._replace(phase="declaring", turn=deal.order[0])


def legal(deal: Deal) -> tuple[Action, ...]:
    return (COME, HOME) if deal.turn == deal.order[-1] else (COME, HOME, MAYBE)


def refusal(deal: Deal, action: Action) -> Reason | None:
    if action in legal(deal):
        return None
    return Reason.LAST_SPEAKER if action == MAYBE else Reason.NOT_NOW


def apply(deal: Deal, action: Action) -> Deal:
    seat = deal.mover
    declarations = with_seat(deal.declarations, seat, cast(Declaration, str(action)))
    deal = deal.with_events(Event(_EVENTS[action], seat))
    deal = deal._replace(turn=next_of(deal.order, seat), declarations=declarations)
    if seat != deal.order[-1]:
        return deal
    playing = who_plays(deal.order, declarations)
    return _start_playing(deal, playing) if playing else deal.scored("all-home", {})


def who_plays(order: tuple[int, ...], declarations: Sequence[Declaration | None]) -> tuple[int, ...]:
    """A `maybe` plays exactly if the next speaker ends up at home."""
    playing: list[int] = []
    next_plays = False
    for seat in reversed(order):
        next_plays = declarations[seat] == "come" or (declarations[seat] == "maybe" and not next_plays)
        if next_plays:
            playing.insert(0, seat)
    return tuple(playing)


def _start_playing(deal: Deal, playing: tuple[int, ...]) -> Deal:
    return deal._replace(phase="announcing", playing=playing, turn=playing[0])
