"""What one place knows of a deal of Zuger: `expert.observing.Seen`, from the kernels' state."""

from typing import Final

import numpy as np

from kartentisch.bots.kernels import nets
from kartentisch.bots.kernels.jit import Record, helper
from kartentisch.bots.kernels.portable import register
from kartentisch.bots.portable import count_bits
from kartentisch.bots.zuger.expert.features import (
    ACTIONS,
    BESSERE,
    MOVE_FEATURES,
    OBLIGATORISCH,
    STOECK,
    TABLE_FEATURES,
    TRICKS,
)
from kartentisch.bots.zuger.master.kernels.dealing import STRENGTH_UNIT, weis_of
from kartentisch.bots.zuger.master.kernels.tricks import PLACES, TRUMPS
from kartentisch.rl.kernels.zuger_deals import HAND_SIZE, NOBODY, left_to_make, seat_of

register()

_STANDING: Final = (
    "phase",
    "seats",
    "factor",
    "weis_saves",
    "is_par",
    "compulsory",
    "left_to_make",
    "best_other_score",
)
_CARDS: Final = ("hand", "unseen", "open_card", "best_weis", "all_weis", "has_stoeck")
_TRICK: Final = ("turn", "taker", "led", "winning", "trick_points")
_BY_SLOT: Final = ("is_in", "scores", "said", "known", "voids", "announced", "extras", "won", "missing", "to_play")
SEEN: Final = np.dtype(
    [
        *((name, np.int64) for name in (*_STANDING, *_CARDS, *_TRICK)),
        *((name, np.int64, PLACES) for name in (*_BY_SLOT, "places")),
        ("lost_weis", np.int64, HAND_SIZE),
        ("variance", np.float64),
        ("suit_points", np.int8, (2, TRUMPS + 1)),
    ],
    align=True,
)
NET: Final = nets.net_type(TABLE_FEATURES, MOVE_FEATURES)
WORK: Final = np.dtype([*nets.work_fields(TABLE_FEATURES, MOVE_FEATURES, ACTIONS), ("seen", SEEN)], align=True)


@helper
def look(rules: Record, house: Record, match: Record, game: Record, me: int, seen: Record) -> None:
    table = game.table
    _read_standing(house, match, game, me, seen)
    seen.hand = 0 if game.phase == OBLIGATORISCH else table.hands[me]
    seen.unseen = table.unplayed & ~(0 if game.phase == OBLIGATORISCH else seen.hand | game.gone[me])
    seen.open_card, seen.led, seen.winning, seen.trick_points = game.open_card, table.led, table.winning, table.points
    seen.turn = seen.taker = NOBODY
    _read_own_weis(rules, house, game, seen)
    for slot in range(PLACES):
        seen.is_in[slot] = seen.to_play[slot] = seen.known[slot] = 0
    slot = 0
    for later in range(match.seats):
        place = (me + later) % match.seats
        if slot < PLACES and (later == 0 or (game.playing or (1 << game.dealt) - 1) >> place & 1):
            seen.is_in[slot], seen.places[slot], seen.scores[slot] = 1, place, match.scores[seat_of(match, place)]
            _read_place(house, game, min(place, PLACES - 1), slot, seen)
            slot += 1


@helper
def _read_standing(house: Record, match: Record, game: Record, me: int, seen: Record) -> None:
    seen.phase, seen.seats, seen.factor, seen.compulsory = game.phase, match.seats, game.factor, game.compulsory
    seen.weis_saves, seen.is_par, seen.left_to_make = house.weis_saves, house.is_par, left_to_make(house, match)
    seen.variance = house.pace[match.seats, 0] + house.pace[match.seats, 1] * seen.left_to_make
    seen.best_other_score = match.scores[seat_of(match, me + 1)]
    for later in range(2, match.seats):
        seen.best_other_score = max(seen.best_other_score, match.scores[seat_of(match, me + later)])


@helper
def _read_own_weis(rules: Record, house: Record, game: Record, seen: Record) -> None:
    hand = 0 if game.phase == TRICKS else seen.hand
    strength, seen.all_weis = weis_of(rules, hand)
    seen.best_weis, seen.has_stoeck = strength // STRENGTH_UNIT, house.stoeck and hand & STOECK == STOECK
    rest = hand if game.phase == BESSERE else 0
    for number in range(HAND_SIZE):
        seen.lost_weis[number] = seen.all_weis - weis_of(rules, hand ^ rest & -rest)[1] if rest else 0
        rest &= rest - 1


@helper
def _read_place(house: Record, game: Record, place: int, slot: int, seen: Record) -> None:
    table = game.table
    seen.said[slot], seen.announced[slot] = game.said[place], game.announced[place]
    seen.known[slot], seen.voids[slot], seen.won[slot] = (
        game.shown[place] & seen.unseen,
        table.voids[place],
        table.won[place],
    )
    knows_stoeck = slot == 0 or game.shown[place] & STOECK == STOECK
    seen.extras[slot] = game.weis * (place == game.holder) + game.stoeck[place] * knows_stoeck
    seen.missing[slot] = max(house.needed - seen.won[slot] - seen.extras[slot] * house.weis_saves, 0)
    if game.phase == TRICKS:
        seen.to_play[slot] = count_bits(table.hands[place]) == count_bits(table.hands[table.turn])
        seen.turn = slot if place == table.turn else seen.turn
        seen.taker = slot if table.laid and place == table.taker else seen.taker
