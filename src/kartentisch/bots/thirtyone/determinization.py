"""Determinization: a whole match that fits a view, with the hidden cards dealt at random."""

import random
from typing import Final

from kartentisch.bots.thirtyone.card_tracker import CardTracker, Slot
from kartentisch.bots.thirtyone.history import moves_in
from kartentisch.core.cards import Card
from kartentisch.core.errors import IllegalAction
from kartentisch.core.shuffles import SeededShuffle
from kartentisch.core.standing import Standing
from kartentisch.games import Setup
from kartentisch.games.thirtyone.view import ThirtyOneView
from kartentisch.match import Match
from kartentisch.match.position import Advance, Position
from kartentisch.match.records import Header

ATTEMPTS: Final = 2000


def sample(view: ThirtyOneView, rng: random.Random) -> Match:
    """Deals what the seat has not seen at random, and replays the deal. The match's record starts with this deal."""
    setup = Setup(view.game, len(view.scores), view.options)
    standing = Standing(_scores_before(view), view.dealer, view.deal)
    for _ in range(ATTEMPTS):
        advances = _replay(view, setup, standing, _PlannedShuffle(CardTracker(view, rng).placed, rng))
        if advances and advances[-1].position.view(view.seat) == view:
            return Match._resume(Header.of(setup, standing), advances, SeededShuffle(rng.getrandbits(64)))
    raise ValueError("no deal fits this view: it must be one that a match gave, unchanged")


def _scores_before(view: ThirtyOneView) -> tuple[int, ...]:
    if view.turn is None and view.last_result:
        return tuple(score - change for score, change in zip(view.scores, view.last_result.changes, strict=True))
    return view.scores


class _PlannedShuffle:
    def __init__(self, placed: dict[Slot, Card], rng: random.Random) -> None:
        self._placed, self._rng, self._done = placed, rng, 0

    def __call__(self, cards: list[Card]) -> list[Card]:
        planned = {slot.position: card for slot, card in self._placed.items() if slot.shuffle == self._done}
        if not set(planned.values()) <= set(cards):
            planned = {}  # a hidden hand has ended the deal early, so this attempt is lost anyway
        self._done += 1
        rest = [card for card in cards if card not in planned.values()]
        self._rng.shuffle(rest)
        for position in sorted(planned):
            rest.insert(position, planned[position])
        return rest


def _replay(view: ThirtyOneView, setup: Setup, standing: Standing, shuffle: _PlannedShuffle) -> list[Advance] | None:
    """`None` if a hidden hand turns out to end the deal early."""
    advances = [Position.start(setup, standing, shuffle)]
    if view.time_up:
        advances.append(advances[-1].position.call_time())
    try:
        for action in filter(None, moves_in(view.history)):
            advances.append(advances[-1].position.play(action, shuffle))
    except IllegalAction:
        return None
    position = advances[-1].position
    if position.standing.deal != view.deal:
        return None
    if not position.standing.over:
        position = Position(setup, position.standing, position.deal, view.last_result, view.last_history)
    return [*advances[:-1], advances[-1]._replace(position=position)]
