"""What an offer would write, from a view alone: it gives away neither Stöck nor the Puur."""

from dataclasses import dataclass, replace
from itertools import product

from kartentisch.core.actions import Action
from kartentisch.core.cards import Cards, card_of
from kartentisch.core.standing import Standing
from kartentisch.games.zuger.ending import write
from kartentisch.games.zuger.offers import Holdings, Offer, Share, possible_offers, split_entries
from kartentisch.games.zuger.ranking import PUUR
from kartentisch.games.zuger.usual_splits import usual_splits
from kartentisch.games.zuger.view import ZugerView, seen_with
from kartentisch.games.zuger.weis import stoeck_cards


@dataclass(frozen=True, slots=True)
class Preview:
    """`written` counts only what this seat has seen. Whoever holds the rest, each seat writes `least` to `most`.

    `odd_point_open` and `stoeck_open` say whether an unseen Puur or unseen Stöck can change a figure.
    `usual` is the split's place among those that this seat would usually offer, if it is one of them.
    """

    action: Action
    shares: tuple[Share, ...]
    halve: bool
    written: tuple[int, ...]
    odd_point_open: bool
    stoeck_open: bool
    least: tuple[int, ...]
    most: tuple[int, ...]
    usual: int | None


def preview(view: ZugerView, action: Action) -> Preview:
    assert view.trump is not None
    offer, seen = possible_offers(view.playing, len(view.scores))[action], view.holdings
    stoecks, puurs = [seen.stoeck_holder], [seen.puur_holder]
    if view.options.stoeck and seen.stoeck_holder is None:
        stoecks += _might_hold(view, stoeck_cards(view.trump))
    if offer.left_to_halve % 2 and seen.puur_holder is None:
        puurs += _might_hold(view, (card_of(view.trump, PUUR),))
    cases = {
        (stoeck, puur): _written(view, offer, replace(seen, stoeck_holder=stoeck, puur_holder=puur))
        for stoeck, puur in product(stoecks, puurs)
    }
    by_seat = list(zip(*cases.values(), strict=True))
    usual = usual_splits(view)
    return Preview(
        action,
        offer.shares,
        offer.halve,
        written=cases[stoecks[0], puurs[0]],
        odd_point_open=any(written != cases[stoeck, puurs[0]] for (stoeck, _), written in cases.items()),
        stoeck_open=any(written != cases[stoecks[0], puur] for (_, puur), written in cases.items()),
        least=tuple(map(min, by_seat)),
        most=tuple(map(max, by_seat)),
        usual=usual.index(offer.shares) if offer.shares in usual else None,
    )


def _might_hold(view: ZugerView, cards: Cards) -> list[int]:
    """The other players who may have begun play with all of these."""
    seen = seen_with(view.seat, view.hand, view.history, view.order, view.bottom_card)
    return [seat for seat in view.playing if seat != view.seat and all(seen.get(card, seat) == seat for card in cards)]


def _written(view: ZugerView, offer: Offer, holdings: Holdings) -> tuple[int, ...]:
    assert view.trump is not None
    playing = split_entries(view.options, offer, holdings)
    entries = write(view.options, Standing(view.scores, view.dealer), view.trump, playing)
    return tuple(entry.written for entry in entries)


def open_offer(view: ZugerView) -> Preview | None:
    return preview(view, view.offer.action) if view.offer else None


def offers(view: ZugerView) -> list[Preview]:
    return [preview(view, action) for action in view.legal if action.verb == "offer"]


def usual_offers(view: ZugerView) -> list[Action]:
    places = {offer.action: offer.usual for offer in offers(view) if offer.usual is not None}
    return sorted(places, key=lambda action: places[action])
