"""Turns a view into what `features` reads, and action numbers into moves."""

from typing import Final

from kartentisch.bots.nets import Observation
from kartentisch.bots.portable import Lookup
from kartentisch.bots.zuger.expert import features
from kartentisch.bots.zuger.expert.features import MOVE_FEATURES, NO, OTHER, SLOTS, SUIT_SIZE, TABLE_FEATURES, YES
from kartentisch.bots.zuger.numbering import NUMBERS, TRUMP, cards_of, mask_of
from kartentisch.bots.zuger.pace import pace_of
from kartentisch.core.actions import Action
from kartentisch.core.cards import Card, Cards, card_of, without
from kartentisch.core.seats import seats_after
from kartentisch.games.zuger.ranking import HAND_SIZE, PACK, PUUR, card_points, winning_place
from kartentisch.games.zuger.scoring import NEEDED
from kartentisch.games.zuger.view import ZugerView, seen_with
from kartentisch.games.zuger.weis import find_weis, has_stoeck, total

NOBODY: Final = -1
SUIT_POINTS: Final = (
    Lookup(lambda trumps: card_points(cards_of(trumps), TRUMP)),
    Lookup(lambda side: card_points(cards_of(side << SUIT_SIZE), TRUMP)),
)
_PHASES: Final = {
    "obligatorisch": features.OBLIGATORISCH,
    "bessere": features.BESSERE,
    "declaring": features.DECLARING,
    "announcing": features.ANNOUNCING,
    "tricks": features.TRICKS,
    "bargaining": features.TRICKS,
}
_SAID: Final = {None: features.UNSAID, "come": features.COME, "home": features.HOME, "maybe": features.MAYBE}
_WORDS: Final = {
    **dict.fromkeys(("compel", "come", "weis"), YES),
    **dict.fromkeys(("waive", "keep", "home", "no-weis", "decline"), NO),
    **dict.fromkeys(("maybe", "rob"), OTHER),
}


class Seen:
    """What one seat knows. The lists go by `features.SLOTS`: the seat, and then its rivals in the order of play."""

    suit_points = SUIT_POINTS

    def __init__(self, view: ZugerView) -> None:
        assert view.seat is not None
        self._view, self._trump = view, view.trump or TRUMP
        rivals = [
            seat for seat in seats_after(view.seat, len(view.scores))[:-1] if seat in (view.playing or view.order)
        ]
        self._seats = [view.seat, *rivals[:2]]
        self.is_in = [slot < len(self._seats) for slot in SLOTS]
        self._read_standing()
        self._read_cards()
        self._read_weis()
        self._read_trick()

    def _by_slot(self, by_seat: dict[int, int]) -> list[int]:
        return [by_seat.get(seat, 0) for seat in self._seats] + [0] * (len(SLOTS) - len(self._seats))

    def _slot_of(self, seat: int) -> int:
        return self._seats.index(seat)

    def _read_standing(self) -> None:
        view, options = self._view, self._view.options
        self.phase, self.seats, self.factor = _PHASES[view.phase], len(view.scores), view.factor or 0
        self.weis_saves, self.is_par, self.compulsory = options.weis_saves, options.ending == "par", view.compulsory
        self.left_to_make, pace = view.left_to_make, pace_of(options, self.seats)
        self.variance = pace.of_a_deal + pace.of_a_point * view.left_to_make * (not view.time_up)
        self.scores = self._by_slot(dict(enumerate(view.scores)))
        self.best_other_score = max(score for seat, score in enumerate(view.scores) if seat != view.seat)
        self.said = self._by_slot({seat: _SAID[word] for seat, word in enumerate(view.declarations)})

    def _read_cards(self) -> None:
        view, trump = self._view, self._trump
        tricks = [*((trick.seats, trick.cards) for trick in view.tricks), (view.trick_seats, view.trick)]
        lying = (view.trump_card, view.bottom_card) if view.trump_card and view.bottom_card else ()
        gone = (*lying, *view.discards, *view.declined, *(card for _, cards in tricks for card in cards))
        self.hand, self.open_card = mask_of(view.hand, trump), mask_of(lying[:1], trump)
        self.unseen = mask_of(PACK) & ~self.hand & ~mask_of(gone, trump)
        holders = seen_with(view.seat, view.hand, view.history, view.order, view.bottom_card)
        shown = {seat: mask_of((card for card in holders if holders[card] == seat), trump) for seat in self._seats}
        self.known = self._by_slot({seat: cards & self.unseen for seat, cards in shown.items()})
        self.voids = [0] * len(SLOTS)
        for seats, cards in tricks:
            for seat, card in zip(seats, cards, strict=False):
                if card.suit not in (cards[0].suit, trump):
                    self.voids[self._slot_of(seat)] |= self._suit_of(cards[0]) & ~mask_of([card_of(TRUMP, PUUR)])

    def _suit_of(self, card: Card) -> int:
        return features.suit_of(NUMBERS[self._trump][card])

    def _read_weis(self) -> None:
        view, held = self._view, self._view.holdings
        before_tricks = self.phase != features.TRICKS
        own = view.own_weis if before_tricks else ()
        self.best_weis, self.all_weis = own[0].points if own else 0, total(own)
        self.has_stoeck = before_tricks and has_stoeck(view.hand, self._trump, view.options)
        self.lost_weis = [0] * HAND_SIZE
        for number, card in enumerate(_in_order(view) if self.phase == features.BESSERE else ()):
            self.lost_weis[number] = self.all_weis - total(
                find_weis(without(view.hand, card), view.trump, view.options)
            )
        self.announced = self._by_slot({seat: -1 if said is None else said for seat, said in enumerate(view.announced)})
        self.extras = self._by_slot({seat: held.weis_of(seat) + held.stoeck_of(seat) for seat in self._seats})
        self.won = self._by_slot(dict(enumerate(view.card_points)))
        self.missing = [max(NEEDED - self.won[slot] - self.extras[slot] * self.weis_saves, 0) for slot in SLOTS]

    def _read_trick(self) -> None:
        view, trump, trick = self._view, self._trump, self._view.trick
        waiting = view.trick_seats[len(trick) :]
        self.to_play = self._by_slot(dict.fromkeys(waiting, 1))
        self.turn = self._slot_of(waiting[0]) if waiting else NOBODY
        self.taker = self._slot_of(view.trick_seats[winning_place(trick, trump)]) if trick else NOBODY
        self.led, self.trick_points = self._suit_of(trick[0]) if trick else 0, card_points(trick, trump)
        best = trick[winning_place(trick, trump) :][:1] if trick else ()
        self.winning = mask_of((card for card in PACK if not best or winning_place((*best, card), trump)), trump)


def _in_order(view: ZugerView) -> Cards:
    return tuple(sorted(view.hand, key=NUMBERS[view.trump or TRUMP].__getitem__))


def numbered(view: ZugerView) -> dict[int, Action]:
    """The legal moves by their action numbers. Making an offer and accepting one have none."""
    hand, actions = _in_order(view), (action for action in view.legal if action.verb not in ("offer", "accept"))
    return dict(sorted((_WORDS.get(action) or hand.index(action.cards[0]), action) for action in actions))


def observe(view: ZugerView, seen: Seen | None = None) -> Observation:
    """Of a seat that is to move."""
    seen = seen or Seen(view)
    table, moves = [0.0] * TABLE_FEATURES, {number: [0.0] * MOVE_FEATURES for number in numbered(view)}
    features.describe_table(seen, table)
    features.describe_moves(seen, sum(1 << number for number in moves), moves)
    return Observation(table, moves)
