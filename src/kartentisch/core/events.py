"""What happens in a deal, and the one place that hides it from those who did not see it."""

from dataclasses import dataclass, replace
from typing import Literal

from kartentisch.core.actions import Action
from kartentisch.core.cards import Cards

EventKind = Literal[
    # Every game
    "dealt",  # seat: the dealer; number: the deal's
    "time-up",
    # The 31 games
    "kept",
    "switched",
    "opened",  # cards: the first middle, or the pile's first card
    "swapped",  # cards: given, taken
    "swapped-all",  # cards: three given, three taken
    "drew",  # secret
    "discarded",
    "pushed",
    "knocked",
    "renewed",  # cards: the new middle
    "reshuffled",
    "cut",
    # Zuger
    "compelled",
    "waived",
    "trump",  # cards: the one that names trump; number: its factor
    "bessere-declined",  # secret
    "laid-away",  # secret
    "bessere-taken",  # secret
    "came",
    "stayed-home",
    "said-maybe",
    "robbed",  # cards: the trump 6, the card taken
    "weis",  # number: the best one's points
    "no-weis",
    "weis-valid",  # number: the total
    "weis-beaten",  # by more points; number: the beaten one's
    "weis-outranked",  # by one of the same points, whose cards are still secret
    "weis-shown",
    "played",
    "stoeck",
    "trick",  # seat: the winner; number: its card points
    "offered",
    "accepted",
    "declined",
]


@dataclass(frozen=True, slots=True)
class Event:
    """With `secret`, only `seat` sees the cards."""

    kind: EventKind
    seat: int | None = None
    cards: Cards = ()
    number: int | None = None
    offer: Action | None = None
    secret: bool = False


Events = tuple[Event, ...]


def redact(event: Event, seat: int | None) -> Event:
    """The event as `seat` saw it; `None` is an onlooker."""
    return replace(event, cards=()) if event.secret and event.seat != seat else event


def seen_by(events: Events, seat: int | None) -> Events:
    return tuple(redact(event, seat) if event.secret else event for event in events)
