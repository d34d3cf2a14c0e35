"""Encodes the readable rules, a view and a history as the kernels' arrays."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import combinations, permutations
from typing import Final

import numpy as np
from numpy.typing import NDArray

from kartentisch.bots.kernels.jit import Ints, Record
from kartentisch.bots.thirtyone.club import USUAL_HAND, prospects, threshold_in_lap
from kartentisch.bots.thirtyone.expert.observing import Seen, mask, replay, rules_of, seen_in
from kartentisch.bots.thirtyone.history import moves_in
from kartentisch.bots.thirtyone.master.kernels import rules as kernels
from kartentisch.bots.thirtyone.master.kernels.bits import CARDS
from kartentisch.bots.thirtyone.master.kernels.opponent_policy import TURN
from kartentisch.bots.thirtyone.master.kernels.rules import DEAL, MEMORY, PLACES, RULES, STEP, THRESHOLD_LAPS, VALUES
from kartentisch.core.actions import Action
from kartentisch.core.cards import PACKS
from kartentisch.core.events import Events
from kartentisch.games.thirtyone.hands import THIRTY_ONE, Hand, card_value, ends_deal, evaluate, strength
from kartentisch.games.thirtyone.options import HAND_SIZE, ThirtyOneOptions
from kartentisch.games.thirtyone.play import DRAW, KEEP, KNOCK, PUSH, SWAP_ALL, SWITCH
from kartentisch.games.thirtyone.scoring import judge
from kartentisch.games.thirtyone.view import ThirtyOneView

_USUAL_RULES: Final = ("lowest", "best")
_WIDEST_GAP: Final = 4  # half points between the values above 31
_PLAIN_MOVES: Final = {
    PUSH: kernels.PUSH,
    KNOCK: kernels.KNOCK,
    DRAW: kernels.DRAW,
    KEEP: kernels.KEEP,
    SWITCH: kernels.SWITCH,
}


def move_of(action: Action, view: ThirtyOneView) -> int:
    return int(_PLAIN_MOVES.get(action) or mask(view.hand + view.middle if action == SWAP_ALL else action.cards))


@lru_cache(maxsize=16)
def rules_for(options: ThirtyOneOptions) -> Record:
    rules = np.zeros(1, RULES)[0]
    has_stock, lives = options.exchange == "stock", options.scoring == "lives"
    facts = {
        "pack_size": options.pack,
        "hands": _all_hands(),
        "knock_thresholds": [
            [threshold_in_lap(options, seats, lap) for lap in range(THRESHOLD_LAPS)] for seats in range(PLACES + 1)
        ],
        "usual_hand": USUAL_HAND[options.pack],
        "has_stock": has_stock,
        "swap_all": not has_stock and options.swap_all != "no",
        "swap_all_closes": not has_stock and options.swap_all == "closes",
        "push": not has_stock and options.push,
        "return_drawn": has_stock and options.return_drawn,
        "first_lap_knock": options.first_lap_knock,
        "reshuffle": options.empty_stock == "reshuffle",
        "cut": options.ties == "cut",
        "knocker_pays_double": lives and options.knocker_pays_double,
        "strokes": not lives,
    }
    for name, fact in facts.items():
        rules[name] = fact
    hands = [evaluate(cards, options) for cards in combinations(PACKS[options.pack], HAND_SIZE)]
    points = _half_points(hands, options)
    _fill_special_hands(rules, {points[hand.value]: hand for hand in hands}, options)
    _fill_utility(rules["utility"], hands, points, options)
    _fill_features(rules, options)
    return rules


def _fill_features(rules: Record, options: ThirtyOneOptions) -> None:
    plain = rules_of(options)
    rules["pack"], rules["suit_ranks"], rules["house"] = plain.pack, plain.suit_ranks, plain.house
    rules["points"] = rules["utility"][kernels.VALUE] // STEP
    rules["sums"], rules["highest"] = _by_ranks()


@cache
def _by_ranks() -> tuple[list[int], list[int]]:
    plain, patterns = rules_of(ThirtyOneOptions()), range(2 ** (CARDS // 4))
    return [plain.sums[ranks] for ranks in patterns], [plain.highest[ranks] for ranks in patterns]


def _half_points(hands: list[Hand], options: ThirtyOneOptions) -> dict[float, int]:
    """Each value as the kernels count it. Above 31 only the order matters, so wide gaps are closed."""
    points: dict[float, int] = {}
    last = 0
    for value in sorted({hand.value for hand in hands}):
        points[value] = last = int(2 * value if value <= THIRTY_ONE else min(2 * value, last + _WIDEST_GAP))
    distinct = {(hand.value, ends_deal(hand, options) is None) for hand in hands}
    if len(set(points.values())) < len(distinct) or last >= VALUES:
        raise ValueError("the kernels cannot follow these rules: half points must tell hands and their endings apart")
    return points


def _fill_special_hands(rules: Record, by_points: dict[int, Hand], options: ThirtyOneOptions) -> None:
    """Asks the readable rules about one hand of each value, in a showdown with each other."""
    for points, hand in by_points.items():
        rules["ends_deal"][points] = ends_deal(hand, options) is not None
        rules["overrules"][points] = judge({0: hand, 1: by_points[min(by_points)]}, options).rule not in _USUAL_RULES
        for other_points, other in by_points.items():
            rules["pays"][points, other_points] = 1 in judge({0: hand, 1: other}, options).seats


@cache
def _all_hands() -> Ints:
    return np.sort([1 << low | 1 << mid | 1 << high for low, mid, high in combinations(range(CARDS), HAND_SIZE)])


def _fill_utility(
    utility: NDArray[np.int16], hands: list[Hand], points: dict[float, int], options: ThirtyOneOptions
) -> None:
    numbers = np.array([[card.number for card in hand.cards] for hand in hands]).T
    values = np.array([points[hand.value] * STEP for hand in hands])

    def fill(row: int, utilities: Ints) -> None:
        for first, second, third in permutations(numbers):
            utility[row, first, second, third] = utilities

    fill(kernels.STRENGTH, values + [strength(hand, options)[1] for hand in hands])
    fill(kernels.VALUE, values)
    fill(kernels.PROSPECTS, values + [prospects(hand.cards, hand.suit, options.triples) for hand in hands])
    fill(kernels.HIGH_CARDS, values + [sum(map(card_value, hand.cards)) for hand in hands])
    low, mid, high = numbers
    worth = utility[kernels.VALUE]
    with_each_card = np.maximum(np.maximum(worth[low, mid], worth[low, high]), worth[mid, high])
    best_draws = np.sort(np.maximum(with_each_card, values[:, None]), axis=1)[:, -(options.pack // 4) :]
    fill(kernels.FUTURE, (values + best_draws.sum(axis=1) // best_draws.shape[1]) // 2)


def deal_of(view: ThirtyOneView) -> Record:
    """Three deals, as `roll_out` wants them. The first is the view's, with all cards that are not seen in its stock."""
    assert view.turn is not None
    deals = np.zeros(3, DEAL)
    _fill_deal(deals[0], seen_in(view), view.turns)
    deals[0]["turn"] = view.order.index(view.turn)
    deals[0]["stock"] = mask(PACKS[view.options.pack]) ^ mask(view.middle + view.aside)
    return deals


