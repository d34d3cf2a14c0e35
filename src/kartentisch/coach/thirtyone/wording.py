"""A move's figure in a 31 game, and one line on why it makes sense."""

from collections import Counter
from itertools import combinations
from statistics import fmean

from kartentisch.bots.estimates import Estimate
from kartentisch.bots.thirtyone.exchanges import hands_after
from kartentisch.coach.comparing import in_100, merit
from kartentisch.coach.wording import move_text
from kartentisch.core.cards import PACKS, Cards, in_order
from kartentisch.core.seats import next_of
from kartentisch.games.thirtyone.hands import Hand, evaluate
from kartentisch.games.thirtyone.options import HAND_SIZE
from kartentisch.games.thirtyone.view import ThirtyOneView
from kartentisch.text.narration import Narrator
from kartentisch.text.words import value_text


def figure_text(narrator: Narrator, view: ThirtyOneView, move: Estimate) -> str:
    chance = "pays" if "pays" in move.figures else "scores"
    return narrator.words(f"coach-figure-{chance}", times=in_100(move.figures[chance]))


def reason(narrator: Narrator, view: ThirtyOneView, move: Estimate, beaten: list[Estimate]) -> str:
    assert view.worth is not None
    words, held, action = narrator.words, view.worth, move.action
    if view.phase == "choosing":
        usual = fmean(evaluate(cards, view.options).value for cards in combinations(_unseen(view), HAND_SIZE))
        return words("coach-reason-choice", held=words.hand(held), usual=round(usual))
    if action == "draw":
        unseen = _unseen(view)
        helping = sum(_best_with(view, (*view.hand, card)) > held.value for card in unseen)
        told = words("coach-reason-draw", helping=helping, unseen=len(unseen), value=value_text(held.value))
        may_break = not view.options.return_drawn and all(held.suit in (None, card.suit) for card in held.cards)
        return f"{told} {words('coach-reason-draw-breaks')}" if may_break else told
    after = hands_after(view)
    can_improve = any(hand.value > held.value for hand in after.values())
    if action == "knock":
        key = "early" if view.turns < len(view.order) else "enough" if can_improve else "best"
        return words(f"coach-reason-knock-{key}", held=words.hand(held))
    if action == "push":
        return words("coach-reason-push-hold" if can_improve else "coach-reason-push", held=words.hand(held))
    hand = after[action]
    if hand.value < held.value:
        keeping = [each for each in beaten if after.get(each.action, held).value >= held.value]
        breaks = words("coach-reason-breaks", before=value_text(held.value), hand=words.hand(hand))
        cause = _cause_of_breaking(narrator, view, move, keeping) if beaten else None
        aim = _denial(narrator, view, hand) or _pair(narrator, view, hand) or _taken_away(narrator, view, hand)
        return " ".join(filter(None, (breaks, aim, cause)))
    if action.verb == "discard":
        return words("coach-reason-discard", hand=words.hand(hand))
    if hand.value > held.value:
        return words("coach-reason-improves", before=value_text(held.value), hand=words.hand(hand))
    plain = words("coach-reason-waits", hand=words.hand(hand))
    return _pair(narrator, view, hand) or _denial(narrator, view, hand) or plain


def _cause_of_breaking(narrator: Narrator, view: ThirtyOneView, move: Estimate, keeping: list[Estimate]) -> str:
    """Explains a move that lowers the hand's value, by comparing it with the best move that does not."""
    if not keeping:
        return narrator.words("coach-reason-forced")
    other = max(keeping, key=merit)
    if merit(other) >= merit(move):
        return narrator.words("coach-reason-standing")
    told = {"move": move_text(narrator, view, other), "figure": figure_text(narrator, view, other)}
    return narrator.words("coach-reason-otherwise", **told)


def _pair(narrator: Narrator, view: ThirtyOneView, hand: Hand) -> str | None:
    ((rank, count),) = Counter(card.rank for card in hand.cards).most_common(1)
    if not view.options.triples or count != 2 or view.knocker is not None:
        return None
    pair = narrator.words.cards(card for card in hand.cards if card.rank == rank)
    return narrator.words("coach-reason-pair", cards=pair)


def _denial(narrator: Narrator, view: ThirtyOneView, hand: Hand) -> str | None:
    """Names the open card that this hand has taken from somebody still to move, if it fits what they picked up."""
    assert view.seat is not None
    words, seat = narrator.words, next_of(view.order, view.seat)
    taken = sorted((card for card in hand.cards if card in view.middle), key=lambda card: -card.rank)
    while seat not in (view.seat, view.knocker):
        for card in taken:
            of_suit = [known for known in view.known[seat] if known.suit == card.suit]
            of_rank = [known for known in view.known[seat] if known.rank == card.rank and view.options.triples]
            if fitting := of_rank if len(of_rank) > max(len(of_suit), 1) else of_suit:
                return narrator.about("coach-reason-denies", (seat,), card=words.card(card), known=words.cards(fitting))
        if view.options.exchange == "stock":
            break  # only the next seat could have had the open card
        seat = next_of(view.order, seat)
    return None


def _taken_away(narrator: Narrator, view: ThirtyOneView, hand: Hand) -> str | None:
    """Names the open cards that nobody else can have now, if anybody is still to move."""
    assert view.seat is not None
    taken = [card for card in hand.cards if card in view.middle]
    if not taken or next_of(view.order, view.seat) == view.knocker:
        return None
    return narrator.words("coach-reason-takes-away", cards=narrator.words.cards(taken))


def _unseen(view: ThirtyOneView) -> Cards:
    seen = {*view.hand, *view.middle, *view.aside, *(card for known in view.known for card in known)}
    return tuple(card for card in PACKS[view.options.pack] if card not in seen)


def _best_with(view: ThirtyOneView, four: Cards) -> float:
    return max(evaluate(in_order(cards), view.options).value for cards in combinations(four, HAND_SIZE))
