"""What one seat may know of a Zuger deal."""

from dataclasses import dataclass
from typing import Literal

from kartentisch.core.cards import Card, Cards, Suit, card_of
from kartentisch.core.events import Events
from kartentisch.core.rules import BaseView, Fields
from kartentisch.games.zuger.declaring import is_compulsory
from kartentisch.games.zuger.ending import left_to_make
from kartentisch.games.zuger.offers import Holdings
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.ranking import PUUR
from kartentisch.games.zuger.state import Deal, Declaration, OpenOffer, Phase, Trick, ZugerResult
from kartentisch.games.zuger.weis import Weis, find_weis, stoeck_cards


@dataclass(frozen=True, slots=True, kw_only=True)
class ZugerView(BaseView):
    family: Literal["zuger"] = "zuger"
    options: ZugerOptions
    phase: Phase
    order: tuple[int, ...]  # the seats dealt in, from Vorhand
    left_to_make: int
    compulsory: bool  # nobody may stay home
    trump: Suit | None
    factor: int | None
    trump_card: Card | None  # with two seats it lies open; otherwise it was dealt to the last of `order`
    bottom_card: Card | None
    hand: Cards
    hand_sizes: tuple[int, ...]
    discards: Cards  # the seat's own
    declined: Cards  # the seat's own Bessere, once it has declined them
    bessere_sizes: tuple[int, ...]
    declarations: tuple[Declaration | None, ...]
    playing: tuple[int, ...]  # in order; empty until all have declared
    own_weis: tuple[Weis, ...]  # until the first lead
    announced: tuple[int | None, ...]  # the best Weis's points; 0 for none
    shown_weis: tuple[Weis, ...]  # after the first trick
    holdings: Holdings  # Stöck and Puur only as far as this seat has seen them
    trick_seats: tuple[int, ...]  # the playing seats, from the leader
    trick: Cards
    tricks: tuple[Trick, ...]
    card_points: tuple[int, ...]
    offer: OpenOffer | None
    offered: tuple[int, ...]  # the seats that have made their offer in this trick
    last_result: ZugerResult | None


def view(deal: Deal, base: Fields, last_result: ZugerResult | None) -> ZugerView:
    seat, history, options = base["seat"], base["history"], deal.options
    hand = () if seat is None else deal.hands[seat]
    trump = deal.trump if deal.trump_card else None
    return ZugerView(
        **base,
        hand=hand,
        discards=() if seat is None else deal.discards[seat],
        declined=_declined(history),
        own_weis=() if deal.trick or deal.tricks else find_weis(hand, deal.trump, options),
        holdings=_seen_holdings(deal, seat, hand, history),
        options=options,
        phase=deal.phase,
        order=deal.order,
        left_to_make=left_to_make(options, base["scores"]),
        compulsory=is_compulsory(deal),
        trump=trump,
        factor=options.factors[trump] if trump else None,
        trump_card=deal.trump_card,
        bottom_card=deal.stock[-1] if deal.stock else None,
        hand_sizes=tuple(map(len, deal.hands)),
        bessere_sizes=tuple(map(len, deal.bessere)),
        declarations=deal.declarations,
        playing=deal.playing,
        announced=deal.announced,
        shown_weis=deal.valid_weis if deal.tricks else (),
        trick_seats=deal.trick_seats,
        trick=deal.trick,
        tricks=deal.tricks,
        card_points=deal.card_points,
        offer=deal.offer,
        offered=deal.offered,
        last_result=last_result,
    )


def _declined(history: Events) -> Cards:
    return next((event.cards for event in history if event.kind == "bessere-declined" and event.cards), ())


def seen_with(
    seat: int | None, hand: Cards, history: Events, order: tuple[int, ...], bottom_card: Card | None
) -> dict[Card, int | None]:
    """Who began play with each card that `seat` has seen; `None` for a card that is out of play."""
    holders: dict[Card, int | None] = dict.fromkeys(hand, seat)
    for event in history:
        if event.kind == "played":
            holders[event.cards[0]] = event.seat
        elif event.kind == "weis-shown":
            holders.update(dict.fromkeys(event.cards, event.seat))
        elif event.kind == "robbed":
            holders.update(zip(event.cards, (None, event.seat), strict=True))
        elif event.kind == "trump":
            holders.update(dict.fromkeys((*event.cards, bottom_card)) if bottom_card else {event.cards[0]: order[-1]})
        elif event.kind in ("laid-away", "bessere-declined"):
            holders.update(dict.fromkeys(event.cards))
    return holders


def _seen_holdings(deal: Deal, seat: int | None, hand: Cards, history: Events) -> Holdings:
    if not deal.trick_seats:
        return Holdings()
    holders = seen_with(seat, hand, history, deal.order, deal.stock[-1] if deal.stock else None)
    ober, king = map(holders.get, stoeck_cards(deal.trump))
    puur = holders.get(card_of(deal.trump, PUUR))
    return Holdings(
        weis_holder=deal.holdings.weis_holder,
        weis=deal.holdings.weis,
        stoeck_holder=king if deal.options.stoeck and king == ober and king in deal.playing else None,
        puur_holder=puur if puur in deal.playing else None,
    )
