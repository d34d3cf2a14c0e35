"""A move and what the search says about it, as a player would put it."""

from kartentisch.bots.estimates import Estimate
from kartentisch.core.actions import Action
from kartentisch.games import View
from kartentisch.games.zuger.previews import preview
from kartentisch.text.narration import Narrator


def move_text(narrator: Narrator, view: View, action: Action) -> str:
    words = narrator.words
    if action.verb == "offer":
        return words("coach-move-offer", offer=narrator.offer(action))
    verb = f"bessere-{action.verb}" if view.phase == "bessere" else action.verb
    first, *second = list(map(words.card, action.cards)) or [""]
    return words(f"coach-move-{verb}", card=first, taken="".join(second))


def figure_text(narrator: Narrator, view: View, estimate: Estimate) -> str:
    words, figures = narrator.words, estimate.figures
    if view.family == "thirtyone":
        chance = "pays" if "pays" in figures else "scores"
        return words(f"coach-figure-{chance}", times=in_100(figures[chance]))
    if "gain" in figures:
        assert view.seat is not None
        split = view.offer.action if view.offer and estimate.action == "accept" else estimate.action
        gain = round(figures["gain"], 1)
        verdict = "even" if abs(gain) < 0.2 else "better" if gain > 0 else "worse"
        return words(f"coach-figure-split-{verdict}", written=preview(view, split).written[view.seat], gain=abs(gain))
    if estimate.action == "home":
        return words("coach-figure-home")
    falls = in_100(figures["falls"])
    # Adding 0.0 turns a rounded -0.0 into 0.
    written = round(figures["written"], 1) + 0.0
    return words("coach-figure-falls" if falls else "coach-figure-written", times=falls, written=written)


def in_100(chance: float) -> int:
    return round(100 * chance)
