"""How an offer is typed."""

from typing import Final

from kartentisch.core.seats import seats_after
from kartentisch.games.zuger.view import ZugerView

OFFER_WORDS: Final = ("offer", "split", "teilen", "teile", "angebot")


def offer_order(view: ZugerView) -> list[int]:
    """The playing seats, from the one to move."""
    assert view.turn is not None
    return [seat for seat in seats_after(view.turn - 1, len(view.scores)) if seat in view.playing]
