"""The few offers that people really make, out of the many that the rules allow."""

from typing import Final

from kartentisch.core.actions import Action
from kartentisch.core.seats import seats_after
from kartentisch.games.zuger.offers import possible_offers
from kartentisch.games.zuger.view import ZugerView

OFFER_WORDS: Final = ("offer", "split", "teilen", "teile", "angebot")

# The offerer's share first. With `True`, it is also offered with the Weis halved.
_USUAL: Final[dict[tuple[int | str, ...], bool]] = {
    (7, 7): True,
    (10, 5): False,
    (5, 10): False,
    (15, "fall"): False,
    (5, "half", "half"): False,
    ("half", 3, "half"): True,
    ("half", "half", 3): True,
    (3, "half", "half"): False,
    ("half", "fall", "half"): False,
    ("half", "half", "fall"): False,
}


def usual_offers(view: ZugerView) -> list[Action]:
    order = offer_order(view)
    legal = {
        (tuple(offer.shares[seat] for seat in order), offer.halve): action
        for action, offer in possible_offers(view.playing, len(view.scores)).items()
        if action in view.legal
    }
    wanted = ((shares, halve) for shares, halved_too in _USUAL.items() for halve in sorted({False, halved_too}))
    return [legal[key] for key in wanted if key in legal]


def offer_order(view: ZugerView) -> list[int]:
    """The playing seats, from the one to move."""
    assert view.turn is not None
    return [seat for seat in seats_after(view.turn - 1, len(view.scores)) if seat in view.playing]
