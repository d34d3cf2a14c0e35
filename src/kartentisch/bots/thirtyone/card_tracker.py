"""Tracks the cards through a deal's history: where in the shuffles each seen card must have been."""

import random
from typing import NamedTuple

from kartentisch.core.cards import PACKS, Card, Cards
from kartentisch.core.events import Event
from kartentisch.games.thirtyone.options import HAND_SIZE
from kartentisch.games.thirtyone.view import ThirtyOneView


class Slot(NamedTuple):
    """A position in one of the deal's shuffles. The deal itself is shuffle 0."""

    shuffle: int
    position: int


class CardTracker:
    """Reads a view's history. Where a card can have come from several slots, `rng` picks one, each as likely.

    `placed` has the cards that were seen, `blind` each seat's slots that hold a card still unseen, and `unseen` the
    shuffle that each such card was last in. `shown` lists, for each event, the cards that it brought out of hiding.
    """

    def __init__(self, view: ThirtyOneView, rng: random.Random) -> None:
        self._options, self._rng = view.options, rng
        self.placed: dict[Slot, Card] = {}
        self.unseen = dict.fromkeys(PACKS[view.options.pack], 0)
        self.shown: list[dict[Card, int]] = []
        self.shuffle, self._position = 0, 0
        self.blind = {seat: self._next_slots(HAND_SIZE) for seat in view.order}
        self._middle = self._next_slots(view.options.open_cards)
        self._left_over: list[Slot] = []
        self._pile: list[Card] = []
        self._drew_blind = False
        self._cuts = 0
        for event in view.history:
            self.shown.append({})
            self._read(event)
        self.shown.append({})
        for seat, hand in _open_hands(view).items():
            self._show(self.blind[seat], hand)

    def _next_slots(self, count: int) -> list[Slot]:
        self._position += count
        return [Slot(self.shuffle, position) for position in range(self._position - count, self._position)]

    def _read(self, event: Event) -> None:
        slots = [] if event.seat is None else self.blind[event.seat]
        match event.kind:
            case "switched":
                slots[:], self._middle = self._middle, slots[:]
            case "opened":
                self._show(self._middle, event.cards)
                self._pile += event.cards
            case "swapped" | "swapped-all":
                given = event.cards[: len(event.cards) // 2]
                self._show(slots, given)
                self._pile[-1:] = given[:1]
            case "drew":
                slots += self._next_slots(1)
                if event.cards:
                    self._show([slots.pop()], event.cards)
                self._drew_blind = not event.cards
            case "discarded":
                kept = [slots.pop()] if self._drew_blind and not self._options.return_drawn else []
                self._show(slots, event.cards)
                slots += kept
                self._pile += event.cards
            case "renewed":
                self._renew(event.cards)
            case "reshuffled":
                self._reshuffle()
            case "cut":
                self.placed[Slot(self.shuffle + 1, self._cuts)] = event.cards[0]
                self._cuts += 1

    def _show(self, slots: list[Slot], cards: Cards) -> None:
        for card in cards:
            if card in self.unseen:
                shuffle = self.shown[-1][card] = self.unseen.pop(card)
                slot = self._rng.choice([slot for slot in slots if slot.shuffle == shuffle])
                slots.remove(slot)
                self.placed[slot] = card

    def _renew(self, cards: Cards) -> None:
        if self.shuffle == 0:
            self._show(self._next_slots(HAND_SIZE), cards)
        else:
            self._show(self._left_over, cards)
            self.placed.update(zip(self._next_slots(HAND_SIZE), self._rng.sample(cards, HAND_SIZE), strict=True))

    def _reshuffle(self) -> None:
        if self.shuffle == 0:
            self._left_over = self._next_slots(self._options.pack - self._position)
        self.shuffle, self._position = self.shuffle + 1, 0
        if self._options.exchange == "stock":
            self.unseen |= dict.fromkeys(self._pile[:-1], self.shuffle)
            del self._pile[:-1]


def _open_hands(view: ThirtyOneView) -> dict[int, Cards]:
    if view.turn is None and view.last_result:
        return {seat: hand.cards for seat, hand in enumerate(view.last_result.hands) if hand}
    return {view.seat: view.hand} if view.seat is not None and view.hand else {}
