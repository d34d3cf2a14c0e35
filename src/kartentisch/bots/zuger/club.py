"""`club`: sound rules of thumb, and no search."""

from typing import Final

from kartentisch.bots.zuger import haggling
from kartentisch.bots.zuger.appraisal import card_worth, hand_worth
from kartentisch.bots.zuger.cardplay import choose_card
from kartentisch.bots.zuger.counting import Count
from kartentisch.core.actions import Action, action_of
from kartentisch.core.cards import Card, Cards, in_order, without
from kartentisch.games.zuger.bargaining import ACCEPT, DECLINE
from kartentisch.games.zuger.bessere import BESSERE, KEEP
from kartentisch.games.zuger.dealing import COMPEL
from kartentisch.games.zuger.view import ZugerView
from kartentisch.games.zuger.weis import STOECK, find_weis, has_stoeck, total

COME, HOME, MAYBE = map(action_of, ("come", "home", "maybe"))

# The least worth of a hand that comes, by the number of opponents to expect.
ENOUGH_AGAINST: Final = (0.0, 18.0, 33.0)
# How often a Weis turns out to be the valid one.
_VALID: Final = {20: 0.15, 50: 0.55}
_THREE_UNKNOWN_CARDS: Final = 12.0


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
        return haggling.proposal(count) or action_of("play", self.card(count))

    def exchange(self, view: ZugerView) -> Action:
        kept, given = view.hand, []
        for _ in range(BESSERE - len(view.discards)):
            given.append(_most_dispensable(view, kept))
            kept = without(kept, given[-1])
        if not view.discards and _worth(view, view.hand) - _worth(view, kept) > _THREE_UNKNOWN_CARDS:
            return KEEP
        return action_of("discard", given[0])

    def declare(self, view: ZugerView) -> Action:
        assert view.seat is not None
        place = view.order.index(view.seat)
        before = [view.declarations[seat] for seat in view.order[:place]]
        # An eventuell just before this seat stays home if it comes.
        certain = before.count("come") + (before == ["maybe", "home"] or before == ["maybe", "maybe"])
        later = len(view.order) - place - 1
        worth = self.appraise(view)
        if worth >= ENOUGH_AGAINST[certain + later]:
            return COME
        return MAYBE if later and worth >= ENOUGH_AGAINST[certain + later - 1] else HOME

    def appraise(self, view: ZugerView) -> float:
        return _worth(view, view.hand)

    def answer(self, count: Count) -> Action:
        return ACCEPT if haggling.gain_by_accepting(count) >= -haggling.FAIR_WITHIN / 2 else DECLINE

    def card(self, count: Count) -> Card:
        return choose_card(count, playable(count.view))


def announcement(view: ZugerView) -> Action:
    """Robs unless that breaks a Weis which is worth more than the open card, and announces what there is."""
    if view.legal[0] != "rob":
        return view.legal[0]
    assert view.trump_card is not None
    kept = (card for card in view.hand if (card.suit, card.rank) != (view.trump, 6))
    robbed = in_order((*kept, view.trump_card))
    return view.legal[0] if _worth(view, robbed) >= _worth(view, view.hand) else view.legal[1]


def _most_dispensable(view: ZugerView, hand: Cards) -> Card:
    def rest_worth(card: Card) -> float:
        assert view.trump is not None
        length = sum(other.suit == card.suit for other in hand)
        return _worth(view, without(hand, card)) - length / 10 - card_worth(card, view.trump) / 100

    return max(hand, key=rest_worth)


def _worth(view: ZugerView, hand: Cards) -> float:
    """The card points to expect, with Stöck and a Weis as far as it is likely to count."""
    assert view.trump is not None
    weis = find_weis(hand, view.trump, view.options)
    extras = STOECK * has_stoeck(hand, view.trump, view.options)
    likely = total(weis) * _VALID.get(weis[0].points, 0.85) if weis else 0
    return hand_worth(hand, view.trump) + (extras + likely) * (1 if view.options.weis_saves else 0.5)
