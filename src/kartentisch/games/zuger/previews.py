"""What an offer would write, from a view alone: it gives away neither Stöck nor the Puur."""

from dataclasses import dataclass

from kartentisch.core.actions import Action
from kartentisch.core.standing import Standing
from kartentisch.games.zuger.ending import write
from kartentisch.games.zuger.offers import Share, possible_offers, split_entries
from kartentisch.games.zuger.view import ZugerView


@dataclass(frozen=True, slots=True)
class Preview:
    """With `odd_point_open`, a sharer with the Puur, whom this seat has not seen, writes a point more."""

    action: Action
    shares: tuple[Share, ...]
    halve: bool
    written: tuple[int, ...]
    odd_point_open: bool


def preview(view: ZugerView, action: Action) -> Preview:
    assert view.trump is not None
    offer = possible_offers(view.playing, len(view.scores))[action]
    playing = split_entries(view.options, offer, view.holdings)
    entries = write(view.options, Standing(view.scores, view.dealer), view.trump, playing)
    odd_point_open = offer.left_to_halve % 2 == 1 and view.holdings.puur_holder is None
    return Preview(action, offer.shares, offer.halve, tuple(entry.written for entry in entries), odd_point_open)
