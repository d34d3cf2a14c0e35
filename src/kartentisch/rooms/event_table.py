"""A slate's or a played table's part in an event."""

from dataclasses import dataclass

from kartentisch.rooms.errors import Refusal
from kartentisch.text.catalogue import Catalogue


@dataclass(frozen=True, slots=True)
class EventTable:
    """`round` and `table` count from 0. `names` were drawn for its seats."""

    event: str
    season: bool
    round: int
    table: int
    names: tuple[str, ...]


def check_no_event(event: EventTable | None) -> None:
    """Guards what only an event's organiser decides: the players, the rules, and whether the match stays."""
    if event:
        raise Refusal(403, "event-table", Catalogue("en", "series")("error-event-table"))
