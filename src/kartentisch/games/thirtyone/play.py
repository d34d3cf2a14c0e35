"""A turn: what may be done, and what it does."""

from collections.abc import Iterator

from kartentisch.core.actions import Action, action_of
from kartentisch.core.cards import Card, in_order, without
from kartentisch.core.errors import Refusal
from kartentisch.core.events import Event
from kartentisch.core.seats import next_of, with_seat
from kartentisch.games.thirtyone import dealing, showdown
from kartentisch.games.thirtyone.state import Deal

KEEP, SWITCH, SWAP_ALL, DRAW, PUSH, KNOCK = map(action_of, ("keep", "switch", "swap-all", "draw", "push", "knock"))


def legal(deal: Deal) -> tuple[Action, ...]:
    return tuple([action for action in _candidates(deal) if refusal(deal, action) is None])


def _candidates(deal: Deal) -> Iterator[Action]:
    assert deal.turn is not None
    hand = deal.hands[deal.turn]
    if deal.phase == "choosing":
        yield from (KEEP, SWITCH)
    elif deal.phase == "discarding":
        yield from (action_of("discard", card) for card in hand)
    else:
        yield from (action_of("swap", given, taken) for given in hand for taken in deal.middle)
        yield from (SWAP_ALL, DRAW, PUSH, KNOCK)


def refusal(deal: Deal, action: Action) -> Refusal | None:
    assert deal.turn is not None
    hand, options = deal.hands[deal.turn], deal.options
    if deal.phase == "choosing":
        return None if action in (KEEP, SWITCH) else Refusal.NOT_NOW
    match (deal.phase, action.verb, *action.cards):
        case ("turn", "swap", given, taken):
            if given not in hand:
                return Refusal.NOT_IN_HAND
            return None if taken in deal.middle else Refusal.NOT_OPEN
        case ("turn", "swap", _, _, _, _):
            return Refusal.TWO_CARDS
        case ("turn", "swap-all"):
            return None if options.exchange == "middle" and options.swap_all != "no" else Refusal.NO_SWAP_ALL
        case ("turn", "draw"):
            if options.exchange != "stock":
                return Refusal.NO_DRAWING
            return None if deal.stock else Refusal.STOCK_EMPTY
        case ("turn", "push"):
            may_push = deal.knocker is not None or (options.exchange == "middle" and options.push)
            return None if may_push else Refusal.NO_PUSH
        case ("turn", "knock"):
            return _knock_refusal(deal)
        case ("discarding", "discard", card):
            if card not in hand:
                return Refusal.NOT_IN_HAND
            return Refusal.KEEP_DRAWN if card == deal.drawn and not options.return_drawn else None
    return Refusal.MUST_DISCARD if deal.phase == "discarding" else Refusal.NOT_NOW


def _knock_refusal(deal: Deal) -> Refusal | None:
    if deal.knocker is not None:
        return Refusal.ALREADY_KNOCKED
    return None if deal.options.first_lap_knock or deal.turns >= len(deal.order) else Refusal.FIRST_LAP


def apply(deal: Deal, action: Action) -> Deal:
    seat = deal.turn
    assert seat is not None
    match action.verb:
        case "keep" | "switch":
            return dealing.choose(deal, switch=action == SWITCH)
        case "draw":
            return _draw(deal, seat)
        case "discard":
            deal = _discard(deal, seat, *action.cards)
        case "swap":
            deal = _swap(deal, seat, *action.cards)
        case "swap-all":
            deal = _swap_all(deal, seat)
        case "knock":
            deal = _knock(deal, seat)
        case _:
            deal = deal._replace(log=(*deal.log, Event("pushed", seat)))
    return _end_turn(deal, seat, pushed=action == PUSH)


def _swap(deal: Deal, seat: int, given: Card, taken: Card) -> Deal:
    return deal._replace(
        hands=with_seat(deal.hands, seat, in_order((*without(deal.hands[seat], given), taken))),
        middle=tuple([given if card is taken else card for card in deal.middle]),
        log=(*deal.log, Event("swapped", seat, (given, taken))),
    )


def _swap_all(deal: Deal, seat: int) -> Deal:
    given, taken = deal.hands[seat], in_order(deal.middle)
    log = (*deal.log, Event("swapped-all", seat, given + taken))
    deal = deal._replace(hands=with_seat(deal.hands, seat, taken), middle=given, log=log)
    return _knock(deal, seat) if deal.options.swap_all == "closes" and _knock_refusal(deal) is None else deal


def _knock(deal: Deal, seat: int) -> Deal:
    return deal._replace(knocker=seat, log=(*deal.log, Event("knocked", seat)))


def _draw(deal: Deal, seat: int) -> Deal:
    card = deal.stock[0]
    return deal._replace(
        phase="discarding",
        hands=with_seat(deal.hands, seat, in_order((*deal.hands[seat], card))),
        stock=deal.stock[1:],
        drawn=card,
        log=(*deal.log, Event("drew", seat, (card,), secret=True)),
    )


def _discard(deal: Deal, seat: int, card: Card) -> Deal:
    return deal._replace(
        phase="turn",
        hands=with_seat(deal.hands, seat, without(deal.hands[seat], card)),
        middle=(card,),
        aside=deal.aside + deal.middle,
        drawn=None,
        log=(*deal.log, Event("discarded", seat, (card,))),
    )


def _end_turn(deal: Deal, seat: int, *, pushed: bool) -> Deal:
    deal = deal._replace(turn=next_of(deal.order, seat), turns=deal.turns + 1, pushes=deal.pushes + 1 if pushed else 0)
    if ending := showdown.ending_hand(deal, (seat,)):
        return showdown.show(deal, ending)
    if deal.turn == deal.knocker:
        return showdown.show(deal, "knock")
    if deal.options.exchange == "stock":
        return deal if deal.stock else dealing.refill_stock(deal)
    if deal.knocker is None and deal.pushes == len(deal.order):
        return dealing.renew_middle(deal)
    return deal
