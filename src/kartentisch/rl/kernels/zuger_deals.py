"""A deal of Zuger without bargaining, on bit masks. Tests keep it in lockstep with `games.zuger`.

Places count from Vorhand; the dealer of four has place 3, and no cards. Moves go by `expert.features`' numbers.
`rules` is a record of `master.encoding.RULES`.
"""

from typing import Final

import numpy as np

from kartentisch.bots.kernels.jit import Record, helper
from kartentisch.bots.portable import count_bits, lowest_bit, nth_bit
from kartentisch.bots.zuger.expert.features import (
    ANNOUNCING,
    BESSERE,
    COME,
    DECLARING,
    HOME,
    MAYBE,
    NO,
    OBLIGATORISCH,
    OTHER,
    STOECK,
    TRICKS,
    UNSAID,
    YES,
)
from kartentisch.bots.zuger.master.kernels.dealing import STRENGTH_UNIT, weis_of
from kartentisch.bots.zuger.master.kernels.tricks import EVERY_CARD, PLACES, SUIT_SIZE, TABLE, legal_cards, play_card
from kartentisch.rl.kernels import matches

NOBODY: Final = -1
HAND_SIZE: Final = 12
TRUMP_SIX: Final = 1
_PACK_SIZE: Final = 4 * SUIT_SIZE

_NUMBERS: Final = ("target", "needed", "fall", "inheritance", "alone_bonus", "obligatorisch_within")
HOUSE: Final = np.dtype(
    [
        *((name, np.int64) for name in _NUMBERS),
        ("factors", np.int64, 4),  # by suit, as is the next
        ("compulsory", np.int64, 4),
        ("pace", np.float64, (5, 2)),  # by seats
        # `club`'s bidding.
        ("worth", np.float64, _PACK_SIZE),
        ("chance_to_count", np.float64, 301),
        ("enough_against", np.float64, PLACES),
        *((name, np.float64) for name in ("three_unknown_cards", "misjudgement")),
        ("styles", np.int64, 5),  # the nets that play the cards of `beginner`, and of the varied players
        *((name, np.bool_) for name in ("is_par", "weis_saves", "stoeck")),
    ],
    align=True,
)
GAME: Final = np.dtype(
    [
        ("table", TABLE),
        *((name, np.int64) for name in ("phase", "dealt", "trump", "factor", "open_card", "playing", "holder", "weis")),
        # By place. `gone` are the cards that it alone knows to be out of play, `shown` those that all know it had.
        *((name, np.int64, PLACES) for name in ("said", "announced", "bessere", "gone", "shown", "stoeck")),
        ("pile", np.int64, _PACK_SIZE),
        *((name, np.int64, PLACES + 1) for name in ("plain", "precedence")),
        ("weights", np.float64, matches.SEATS),
        *((name, np.bool_) for name in ("compulsory", "over")),
    ],
    align=True,
)


@helper
def seat_of(match: Record, place: int) -> int:
    return int((match.dealer + 1 + place) % match.seats)


@helper
def left_to_make(house: Record, match: Record) -> int:
    total, best = 0, match.scores[0]
    for seat in range(match.seats):
        total, best = total + match.scores[seat], max(best, match.scores[seat])
    return int(max(house.target * match.seats - total if house.is_par else house.target - best, 0))


@helper
def begin(house: Record, match: Record, game: Record) -> None:
    table = game.table
    game.phase, game.dealt, game.holder = OBLIGATORISCH, min(match.seats, PLACES), NOBODY
    game.factor = game.open_card = game.playing = game.weis = 0
    game.compulsory = game.over = False
    for place in range(PLACES):
        table.hands[place] = table.voids[place] = table.won[place] = 0
        game.bessere[place] = game.gone[place] = game.shown[place] = game.stoeck[place] = 0
        game.said[place], game.announced[place] = UNSAID, NOBODY
    table.unplayed = table.winning = EVERY_CARD
    table.led = table.laid = table.points = 0
    _ask_from(house, match, game, 0)


@helper
def _ask_from(house: Record, match: Record, game: Record, first: int) -> None:
    """Asks the next of the last in the standing whether to compel, or else deals."""
    lowest = match.scores[0]
    for seat in range(match.seats):
        lowest = min(lowest, match.scores[seat])
    for place in range(first, match.seats if left_to_make(house, match) <= house.obligatorisch_within else 0):
        if match.scores[seat_of(match, place)] == lowest:
            game.table.turn = place
            return
    _deal(house, match, game)


