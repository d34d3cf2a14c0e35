"""What a net is told about the table and about each move. `rl` promises this layout as version 1.

All of it is portable. Cards are bit masks by `Card.number`, and seats go by their place in the deal's order. `rules` is
a `observing.Rules` and `deal` a `observing.Seen`, or in kernels the records with those fields. No feature names a suit,
so what is learned of one holds for all. Each lies between -1 and 1.
"""

from typing import Any, Final

from kartentisch.bots.portable import Row, Rows, count_bits, fill, lowest_bit, nth_bit, portable

# The numbers below SWAP_ALL swap the hand's card `number % 3` for the open card `number // 3`, or lay a card away.
# The dealer switches with SWAP_ALL and keeps with PUSH, which is also all that a seat does when it is not to move.
SWAP_ALL, PUSH, KNOCK, DRAW = range(9, 13)
ACTIONS: Final = 13

HOUSE_FEATURES: Final = 17
RIVALS: Final = 3  # described one by one: the next seat, the one after it, and the one before this seat
_RIVAL_FEATURES: Final = 23
TABLE_FEATURES: Final = HOUSE_FEATURES + 25 + RIVALS * _RIVAL_FEATURES
THREATS: Final = 5
MOVE_FEATURES: Final = 32 + RIVALS * THREATS

NOBODY: Final = -1
_SUIT_SIZE: Final = 13
_SUIT: Final = 2**_SUIT_SIZE - 1
_EACH_SUIT: Final = sum(1 << _SUIT_SIZE * suit for suit in range(4))
_BEST: Final = 66  # half points; fire
TOP: Final = 61  # three of a rank, and all that is better
THIRTY_ONE: Final = 62


