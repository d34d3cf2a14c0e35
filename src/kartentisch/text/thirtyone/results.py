"""A showdown, as sentences."""

from kartentisch.games.thirtyone.state import Showdown
from kartentisch.text.narration import Narrator


def result_lines(narrator: Narrator, result: Showdown) -> list[str]:
    words = narrator.words
    hands = {seat: hand for seat, hand in enumerate(result.hands) if hand}
    return [
        words(f"result-ending-{result.ending}"),
        *(f"  {narrator.names[seat]}: {words.hand(hand)} ({words.cards(hand.cards)})" for seat, hand in hands.items()),
        *map(narrator.finding, result.verdict + result.reasons),
    ]
