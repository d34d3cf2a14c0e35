"""Encodes the readable rules as the kernels' lookup tables, and cards as their bits."""

import math
import random
from functools import cache
from typing import Final

import numpy as np

from kartentisch.bots.kernels.jit import Record
from kartentisch.bots.zuger.cardplay import FAT, LONG_IN_TRUMPS, WORTH_A_TRUMP, cost_of_taking, loss
from kartentisch.bots.zuger.master.kernels.dealing import STRENGTH_UNIT
from kartentisch.bots.zuger.master.kernels.features import (
    honour_features,
    need_feature,
    pattern_features,
    points_feature,
)
from kartentisch.bots.zuger.master.kernels.rollout_policy import NOISE_ROWS, ODDS_STEPS, SCORE_UNIT
from kartentisch.bots.zuger.master.kernels.tricks import SUIT_SIZE, TRUMPS
from kartentisch.bots.zuger.numbering import CARDS, TRUMP, cards_of, mask_of
from kartentisch.core.cards import SUITS, Cards, card_of
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.ranking import HAND_SIZE, LAST_TRICK, PACK, POINTS, PUUR, winning_place
from kartentisch.games.zuger.scoring import NEEDED
from kartentisch.games.zuger.weis import STOECK, Weis, find_weis, total, weis_strength

_PATTERNS: Final = 2**SUIT_SIZE
_MOST_IN_A_TRICK: Final = 45
_MOST_WEIS: Final = 128
_MOST_WEIS_POINTS: Final = 1000
_ABOVE: Final = range(3)  # to `club`, more than two higher cards are as good as two

