"""The tricks on bit masks.

A card is a number from 0 to 35: nine to a suit from its weakest up, and the trumps first. A *place* is an index into
the seats dealt in. `rules` is a record of `master.encoding.RULES`.
"""

from typing import Final

import numpy as np

from kartentisch.bots.kernels.jit import Record, inlined

PLACES: Final = 3
SUIT_SIZE: Final = 9
TRUMPS: Final = 2**SUIT_SIZE - 1
EVERY_CARD: Final = 2 ** (4 * SUIT_SIZE) - 1

TABLE: Final = np.dtype(
    [
        ("hands", "i8", PLACES),
        ("voids", "i8", PLACES),  # the cards that a place has shown it lacks
        ("won", "i2", PLACES),
        ("needed", "i2", PLACES),  # the card points from tricks that save a place from falling
        ("policy", "i1", PLACES),
        ("after", "u1", PLACES),  # the next playing place
        ("before", "u1", PLACES),
        ("players", "i1"),
        ("searcher", "i1"),  # the place that always plays its policy's best card
        ("stoeck", "u1"),  # its two cards, if one place holds them and they count towards its 21
        ("unplayed", "i8"),
        ("seed", "i8"),
        ("led", "i8"),  # the suit's mask; 0 before the lead
        ("winning", "i8"),  # the cards that would take the trick as it stands
        ("turn", "u2"),
        ("taker", "u2"),
        ("laid", "i2"),  # cards in the trick
        ("points", "i2"),
    ],
    align=True,
)


@inlined
def legal_cards(rules: Record, table: Record) -> int:
    hand: int = table.hands[table.turn]
    trumps, followers = hand & TRUMPS, hand & table.led
    allowed: int = followers | trumps if followers & ~rules.puur else hand
    if table.led != TRUMPS and trumps != hand:
        allowed &= table.winning | ~TRUMPS
    return allowed


@inlined
def play_card(rules: Record, table: Record, card: int) -> None:
    turn, bit = table.turn, 1 << card
    table.hands[turn] ^= bit
    table.unplayed ^= bit
    led = table.led if table.laid else rules.suit[card]
    table.voids[turn] |= 0 if bit & (led | TRUMPS) else led & ~rules.puur
    # Masks instead of branches: branch prediction fails on which card takes a trick.
    takes = -(table.winning >> card & 1)
    taker = turn & takes | table.taker & ~takes
    points = table.points + rules.points[card]
    if table.laid + 1 < table.players:
        table.winning = rules.beats[card] & takes | table.winning & ~takes
        table.led, table.taker, table.points = led, taker, points
        table.laid += 1
        table.turn = table.after[turn]
    else:
        table.won[taker] += points + (0 if table.hands[turn] else rules.last_trick)
        table.winning, table.led, table.points, table.laid = EVERY_CARD, 0, 0, 0
        table.turn = taker
