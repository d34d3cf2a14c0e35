"""Version 0's actions and observations for Zuger."""

from collections.abc import Iterator
from itertools import combinations
from typing import Final, get_args

from kartentisch.core.actions import action_of
from kartentisch.core.cards import PACKS, SUITS
from kartentisch.games.zuger.offers import WHOLE, possible_offers
from kartentisch.games.zuger.ranking import DEAL_POINTS
from kartentisch.games.zuger.state import Declaration, Phase
from kartentisch.games.zuger.view import ZugerView
from kartentisch.rl.encoding import Encoding, Part, multi_hot

_WEIS_SCALE: Final = 500
_ACTIONS: Final = (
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


def _features(view: ZugerView) -> Iterator[Part]:
    seats, pack, held = range(len(view.scores)), PACKS[36], view.holdings
    yield multi_hot(get_args(Phase), [view.phase])
    yield [score / (2 * view.options.target) for score in view.scores]
    yield [view.left_to_make / 100, (view.factor or 0) / 4, view.compulsory, held.weis / _WEIS_SCALE]
    yield multi_hot(SUITS, [view.trump])
    shown = [card for weis in view.shown_weis for card in weis.cards]
    for cards in (view.hand, view.discards, view.declined, [view.trump_card], [view.bottom_card], view.trick, shown):
        yield multi_hot(pack, cards)
    for marked in (view.playing, view.trick_seats[:1], view.offered, [held.weis_holder], [held.stoeck_holder]):
        yield multi_hot(seats, marked)
    for seat in seats:
        played = [event.cards[0] for event in view.history if event.kind == "played" and event.seat == seat]
        tricks = [trick for trick in view.tricks if seat in trick.seats]
        led = [(trick.cards[0].suit, trick.cards[trick.seats.index(seat)].suit) for trick in tricks]
        yield multi_hot(pack, played)
        yield multi_hot(SUITS, [suit for suit, answer in led if answer not in (suit, view.trump)])
        yield multi_hot(get_args(Declaration), [view.declarations[seat]])
        yield [(view.announced[seat] or 0) / _WEIS_SCALE, view.card_points[seat] / DEAL_POINTS]
    yield from _open_offer(view)


def _open_offer(view: ZugerView) -> Iterator[Part]:
    seats = range(len(view.scores))
    offer = possible_offers(view.playing, len(seats))[view.offer.action] if view.offer else None
    yield multi_hot(seats, [view.offer.seat] if view.offer else [])
    yield multi_hot(seats, view.offer.accepted if view.offer else [])
    yield [bool(offer and offer.halve)]
    for share in offer.shares if offer else ("-",) * len(seats):
        yield [share / WHOLE if isinstance(share, int) else 0, share == "half", share == "fall"]


ENCODING: Final = Encoding(_ACTIONS, _features)
