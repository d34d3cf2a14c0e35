"""A move at Zuger, its figure, and one line on why it makes sense."""

from kartentisch.bots.estimates import Estimate
from kartentisch.bots.zuger.counting import Count
from kartentisch.coach import wording
from kartentisch.coach.comparing import in_100, merit
from kartentisch.core.cards import ACE, Card, Cards, in_order
from kartentisch.games.zuger.ranking import NELL, PUUR, winning_place
from kartentisch.games.zuger.view import ZugerView
from kartentisch.games.zuger.weis import find_weis, has_stoeck, total
from kartentisch.text.narration import Narrator


def move_text(narrator: Narrator, view: ZugerView, move: Estimate) -> str:
    words, action = narrator.words, move.action
    if action.verb == "offer":
        return words("coach-move-offer", offer=narrator.offer(action))
    if view.phase == "bessere":
        verb = "keep" if action == "keep" else "discard" if view.discards else "take"
        return words(f"coach-move-bessere-{verb}", cards=words.cards(_laid_away(move)))
    return wording.move_text(narrator, view, move)


def _laid_away(move: Estimate) -> Cards:
    return in_order(card for action in (move.action, *move.then) for card in action.cards)


def figure_text(narrator: Narrator, view: ZugerView, move: Estimate) -> str:
    words, figures = narrator.words, move.figures
    lead, rivals = merit(move), len(view.scores) - 1
    text = words(f"coach-lead-{'more' if lead > 0 else 'less' if lead else 'even'}", points=abs(lead), rivals=rivals)
    falls = in_100(figures["falls"])
    if move.action.verb in ("offer", "accept"):
        is_last_word = move.action == "accept" and view.offer and len(view.offer.accepted) + 2 == len(view.playing)
        return text if is_last_word else words("coach-figure-agreed", lead=text)
    if move.action == "home":
        return words("coach-figure-home", lead=text)
    return words("coach-figure-falls", lead=text, times=falls) if falls else text


def reason(narrator: Narrator, view: ZugerView, move: Estimate, beaten: list[Estimate]) -> str:
    words, action = narrator.words, move.action
    match action.verb:
        case "compel" | "waive":
            return words(f"coach-reason-{action.verb}", left=view.left_to_make)
        case "rob":
            assert view.trump_card is not None
            return words("coach-reason-rob", card=words.card(view.trump_card))
        case "weis" | "no-weis" if view.own_weis:
            return words(f"coach-reason-{action.verb}", points=total(view.own_weis))
        case "no-weis":
            return words("coach-reason-nothing-to-announce")
        case "discard":
            kept = tuple(card for card in view.hand if card not in _laid_away(move))
            return words("coach-reason-lay-away", assets=_assets(narrator, view, kept))
        case "play":
            return _card_reason(narrator, Count(view), action.cards[0])
    return words("coach-reason-strength", assets=_assets(narrator, view, view.hand))


def _assets(narrator: Narrator, view: ZugerView, hand: Cards) -> str:
    """The hand's strengths, which explain a declaration or an offer."""
    assert view.trump is not None and view.seat is not None
    words = narrator.words
    trumps = [card.rank for card in hand if card.suit == view.trump]
    aces = sum(card.rank == ACE and card.suit != view.trump for card in hand)
    valid_weis = view.holdings.weis * (view.holdings.weis_holder == view.seat)
    assets = {
        "puur": PUUR in trumps,
        "nell": NELL in trumps,
        "aces": aces,
        "weis": valid_weis if view.trick_seats else total(find_weis(hand, view.trump, view.options)),
        "stoeck": has_stoeck(hand, view.trump, view.options),
        "points": view.card_points[view.seat],
    }
    parts = [words("coach-asset-trumps", count=len(trumps))]
    parts += [words(f"coach-asset-{name}", count=int(count)) for name, count in assets.items() if count]
    return words.list_of(parts)


def _card_reason(narrator: Narrator, count: Count, card: Card) -> str:
    words, view = narrator.words, count.view
    points, missing = count.trick_points + count.points[card], count.missing(count.seat)
    endangered = [seat for seat in count.opponents if count.missing(seat)] if len(view.tricks) >= 4 else []
    if count.is_certain(card):
        if 0 < missing <= points:
            return words("coach-reason-secures")
        if endangered and view.trick:
            return narrator.about("coach-reason-hunts", endangered[:1], missing=count.missing(endangered[0]))
        return words("coach-reason-certain", points=points)
    if not view.trick:
        if card.suit == count.trump:
            return words("coach-reason-draws-trumps", out=len(count.out[count.trump]))
        higher = count.above(card)
        return words("coach-reason-lead-low" if higher else "coach-reason-lead-highest", points=count.points[card])
    if count.takes_the_lead(card):
        return words("coach-reason-leads-for-now", points=points)
    taker = view.trick_seats[winning_place(view.trick, count.trump)]
    if count.points[card] >= 10 and endangered and taker not in endangered:
        return narrator.about("coach-reason-hunts", endangered[:1], missing=count.missing(endangered[0]))
    return words("coach-reason-gives-up", points=count.points[card])
