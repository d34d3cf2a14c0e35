"""Rules of thumb for what a hand is worth."""

import math
from collections.abc import Sequence
from typing import Final

from kartentisch.core.cards import ACE, KING, QUEEN, TEN, Card, Cards, Suit, without
from kartentisch.games.zuger.ranking import NELL, PUUR
from kartentisch.games.zuger.state import Declaration
from kartentisch.games.zuger.view import ZugerView
from kartentisch.games.zuger.weis import STOECK, find_weis, has_stoeck, total

_TRUMPS: Final = {PUUR: 30.0, NELL: 19.0, ACE: 13.0, KING: 9.0, QUEEN: 8.0, TEN: 9.5}
_LOW_TRUMP: Final = 6.5
_SIDE_CARDS: Final = {ACE: 9.0, KING: 3.5, QUEEN: 1.5, TEN: 1.0}
# The least worth of a hand that comes, by the number of opponents to expect.
ENOUGH_AGAINST: Final = (0.0, 18.0, 35.0)


def card_worth(card: Card, trump: Suit) -> float:
    """The card points that it brings home on average."""
    return _TRUMPS.get(card.rank, _LOW_TRUMP) if card.suit == trump else _SIDE_CARDS.get(card.rank, 0.0)


def hand_worth(hand: Cards, trump: Suit) -> float:
    return sum(card_worth(card, trump) for card in hand)


def chance_to_count(weis_points: int) -> float:
    """How often a Weis turns out to be the valid one."""
    return {20: 0.15, 50: 0.55}.get(weis_points, 0.85)


def full_worth(view: ZugerView, hand: Cards) -> float:
    """With Stöck, and with a Weis as far as it is likely to count."""
    assert view.trump is not None
    weis = find_weis(hand, view.trump, view.options)
    extras = STOECK * has_stoeck(hand, view.trump, view.options)
    likely = total(weis) * chance_to_count(weis[0].points) if weis else 0
    return hand_worth(hand, view.trump) + (extras + likely) * (1 if view.options.weis_saves else 0.5)


def by_dispensability(view: ZugerView) -> Cards:
    """The hand in the order in which to lay it away: first what adds nothing, and that from a short suit."""
    kept, given = view.hand, []

    def worth_without(card: Card) -> float:
        return full_worth(view, without(kept, card)) - sum(other.suit == card.suit for other in kept) / 10

    while kept:
        given.append(max(kept, key=worth_without))
        kept = without(kept, given[-1])
    return tuple(given)


def least_worth(before: Sequence[Declaration | None], later: int) -> tuple[float, float]:
    """What it takes to come, and to say eventuell, after `before` and with `later` speakers still to come."""
    # An eventuell just before this seat stays home if it comes, and one before that then plays.
    opponents = before.count("come") + (tuple(before) in (("maybe", "home"), ("maybe", "maybe"))) + later
    return ENOUGH_AGAINST[opponents], ENOUGH_AGAINST[opponents - bool(later)]


def chance_to_miss(expected: float, missing: int) -> float:
    """The chance that a hand which should make `expected` card points makes fewer than `missing`."""
    if missing <= 0:
        return 0.0
    doubt = 3 + expected / 6
    gap = (expected - missing) / doubt
    return 0.5 - 0.5 * gap / math.sqrt(1 + gap * gap)
