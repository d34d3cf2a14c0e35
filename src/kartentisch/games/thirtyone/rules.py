"""The 31 games as `core.rules.Rules`."""

from kartentisch.core.cards import Cards
from kartentisch.games.thirtyone.dealing import begin, deal_cards, reshuffled
from kartentisch.games.thirtyone.latecomers import with_latecomer
from kartentisch.games.thirtyone.options import seat_range
from kartentisch.games.thirtyone.play import apply, legal, open_turns, refusal
from kartentisch.games.thirtyone.scoring import advance, start
from kartentisch.games.thirtyone.showdown import cut
from kartentisch.games.thirtyone.state import Deal
from kartentisch.games.thirtyone.summary import balances, highlights, is_out
from kartentisch.games.thirtyone.view import ThirtyOneView, view

__all__ = [
    "advance",
    "apply",
    "balances",
    "begin",
    "highlights",
    "is_out",
    "legal",
    "offers",
    "open_offer",
    "open_turns",
    "refusal",
    "seat_range",
    "shuffled",
    "start",
    "view",
    "with_latecomer",
]

_AFTER_SHUFFLE = {"dealing": deal_cards, "reshuffling": reshuffled, "cutting": cut}


def shuffled(deal: Deal, order: Cards) -> Deal:
    return _AFTER_SHUFFLE[deal.phase](deal._replace(to_shuffle=()), order)


def open_offer(view: ThirtyOneView) -> None:
    """Nobody bargains in these games."""


def offers(view: ThirtyOneView) -> list[object]:
    return []
