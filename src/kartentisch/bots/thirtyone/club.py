"""`club`: sound rules of thumb, and no search."""

from functools import cache
from typing import Final

from kartentisch.bots.thirtyone.exchanges import hands_after
from kartentisch.core.actions import Action
from kartentisch.core.cards import Cards, Suit
from kartentisch.games.thirtyone.hands import THIRTY_ONE, TRIPLE, Hand, card_value, strength
from kartentisch.games.thirtyone.options import ThirtyOneOptions
from kartentisch.games.thirtyone.play import DRAW, KEEP, KNOCK, PUSH, SWITCH
from kartentisch.games.thirtyone.view import ThirtyOneView

# By pack: what a dealt hand is worth on average, and how far the knocking thresholds are lowered.
USUAL_HAND: Final = {32: 17, 36: 16, 52: 14}
THINNER_PACK: Final = {32: 0, 36: 0, 52: 2}
PATIENT_LAPS: Final = 5
SURE_GAIN: Final = 3  # an open card that adds this much is better than a draw
TOO_GOOD_TO_BREAK: Final = 24  # three of one suit from here on lose more by a draw than they gain


class Club:
    def choose(self, view: ThirtyOneView) -> Action:
        assert view.worth is not None
        if view.phase == "choosing":
            return KEEP if view.worth.value >= USUAL_HAND[view.options.pack] else SWITCH
        after = hands_after(view)
        exchanges = [action for action in after if action not in (PUSH, KNOCK)]
        best = max(exchanges, key=lambda action: _utility(after[action], view))
        if view.phase == "discarding":
            return best
        if after[best].value >= THIRTY_ONE and after[best].value > view.worth.value:
            return best
        if view.knocker is not None:
            return _last_move(view, view.worth, best, after[best])
        return _open_move(view, view.worth, best, after[best])


def knock_threshold(view: ThirtyOneView) -> int:
    return threshold_in_lap(view.options, len(view.order), view.turns // len(view.order))


def threshold_in_lap(options: ThirtyOneOptions, seats: int, lap: int) -> int:
    """The value from which to knock. It falls in a long deal, so every deal ends."""
    if options.exchange == "middle":
        threshold = {2: 22, 3: 28}.get(seats, 29)
    else:
        threshold = 22 if options.scoring == "lives" else min(20 + seats, 27)
    return threshold - THINNER_PACK[options.pack] - max(0, lap - PATIENT_LAPS)


def _open_move(view: ThirtyOneView, held: Hand, best: Action, offered: Hand) -> Action:
    threshold, gain = knock_threshold(view), offered.value - held.value
    must_exchange = PUSH not in view.legal
    would_lose_much = must_exchange and gain <= -SURE_GAIN and held.value >= threshold - 2 and DRAW not in view.legal
    if KNOCK in view.legal and ((held.value >= threshold and gain < SURE_GAIN) or would_lose_much):
        return KNOCK
    if DRAW in view.legal:
        return (
            best if gain >= SURE_GAIN or (gain > 0 and offered.value >= threshold) or offered.value >= TRIPLE else DRAW
        )
    return best if must_exchange or _utility(offered, view) > _utility(held, view) else PUSH


def _last_move(view: ThirtyOneView, held: Hand, best: Action, offered: Hand) -> Action:
    gain = offered.value - held.value
    if DRAW in view.legal and gain < SURE_GAIN and held.value < TRIPLE:
        risks_nothing = view.options.return_drawn or any(card.suit != held.suit for card in held.cards)
        if offered.value < knock_threshold(view) if gain > 0 else risks_nothing or held.value < TOO_GOOD_TO_BREAK:
            return DRAW
    return best if strength(offered, view.options) > strength(held, view.options) else PUSH


def _utility(hand: Hand, view: ThirtyOneView) -> tuple[float, float]:
    """The value; then the prospects, or in the last lap what breaks a tie."""
    if view.knocker is not None or hand.suit is None:
        return strength(hand, view.options)
    return hand.value, prospects(hand.cards, hand.suit, view.options.triples)


@cache
def prospects(cards: Cards, suit: Suit | None, triples: bool) -> int:
    """A pair may become a triple, and a high card beside the suit may start a better one."""
    has_pair = triples and len({card.rank for card in cards}) < len(cards)
    return 5 * has_pair + sum(card_value(card) for card in cards if card.suit != suit)
