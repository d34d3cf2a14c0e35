"""The input features of the policy nets, computed from the mover's own cards and those played.

They are what rules of thumb go by: is the card the best of its suit, who may trump it, who still needs points. Each
group of features, read as a number, is the index of one row in a net's embedding table.
"""

from typing import Final

from kartentisch.bots.kernels.jit import Record, inlined
from kartentisch.bots.zuger.master.kernels.intrinsics import count_bits
from kartentisch.bots.zuger.master.kernels.tricks import EVERY_CARD, SUIT_SIZE, TRUMPS

# Where each group of features has its rows.
_STAGE: Final = 0
_TRUMP_LENGTHS: Final = _STAGE + 2 * 3 * 13
_TOP_TRUMPS: Final = _TRUMP_LENGTHS + 7 * 8 * 4
_NEEDS: Final = _TOP_TRUMPS + 3**4
_TRICK: Final = _NEEDS + 6**3
_SIDE_SUITS: Final = _TRICK + 6 * 2 * 2 * 3 * 3
_ROLE: Final = _SIDE_SUITS + 6 * 5 * 4
_RANKING: Final = _ROLE + 18 * 12
_SUIT: Final = _RANKING + 2 * 4 * 5 * 3 * 4
_OUTCOME: Final = _SUIT + 2 * 3 * 3 * 3 * 8
ROWS: Final = _OUTCOME + 9 * 3 * 3 * 6

_EACH_SUIT: Final = EVERY_CARD // TRUMPS
_SIDE_ACES: Final = _EACH_SUIT << 8 & ~TRUMPS
_SIDE_TENS: Final = _EACH_SUIT << 4 & ~TRUMPS
_BELOW_THE_TOP: Final = 0b11111111 * _EACH_SUIT

TrickContext = tuple[int, int, int, int, int, int, int, int, int, int]


def pattern_features(card: int, cards: int, is_own: bool) -> int:
    """What the own or the unseen cards of its suit add to a card's rows: `_RANKING` in the low half, `_SUIT` above."""
    is_trump, rank = card < SUIT_SIZE, card % SUIT_SIZE
    higher, lower = (cards >> rank + 1).bit_count(), (cards & (1 << rank) - 1).bit_count()
    ten, top = cards >> (3 if is_trump else 4) & 1, cards >> 8
    if is_own:
        ranking = _RANKING + is_trump * 240 + min(higher, 2) * 4 + min(lower, 3)
        suit = _SUIT + (is_trump * 27 + ten * 9 + top * 3 + min(cards.bit_count() // 2, 2)) * 8
    else:
        ranking, suit = min(higher, 3) * 60 + min(lower, 4) * 12, 2 * (ten * 9 + top * 3) * 8
    return ranking | suit << 16


def honour_features(trumps: int) -> int:
    """Puur, Nell, ace and ten as the digits of a number to base 3."""
    return sum(3**digit * (trumps >> card & 1) for digit, card in enumerate((3, 6, 7, 8)))


def need_feature(missing: int) -> int:
    return sum(missing > step for step in (0, 3, 7, 11, 17))


def points_feature(points: int) -> int:
    return sum(points > step for step in (0, 4, 9, 13, 19))


@inlined
def _under(cards: int) -> int:
    """Every card that one of `cards` tops in its own suit."""
    under = cards >> 1 & _BELOW_THE_TOP
    under |= under >> 1 & _BELOW_THE_TOP
    under |= under >> 2 & 0b1111111 * _EACH_SUIT
    return under | under >> 4 & 0b11111 * _EACH_SUIT


@inlined
def _missing(table: Record, place: int) -> int:
    missing: int = max(table.needed[place] - table.won[place], 0)
    return missing


@inlined
def state_features(rules: Record, table: Record) -> tuple[int, int, int, int, int, int]:
    me, laid = table.turn, table.laid
    left, right = table.after[me], table.before[me]
    hand = table.hands[me]
    out = table.unplayed & ~hand
    stage = ((table.players - 2) * 3 + laid) * 13 + count_bits(hand)

    lengths = min(count_bits(hand & TRUMPS), 6) * 8 + min(count_bits(out & TRUMPS), 7)
    lengths = lengths * 4 + (table.voids[left] & 1) * 2 + (table.voids[right] & 1)
    honours = rules.honour_features[hand & TRUMPS] + 2 * rules.honour_features[out & TRUMPS]

    needs = rules.need_features[_missing(table, me)] * 6 + rules.need_features[_missing(table, left)]
    needs = needs * 6 + rules.need_features[_missing(table, right)]

    trick = 0
    if laid:
        missing = _missing(table, table.taker)
        trick = (rules.points_features[table.points] * 2 + (table.winning & 1)) * 2 + (table.taker == right)
        trick = (trick * 3 + (missing > 0) + (missing > table.points)) * 3 + laid

    bosses, counters = count_bits(hand & ~TRUMPS & ~_under(out)), count_bits(hand & (_SIDE_ACES | _SIDE_TENS))
    suits = count_bits(((hand & _BELOW_THE_TOP) + _BELOW_THE_TOP | hand) & _SIDE_ACES)
    side = (min(bosses, 5) * 5 + min(counters, 4)) * 4 + suits
    return (
        _STAGE + stage,
        _TRUMP_LENGTHS + lengths,
        _TOP_TRUMPS + honours,
        _NEEDS + needs,
        _TRICK + trick,
        _SIDE_SUITS + side,
    )


@inlined
def trick_context(table: Record) -> TrickContext:
    """What `card_features` needs, worked out once for all cards."""
    me, laid = table.turn, table.laid
    left, right = table.after[me], table.before[me]
    hand, behind = table.hands[me], table.players - laid - 1
    out = table.unplayed & ~hand
    left_lacks, right_lacks = table.voids[left], table.voids[right]
    next_may, last_may = out & ~left_lacks if behind else 0, out & ~right_lacks if behind == 2 else 0
    ruffed = (left_lacks if next_may & TRUMPS else 0) | (right_lacks if last_may & TRUMPS else 0)
    if laid:
        ruffed = -(ruffed & table.led & ~TRUMPS != 0)
    topped, trumpable = _under(next_may | last_may), ~TRUMPS if (next_may | last_may) & TRUMPS else 0
    role = _ROLE + 4 * (laid > 0) + 4 * (behind == 0)
    own, theirs = _missing(table, me), _missing(table, table.taker if laid else left)
    return hand, out, left_lacks, right_lacks, topped, trumpable, ruffed, role, own, theirs


@inlined
def card_features(rules: Record, table: Record, context: TrickContext, card: int) -> tuple[int, int, int, int]:
    hand, out, left_lacks, right_lacks, topped, trumpable, ruffed, role, own, theirs = context
    first, kind, takes = rules.first_of_suit[card], rules.kind[card], table.winning >> card & 1
    role += kind * 12 + (table.led >> card & 1) * 2 + takes

    patterns = rules.own_features[kind, hand >> first & TRUMPS] + rules.out_features[kind, out >> first & TRUMPS]
    suit = (patterns >> 16) + (left_lacks >> first & 1) * 4 + (right_lacks >> first & 1) * 2 + (table.laid == 0)

    points = table.points + rules.points[card]
    outcome = -takes & 1 + (topped >> card & 1) + 2 * (trumpable >> card & 1) + 4 * (ruffed >> card & 1)
    outcome = (outcome * 3 + (own > 0) + (own > points)) * 3 + (theirs > 0) + (theirs > points)
    return role, patterns & 0xFFFF, suit, _OUTCOME + outcome * 6 + rules.points_features[points]
