"""A move and what the search says about it, as a player would put it."""

from kartentisch.bots.estimates import Estimate
from kartentisch.coach.advice import in_100, merit
from kartentisch.core.cards import Cards, in_order
from kartentisch.games import View
from kartentisch.text.narration import Narrator


def move_text(narrator: Narrator, view: View, move: Estimate) -> str:
    words, action = narrator.words, move.action
    if action.verb == "offer":
        return words("coach-move-offer", offer=narrator.offer(action))
    if view.family == "zuger" and view.phase == "bessere":
        verb = "keep" if action == "keep" else "discard" if view.discards else "take"
        return words(f"coach-move-bessere-{verb}", cards=words.cards(laid_away(move)))
    first, *second = list(map(words.card, action.cards)) or [""]
    return words(f"coach-move-{action.verb}", card=first, taken="".join(second))


def laid_away(move: Estimate) -> Cards:
    return in_order(card for action in (move.action, *move.then) for card in action.cards)


def figure_text(narrator: Narrator, view: View, move: Estimate) -> str:
    words, figures = narrator.words, move.figures
    if view.family == "thirtyone":
        chance = "pays" if "pays" in figures else "scores"
        return words(f"coach-figure-{chance}", times=in_100(figures[chance]))
    lead, rivals = merit(move), len(view.scores) - 1
    text = words(f"coach-lead-{'more' if lead > 0 else 'less' if lead else 'even'}", points=abs(lead), rivals=rivals)
    falls = in_100(figures["falls"])
    if move.action.verb in ("offer", "accept"):
        is_last_word = move.action == "accept" and view.offer and len(view.offer.accepted) + 2 == len(view.playing)
        return text if is_last_word else words("coach-figure-agreed", lead=text)
    if move.action == "home":
        return words("coach-figure-home", lead=text)
    return words("coach-figure-falls", lead=text, times=falls) if falls else text
