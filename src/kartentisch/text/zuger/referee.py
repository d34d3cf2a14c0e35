"""What hands of Zuger hold, and whose Weis counts."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final

from kartentisch.core.cards import Cards, Suit
from kartentisch.games.zuger import ranking
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.weis import STOECK, Weis, find_weis, has_stoeck, total, valid_holder, weis_strength
from kartentisch.text.narration import Narrator
from kartentisch.text.referee import Appraisal, Decision, check_hands
from kartentisch.text.words import Words

_WEIS_CRITERIA: Final = ("points", "length", "rank", "trump")


def decide(narrator: Narrator, options: ZugerOptions, hands: Sequence[Cards], trump: Suit | None) -> Decision:
    """The hands come in playing order, from Vorhand, and may be incomplete."""
    words = narrator.words
    check_hands(words, hands, ranking.PACK, range(1, ranking.HAND_SIZE + 1))
    if trump is None:
        raise ValueError(words("referee-needs-trump"))
    found = [find_weis(hand, trump, options) for hand in hands]
    appraisals = [_appraise(words, options, hand, trump) for hand in hands]
    if len(hands) < 2:
        return Decision(appraisals, [])
    best = {place: weis[0] for place, weis in enumerate(found) if weis}
    holder = valid_holder(best, trump)
    if holder is None:
        return Decision(appraisals, [words("referee-no-weis-at-all")])
    own = best.pop(holder)
    rival = valid_holder(best, trump)
    why = "only" if rival is None else _deciding(own, best[rival], trump)
    appraisals[holder] = replace(appraisals[holder], wins=True)
    valid = narrator.about("event-weis-valid", (holder,), number=total(found[holder]))
    return Decision(appraisals, [valid, words(f"referee-weis-{why}")])


def _deciding(own: Weis, rival: Weis, trump: Suit) -> str:
    pairs = zip(_WEIS_CRITERIA, weis_strength(own, trump), weis_strength(rival, trump), strict=True)
    return next((criterion for criterion, one, other in pairs if one != other), "order")


def _appraise(words: Words, options: ZugerOptions, hand: Cards, trump: Suit) -> Appraisal:
    found = find_weis(hand, trump, options)
    stoeck = STOECK if has_stoeck(hand, trump, options) else 0
    points = ranking.card_points(hand, trump)
    reasons = [f"{words.weis(weis)}." for weis in found]
    if len({card for weis in found for card in weis.cards}) < sum(len(weis.cards) for weis in found):
        reasons.append(words("referee-crosswise"))
    if len(find_weis(hand, trump, replace(options, low_fours=True))) > len(found):
        reasons.append(words("referee-no-low-fours"))
    if stoeck:
        reasons.append(words("referee-stoeck", number=stoeck))
    reasons.append(words("referee-points", number=points, suit=words.suit(trump)))
    figures: dict[str, float] = {"weis": total(found), "stoeck": stoeck, "points": points}
    return Appraisal(words("referee-weis", number=total(found)), reasons, figures)
