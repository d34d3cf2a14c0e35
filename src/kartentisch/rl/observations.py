"""Version 0's observations: a view as numbers from -1 to 1. Seats are absolute, as they are in offers."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final, get_args

import numpy as np
from numpy.typing import NDArray

from kartentisch.core.cards import PACKS, SUITS
from kartentisch.games import View
from kartentisch.games.thirtyone import state as thirtyone
from kartentisch.games.thirtyone.view import ThirtyOneView
from kartentisch.games.zuger import state as zuger
from kartentisch.games.zuger.offers import WHOLE, possible_offers
from kartentisch.games.zuger.ranking import DEAL_POINTS
from kartentisch.games.zuger.view import ZugerView

Part = Sequence[float]

_WEIS_SCALE: Final = 500


def observe(view: View) -> NDArray[np.float32]:
    seats = range(len(view.scores))
    parts = [_marks(seats, [view.seat]), _marks(seats, [view.turn]), _marks(seats, [view.dealer])]
    parts += _thirtyone(view) if view.family == "thirtyone" else _zuger(view)
    return np.clip(np.concatenate(parts, dtype=np.float32), -1, 1)


def _marks(among: Iterable[object], marked: Iterable[object]) -> Part:
    chosen = set(marked)
    return [item in chosen for item in among]


def _thirtyone(view: ThirtyOneView) -> Iterator[Part]:
    options, seats, pack = view.options, range(len(view.scores)), PACKS[view.options.pack]
    yield _marks(get_args(thirtyone.Phase), [view.phase])
    yield [score / (options.lives if options.scoring == "lives" else options.target) for score in view.scores]
    yield _marks(seats, view.order)
    yield _marks(seats, [view.knocker])
    yield [view.stock_size / options.pack, view.turns / (10 * len(seats)), view.pushes / len(seats)]
    for cards in (view.hand, [view.drawn], view.middle, view.aside):
        yield _marks(pack, cards)
    for seat in seats:
        moves = [event for event in view.history if event.seat == seat]
        laid = [card for e in moves if e.kind in ("swapped", "swapped-all") for card in e.cards[: len(e.cards) // 2]]
        yield _marks(pack, view.known[seat])
        yield _marks(pack, laid + [event.cards[0] for event in moves if event.kind == "discarded"])


def _zuger(view: ZugerView) -> Iterator[Part]:
    seats, pack, held = range(len(view.scores)), PACKS[36], view.holdings
    yield _marks(get_args(zuger.Phase), [view.phase])
    yield [score / (2 * view.options.target) for score in view.scores]
    yield [view.left_to_make / 100, (view.factor or 0) / 4, view.compulsory, held.weis / _WEIS_SCALE]
    yield _marks(SUITS, [view.trump])
    shown = [card for weis in view.shown_weis for card in weis.cards]
    for cards in (view.hand, view.discards, view.declined, [view.trump_card], [view.bottom_card], view.trick, shown):
        yield _marks(pack, cards)
    for marked in (view.playing, view.trick_seats[:1], view.offered, [held.weis_holder], [held.stoeck_holder]):
        yield _marks(seats, marked)
    for seat in seats:
        played = [event.cards[0] for event in view.history if event.kind == "played" and event.seat == seat]
        tricks = [trick for trick in view.tricks if seat in trick.seats]
        led = [(trick.cards[0].suit, trick.cards[trick.seats.index(seat)].suit) for trick in tricks]
        yield _marks(pack, played)
        yield _marks(SUITS, [suit for suit, answer in led if answer not in (suit, view.trump)])
        yield _marks(get_args(zuger.Declaration), [view.declarations[seat]])
        yield [(view.announced[seat] or 0) / _WEIS_SCALE, view.card_points[seat] / DEAL_POINTS]
    yield from _open_offer(view)


def _open_offer(view: ZugerView) -> Iterator[Part]:
    seats = range(len(view.scores))
    offer = possible_offers(view.playing, len(seats))[view.offer.action] if view.offer else None
    yield _marks(seats, [view.offer.seat] if view.offer else [])
    yield _marks(seats, view.offer.accepted if view.offer else [])
    yield [bool(offer and offer.halve)]
    for share in offer.shares if offer else ("-",) * len(seats):
        yield [share / WHOLE if isinstance(share, int) else 0, share == "half", share == "fall"]
