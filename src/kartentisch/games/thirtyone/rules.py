"""The 31 games as `core.rules.Rules`."""

from kartentisch.core.cards import Cards
from kartentisch.games.thirtyone.dealing import begin, deal_cards, reshuffled
from kartentisch.games.thirtyone.options import seat_range
from kartentisch.games.thirtyone.play import apply, legal, refusal
from kartentisch.games.thirtyone.scoring import advance, start
from kartentisch.games.thirtyone.showdown import cut
from kartentisch.games.thirtyone.state import Deal
from kartentisch.games.thirtyone.view import own_fields, view

__all__ = ["advance", "apply", "begin", "legal", "own_fields", "refusal", "seat_range", "shuffled", "start", "view"]

_AFTER_SHUFFLE = {"dealing": deal_cards, "reshuffling": reshuffled, "cutting": cut}


def shuffled(deal: Deal, order: Cards) -> Deal:
    return _AFTER_SHUFFLE[deal.phase](deal._replace(to_shuffle=()), order)