def _fill_deal(deal: Record, seen: Seen, turns: int) -> None:
    deal["turns"], deal["turn"] = turns, turns % seen.places
    for name in Seen.__slots__:
        if name in MEMORY:
            deal[name][: seen.places] = getattr(seen, name)
        else:
            deal[name] = getattr(seen, name)


def positions(history: Events, options: ThirtyOneOptions, order: Sequence[int], steps: list[int]) -> dict[int, Record]:
    """For each row of `trajectories`, the deal before it, without the hands. That of a dealer's choice is empty."""
    has_chosen = any(event.kind in ("kept", "switched") for event in history)
    deals = np.zeros(len(history) + 1, DEAL)
    for turns, seen in enumerate(replay(history, options, order, steps)):
        _fill_deal(deals[turns], seen, turns)
    rows = {seat: list(range(place, turns, len(order))) for place, seat in enumerate(order)}
    rows[order[-1]][:0] = [len(history)] * has_chosen
    return {seat: deals[own] for seat, own in rows.items()}


def trajectories(
    history: Events, options: ThirtyOneOptions, order: Sequence[int], sources: Sequence[int] | None = None
) -> dict[int, Record]:
    """Each seat's finished turns. `sources` has, for each event that is a draw, the cards that it may have brought."""
    rows: dict[int, list[tuple[int, ...]]] = {seat: [] for seat in order}
    middle, turns, last_lap = 0, 0, False
    for number, (event, action) in enumerate(zip(history, moves_in(history), strict=True)):
        cards = mask(event.cards)
        if action and action != DRAW and event.seat is not None:
            lap, is_discard = turns // len(order), event.kind == "discarded"
            move = kernels.DRAW if is_discard else _PLAIN_MOVES.get(action, cards)
            drawing = (cards, sources[number - 1] if sources else 0) if is_discard else (0, 0)
            may_knock = not last_lap and (options.first_lap_knock or lap > 0)
            threshold = threshold_in_lap(options, len(order), lap)
            rows[event.seat].append((move, middle, lap, threshold, *drawing, may_knock, last_lap))
            turns += action not in (KEEP, SWITCH)
        middle = cards if event.kind in ("opened", "renewed", "discarded") else middle
        middle ^= cards if event.kind in ("swapped", "swapped-all") else 0
        last_lap |= event.kind == "knocked"
    return {seat: np.array(turns_of_seat, TURN) for seat, turns_of_seat in rows.items()}
