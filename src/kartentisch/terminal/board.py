"""A seat's view, and its choices, laid out in rows of text."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Final

from kartentisch.core.actions import Action
from kartentisch.core.cards import RANK_TEXT, SUITS, TEN, Card, Cards
from kartentisch.games import Options, View
from kartentisch.games.thirtyone.options import ThirtyOneOptions
from kartentisch.games.thirtyone.scoring import OUT
from kartentisch.games.thirtyone.view import ThirtyOneView
from kartentisch.games.zuger.previews import preview
from kartentisch.games.zuger.ranking import POWER
from kartentisch.games.zuger.view import ZugerView
from kartentisch.text.narration import Narrator

BoardRow = tuple[str, str]

_SIGNS: Final = dict(zip(SUITS, "♣♠♥♦", strict=True))
_FRENCH_COLOURS: Final = {"C": "bold", "S": "bold", "H": "bold red", "D": "bold red"}
_COLOURS: Final = {"C": "bold green", "S": "bold blue", "H": "bold red", "D": "bold yellow"}


@dataclass(frozen=True, slots=True)
class Board:
    """With `signs`, French cards are written as ♥A."""

    narrator: Narrator
    signs: bool

    def card(self, card: Card) -> str:
        words = self.narrator.words
        if not self.signs or words.pack != "french":
            return words.card(card)
        return _SIGNS[card.suit] + (RANK_TEXT[card.rank] if card.rank <= TEN else words.rank(card.rank)[0].upper())

    def colours(self) -> dict[str, str]:
        words = self.narrator.words
        styles = _FRENCH_COLOURS if words.pack == "french" else _COLOURS
        return {name: styles[card.suit] for card in Card for name in (self.card(card), words.card(card))}

    def scores(self, options: Options, scores: Iterable[int]) -> str:
        named = zip(self.narrator.names, scores, strict=True)
        return ", ".join(f"{name}: {self._score(options, score)}" for name, score in named)

    def rows(self, view: View) -> list[BoardRow]:
        rows = self._thirty_one(view) if isinstance(view, ThirtyOneView) else self._zuger(view)
        return [(self.narrator.words("board-scores"), self.scores(view.options, view.scores)), *rows]

    def label(self, action: Action, view: View) -> str:
        words, cards = self.narrator.words, [self.card(card) for card in action.cards]
        if action.verb == "swap":
            return words("move-swap", given=cards[0], taken=cards[1])
        if view.phase == "bessere" and action == "keep":
            return words("move-leave-bessere")
        return cards[0] if cards else words(f"move-{action}")

    def offer(self, action: Action, view: ZugerView) -> tuple[str, str]:
        """An offer, and what everyone would write."""
        narrator, shown = self.narrator, preview(view, action)
        words, figures = narrator.words, []
        for name, least, most in zip(narrator.names, shown.least, shown.most, strict=True):
            figure = f"{least:+}" if least == most else words("offer-range", least=f"{least:+}", most=f"{most:+}")
            figures.append(f"{name} {figure}")
        writes = words("board-offer-writes", written=", ".join(figures))
        if shown.least != shown.most:
            unseen = "both" if shown.stoeck_open and shown.odd_point_open else "stoeck" if shown.stoeck_open else "puur"
            writes += f". {words('offer-unseen', unseen=unseen)}"
        return narrator.offer(action, weis=bool(view.holdings.weis)), writes

    def _score(self, options: Options, score: int) -> str:
        words = self.narrator.words
        if not isinstance(options, ThirtyOneOptions):
            return str(score)
        if options.scoring == "strokes":
            return words("word-strokes", count=score)
        return words({OUT: "word-out", 0: "word-swims"}.get(score, "word-lives"), count=score)

    def _cards(self, cards: Cards) -> str:
        return ", ".join(map(self.card, cards))

    def _thirty_one(self, view: ThirtyOneView) -> Iterator[BoardRow]:
        words = self.narrator.words
        if view.knocker is not None:
            yield words("board-last-lap"), self.narrator.about("board-knocked", (view.knocker,))
        if view.middle:
            yield words(f"board-{view.options.exchange}"), self._cards(view.middle)
        if view.drawn:
            yield words("board-drawn"), self.card(view.drawn)
        yield words("board-hand"), self._cards(view.hand)
        if view.worth:
            yield words("board-worth"), words.hand(view.worth)

    def _zuger(self, view: ZugerView) -> Iterator[BoardRow]:
        words, names = self.narrator.words, self.narrator.names
        yield words("board-left"), str(view.left_to_make)
        if view.trump is None:
            return
        yield words("board-trump"), f"{words.suit(view.trump)}, {words('word-factor', number=view.factor)}"
        if view.trump_card and view.bottom_card and not view.tricks:
            yield words("board-open"), self.card(view.trump_card)
            yield words("board-bottom"), self.card(view.bottom_card)
        if view.declined and not view.tricks:
            yield words("board-declined"), self._cards(view.declined)
        if view.holdings.weis_holder is not None:
            yield words("board-weis"), f"{names[view.holdings.weis_holder]}: {view.holdings.weis}"
        if view.tricks:
            yield words("board-points"), ", ".join(f"{names[seat]}: {view.card_points[seat]}" for seat in view.playing)
        if view.trick:
            played = zip(view.trick_seats, view.trick, strict=False)
            yield words("board-trick"), ", ".join(f"{names[seat]}: {self.card(card)}" for seat, card in played)
        hand = sorted(view.hand, key=POWER[view.trump].__getitem__, reverse=True)
        for place, suit in enumerate(dict.fromkeys(card.suit for card in hand)):
            yield "" if place else words("board-hand"), self._cards(tuple(card for card in hand if card.suit == suit))
        if view.own_weis and not view.trick_seats:
            yield words("board-own-weis"), "; ".join(map(words.weis, view.own_weis))
        if view.offer:
            yield from zip((words("board-offer"), ""), self.offer(view.offer.action, view), strict=True)
