"""One line on why a move in a 31 game makes sense, drawn from the view."""

from collections import Counter
from itertools import combinations
from statistics import fmean

from kartentisch.bots.thirtyone.exchanges import hands_after
from kartentisch.core.actions import Action
from kartentisch.core.cards import PACKS, Cards, in_order
from kartentisch.games.thirtyone.hands import Hand, evaluate
from kartentisch.games.thirtyone.options import HAND_SIZE
from kartentisch.games.thirtyone.view import ThirtyOneView
from kartentisch.text.narration import Narrator
from kartentisch.text.words import value_text


def reason(narrator: Narrator, view: ThirtyOneView, action: Action) -> str:
    assert view.worth is not None
    words, held = narrator.words, view.worth
    if view.phase == "choosing":
        usual = fmean(evaluate(cards, view.options).value for cards in combinations(_unseen(view), HAND_SIZE))
        return words("coach-reason-choice", held=words.hand(held), usual=round(usual))
    if action == "draw":
        unseen = _unseen(view)
        helping = sum(_best_with(view, (*view.hand, card)) > held.value for card in unseen)
        return words("coach-reason-draw", helping=helping, unseen=len(unseen), value=value_text(held.value))
    after = hands_after(view)
    can_improve = any(hand.value > held.value for hand in after.values())
    if action == "knock":
        key = "early" if view.turns < len(view.order) else "enough" if can_improve else "best"
        return words(f"coach-reason-knock-{key}", held=words.hand(held))
    if action == "push":
        return words("coach-reason-push-hold" if can_improve else "coach-reason-push", held=words.hand(held))
    return _exchange_reason(narrator, view, action, held, after[action])


def _exchange_reason(narrator: Narrator, view: ThirtyOneView, action: Action, held: Hand, hand: Hand) -> str:
    words = narrator.words
    if action.verb == "discard" and hand.value >= held.value:
        return words("coach-reason-discard", hand=words.hand(hand))
    if hand.value > held.value:
        return words("coach-reason-improves", before=value_text(held.value), hand=words.hand(hand))
    if view.options.triples and len({card.rank for card in hand.cards}) == 2 and view.knocker is None:
        rank = Counter(card.rank for card in hand.cards).most_common(1)[0][0]
        pair = words.cards(card for card in hand.cards if card.rank == rank)
        return words("coach-reason-pair", cards=pair)
    if action.verb == "swap":
        taken = action.cards[1]
        for seat in view.order:
            if seat not in (view.seat, view.knocker) and any(card.suit == taken.suit for card in view.known[seat]):
                return narrator.about("coach-reason-denies", (seat,), suit=words.suit(taken.suit))
    return words("coach-reason-waits", hand=words.hand(hand))


def _unseen(view: ThirtyOneView) -> Cards:
    seen = {*view.hand, *view.middle, *view.aside, *(card for known in view.known for card in known)}
    return tuple(card for card in PACKS[view.options.pack] if card not in seen)


def _best_with(view: ThirtyOneView, four: Cards) -> float:
    return max(evaluate(in_order(cards), view.options).value for cards in combinations(four, HAND_SIZE))
