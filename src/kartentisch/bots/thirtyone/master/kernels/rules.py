"""A deal of a 31 game on bit masks. Tests keep it in lockstep with `games.thirtyone`.

Seats go by their place in the deal's order. An exchange or a discard is the mask of the cards that change hands.
"""

from typing import Any, Final

import numpy as np

from kartentisch.bots.kernels.jit import Record, helper, kernel
from kartentisch.bots.portable import nth_bit
from kartentisch.bots.thirtyone.expert.features import HOUSE_FEATURES
from kartentisch.bots.thirtyone.master.kernels.bits import CARDS, HANDS, random_below, random_bits, unpack

NO_CARD: Any = np.int64(0)
PUSH: Any = np.int64(-1)
KNOCK: Any = np.int64(-2)
DRAW: Any = np.int64(-3)
KEEP: Any = np.int64(-4)
SWITCH: Any = np.int64(-5)

PLACES: Final = 11
NOBODY: Final = -1
THRESHOLD_LAPS: Final = 40

# `utility[STRENGTH]` orders hands as a showdown does: half points times `STEP`, plus the tie-break. The other rows are
# what a player may prefer: the value alone, with `club`'s prospects, with high cards, or averaged with the value after
# a good draw.
STRENGTH: Any = np.int64(0)
VALUE, PROSPECTS, HIGH_CARDS, FUTURE = range(1, 5)
PREFERENCES: Final = 4
STEP: Final = 128
VALUES: Final = 128  # half points are below this
THIRTY_ONE: Final = 62  # in half points; only the policies use it

