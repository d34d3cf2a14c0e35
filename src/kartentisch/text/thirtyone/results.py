"""A showdown, as sentences."""

from kartentisch.games.thirtyone.scoring import OUT, Verdict
from kartentisch.games.thirtyone.state import Showdown
from kartentisch.text.narration import Narrator
from kartentisch.text.words import value_text


def result_lines(narrator: Narrator, result: Showdown) -> list[str]:
    words = narrator.words
    hands = {seat: hand for seat, hand in enumerate(result.hands) if hand}
    lines = [words(f"result-ending-{result.ending}")]
    lines += [
        f"  {narrator.names[seat]}: {words.hand(hand)} ({words.cards(hand.cards)})" for seat, hand in hands.items()
    ]
    value = hands[result.seats[0]].value if result.seats else 0
    lines += verdict_lines(narrator, Verdict(result.rule, result.seats, result.tie), value, doubled=result.doubled)
    lines += [words(f"result-{flag}") for flag in ("doubled", "spared") if getattr(result, flag)]
    for seat, (change, score) in enumerate(zip(result.changes, result.scores, strict=True)):
        if change < 0 and score <= 0:
            lines.append(narrator.about("result-out" if score == OUT else "result-swims", (seat,)))
    return lines


def verdict_lines(narrator: Narrator, verdict: Verdict, value: float, *, doubled: bool = False) -> list[str]:
    """Who pays or scores with a hand of this value, and the rule that settled a tie."""
    rule = "doubled" if doubled else verdict.rule
    sentence = narrator.about(f"result-rule-{rule}", verdict.seats, value=value_text(value))
    return [sentence, narrator.words(f"result-tie-{verdict.tie}")] if verdict.tie else [sentence]