RULES: Final = np.dtype(
    [
        ("puur", "i8"),
        ("last_trick", "i8"),
        ("points", "u1", len(PACK)),
        ("suit", "i8", len(PACK)),
        ("beats", "i8", len(PACK)),  # the cards that take a trick from this one
        ("by_rank", "i2", _PATTERNS),  # a pattern of trumps, in the order of the other suits
        ("trump_runs", "i4", (_PATTERNS, 2)),  # the best one's strength, and the points of all
        ("side_runs", "i4", (_PATTERNS, 2)),
        ("fours", "i4", (_PATTERNS, 2)),
        ("weis_cards", "i8", _MOST_WEIS),  # every Weis, the strongest first
        ("weis_fence", "i8", _MOST_WEIS),  # the cards that would lengthen it
        ("weis_points", "i8", _MOST_WEIS),
        ("first_weis", "i8", _MOST_WEIS_POINTS // 10),  # the first that is worth at most so many tens
        ("binomials", "f8", (len(PACK) + 1, HAND_SIZE + 1)),
        ("nth_bit", "u1", (_PATTERNS, 16)),
        ("first_of_suit", "u1", len(PACK)),
        ("kind", "u1", len(PACK)),  # the side suits' cards are of the same nine kinds
        ("own_features", "i4", (2 * SUIT_SIZE, _PATTERNS)),
        ("out_features", "i4", (2 * SUIT_SIZE, _PATTERNS)),
        ("honour_features", "i1", _PATTERNS),
        ("need_features", "i1", NEEDED + 1),
        ("points_features", "i1", _MOST_IN_A_TRICK + 1),
        ("gumbel", "i2", (NOISE_ROWS + 1, len(PACK))),  # with this noise, the best score is a sample of the softmax
        ("odds", "f8", ODDS_STEPS),
        *((name, "i8") for name in ("stoeck", "worth_a_trump", "fat", "long_in_trumps")),
        ("rank", "u1", len(PACK)),
        ("cost_of_taking", "i2", (len(PACK), len(_ABOVE))),
        ("loss", "i2", (len(PACK), len(_ABOVE), SUIT_SIZE + 1)),
    ],
    align=True,
)


@cache
def rule_tables(low_fours: bool = True) -> Record:
    rules: Record = np.zeros(1, RULES)[0]
    cards = CARDS[TRUMP]
    rules["puur"], rules["last_trick"] = mask_of([card_of(TRUMP, PUUR)]), LAST_TRICK
    rules["points"] = [POINTS[TRUMP][card] for card in cards]
    rules["suit"] = [TRUMPS << SUIT_SIZE * SUITS.index(card.suit) for card in cards]
    rules["beats"] = [mask_of(other for other in PACK if winning_place((card, other), TRUMP)) for card in cards]
    _add_weis(rules, ZugerOptions(low_fours=low_fours))
    rules["binomials"] = [[math.comb(size, drawn) for drawn in range(HAND_SIZE + 1)] for size in range(len(PACK) + 1)]
    rules["nth_bit"] = [sorted(range(16), key=lambda bit: ~held >> bit & 1) for held in range(_PATTERNS)]
    _add_policy(rules)
    _add_club(rules)
    return rules


def _add_club(rules: Record) -> None:
    cards, lengths = CARDS[TRUMP], range(SUIT_SIZE + 1)
    rules["stoeck"], rules["rank"] = STOECK, [card.rank for card in cards]
    rules["worth_a_trump"], rules["fat"], rules["long_in_trumps"] = WORTH_A_TRUMP, FAT, LONG_IN_TRUMPS
    costs = [[cost_of_taking(card, TRUMP, above) for above in _ABOVE] for card in cards]
    losses = [[[loss(card, TRUMP, above, length) for length in lengths] for above in _ABOVE] for card in cards]
    rules["cost_of_taking"], rules["loss"] = np.rint(100 * np.array(costs)), np.rint(100 * np.array(losses))


def _add_policy(rules: Record) -> None:
    numbers, kinds, patterns = range(len(PACK)), range(2 * SUIT_SIZE), range(_PATTERNS)
    rules["first_of_suit"] = [number - number % SUIT_SIZE for number in numbers]
    rules["kind"] = [number % SUIT_SIZE + SUIT_SIZE * (number >= SUIT_SIZE) for number in numbers]
    rules["own_features"] = [[pattern_features(kind, cards, True) for cards in patterns] for kind in kinds]
    rules["out_features"] = [[pattern_features(kind, cards, False) for cards in patterns] for kind in kinds]
    rules["honour_features"] = list(map(honour_features, patterns))
    rules["need_features"] = list(map(need_feature, range(NEEDED + 1)))
    rules["points_features"] = list(map(points_feature, range(_MOST_IN_A_TRICK + 1)))
    # Rounded, so that no machine's last digit of a logarithm changes a move.
    gumbel = [round(-SCORE_UNIT * math.log(-math.log((row + 0.5) / NOISE_ROWS))) for row in range(NOISE_ROWS)]
    for number in numbers:
        rules["gumbel"][:NOISE_ROWS, number] = random.Random(number).sample(gumbel, NOISE_ROWS)
    rules["odds"] = [round(math.exp((step - ODDS_STEPS // 2) / SCORE_UNIT), 5) for step in range(ODDS_STEPS)]


def _add_weis(rules: Record, options: ZugerOptions) -> None:
    every: dict[Cards, Weis] = {}
    for pattern in range(_PATTERNS):
        trumps, *sides = (cards_of(pattern << SUIT_SIZE * suit) for suit in range(len(SUITS)))
        ranks = {card.rank for card in sides[0]}
        rules["by_rank"][pattern] = mask_of(card_of(SUITS[1], card.rank) for card in trumps) >> SUIT_SIZE
        found = [find_weis(cards, TRUMP, options) for cards in (trumps, *sides)]
        four_of_each = tuple(card for card in PACK if card.rank in ranks)
        fours = tuple(weis for weis in find_weis(four_of_each, TRUMP, options) if weis.kind == "four")
        for name, all_weis in ("trump_runs", found[0]), ("side_runs", found[1]), ("fours", fours):
            rules[name][pattern] = max(map(_strength, all_weis), default=0), total(all_weis)
        every.update({weis.cards: weis for all_weis in (*found, fours) for weis in all_weis})
    ranked = sorted(every.values(), key=_strength, reverse=True)
    for index, weis in enumerate(ranked):
        low, high = weis.cards[0], weis.cards[-1]
        ends = (low.rank - 1, high.rank + 1) if weis.kind == "run" else ()
        rules["weis_cards"][index] = mask_of(weis.cards)
        rules["weis_fence"][index] = mask_of(card for card in PACK if card.suit == low.suit and card.rank in ends)
        rules["weis_points"][index] = weis.points
    rules["weis_points"][len(ranked) :] = -1
    rules["first_weis"] = [sum(weis.points > most for weis in ranked) for most in range(0, _MOST_WEIS_POINTS, 10)]


def _strength(weis: Weis) -> int:
    points, length, top, in_trump = weis_strength(weis, TRUMP)
    return points * STRENGTH_UNIT + (length * 16 + top) * 2 + in_trump