FLAGS: Final = (
    "has_stock",
    "swap_all",
    "swap_all_closes",
    "push",
    "return_drawn",
    "first_lap_knock",
    "reshuffle",
    "cut",
    "knocker_pays_double",
    "strokes",
)
RULES: Final = np.dtype(
    [
        ("pack_size", np.int64),
        ("hands", np.int64, HANDS),
        ("utility", np.int16, (1 + PREFERENCES, CARDS, CARDS, CARDS)),
        ("ends_deal", np.uint8, VALUES),  # by half points, as are the next two
        ("overrules", np.uint8, VALUES),  # such a hand replaces the usual showdown, as fire may
        ("pays", np.uint8, (VALUES, VALUES)),  # by the best such hand and a seat's own: whether that seat pays
        ("knock_thresholds", np.int8, (PLACES + 1, THRESHOLD_LAPS)),
        ("usual_hand", np.int8),
        *((flag, np.bool_) for flag in FLAGS),
        # As in `expert.observing.Rules`.
        ("pack", np.int64),
        ("points", np.int8, (CARDS, CARDS, CARDS)),
        ("sums", np.int8, 2 ** (CARDS // 4)),
        ("highest", np.int8, 2 ** (CARDS // 4)),
        ("suit_ranks", np.float64, 4),
        ("house", np.float32, HOUSE_FEATURES),
    ],
    align=True,
)
_COUNTS: Final = ("places", "turn", "turns", "lap", "pushes", "knocker", "stock_size", "seed")
# As in `expert.observing.Seen`. Only `expert.play` keeps them up to date.
MEMORY: Final = ("steps", "known", "dropped", "passed", "last_middle", "last_taken", "last_laid")
DEAL: Final = np.dtype(
    [
        *((name, np.int64, PLACES) for name in ("hands", *MEMORY)),
        *((name, np.int64) for name in ("middle", "aside", "stock", "drawn", *_COUNTS)),
        *((name, np.bool_) for name in ("choosing", "dealer_kept", "over")),
    ],
    align=True,
)


@helper
def utility(rules: Record, preference: int, hand: int) -> int:
    low, mid, high = unpack(hand)
    return int(np.int64(rules.utility[preference, low, mid, high]))


@helper
def half_points(rules: Record, hand: int) -> int:
    return utility(rules, STRENGTH, hand) // STEP


@helper
def may_knock(rules: Record, deal: Record) -> bool:
    return bool(deal.knocker == NOBODY and (rules.first_lap_knock or deal.lap > 0))


@kernel
def apply(rules: Record, deal: Record, move: int) -> None:
    """Plays a legal move. Cards leave the stock in an order that `deal.seed` decides."""
    place = deal.turn
    hand = deal.hands[place]
    if deal.choosing:
        if move == SWITCH:
            deal.hands[place], deal.middle = deal.middle, hand
        open_middle(rules, deal)
    elif move == DRAW:
        deal.drawn = take_from_stock(deal)
        deal.hands[place] = hand | deal.drawn
    else:
        if deal.drawn:
            deal.hands[place] = hand ^ move
            deal.aside |= deal.middle
            deal.middle, deal.drawn = move, 0
        elif move == KNOCK:
            deal.knocker = place
        elif move != PUSH:
            deal.hands[place] = hand ^ move
            deal.middle ^= move
            if rules.swap_all_closes and move & hand == hand and may_knock(rules, deal):
                deal.knocker = place
        deal.pushes = deal.pushes + 1 if move == PUSH else 0
        _end_turn(rules, deal)


@helper
def open_middle(rules: Record, deal: Record) -> None:
    deal.choosing, deal.turn = False, 0
    for place in range(deal.places):
        deal.over |= rules.ends_deal[half_points(rules, deal.hands[place])] > 0


@helper
def take_from_stock(deal: Record) -> int:
    card = nth_bit(deal.stock, random_below(random_bits(deal.seed - deal.stock_size), deal.stock_size))
    deal.stock ^= card
    deal.stock_size -= 1
    return card


@helper
def _end_turn(rules: Record, deal: Record) -> None:
    has_ending_hand = rules.ends_deal[half_points(rules, deal.hands[deal.turn])]
    deal.turns += 1
    deal.turn += 1
    if deal.turn == deal.places:
        deal.turn = 0
        deal.lap += 1
    if has_ending_hand or deal.turn == deal.knocker:
        deal.over = True
    elif rules.has_stock:
        if deal.stock_size == 0 and rules.reshuffle:
            _reshuffle(deal, rules.pack_size - 3 * deal.places - 1)
        elif deal.stock_size == 0:
            deal.over = deal.knocker == NOBODY
    elif deal.knocker == NOBODY and deal.pushes == deal.places:
        _renew_middle(rules, deal)


@helper
def _renew_middle(rules: Record, deal: Record) -> None:
    outside_hands = rules.pack_size - 3 * deal.places
    if deal.stock_size < 3 and (not rules.reshuffle or outside_hands == 3):
        deal.over = True
        return
    deal.aside |= deal.middle
    if deal.stock_size < 3:
        _reshuffle(deal, outside_hands)
    deal.middle = take_from_stock(deal) | take_from_stock(deal) | take_from_stock(deal)
    deal.pushes = 0


@helper
def _reshuffle(deal: Record, size: int) -> None:
    deal.stock |= deal.aside
    deal.aside, deal.stock_size, deal.seed = 0, size, random_bits(deal.seed)


@kernel
def outcome(rules: Record, deal: Record) -> int:
    """The places that pay or score, as a mask. Above it is the place of a knocker who pays double, plus one."""
    sign = -1 if rules.strokes else 1
    deciding, chosen, tied, overruling = VALUES * STEP, 0, 0, 0
    for place in range(deal.places):
        strength = utility(rules, STRENGTH, deal.hands[place])
        if rules.overrules[strength // STEP]:
            overruling = max(overruling, strength // STEP)
        if sign * strength < deciding:
            deciding, chosen, tied = sign * strength, 0, 0
        if sign * strength == deciding:
            chosen |= 1 << place
            tied += 1
    if overruling:
        chosen = 0
        for place in range(deal.places):
            chosen |= (rules.pays[overruling, half_points(rules, deal.hands[place])] > 0) << place
        return chosen
    if rules.cut:
        chosen = nth_bit(chosen, random_below(random_bits(deal.seed), tied))
    if rules.knocker_pays_double and deal.knocker != NOBODY and chosen >> deal.knocker & 1:
        chosen |= (deal.knocker + 1) << PLACES
    return chosen