@portable
def exchange(hand: int, middle: int, number: int) -> int:
    """The cards that change hands."""
    if number >= SWAP_ALL:
        return hand | middle if number == SWAP_ALL else 0
    if count_bits(hand) > 3:
        return nth_bit(hand, number)
    return nth_bit(hand, number % 3) | nth_bit(middle, number // 3)


@portable
def remember(deal: Any, place: int, middle: int, taken: int, laid: int) -> None:
    """Notes what everybody has seen of a finished turn, before which `middle` lay open."""
    deal.known[place] = deal.known[place] & ~laid | taken
    deal.dropped[place] |= laid
    deal.passed[place] |= middle & ~taken
    deal.last_middle[place], deal.last_taken[place], deal.last_laid[place] = middle, taken, laid


@portable
def half_points(rules: Any, hand: int) -> int:
    rest = hand & hand - 1
    points: int = rules.points[lowest_bit(hand), lowest_bit(rest), lowest_bit(rest & rest - 1)]
    return points


@portable
def _with_card(rules: Any, hand: int, card: int) -> int:
    """The half points of a hand that has to take this card."""
    rest = hand & hand - 1
    low, mid, high = lowest_bit(hand), lowest_bit(rest), lowest_bit(rest & rest - 1)
    points: int = max(rules.points[mid, high, card], rules.points[low, high, card], rules.points[low, mid, card])
    return points


@portable
def reach(rules: Any, hand: int, cards: int) -> int:
    """The half points of a hand that may take one of these cards."""
    best = half_points(rules, hand)
    while cards:
        best = max(best, _with_card(rules, hand, lowest_bit(cards)))
        cards &= cards - 1
    return best


@portable
def _best_suit(rules: Any, cards: int) -> tuple[int, int]:
    """The mask of the suit in which these cards add up highest, and that sum. No cards have no suit."""
    best = 0
    for suit in range(4):
        best = max(best, rules.sums[cards >> _SUIT_SIZE * suit & _SUIT] * 4 + suit)
    return (_SUIT << _SUIT_SIZE * (best & 3)) * (cards != 0), best >> 2


@portable
def _ranks(cards: int) -> int:
    """The cards as if all were of the first suit."""
    cards |= cards >> 2 * _SUIT_SIZE
    return (cards | cards >> _SUIT_SIZE) & _SUIT


@portable
def _paired(cards: int) -> int:
    """All four cards of each rank that is there twice."""
    first, second = cards & _SUIT, cards >> _SUIT_SIZE & _SUIT
    third, fourth = cards >> 2 * _SUIT_SIZE & _SUIT, cards >> 3 * _SUIT_SIZE
    return (first & second | third & fourth | (first | second) & (third | fourth)) * _EACH_SUIT


@portable
def _highest(rules: Any, cards: int) -> float:
    value: int = rules.highest[_ranks(cards)]
    return value / 11


@portable
def _worth(rules: Any, cards: int) -> int:
    """The half points of up to three cards."""
    return half_points(rules, cards) if count_bits(cards) == 3 else 2 * _best_suit(rules, cards)[1]


@portable
def _scaled(points: float) -> float:
    return min(points, _BEST) / _BEST


@portable
def rival(deal: Any, me: int, slot: int) -> int:
    if slot >= deal.places - 1:
        return NOBODY
    place: int = me + 1 + slot if slot < RIVALS - 1 else me + deal.places - 1
    return place if place < deal.places else place - deal.places


@portable
def _moves_again(deal: Any, me: int, place: int) -> bool:
    return bool(
        deal.knocker == NOBODY or place + deal.places * (place < me) < deal.knocker + deal.places * (deal.knocker < me)
    )


@portable
def _open_cards(deal: Any) -> int:
    return 0 if deal.choosing else deal.middle


@portable
def _unseen(rules: Any, deal: Any, hand: int) -> int:
    unseen: int = rules.pack & ~(hand | _open_cards(deal) | deal.aside)
    for place in range(deal.places):
        unseen &= ~deal.known[place]
    return unseen


@portable
def describe_table(rules: Any, deal: Any, me: int, hand: int, row: Row) -> None:
    middle, unseen, places = _open_cards(deal), _unseen(rules, deal, hand), deal.places
    has_drawn = count_bits(hand) > 3
    held = hand ^ deal.drawn if has_drawn else hand
    fewest_steps, most_steps, least_known, most_known, still_to_move = 99, 0, _BEST, 0, 0
    for place in range(places):
        if place != me:
            known = _worth(rules, deal.known[place])
            fewest_steps, most_steps = min(fewest_steps, deal.steps[place]), max(most_steps, deal.steps[place])
            least_known, most_known = min(least_known, known), max(most_known, known)
            still_to_move += _moves_again(deal, me, place)
    for index in range(HOUSE_FEATURES):
        row[index] = rules.house[index]
    seats = (places == 2, places == 3, places == 4, places / 11, me / (places - 1))
    stage = (deal.choosing, has_drawn, deal.lap == 0, deal.lap == 1, min(deal.lap, 10) / 10, deal.knocker != NOBODY)
    pace = (deal.pushes / places, deal.pushes == places - 1, still_to_move / (places - 1), min(deal.stock_size, 9) / 9)
    standing = (1 / deal.steps[me], min(deal.steps[me], 10) / 10, 1 / fewest_steps, 1 / most_steps)
    cards = (
        _scaled(half_points(rules, held)),
        _scaled(reach(rules, held, hand ^ held if has_drawn else middle)),
        _scaled(_worth(rules, middle)),
        _scaled(_worth(rules, deal.known[me])),
        _scaled(least_known),
        _scaled(most_known),
    )
    at = fill(row, HOUSE_FEATURES, seats + stage + pace + standing + cards)
    for slot in range(RIVALS):
        if rival(deal, me, slot) != NOBODY:
            _describe_rival(rules, deal, me, rival(deal, me, slot), unseen, row, at + slot * _RIVAL_FEATURES)


@portable
def _describe_rival(rules: Any, deal: Any, me: int, place: int, unseen: int, row: Row, at: int) -> None:
    known, taken, laid = deal.known[place], deal.last_taken[place], deal.last_laid[place]
    suit, is_dealer = _best_suit(rules, known)[0], place == deal.places - 1
    role = (1, _moves_again(deal, me, place), place == deal.knocker, is_dealer * deal.dealer_kept)
    standing = (1 / deal.steps[place], min(deal.steps[place], 10) / 10)
    holds = (
        count_bits(known) / 3,
        count_bits(known) == 3,
        count_bits(known & suit) / 3,
        _paired(known) != 0,
        _scaled(_worth(rules, known)),
    )
    last_turn = (
        deal.last_middle[place] != 0 and laid == 0,
        _highest(rules, taken),
        _highest(rules, laid),
        _highest(rules, laid & suit),
        taken & suit != 0,
        _scaled(_worth(rules, deal.last_middle[place])),
        _scaled(_worth(rules, laid)) * (count_bits(laid) == 3),
    )
    spurned = (
        _highest(rules, deal.dropped[place]),
        _highest(rules, deal.passed[place] & suit),
        min(count_bits(deal.dropped[place]), 6) / 6,
    )
    may_hold = (_highest(rules, unseen & suit), count_bits(unseen & suit) / _SUIT_SIZE)
    fill(row, at, role + standing + holds + last_turn + spurned + may_hold)


@portable
def _describe_threat(rules: Any, deal: Any, place: int, unseen: int, card: int, row: Row, at: int) -> None:
    """What a card in the middle would be worth to a rival."""
    known, bit = deal.known[place], 1 << card
    suit, value = _SUIT << card - card % _SUIT_SIZE, _highest(rules, bit)
    alike = suit | _EACH_SUIT << card % _SUIT_SIZE
    sure = reach(rules, known, bit) if count_bits(known) == 3 else _worth(rules, known | bit)
    ways = 0  # to a top hand, with one known card and one that the rival may hold
    partners = known & alike if count_bits(known) < 3 and sure < TOP else 0
    while partners:
        partner = lowest_bit(partners)
        partners &= partners - 1
        thirds = unseen & (suit if suit >> partner & 1 else alike & ~suit)
        while thirds:
            ways += rules.points[card, partner, lowest_bit(thirds)] >= TOP
            thirds &= thirds - 1
    threats = (
        value * (_best_suit(rules, known)[0] == suit),
        _scaled(sure),
        1.0 if sure >= TOP else min(ways, 3) / 6,
        value * (deal.dropped[place] & suit == 0),
        value * (_highest(rules, (deal.passed[place] | deal.dropped[place]) & suit) < value),
    )
    fill(row, at, threats)


@portable
def _prospects(rules: Any, hand: int, cards: int) -> tuple[int, int, int, int, int]:
    """If the hand takes one of these: all gains together, the best result, and how many gain, lose and make a top."""
    held = half_points(rules, hand)
    gains, best, better, worse, tops = 0, held, 0, 0, 0
    while cards:
        points = _with_card(rules, hand, lowest_bit(cards))
        cards &= cards - 1
        gains, best = gains + max(points - held, 0), max(best, points)
        better, worse, tops = better + (points > held), worse + (points < held), tops + (points >= max(TOP, held + 1))
    return gains, best, better, worse, tops


@portable
def _describe_hand(rules: Any, hand: int, unseen: int, left: int, row: Row, at: int) -> int:
    points, suit = half_points(rules, hand), _best_suit(rules, hand)[0]
    gains, best, _, _, tops = _prospects(rules, hand, unseen & (suit | _paired(hand)))
    worth = (_scaled(points), max(min(points, _BEST) - 40, 0) / 26, max(min(points, _BEST) - 54, 0) / 12)
    kind = (points >= TOP, points >= THIRTY_ONE, rules.suit_ranks[lowest_bit(suit) // _SUIT_SIZE])
    shape = (count_bits(hand & suit) == 3, count_bits(hand & suit) == 1, _highest(rules, hand & ~suit))
    hopes = (
        count_bits(_paired(hand) & unseen) / 2,
        _paired(hand) & left != 0,
        min(gains / (1 + count_bits(unseen)) / 6, 1.0),
        _scaled(best),
        min(tops, 4) / 4,
        _scaled(reach(rules, hand, left)),
        count_bits(left & suit) / 3,
    )
    return fill(row, at, worth + kind + shape + hopes)


@portable
def _note_worst(threats: Rows, cards: int, row: Row) -> None:
    """Of each kind of threat, the greatest among one card or three."""
    rest = cards & cards - 1 or cards
    first, second, third = (
        threats[lowest_bit(cards)],
        threats[lowest_bit(rest)],
        threats[lowest_bit(rest & rest - 1 or rest)],
    )
    for index in range(RIVALS * THREATS):
        row[MOVE_FEATURES - RIVALS * THREATS + index] = max(first[index], second[index], third[index])


@portable
def describe_moves(rules: Any, deal: Any, me: int, hand: int, legal: int, threats: Rows, rows: Rows) -> None:
    """Fills the rows of the numbers in the mask `legal`, which must hold zeros. `threats` is room for each card's."""
    middle, unseen, has_drawn = _open_cards(deal), _unseen(rules, deal, hand), count_bits(hand) > 3
    cards, wanted = hand | middle, 0
    for slot in range(RIVALS):
        place = rival(deal, me, slot)
        wanted |= _best_suit(rules, deal.known[place])[0] if place != NOBODY else 0
        rest, is_threat = cards, place != NOBODY and _moves_again(deal, me, place)
        while rest:
            card = lowest_bit(rest)
            rest &= rest - 1
            if is_threat:
                _describe_threat(rules, deal, place, unseen, card, threats[card], slot * THREATS)
            else:
                fill(threats[card], slot * THREATS, (0, 0, 0, 0, 0))
    for number in range(ACTIONS):
        if not legal >> number & 1:
            continue
        row, moved = rows[number], exchange(hand, middle, number)
        after, left = hand ^ moved, moved if has_drawn else 0 if number == DRAW else middle ^ moved
        if count_bits(after) != 3:  # the dealer's blind switch, or a seat that waits with a drawn card
            after = 0
        known = deal.known[me] & after | moved & middle
        knocks = number == KNOCK or (number == SWAP_ALL and rules.swap_all_closes and legal >> KNOCK & 1 > 0)
        at = fill(row, 0, (number == SWAP_ALL, number == PUSH, knocks, number == DRAW))
        cards_moved = (_highest(rules, moved & hand), _highest(rules, moved & middle), moved & deal.known[me] != 0)
        shown = (count_bits(known) / 3, _scaled(_worth(rules, known)), _best_suit(rules, after)[0] & wanted != 0)
        leaves = (_scaled(_worth(rules, left)), _highest(rules, left), _paired(left) != 0)
        at = fill(row, at, cards_moved + shown + leaves)
        if number == DRAW:
            gains, _, better, worse, _ = _prospects(rules, hand, unseen)
            count = max(count_bits(unseen), 1)
            fill(row, at, (min(gains / count / 12, 1.0), better / count, worse / count * (not rules.return_drawn)))
        if after:
            _describe_hand(rules, after, unseen, left, row, at + 3)
        if left:
            _note_worst(threats, left, row)
