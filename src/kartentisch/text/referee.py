"""The referee: what hands are worth, and which of them wins or pays, each with its reason."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Final

from kartentisch.core.cards import PACKS, Cards, Suit, in_order
from kartentisch.games import Options
from kartentisch.games.thirtyone.hands import Hand, card_value, ends_deal, evaluate, strength
from kartentisch.games.thirtyone.options import HAND_SIZE, ThirtyOneOptions
from kartentisch.games.thirtyone.scoring import judge
from kartentisch.games.zuger import ranking
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.weis import STOECK, Weis, find_weis, has_stoeck, total, valid_holder, weis_strength
from kartentisch.text.narration import Narrator
from kartentisch.text.words import Words

_WEIS_CRITERIA: Final = ("points", "length", "rank", "trump")


@dataclass(frozen=True, slots=True)
class Appraisal:
    """One hand. `figures` has `value`, or at Zuger `weis`, `stoeck` and `points`."""

    worth: str
    reasons: list[str]
    figures: dict[str, float]
    wins: bool = False
    pays: bool = False


@dataclass(frozen=True, slots=True)
class Decision:
    """`verdict` compares the hands, the answer first; it is empty for a single hand."""

    hands: list[Appraisal]
    verdict: list[str]


def decide(narrator: Narrator, options: Options, hands: Sequence[Cards], trump: Suit | None = None) -> Decision:
    """Zuger hands come in playing order, from Vorhand, and may be incomplete."""
    words, hands = narrator.words, [in_order(hand) for hand in hands]
    if isinstance(options, ThirtyOneOptions):
        _check(words, hands, PACKS[options.pack], range(HAND_SIZE, HAND_SIZE + 1))
        return _showdown(narrator, options, [evaluate(hand, options) for hand in hands])
    _check(words, hands, ranking.PACK, range(1, ranking.HAND_SIZE + 1))
    if trump is None:
        raise ValueError(words("referee-needs-trump"))
    return _weis_contest(narrator, options, hands, trump)


def _check(words: Words, hands: Sequence[Cards], pack: Cards, sizes: range) -> None:
    for card, count in Counter(card for hand in hands for card in hand).items():
        if card not in pack:
            raise ValueError(words("referee-not-in-pack", card=words.card(card), size=len(pack), lowest=pack[0].rank))
        if count > 1:
            raise ValueError(words("referee-twice", card=words.card(card)))
    for hand in hands:
        if len(hand) not in sizes:
            key = "referee-hand-size" if len(sizes) == 1 else "referee-hand-sizes"
            raise ValueError(words(key, most=sizes[-1], count=len(hand)))


def _showdown(narrator: Narrator, options: ThirtyOneOptions, hands: Sequence[Hand]) -> Decision:
    words = narrator.words
    appraisals = [Appraisal(words.hand(hand), _reasons(words, options, hand), {"value": hand.value}) for hand in hands]
    if len(hands) < 2:
        return Decision(appraisals, [])
    verdict = judge(dict(enumerate(hands)), options)
    strengths = [strength(hand, options) for hand in hands]
    best = [place for place, own in enumerate(strengths) if own == max(strengths)]
    if verdict.tie == "cut":
        lines = [narrator.about(f"referee-cut-{verdict.rule}", verdict.seats), words("result-tie-cut")]
    else:
        lines = narrator.verdict(verdict, hands[verdict.seats[0]].value if verdict.seats else 0)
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


def _weis_contest(narrator: Narrator, options: ZugerOptions, hands: Sequence[Cards], trump: Suit) -> Decision:
    words = narrator.words
    found = [find_weis(hand, trump, options) for hand in hands]
    appraisals = [_zuger_hand(words, options, hand, trump) for hand in hands]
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


def _zuger_hand(words: Words, options: ZugerOptions, hand: Cards, trump: Suit) -> Appraisal:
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