@helper
def _take(match: Record, game: Record, taken: int, count: int) -> int:
    """The next cards of a pile that is shuffled as it is dealt."""
    cards = 0
    for top in range(taken, taken + count):
        drawn = top + matches.draw(match) % (_PACK_SIZE - top)
        game.pile[top], game.pile[drawn] = game.pile[drawn], game.pile[top]
        cards |= 1 << game.pile[top]
    return cards


@helper
def _deal(house: Record, match: Record, game: Record) -> None:
    table, shown = game.table, matches.draw(match) % SUIT_SIZE
    for card in range(_PACK_SIZE):
        game.pile[card] = card
    game.pile[0], game.pile[shown] = shown, 0
    game.trump, table.seed, table.turn = matches.draw(match) % 4, matches.draw(match) >> 3, 0
    game.factor = house.factors[game.trump]
    game.compulsory |= house.compulsory[game.trump] > 0
    for place in range(2):
        table.hands[place] = _take(match, game, 1 + place * HAND_SIZE, HAND_SIZE)
    rest = 1 + 2 * HAND_SIZE
    if game.dealt == PLACES:
        table.hands[2], game.shown[2] = _take(match, game, rest, _PACK_SIZE - rest) | 1 << shown, 1 << shown
        _begin_declaring(game)
        return
    for place in range(2):
        game.bessere[place] = _take(match, game, rest + 3 * place, 3)
    game.phase, game.open_card = BESSERE, 1 << shown
    table.unplayed ^= game.open_card | _take(match, game, rest + 6, 1)


@helper
def _begin_declaring(game: Record) -> None:
    game.phase, game.table.turn = DECLARING, 0
    if game.compulsory:
        game.phase, game.playing = ANNOUNCING, (1 << game.dealt) - 1


@helper
def legal_numbers(rules: Record, game: Record) -> int:
    """As a mask."""
    table = game.table
    if game.phase in (OBLIGATORISCH, DECLARING):
        return int(1 << YES | 1 << NO | (game.phase == DECLARING and table.turn < game.dealt - 1) << OTHER)
    hand = table.hands[table.turn]
    if game.phase == BESSERE:
        return int((1 << count_bits(hand)) - 1 | (count_bits(hand) == HAND_SIZE) << NO)
    if game.phase == ANNOUNCING:
        return int((weis_of(rules, hand)[0] > 0) << YES | 1 << NO | (game.dealt == 2 and hand & TRUMP_SIX > 0) << OTHER)
    cards, legal = legal_cards(rules, table), 0
    while cards:
        legal |= 1 << number_of(hand, lowest_bit(cards))
        cards &= cards - 1
    return legal


@helper
def number_of(hand: int, card: int) -> int:
    return count_bits(hand & (1 << card) - 1)


@helper
def play(rules: Record, house: Record, match: Record, game: Record, number: int) -> None:
    table = game.table
    if game.phase == TRICKS:
        _play_card(rules, game, nth_bit(table.hands[table.turn], number))
    elif game.phase == OBLIGATORISCH:
        game.compulsory = number == YES
        _ask_from(house, match, game, match.seats if number == YES else table.turn + 1)
    elif game.phase == BESSERE:
        _exchange(game, number)
    elif game.phase == DECLARING:
        _declare(game, COME if number == YES else HOME if number == NO else MAYBE)
    else:
        _announce(rules, house, game, number)


@helper
def _exchange(game: Record, number: int) -> None:
    table, place = game.table, game.table.turn
    if number == NO:
        game.gone[place] = game.bessere[place]
    else:
        card = nth_bit(table.hands[place], number)
        table.hands[place] ^= card
        game.gone[place] |= card
        if count_bits(game.gone[place]) < count_bits(game.bessere[place]):
            return
        table.hands[place] |= game.bessere[place]
    table.turn = 1
    if place == 1:
        _begin_declaring(game)


