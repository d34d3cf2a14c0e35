"""Cards, scores and moves as the terminal writes them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from kartentisch.core.actions import Action
from kartentisch.core.cards import RANK_TEXT, SUITS, TEN, Card, Cards
from kartentisch.games import Options, View
from kartentisch.games.thirtyone.scoring import OUT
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

    def label(self, action: Action, view: View) -> str:
        words, cards = self.narrator.words, [self.card(card) for card in action.cards]
        if action.verb == "swap":
            return words("move-swap", given=cards[0], taken=cards[1])
        if view.phase == "bessere" and action == "keep":
            return words("move-leave-bessere")
        return cards[0] if cards else words(f"move-{action}")

    def _score(self, options: Options, score: int) -> str:
        words = self.narrator.words
        if options.scoring == "points":
            return str(score)
        if options.scoring == "strokes":
            return words("word-strokes", count=score)
        return words({OUT: "word-out", 0: "word-swims"}.get(score, "word-lives"), count=score)

    def cards(self, cards: Cards) -> str:
        return ", ".join(map(self.card, cards))
