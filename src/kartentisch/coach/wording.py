"""A move as a player would put it."""

from kartentisch.bots.estimates import Estimate
from kartentisch.games import View
from kartentisch.text.narration import Narrator


def move_text(narrator: Narrator, view: View, move: Estimate) -> str:
    words, action = narrator.words, move.action
    first, *second = list(map(words.card, action.cards)) or [""]
    return words(f"coach-move-{action.verb}", card=first, taken="".join(second))
