"""Near the end, whoever is last may declare the coming deal obligatorisch: nobody may then stay home."""

from kartentisch.core.actions import Action, action_of
from kartentisch.core.errors import Reason
from kartentisch.core.events import Event
from kartentisch.games.zuger.ending import may_compel
from kartentisch.games.zuger.ranking import PACK
from kartentisch.games.zuger.state import Deal

COMPEL, WAIVE = action_of("compel"), action_of("waive")


def begin(deal: Deal) -> Deal:
    return _ask(deal, may_compel(deal.options, deal.standing))


def legal(deal: Deal) -> tuple[Action, ...]:
    return COMPEL, WAIVE


def refusal(deal: Deal, action: Action) -> Reason | None:
    return None if action in legal(deal) else Reason.NOT_NOW


def apply(deal: Deal, action: Action) -> Deal:
    seat = deal.mover
    if action == COMPEL:
        return _ask(deal._replace(compelled=True).with_events(Event("compelled", seat)), ())
    asked = may_compel(deal.options, deal.standing)
    return _ask(deal.with_events(Event("waived", seat)), asked[asked.index(seat) + 1 :])


def _ask(deal: Deal, seats: tuple[int, ...]) -> Deal:
    """The first of these seats is asked. When none is left, the cards are shuffled."""
    return deal._replace(turn=seats[0]) if seats else deal._replace(phase="dealing", turn=None, to_shuffle=PACK)
