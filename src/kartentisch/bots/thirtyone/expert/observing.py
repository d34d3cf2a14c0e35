"""Turns a view into what `features` reads, and action numbers into moves."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Final

from kartentisch.bots.nets import Observation
from kartentisch.bots.portable import Lookup
from kartentisch.bots.thirtyone.expert import features
from kartentisch.bots.thirtyone.expert.features import MOVE_FEATURES, NOBODY, RIVALS, TABLE_FEATURES, THREATS
from kartentisch.bots.thirtyone.history import moves_in
from kartentisch.core.actions import Action
from kartentisch.core.cards import PACKS, SUITS, Card, card_of, in_order
from kartentisch.core.events import Events
from kartentisch.games.thirtyone.hands import card_value, evaluate, strength
from kartentisch.games.thirtyone.options import HAND_SIZE, ThirtyOneOptions
from kartentisch.games.thirtyone.play import DRAW, KEEP, KNOCK, PUSH, SWAP_ALL, SWITCH
from kartentisch.games.thirtyone.scoring import OUT
from kartentisch.games.thirtyone.view import ThirtyOneView

_CARDS: Final = PACKS[52]
_NUMBERS: Final = {
    SWAP_ALL: features.SWAP_ALL,
    SWITCH: features.SWAP_ALL,
    PUSH: features.PUSH,
    KEEP: features.PUSH,
    KNOCK: features.KNOCK,
    DRAW: features.DRAW,
}


def mask(cards: Iterable[Card]) -> int:
    return sum([1 << card.number for card in cards])


def _values(ranks: int) -> list[int]:
    return [card_value(card) for card in _CARDS[:13] if ranks >> card.number & 1]


class Rules:
    """`points` has a hand's half points by its cards' numbers; `sums` and `highest` go by a mask of one suit."""

    def __init__(self, options: ThirtyOneOptions) -> None:
        def half_points(numbers: tuple[int, ...]) -> int:
            return int(2 * evaluate(tuple(_CARDS[number] for number in numbers), options).value)

        middle, lives = options.exchange == "middle", options.scoring == "lives"
        self.pack = mask(PACKS[options.pack])
        self.points = Lookup(half_points)
        self.sums = Lookup(lambda ranks: sum(_values(ranks)))
        self.highest = Lookup(lambda ranks: max(_values(ranks), default=0))
        flushes = (evaluate(tuple(card_of(suit, rank) for rank in (7, 8, 9)), options) for suit in SUITS)
        self.suit_ranks = [strength(hand, options)[1] / 3 for hand in flushes]
        self.swap_all_closes = middle and options.swap_all == "closes"
        self.return_drawn = not middle and options.return_drawn
        self.house = [
            *(options.pack == 36, options.pack == 52, middle, lives),
            *(middle and options.swap_all != "no", self.swap_all_closes, middle and options.push, self.return_drawn),
            *(options.first_lap_knock, options.empty_stock == "reshuffle", options.triples),
            *(lives and options.fire == "all-pay", lives and options.thirty_one == "all-pay"),
            *(options.thirty_one != "plain", options.ties == "ranked", options.ties == "cut"),
            lives and options.knocker_pays_double,
        ]


rules_of: Final = lru_cache(maxsize=16)(Rules)


def steps_of(options: ThirtyOneOptions, score: int) -> int:
    """The lives that a seat may still lose, the last of which puts it out, or the strokes that it lacks."""
    if options.scoring == "strokes":
        return max(options.target - score, 0)
    return 0 if score == OUT else score + options.swimming


@dataclass(slots=True)
class Seen:
    """What everybody knows of a deal, and the seat's own drawn card. The lists go by place."""

    places: int
    middle: int
    aside: int
    drawn: int
    lap: int
    pushes: int
    knocker: int
    stock_size: int
    choosing: bool
    dealer_kept: bool
    steps: list[int]
    known: list[int]
    dropped: list[int]
    passed: list[int]
    last_middle: list[int]
    last_taken: list[int]
    last_laid: list[int]


def replay(history: Events, options: ThirtyOneOptions, order: Sequence[int], steps: list[int]) -> Iterator[Seen]:
    """The deal as everybody saw it before each finished turn, and then after the last. It is one object throughout."""
    places, turns = len(order), 0
    outside = options.pack - HAND_SIZE * places - options.open_cards
    seen = Seen(places, 0, 0, 0, 0, 0, NOBODY, outside, False, False, steps, *([0] * places for _ in range(6)))
    for event, action in zip(history, moves_in(history), strict=True):
        cards = mask(event.cards)
        if event.seat is not None and action not in (None, KEEP, SWITCH, DRAW):
            yield seen
            features.remember(seen, order.index(event.seat), seen.middle, cards & seen.middle, cards & ~seen.middle)
            turns += 1
            seen.lap, seen.pushes = turns // places, seen.pushes + 1 if action == PUSH else 0
        match event.kind:
            case "kept":
                seen.dealer_kept = True
            case "knocked":
                seen.knocker = order.index(event.seat)
            case "swapped" | "swapped-all":
                seen.middle ^= cards
            case "opened" | "renewed" | "discarded":
                seen.aside, seen.middle, seen.pushes = seen.aside | seen.middle, cards, 0
            case "reshuffled":
                seen.aside, seen.middle = 0, seen.middle if options.exchange == "stock" else 0
        seen.stock_size = outside - seen.aside.bit_count()
    yield seen


def steps_in(view: ThirtyOneView) -> list[int]:
    """By place. In the last deal of the agreed time, every step is the last."""
    return [1 if view.time_up else steps_of(view.options, view.scores[seat]) for seat in view.order]


def seen_in(view: ThirtyOneView) -> Seen:
    *_, seen = replay(view.history, view.options, view.order, steps_in(view))
    seen.drawn, seen.stock_size = mask([view.drawn] if view.drawn else []), view.stock_size
    seen.choosing = view.phase == "choosing"
    return seen


def numbered(view: ThirtyOneView) -> dict[int, Action]:
    """The legal moves by their action numbers."""
    middle = in_order(view.middle)

    def number(action: Action) -> int:
        if action in _NUMBERS:
            return _NUMBERS[action]
        given, *taken = action.cards
        return view.hand.index(given) + (3 * middle.index(taken[0]) if taken else 0)

    return dict(sorted((number(action), action) for action in view.legal))


def observe(view: ThirtyOneView) -> Observation:
    """Of a seat that is to move."""
    assert view.seat is not None
    rules, seen, me, hand = rules_of(view.options), seen_in(view), view.order.index(view.seat), mask(view.hand)
    table, moves = [0.0] * TABLE_FEATURES, {number: [0.0] * MOVE_FEATURES for number in numbered(view)}
    threats = Lookup(lambda _card: [0.0] * (RIVALS * THREATS))
    features.describe_table(rules, seen, me, hand, table)
    features.describe_moves(rules, seen, me, hand, sum(1 << number for number in moves), threats, moves)
    return Observation(table, moves)
