"""What a net is told about the table and about each move. `rl` promises this layout as version 1.

All of it is portable. Cards are bit masks as in `zuger.numbering`, so no feature names a suit. `seen` is an
`observing.Seen`, or in kernels the record with its fields. Each feature lies between -1 and 1.
"""

from typing import Any, Final

from kartentisch.bots.portable import Row, Rows, count_bits, fill, lowest_bit, portable, squashed

# The numbers below YES play or lay away that card of the hand, counted from its lowest bit.
# YES is compel, come or weis. NO is waive, keep, home, no-weis or decline, and all that a seat does when it is not to
# move. OTHER is maybe or rob.
YES, NO, OTHER = range(12, 15)
ACTIONS: Final = 15
OBLIGATORISCH, BESSERE, DECLARING, ANNOUNCING, TRICKS = range(5)
UNSAID, COME, HOME, MAYBE = range(4)
ME, LEFT, RIGHT = SLOTS = range(3)  # with one rival, it is LEFT

_RIVAL_FEATURES: Final = 21
TABLE_FEATURES: Final = 68 + 2 * _RIVAL_FEATURES
FACTOR_COLUMN: Final = 9  # a quarter of the trump's factor
_WORD_FEATURES: Final = 6
MOVE_FEATURES: Final = _WORD_FEATURES + 40

SUIT_SIZE: Final = 9
TRUMPS: Final = 2**SUIT_SIZE - 1
STOECK: Final = 0b11 << 4
_SIX, _NELL, _PUUR = 1, 1 << 7, 1 << 8
_SIDE_SUITS: Final = sum(1 << SUIT_SIZE * suit for suit in range(1, 4))
_TENS, _OBERS, _KINGS, _ACES = (_SIDE_SUITS << rank for rank in (4, 6, 7, 8))


@portable
def points_of(seen: Any, cards: int) -> int:
    side = seen.suit_points[1]
    points: int = seen.suit_points[0][cards & TRUMPS] + side[cards >> SUIT_SIZE & TRUMPS]
    return points + side[cards >> 2 * SUIT_SIZE & TRUMPS] + side[cards >> 3 * SUIT_SIZE]  # type: ignore[no-any-return]


@portable
def suit_of(card: int) -> int:
    return TRUMPS << card - card % SUIT_SIZE


@portable
def above(card: int) -> int:
    return suit_of(card) & -(2 << card)


@portable
def masters(hand: int, unseen: int, suit: int) -> int:
    """The hand's cards of that suit that no unseen card tops."""
    cards = hand & suit
    while cards and unseen & suit > cards & -cards:
        cards &= cards - 1
    return cards


@portable
def may_hold(seen: Any, slot: int) -> int:
    cards: int = seen.unseen & ~seen.voids[slot] & ~seen.known[LEFT + RIGHT - slot]
    return cards if seen.is_in[slot] else 0


@portable
def behind(seen: Any) -> int:
    """The cards that may still be played to this trick by the others."""
    return may_hold(seen, LEFT) * seen.to_play[LEFT] | may_hold(seen, RIGHT) * seen.to_play[RIGHT]  # type: ignore[no-any-return]


@portable
def is_certain(seen: Any, card: int, threats: int) -> bool:
    return bool(seen.winning >> card & 1 and not threats & (above(card) | TRUMPS * (card >= SUIT_SIZE)))


@portable
def _bits(cards: int) -> tuple[int, int, int, int, int, int]:
    """Of the trumps from the ten up."""
    return cards >> 3 & 1, cards >> 4 & 1, cards >> 5 & 1, cards >> 6 & 1, cards >> 7 & 1, cards >> 8 & 1


@portable
def _weis(points: int) -> float:
    return min(points, 200) / 200


@portable
def describe_table(seen: Any, row: Row) -> None:
    hand, unseen, phase = seen.hand, seen.unseen, seen.phase
    stage = (phase == OBLIGATORISCH, phase == BESSERE, phase == DECLARING, phase == ANNOUNCING, phase == TRICKS)
    house = (seen.seats == 2, seen.seats == 4, seen.weis_saves, seen.compulsory, seen.factor / 4, seen.is_par)
    spread = seen.variance**0.5
    standing = (
        squashed((seen.scores[ME] - seen.best_other_score) / spread),
        1 / (1 + seen.left_to_make / (15 * max(seen.factor, 1))),
        min(seen.left_to_make / max(seen.factor, 1), 20) / 20,
    )
    at = fill(row, 0, stage + house + standing)
    side_masters = suits = singles = longest = 0
    for first in range(SUIT_SIZE, 4 * SUIT_SIZE, SUIT_SIZE):
        length = count_bits(hand & TRUMPS << first)
        side_masters |= masters(hand, unseen, TRUMPS << first)
        suits, singles, longest = suits + (length > 0), singles + (length == 1), max(longest, length)
    trumps = (
        count_bits(hand & TRUMPS) / 9,
        count_bits(unseen & TRUMPS) / 9,
        unseen & TRUMPS == 0,
        count_bits(masters(hand, unseen, TRUMPS)) / 9,
        hand & _SIX != 0,
        min(points_of(seen, seen.open_card), 20) / 20,
    )
    at = fill(row, at, trumps + _bits(hand) + _bits(unseen))
    honours = (
        count_bits(hand & _ACES) / 3,
        count_bits(hand & _KINGS) / 3,
        count_bits(hand & _OBERS) / 3,
        count_bits(hand & _TENS) / 3,
        count_bits(hand >> 1 & hand & _KINGS) / 3,
        count_bits(hand >> 4 & hand & _TENS) / 3,
        count_bits(unseen & _ACES) / 3,
        count_bits(unseen & _TENS) / 3,
    )
    shape = (count_bits(hand) / 12, count_bits(side_masters) / 12, suits / 3, singles / 3, longest / 9)
    points = (points_of(seen, hand) / 152, points_of(seen, unseen) / 152, points_of(seen, side_masters) / 90)
    at = fill(row, at, honours + shape + points)
    count = seen.won[ME] + seen.extras[ME]
    own = (seen.missing[ME] / 21, seen.missing[ME] == 0, min(count, 200) / 200, count % 10 / 10, seen.said[ME] == MAYBE)
    weis = (_weis(seen.best_weis), _weis(seen.all_weis), seen.best_weis == 20, seen.best_weis >= 100, seen.has_stoeck)
    trick = (
        seen.led == 0,
        seen.led == TRUMPS,
        seen.winning & ~TRUMPS == 0,
        seen.trick_points / 45,
        count_bits(unseen & seen.led) / 9,
        hand & seen.led != 0,
        seen.to_play[ME],
        seen.turn == ME,
        seen.taker == ME,
        count_bits(hand) <= 2,
    )
    at = fill(row, at, own + weis + trick)
    for slot in range(LEFT, RIGHT + 1):
        if seen.is_in[slot]:
            _describe_rival(seen, slot, spread, row, at + (slot - LEFT) * _RIVAL_FEATURES)


