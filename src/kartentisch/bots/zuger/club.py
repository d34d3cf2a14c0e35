"""`club`: sound rules of thumb, and no search."""

from typing import Final

from kartentisch.bots.zuger import bargaining
from kartentisch.bots.zuger.cardplay import choose_card
from kartentisch.bots.zuger.counting import Count
from kartentisch.bots.zuger.hand_evaluation import by_dispensability, full_worth, least_worth
from kartentisch.core.actions import Action, action_of
from kartentisch.core.cards import Card, Cards, in_order
from kartentisch.games.zuger.bargaining import ACCEPT, DECLINE
from kartentisch.games.zuger.bessere import BESSERE, KEEP
from kartentisch.games.zuger.declaring import COME, HOME, MAYBE
from kartentisch.games.zuger.obligatorisch import COMPEL
from kartentisch.games.zuger.view import ZugerView

THREE_UNKNOWN_CARDS: Final = 12.0


def playable(view: ZugerView) -> Cards:
    return tuple(action.cards[0] for action in view.legal if action.verb == "play")


class Club:
    def choose(self, view: ZugerView) -> Action:
        match view.phase:
            case "obligatorisch":
                # The last in the standing has nothing to lose, and needs the others to fall.
                return COMPEL
            case "bessere":
                return self.exchange(view)
            case "declaring":
                return self.declare(view)
            case "announcing":
                return announcement(view)
            case "bargaining":
                return self.answer(Count(view))
        count = Count(view)
        return bargaining.proposal(count) or action_of("play", self.card(count))

    def exchange(self, view: ZugerView) -> Action:
        ranked = by_dispensability(view)
        loss = full_worth(view, view.hand) - full_worth(view, in_order(ranked[BESSERE:]))
        return KEEP if not view.discards and loss > THREE_UNKNOWN_CARDS else action_of("discard", ranked[0])

    def declare(self, view: ZugerView) -> Action:
        before = [word for seat in view.order if (word := view.declarations[seat])]
        to_come, to_dare = least_worth(before, len(view.order) - len(before) - 1)
        worth = self.appraise(view)
        return COME if worth >= to_come else MAYBE if worth >= to_dare else HOME

    def appraise(self, view: ZugerView) -> float:
        return full_worth(view, view.hand)

    def answer(self, count: Count) -> Action:
        return ACCEPT if bargaining.gain_by_accepting(count) >= -bargaining.FAIR_WITHIN / 2 else DECLINE

    def card(self, count: Count) -> Card:
        return choose_card(count, playable(count.view))


def announcement(view: ZugerView) -> Action:
    """Robs unless that breaks a Weis which is worth more than the open card, and announces what there is."""
    if view.legal[0] != "rob":
        return view.legal[0]
    assert view.trump_card is not None
    kept = (card for card in view.hand if (card.suit, card.rank) != (view.trump, 6))
    robbed = in_order((*kept, view.trump_card))
    return view.legal[0] if full_worth(view, robbed) >= full_worth(view, view.hand) else view.legal[1]
