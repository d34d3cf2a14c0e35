"""The deal, the dealer's choice, and what happens when the middle or the stock runs out."""

from kartentisch.core.cards import PACKS, Cards, in_order
from kartentisch.core.events import Event, said
from kartentisch.core.seats import with_seat
from kartentisch.core.standing import Standing
from kartentisch.games.thirtyone import showdown
from kartentisch.games.thirtyone.options import HAND_SIZE, ThirtyOneOptions
from kartentisch.games.thirtyone.scoring import seats_in
from kartentisch.games.thirtyone.state import Deal


def begin(options: ThirtyOneOptions, standing: Standing) -> Deal:
    order = seats_in(standing.scores, standing.dealer)
    return Deal(options, standing, order, "dealing", ((),) * standing.seats, to_shuffle=PACKS[options.pack])


def deal_cards(deal: Deal, order: Cards) -> Deal:
    options, dealer = deal.options, deal.standing.dealer
    hands = list(deal.hands)
    for place, seat in enumerate(deal.order):
        hands[seat] = in_order(order[place * HAND_SIZE : (place + 1) * HAND_SIZE])
    rest = order[len(deal.order) * HAND_SIZE :]
    deal = deal._replace(
        hands=tuple(hands),
        middle=in_order(rest[: options.open_cards]),
        stock=rest[options.open_cards :],
        log=said("dealt", dealer, number=deal.standing.deal),
    )
    if options.exchange == "middle" and options.dealer_choice:
        return deal._replace(phase="choosing", turn=dealer)
    return _open(deal)


def choose(deal: Deal, *, switch: bool) -> Deal:
    dealer = deal.standing.dealer
    if switch:
        deal = deal._replace(hands=with_seat(deal.hands, dealer, deal.middle), middle=deal.hands[dealer])
    return _open(deal._replace(log=deal.log + said("switched" if switch else "kept", dealer)))


def _open(deal: Deal) -> Deal:
    deal = deal._replace(phase="turn", turn=deal.order[0], log=(*deal.log, Event("opened", cards=deal.middle)))
    endings = {showdown.ending_of(deal.hands[seat], deal.options) for seat in deal.order}
    if endings == {None}:
        return deal
    return showdown.show(deal, "fire" if "fire" in endings else "thirty-one")


def renew_middle(deal: Deal) -> Deal:
    """Everyone has pushed."""
    if len(deal.stock) >= HAND_SIZE:
        return _lay_middle(deal._replace(aside=deal.aside + deal.middle))
    cards = in_order(deal.stock + deal.aside + deal.middle)
    if deal.options.empty_stock == "score" or len(cards) == HAND_SIZE:
        return showdown.show(deal, "empty-stock")
    return deal._replace(phase="reshuffling", turn=None, to_shuffle=cards, stock=(), aside=(), middle=())


def refill_stock(deal: Deal) -> Deal:
    """The stock has been drawn to its last card."""
    if deal.options.empty_stock == "reshuffle":
        return deal._replace(phase="reshuffling", turn=None, to_shuffle=in_order(deal.aside), aside=())
    return showdown.show(deal, "empty-stock") if deal.knocker is None else deal


def reshuffled(deal: Deal, order: Cards) -> Deal:
    deal = deal._replace(
        phase="turn", turn=deal.order[deal.turns % len(deal.order)], stock=order, log=(*deal.log, Event("reshuffled"))
    )
    return deal if deal.middle else _lay_middle(deal)


def _lay_middle(deal: Deal) -> Deal:
    middle = in_order(deal.stock[:HAND_SIZE])
    log = (*deal.log, Event("renewed", cards=middle))
    return deal._replace(middle=middle, stock=deal.stock[HAND_SIZE:], pushes=0, log=log)
