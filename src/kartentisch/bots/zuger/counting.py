"""Card counting during the tricks: the cards still out, who lacks a suit, and who needs points."""

from kartentisch.core.cards import SUITS, Card, Cards, Suit, card_of
from kartentisch.games.zuger.ranking import PACK, POINTS, POWER, PUUR, card_points, winning_place
from kartentisch.games.zuger.scoring import NEEDED
from kartentisch.games.zuger.view import ZugerView
from kartentisch.games.zuger.weis import STOECK


class Count:
    """For the view of a seat that holds cards."""

    def __init__(self, view: ZugerView) -> None:
        assert view.trump is not None and view.seat is not None
        self.view, self.seat, self.trump = view, view.seat, view.trump
        self.points, self.power = POINTS[view.trump], POWER[view.trump]
        self.opponents = tuple(seat for seat in view.playing if seat != view.seat)
        self.still_to_play = view.trick_seats[len(view.trick) + 1 :]
        self.trick_points = card_points(view.trick, view.trump)
        self.trumps = tuple(card for card in view.hand if card.suit == view.trump)
        self.voids: dict[int, set[Suit]] = {seat: set() for seat in view.playing}
        seen = {*view.hand, *view.discards, *view.declined, *view.trick}
        if view.bottom_card:
            seen.update(card for card in (view.bottom_card, view.trump_card) if card)
        for trick in view.tricks:
            seen.update(trick.cards)
            for seat, card in zip(trick.seats, trick.cards, strict=True):
                if card.suit not in (trick.cards[0].suit, view.trump):
                    self.voids[seat].add(trick.cards[0].suit)
        self.out = {suit: tuple(card for card in PACK if card.suit == suit and card not in seen) for suit in SUITS}

    def extras(self, seat: int) -> int:
        held = self.view.holdings
        return held.weis * (seat == held.weis_holder) + STOECK * (seat == held.stoeck_holder)

    def missing(self, seat: int) -> int:
        """The card points that a seat lacks for its 21."""
        return max(NEEDED - self.view.card_points[seat] - self.extras(seat) * self.view.options.weis_saves, 0)

    def above(self, card: Card) -> int:
        """How many unseen cards of its suit beat it."""
        return sum(self.power[other] > self.power[card] for other in self.out[card.suit])

    def length(self, suit: Suit) -> int:
        return sum(card.suit == suit for card in self.view.hand)

    def possible_trumps(self, seat: int) -> Cards:
        out = self.out[self.trump]
        if self.trump not in self.voids[seat]:
            return out
        return tuple(card for card in out if card == card_of(self.trump, PUUR))

    def takes_the_lead(self, card: Card) -> bool:
        return winning_place((*self.view.trick, card), self.trump) == len(self.view.trick)

    def is_certain(self, card: Card) -> bool:
        """Whether the card takes this trick, whatever the others hold."""
        threats = [other for seat in self.still_to_play for other in self.possible_trumps(seat)]
        if any(card.suit not in self.voids[seat] for seat in self.still_to_play):
            threats += self.out[card.suit]
        return self.takes_the_lead(card) and all(self.power[other] < self.power[card] for other in threats)

    def is_likely(self, card: Card) -> bool:
        """Whether the card takes this trick if those who can follow suit do so."""
        if not self.takes_the_lead(card):
            return False
        led = self.view.trick[0].suit if self.view.trick else card.suit
        if card.suit == led and self.above(card):
            return self.is_certain(card)
        short = len(self.out[led]) < 2 * len(self.still_to_play)
        ruffers = [seat for seat in self.still_to_play if short or led in self.voids[seat]]
        return all(self.power[other] < self.power[card] for seat in ruffers for other in self.possible_trumps(seat))
