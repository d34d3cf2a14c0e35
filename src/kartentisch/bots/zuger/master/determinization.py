"""Determinization: a sampled world is turned back into its shuffle, and the deal is replayed as a whole match."""

import random
from collections.abc import Iterator
from typing import Final

import numpy as np

from kartentisch.bots.kernels.jit import Array
from kartentisch.bots.zuger.master import worlds
from kartentisch.bots.zuger.master.batches import stoeck_in
from kartentisch.bots.zuger.master.bidding_model import points_in
from kartentisch.bots.zuger.numbering import cards_of
from kartentisch.core.actions import action_of
from kartentisch.core.cards import Card
from kartentisch.core.events import EventKind
from kartentisch.core.shuffles import SeededShuffle
from kartentisch.core.standing import Standing
from kartentisch.games import Setup
from kartentisch.games.zuger.bessere import BESSERE
from kartentisch.games.zuger.dealing import PACKET
from kartentisch.games.zuger.ranking import HAND_SIZE, PACK
from kartentisch.games.zuger.view import ZugerView
from kartentisch.match import Match
from kartentisch.match.position import Advance, Position
from kartentisch.match.records import Header

_WORLDS: Final = 200
_ATTEMPTS: Final = 2000
_VERBS: Final[dict[EventKind, str]] = {
    "compelled": "compel",
    "waived": "waive",
    "bessere-declined": "keep",
    "came": "come",
    "stayed-home": "home",
    "said-maybe": "maybe",
    "robbed": "rob",
    "weis": "weis",
    "no-weis": "no-weis",
    "accepted": "accept",
    "declined": "decline",
}


def sample(view: ZugerView, rng: random.Random) -> Match:
    setup, scores = Setup(view.game, len(view.scores), view.options), view.scores
    if view.turn is None and view.last_result:
        scores = tuple(score - change for score, change in zip(scores, view.last_result.changes, strict=True))
    standing = Standing(scores, view.dealer, view.deal)
    generator = np.random.default_rng(rng.getrandbits(64))
    for _ in range(_ATTEMPTS):
        hands, weights = worlds.draw(view, _WORLDS, generator)
        weights *= _fit_the_result(view, hands)
        if weights.any():
            advances = _replay(view, setup, standing, hands[worlds.resample(weights, 1, generator)[0]], rng)
            if advances[-1].position.view(view.seat) == view:
                return Match._resume(Header.of(setup, standing), advances, SeededShuffle(rng.getrandbits(64)))
    raise ValueError(worlds.NO_FIT)


def _fit_the_result(view: ZugerView, hands: Array) -> Array:
    """Once the match is over, the last entries tell who held Stöck, and what a hand that played alone counted."""
    fits = np.ones(len(hands), bool)
    if view.turn is None and view.last_result:
        for seat in view.playing:
            entry, held = view.last_result.entries[seat], hands[:, view.order.index(seat)]
            fits &= stoeck_in(view.options, held) == entry.stoeck
            fits &= entry.kind != "alone" or points_in(held) == entry.cards
    return fits


def _replay(view: ZugerView, setup: Setup, standing: Standing, world: Array, rng: random.Random) -> list[Advance]:
    order, discards = _rewind(view, world, rng)
    advances = [Position.start(setup, standing, lambda _cards: order)]
    if view.time_up:
        advances.append(advances[-1].position.call_time())
    for action in _moves(view, discards):
        advances.append(advances[-1].position.play(action, lambda _cards: order))
    position = advances[-1].position
    if not position.standing.over:
        position = Position(setup, position.standing, position.deal, view.last_result, view.last_history)
    return [*advances[:-1], advances[-1]._replace(position=position)]


def _moves(view: ZugerView, discards: list[Card]) -> Iterator[str]:
    laid_away = iter(discards)
    for event in view.history:
        if event.kind == "laid-away":
            yield action_of("discard", next(laid_away))
        elif event.kind == "played":
            yield action_of("play", *event.cards)
        elif action := event.offer or _VERBS.get(event.kind):
            yield action


def _rewind(view: ZugerView, world: Array, rng: random.Random) -> tuple[list[Card], list[Card]]:
    """The shuffle that leads to this world, and the discards in the order they were made."""
    if view.trump is None:
        return list(PACK), []
    hands = {seat: list(cards_of(int(world[place]), view.trump)) for place, seat in enumerate(view.order)}
    shown = next(event.cards[0] for event in view.history if event.kind == "trump")
    for hand in hands.values():
        rng.shuffle(hand)
    if view.bottom_card is None:
        hands[view.order[-1]].sort(key=lambda card: card == shown)
        return _packets(hands), []

    placed = {*cards_of(worlds.out_of_play(view), view.trump), *hands[0], *hands[1]}
    spare = [card for card in PACK if card not in placed]
    rng.shuffle(spare)
    bessere: dict[int, list[Card]] = {}
    discards: list[Card] = []
    for event in reversed(view.history):
        if event.seat not in hands:
            continue
        hand = hands[event.seat]
        if event.kind == "robbed":
            hand[hand.index(shown)] = event.cards[0]
        elif event.kind == "bessere-taken":
            bessere[event.seat] = list(event.cards) or hand[:BESSERE]
            hand[:] = [card for card in hand if card not in bessere[event.seat]]
        elif event.kind == "bessere-declined" and event.cards:
            bessere[event.seat] = list(event.cards)
        elif event.kind == "laid-away":
            discards.insert(0, event.cards[0] if event.cards else spare.pop())
            hand.append(discards[0])
    piles = [card for seat in view.order for card in bessere.get(seat) or [spare.pop() for _ in range(BESSERE)]]
    return [*_packets(hands), shown, *piles, *spare, view.bottom_card], discards


def _packets(hands: dict[int, list[Card]]) -> list[Card]:
    return [card for top in range(0, HAND_SIZE, PACKET) for hand in hands.values() for card in hand[top : top + PACKET]]
