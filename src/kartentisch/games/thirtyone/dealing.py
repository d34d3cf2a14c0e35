"""The deal, the dealer's choice, and what happens when the middle or the stock runs out."""

from kartentisch.core.cards import PACKS, Cards, in_order
from kartentisch.core.events import Event
from kartentisch.core.standing import Standing
from kartentisch.games.thirtyone import showdown
from kartentisch.games.thirtyone.options import HAND_SIZE, ThirtyOneOptions
from kartentisch.games.thirtyone.scoring import seats_in
from kartentisch.games.thirtyone.state import Deal


def begin(options: ThirtyOneOptions, standing: Standing) -> Deal:
    order = seats_in(standing.scores, standing.dealer)
    return Deal(options, standing, order, "dealing", ((),) * standing.seats, to_shuffle=PACKS[options.pack])


def deal_cards(deal: Deal, order: Cards) -> Deal:
    options, dealer, stock = deal.options, deal.standing.dealer, order
    for seat in deal.order:
        deal, stock = deal.with_hand(seat, stock[:HAND_SIZE]), stock[HAND_SIZE:]
    deal = deal._replace(middle=in_order(stock[: options.open_cards]), stock=stock[options.open_cards :])
    deal = deal.with_events(Event("dealt", dealer, number=deal.standing.deal))
    if options.exchange == "middle" and options.dealer_choice:
        return deal._replace(phase="choosing", turn=dealer)
    return _open(deal)


def choose(deal: Deal, *, switch: bool) -> Deal:
    """The dealer keeps the hand, or takes the three unseen cards in its place."""
    dealer = deal.standing.dealer
    if switch:
        deal = deal.with_hand(dealer, deal.middle)._replace(middle=deal.hands[dealer])
    return _open(deal.with_events(Event("switched" if switch else "kept", dealer)))


def _open(deal: Deal) -> Deal:
    deal = deal._replace(phase="turn", turn=deal.order[0]).with_events(Event("opened", cards=deal.middle))
    ending = showdown.ending_by_hand(deal, deal.order)
    return showdown.show(deal, ending) if ending else deal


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
    turn = deal.order[deal.turns % len(deal.order)]
    deal = deal._replace(phase="turn", turn=turn, stock=order).with_events(Event("reshuffled"))
    return deal if deal.middle else _lay_middle(deal)


def _lay_middle(deal: Deal) -> Deal:
    middle, stock = in_order(deal.stock[:HAND_SIZE]), deal.stock[HAND_SIZE:]
    return deal._replace(middle=middle, stock=stock, pushes=0).with_events(Event("renewed", cards=middle))