@portable
def _describe_rival(seen: Any, slot: int, spread: float, row: Row, at: int) -> None:
    said, known, voids, missing = seen.said[slot], seen.known[slot], seen.voids[slot], seen.missing[slot]
    words = (1, said == COME, said == HOME, said == MAYBE, _weis(seen.announced[slot]), seen.announced[slot] < 0)
    count = seen.won[slot] + seen.extras[slot]
    points = (missing / 21, missing == 0, min(count, 200) / 200, count % 10 / 10)
    cards = (
        voids & _SIX != 0,
        count_bits(voids & _ACES) / 3,
        voids & seen.led != 0,
        count_bits(known & TRUMPS) / 9,
        points_of(seen, known & (_PUUR | _NELL)) / 34,
        count_bits(known) / 12,
    )
    trick = (seen.to_play[slot], seen.turn == slot, seen.taker == slot, 0 < missing <= seen.trick_points)
    fill(row, at, words + points + cards + trick + (squashed((seen.scores[ME] - seen.scores[slot]) / spread),))


@portable
def _describe_card(seen: Any, card: int, threats: int, lost_weis: int, row: Row) -> None:
    hand, unseen, bit, suit, higher = seen.hand, seen.unseen, 1 << card, suit_of(card), above(card)
    lower, rest, points = suit & bit - 1, hand & suit & ~bit, points_of(seen, bit)
    is_trump, takes, total = card < SUIT_SIZE, seen.winning >> card & 1, seen.trick_points + points
    kind = (is_trump, points / 20, points >= 10, points == 0, card % SUIT_SIZE / 8, bit == _PUUR, bit & _ACES != 0)
    outside = (
        unseen & higher == 0,
        min(count_bits(unseen & higher), 4) / 4,
        count_bits(unseen & lower) / 8,
        unseen & suit == 0,
        points_of(seen, unseen & lower) / 42,
        unseen & suit & (_TENS | _NELL) != 0,
        unseen & suit & (_ACES | _PUUR) != 0,
    )
    inside = (
        rest == 0,
        count_bits(rest & higher) / 8,
        count_bits(rest & lower) / 8,
        rest & (_TENS | _NELL) != 0,
        rest & (_ACES | _PUUR) != 0,
        min(count_bits(masters(rest, unseen, suit)), 3) / 3,
        count_bits(rest & (bit << 1 | bit >> 1 | bit << 2 | bit >> 2)) / 4,
        _weis(lost_weis),
        bit & STOECK != 0 and hand & STOECK == STOECK,
    )
    at = fill(row, _WORD_FEATURES, kind + outside + inside)
    led, ruffers = seen.led or suit, 0
    for slot in range(LEFT, RIGHT + 1):
        cards = may_hold(seen, slot)
        ruffers += seen.to_play[slot] and cards & led == 0 and cards & TRUMPS != 0
        makes_21 = 0 < seen.missing[slot] <= total and seen.is_in[slot]
        at = fill(row, at, (cards != 0 and cards & suit == 0, seen.known[slot] & higher != 0, makes_21))
    taker = ME if takes or seen.taker < 0 else seen.taker
    outcome = (
        bit & seen.led != 0,
        takes,
        is_certain(seen, card, threats),
        takes and threats & higher != 0,
        takes and ruffers > 0,
        takes * total / 65,
        (1 - takes) * points / 20,
        takes and 0 < seen.missing[ME] <= total,
        not takes and 0 < seen.missing[taker] <= total,
        not takes and seen.missing[taker] > total,
        (seen.won[taker] % 10 + total) // 10 / 7,
    )
    fill(row, at, outcome)


@portable
def describe_moves(seen: Any, legal: int, rows: Rows) -> None:
    """Fills the rows of the numbers in the mask `legal`, which must hold zeros."""
    threats, rest = behind(seen), seen.hand
    for number in range(count_bits(rest)):
        if legal >> number & 1:
            _describe_card(seen, lowest_bit(rest), threats, seen.lost_weis[number], rows[number])
        rest &= rest - 1
    for number in range(YES, ACTIONS):
        if legal >> number & 1:
            # Which word it is, and once more if it is a declaration.
            rows[number][number - YES], rows[number][3 + number - YES] = 1, seen.phase == DECLARING
