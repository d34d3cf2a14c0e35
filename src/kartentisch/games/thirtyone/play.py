"""A turn: what may be done, and what it does."""

from kartentisch.core.actions import Action, action_of
from kartentisch.core.cards import Card, in_order, without
from kartentisch.core.errors import Reason
from kartentisch.core.events import Event
from kartentisch.core.seats import next_of
from kartentisch.games.thirtyone import dealing, showdown
from kartentisch.games.thirtyone.state import Deal

KEEP, SWITCH, SWAP_ALL, DRAW, PUSH, KNOCK = map(action_of, ("keep", "switch", "swap-all", "draw", "push", "knock"))


def legal(deal: Deal) -> tuple[Action, ...]:
    hand = deal.hands[deal.mover]
    if deal.phase == "choosing":
        return KEEP, SWITCH
    if deal.phase == "discarding":
        return tuple(action_of("discard", card) for card in hand if not _discard_refusal(deal, card))
    swaps = [action_of("swap", given, taken) for given in hand for taken in deal.middle]
    others = [action for action, refusal_of in _CHECKS.items() if not refusal_of(deal)]
    return (*swaps, *others)


def refusal(deal: Deal, action: Action) -> Reason | None:
    if action in legal(deal):
        return None
    match (deal.phase, action.verb, *action.cards):
        case ("turn", _) if action in _CHECKS:
            return _CHECKS[action](deal)
        case ("turn", "swap", given, _):
            return Reason.NOT_OPEN if given in deal.hands[deal.mover] else Reason.NOT_IN_HAND
        case ("turn", "swap", _, _, _, _):
            return Reason.TWO_CARDS
        case ("discarding", "discard", card):
            return _discard_refusal(deal, Card(card)) or Reason.NOT_IN_HAND
    return Reason.MUST_DISCARD if deal.phase == "discarding" else Reason.NOT_NOW


def _discard_refusal(deal: Deal, card: Card) -> Reason | None:
    return Reason.KEEP_DRAWN if card == deal.drawn and not deal.options.return_drawn else None


def _swap_all_refusal(deal: Deal) -> Reason | None:
    return None if deal.options.exchange == "middle" and deal.options.swap_all != "no" else Reason.NO_SWAP_ALL


def _draw_refusal(deal: Deal) -> Reason | None:
    if deal.options.exchange != "stock":
        return Reason.NO_DRAWING
    return None if deal.stock else Reason.STOCK_EMPTY


def _push_refusal(deal: Deal) -> Reason | None:
    may_push = deal.knocker is not None or (deal.options.exchange == "middle" and deal.options.push)
    return None if may_push else Reason.NO_PUSH


def _knock_refusal(deal: Deal) -> Reason | None:
    if deal.knocker is not None:
        return Reason.ALREADY_KNOCKED
    return None if deal.options.first_lap_knock or deal.turns >= len(deal.order) else Reason.FIRST_LAP


_CHECKS = {SWAP_ALL: _swap_all_refusal, DRAW: _draw_refusal, PUSH: _push_refusal, KNOCK: _knock_refusal}


def apply(deal: Deal, action: Action) -> Deal:
    seat = deal.mover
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
        case "push":
            deal = deal.with_events(Event("pushed", seat))
    return _end_turn(deal, seat, pushes=deal.pushes + 1 if action == PUSH else 0)


def _swap(deal: Deal, seat: int, given: Card, taken: Card) -> Deal:
    middle = tuple(given if card == taken else card for card in deal.middle)
    deal = deal.with_hand(seat, (*without(deal.hands[seat], given), taken))
    return deal._replace(middle=middle).with_events(Event("swapped", seat, (given, taken)))


def _swap_all(deal: Deal, seat: int) -> Deal:
    given, taken = deal.hands[seat], in_order(deal.middle)
    deal = deal.with_hand(seat, taken)._replace(middle=given).with_events(Event("swapped-all", seat, given + taken))
    return _knock(deal, seat) if deal.options.swap_all == "closes" and not _knock_refusal(deal) else deal


def _knock(deal: Deal, seat: int) -> Deal:
    return deal._replace(knocker=seat).with_events(Event("knocked", seat))


def _draw(deal: Deal, seat: int) -> Deal:
    card = deal.stock[0]
    deal = deal.with_hand(seat, (*deal.hands[seat], card)).with_events(Event("drew", seat, (card,), secret=True))
    return deal._replace(phase="discarding", stock=deal.stock[1:], drawn=card)


def _discard(deal: Deal, seat: int, card: Card) -> Deal:
    deal = deal.with_hand(seat, without(deal.hands[seat], card)).with_events(Event("discarded", seat, (card,)))
    return deal._replace(phase="turn", middle=(card,), aside=deal.aside + deal.middle, drawn=None)


def _end_turn(deal: Deal, seat: int, pushes: int) -> Deal:
    deal = deal._replace(turn=next_of(deal.order, seat), turns=deal.turns + 1, pushes=pushes)
    if ending := showdown.ending_by_hand(deal, [seat]):
        return showdown.show(deal, ending)
    if deal.turn == deal.knocker:
        return showdown.show(deal, "knock")
    if deal.options.exchange == "stock":
        return deal if deal.stock else dealing.refill_stock(deal)
    if deal.knocker is None and pushes == len(deal.order):
        return dealing.renew_middle(deal)
    return deal


def open_turns(deal: Deal) -> int | None:
    return deal.turns if deal.turn is not None and deal.knocker is None else None
