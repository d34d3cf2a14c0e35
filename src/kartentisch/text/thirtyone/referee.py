"""What hands of a 31 game are worth, and which of them wins or pays."""

from collections.abc import Sequence
from dataclasses import replace

from kartentisch.core.cards import PACKS, Cards, Suit
from kartentisch.games.thirtyone.hands import Hand, card_value, ends_deal, evaluate, strength
from kartentisch.games.thirtyone.options import HAND_SIZE, ThirtyOneOptions
from kartentisch.games.thirtyone.scoring import judge
from kartentisch.text.narration import Narrator
from kartentisch.text.referee import Appraisal, Decision, check_hands
from kartentisch.text.words import Words, value_text


def decide(narrator: Narrator, options: ThirtyOneOptions, held: Sequence[Cards], trump: Suit | None) -> Decision:
    words = narrator.words
    check_hands(words, held, PACKS[options.pack], range(HAND_SIZE, HAND_SIZE + 1))
    hands = [evaluate(cards, options) for cards in held]
    appraisals = [Appraisal(words.hand(hand), _reasons(words, options, hand), {"value": hand.value}) for hand in hands]
    if len(hands) < 2:
        return Decision(appraisals, [])
    verdict = judge(dict(enumerate(hands)), options)
    strengths = [strength(hand, options) for hand in hands]
    best = [place for place, own in enumerate(strengths) if own == max(strengths)]
    if verdict.tie == "cut":
        lines = [narrator.about(f"referee-cut-{verdict.rule}", verdict.seats)]
    else:
        value = hands[verdict.seats[0]].value if verdict.seats else 0
        lines = [narrator.about(f"result-rule-{verdict.rule}", verdict.seats, value=value_text(value))]
    if verdict.tie:
        lines.append(words(f"result-tie-{verdict.tie}"))
    if verdict.rule == "lowest" and options.knocker_pays_double:
        lines.append(words("result-doubled"))
    if verdict.rule != "best" and len(best) < len(hands):
        lines.append(narrator.about("referee-best", best))
    settled = () if verdict.tie == "cut" else verdict.seats
    winning, paying = (settled, ()) if verdict.rule == "best" else (set(best) - set(verdict.seats), settled)
    marked = [replace(own, wins=place in winning, pays=place in paying) for place, own in enumerate(appraisals)]
    return Decision(marked, lines)


def _reasons(words: Words, options: ThirtyOneOptions, hand: Hand) -> list[str]:
    if hand.suit is None:
        reasons = [words(f"referee-{hand.kind}")]
    else:
        counted = sorted((card for card in hand.cards if card.suit == hand.suit), key=lambda card: -card.rank)
        terms = " + ".join(str(card_value(card)) for card in counted)
        reasons = [f"{terms} = {hand.value:g}."] if len(counted) > 1 else []
        if others := [card for card in hand.cards if card not in counted]:
            reasons.append(words("referee-other-suit", cards=words.cards(others)))
        if len({card.rank for card in hand.cards}) == 1:
            reasons.append(words("referee-no-triples"))
    return [*reasons, words("referee-ends-deal")] if ends_deal(hand, options) else reasons
