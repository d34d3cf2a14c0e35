"""A turn: what may be done, and what it does."""

from kartentisch.core.actions import Action, action_of
from kartentisch.core.cards import Card, in_order, without
from kartentisch.core.errors import Refusal
from kartentisch.core.events import Event, said, unseen
from kartentisch.core.seats import next_of, with_seat
from kartentisch.games.thirtyone import dealing, showdown
from kartentisch.games.thirtyone.state import Deal

KEEP, SWITCH, SWAP_ALL, DRAW, PUSH, KNOCK = map(action_of, ("keep", "switch", "swap-all", "draw", "push", "knock"))
_SWAPS = {given: {taken: action_of("swap", given, taken) for taken in Card} for given in Card}
_DISCARDS = {card: action_of("discard", card) for card in Card}


def legal(deal: Deal) -> tuple[Action, ...]:
    assert deal.turn is not None
    hand = deal.hands[deal.turn]
    if deal.phase == "choosing":
        return KEEP, SWITCH
    if deal.phase == "discarding":
        return tuple([_DISCARDS[card] for card in hand if _discard_refusal(deal, card) is None])
    actions, middle = [], deal.middle
    for given in hand:
        swaps = _SWAPS[given]
        for taken in middle:
            actions.append(swaps[taken])
    for action, refuse in _CHECKS.items():
        if refuse(deal) is None:
            actions.append(action)
    return tuple(actions)


def refusal(deal: Deal, action: Action) -> Refusal | None:
    assert deal.turn is not None
    if action in legal(deal):
        return None
    match (deal.phase, action.verb, *action.cards):
        case ("turn", _) if action in _CHECKS:
            return _CHECKS[action](deal)
        case ("turn", "swap", given, _):
            return Refusal.NOT_OPEN if given in deal.hands[deal.turn] else Refusal.NOT_IN_HAND
        case ("turn", "swap", _, _, _, _):
            return Refusal.TWO_CARDS
        case ("discarding", "discard", _):
            return _discard_refusal(deal, action.cards[0]) or Refusal.NOT_IN_HAND
    return Refusal.MUST_DISCARD if deal.phase == "discarding" else Refusal.NOT_NOW


def _discard_refusal(deal: Deal, card: Card) -> Refusal | None:
    return Refusal.KEEP_DRAWN if card == deal.drawn and not deal.options.return_drawn else None


def _swap_all_refusal(deal: Deal) -> Refusal | None:
    return None if deal.options.exchange == "middle" and deal.options.swap_all != "no" else Refusal.NO_SWAP_ALL


def _draw_refusal(deal: Deal) -> Refusal | None:
    if deal.options.exchange != "stock":
        return Refusal.NO_DRAWING
    return None if deal.stock else Refusal.STOCK_EMPTY


def _push_refusal(deal: Deal) -> Refusal | None:
    may_push = deal.knocker is not None or (deal.options.exchange == "middle" and deal.options.push)
    return None if may_push else Refusal.NO_PUSH


def _knock_refusal(deal: Deal) -> Refusal | None:
    if deal.knocker is not None:
        return Refusal.ALREADY_KNOCKED
    return None if deal.options.first_lap_knock or deal.turns >= len(deal.order) else Refusal.FIRST_LAP


_CHECKS = {SWAP_ALL: _swap_all_refusal, DRAW: _draw_refusal, PUSH: _push_refusal, KNOCK: _knock_refusal}


def apply(deal: Deal, action: Action) -> Deal:
    seat = deal.turn
    assert seat is not None
    match action.verb:
        case "swap":
            deal = _swap(deal, seat, action)
        case "keep" | "switch":
            return dealing.choose(deal, switch=action == SWITCH)
        case "draw":
            return _draw(deal, seat)
        case "discard":
            deal = _discard(deal, seat, action.cards[0])
        case "swap-all":
            deal = _swap_all(deal, seat)
        case "knock":
            deal = _knock(deal, seat)
        case _:
            deal = deal._replace(log=deal.log + said("pushed", seat))
    return _end_turn(deal, seat, deal.pushes + 1 if action == PUSH else 0)


def _swap(deal: Deal, seat: int, action: Action) -> Deal:
    given, taken = action.cards
    hand, middle = [*deal.hands[seat]], [*deal.middle]
    hand[hand.index(given)], middle[middle.index(taken)] = taken, given
    log = deal.log + said("swapped", seat, given, taken)
    return deal._replace(hands=with_seat(deal.hands, seat, in_order(hand)), middle=tuple(middle), log=log)


def _swap_all(deal: Deal, seat: int) -> Deal:
    given, taken = deal.hands[seat], in_order(deal.middle)
    log = (*deal.log, Event("swapped-all", seat, given + taken))
    deal = deal._replace(hands=with_seat(deal.hands, seat, taken), middle=given, log=log)
    return _knock(deal, seat) if deal.options.swap_all == "closes" and _knock_refusal(deal) is None else deal


def _knock(deal: Deal, seat: int) -> Deal:
    return deal._replace(knocker=seat, log=deal.log + said("knocked", seat))


def _draw(deal: Deal, seat: int) -> Deal:
    card = deal.stock[0]
    return deal._replace(
        phase="discarding",
        hands=with_seat(deal.hands, seat, in_order((*deal.hands[seat], card))),
        stock=deal.stock[1:],
        drawn=card,
        log=deal.log + unseen("drew", seat, card),
    )


def _discard(deal: Deal, seat: int, card: Card) -> Deal:
    return deal._replace(
        phase="turn",
        hands=with_seat(deal.hands, seat, without(deal.hands[seat], card)),
        middle=(card,),
        aside=deal.aside + deal.middle,
        drawn=None,
        log=deal.log + said("discarded", seat, card),
    )


def _end_turn(deal: Deal, seat: int, pushes: int) -> Deal:
    deal = deal._replace(turn=next_of(deal.order, seat), turns=deal.turns + 1, pushes=pushes)
    if ending := showdown.ending_of(deal.hands[seat], deal.options):
        return showdown.show(deal, ending)
    if deal.turn == deal.knocker:
        return showdown.show(deal, "knock")
    if deal.options.exchange == "stock":
        return deal if deal.stock else dealing.refill_stock(deal)
    if deal.knocker is None and pushes == len(deal.order):
        return dealing.renew_middle(deal)
    return deal