@helper
def _declare(game: Record, word: int) -> None:
    table = game.table
    game.said[table.turn] = word
    table.turn += 1
    if table.turn < game.dealt:
        return
    plays = False
    for place in range(game.dealt - 1, -1, -1):
        plays = game.said[place] == COME or (game.said[place] == MAYBE and not plays)
        game.playing |= plays << place
    game.phase, game.over = ANNOUNCING, game.playing == 0
    table.turn = 0 if game.over else lowest_bit(game.playing)


@helper
def _announce(rules: Record, house: Record, game: Record, number: int) -> None:
    table, place = game.table, np.int64(game.table.turn)
    if number == OTHER:
        table.hands[place] ^= TRUMP_SIX | game.open_card
        table.unplayed ^= TRUMP_SIX | game.open_card
        game.shown[place], game.open_card = game.open_card, TRUMP_SIX
        return
    game.announced[place] = weis_of(rules, table.hands[place])[0] // STRENGTH_UNIT if number == YES else 0
    later = game.playing >> place + 1
    if later:
        table.turn = place + 1 + lowest_bit(later)
    else:
        _begin_play(rules, house, game)


@helper
def _begin_play(rules: Record, house: Record, game: Record) -> None:
    table, strongest = game.table, 0
    for place in range(game.dealt):
        strength, total = weis_of(rules, table.hands[place])
        if game.announced[place] > 0 and strength > strongest:
            strongest, game.holder, game.weis = strength, place, total
    table.stoeck = 0
    for place in range(game.dealt):
        if game.playing >> place & 1:
            later = game.playing >> place + 1 << place + 1
            table.after[place] = lowest_bit(later or game.playing)
            table.before[table.after[place]] = place
            if house.stoeck and table.hands[place] & STOECK == STOECK:
                game.stoeck[place], table.stoeck = rules.stoeck, STOECK * house.weis_saves
            table.needed[place] = house.needed - extras_of(game, place) * house.weis_saves
    table.players, table.turn, table.searcher = count_bits(game.playing), lowest_bit(game.playing), NOBODY
    game.phase, game.over = TRICKS, table.players == 1


@helper
def extras_of(game: Record, place: int) -> int:
    return int(game.weis * (place == game.holder) + game.stoeck[place])


@helper
def _play_card(rules: Record, game: Record, card: int) -> None:
    table = game.table
    game.shown[table.turn] |= card
    play_card(rules, table, lowest_bit(card))
    held = count_bits(table.hands[table.turn])
    game.over = held == 0
    if held == HAND_SIZE - 1 and table.laid == 0 and game.holder != NOBODY:
        hand = table.hands[game.holder] | game.shown[game.holder]
        for index in range(len(rules.weis_cards)):
            if hand & (rules.weis_cards[index] | rules.weis_fence[index]) == rules.weis_cards[index]:
                game.shown[game.holder] |= rules.weis_cards[index]


@helper
def _enter(rules: Record, house: Record, match: Record, game: Record, place: int) -> None:
    """Works out the place's entry, and how early it is written."""
    plain, count, fell = house.inheritance if place == PLACES else 0, 0, False
    if game.playing == 1 << place:
        count, rest = extras_of(game, place), game.table.hands[place]
        while rest:
            count += rules.points[lowest_bit(rest)]
            rest &= rest - 1
        plain = count // 10 + house.alone_bonus
    elif game.playing >> place & 1:
        count, fell = game.table.won[place] + extras_of(game, place), game.table.won[place] < game.table.needed[place]
        plain = house.fall + extras_of(game, place) // 10 * (not house.weis_saves) if fell else count // 10
    game.plain[place], match.fell[seat_of(match, place)] = plain, fell
    game.precedence[place] = ((((plain >= 0) * 2 + (place != PLACES)) * 1000 - plain) * 1000 - count) * 4 + place


@helper
def write(rules: Record, house: Record, match: Record, game: Record) -> None:
    for place in range(match.seats):
        _enter(rules, house, match, game, place)
    for _ in range(match.seats):
        writer = 0
        for place in range(match.seats):
            writer = place if game.precedence[place] < game.precedence[writer] else writer
        due, left, seat = game.plain[writer] * game.factor, left_to_make(house, match), seat_of(match, writer)
        match.changes[seat] = min(due, left) if house.is_par or not left else due
        match.scores[seat] += match.changes[seat]
        game.precedence[writer] = 1 << 60
