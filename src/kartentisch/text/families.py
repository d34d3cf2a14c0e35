"""The interface that each family of games implements for its texts, and the lookup by family."""

from collections.abc import Sequence
from typing import Any, Final, Protocol

from kartentisch.core.cards import Cards, Suit, in_order
from kartentisch.games import Family, Options, Result
from kartentisch.text import thirtyone, zuger
from kartentisch.text.catalogue import Language
from kartentisch.text.narration import Narrator
from kartentisch.text.packs import Pack
from kartentisch.text.referee import Decision
from kartentisch.text.rules.book import Rulebook
from kartentisch.text.words import Words


class FamilyText(Protocol):
    def result_lines(self, narrator: Narrator, result: Any, /) -> list[str]: ...
    def decide(self, narrator: Narrator, options: Any, hands: Sequence[Cards], trump: Suit | None, /) -> Decision: ...
    def rulebook(self, words: Words, options: Any, full: bool, /) -> Rulebook: ...


_TEXTS: Final[dict[Family, FamilyText]] = {"thirtyone": thirtyone, "zuger": zuger}


def result_lines(narrator: Narrator, result: Result) -> list[str]:
    """How a deal ended, and what it did to the scores."""
    return _TEXTS[result.family].result_lines(narrator, result)


def decide(narrator: Narrator, options: Options, hands: Sequence[Cards], trump: Suit | None = None) -> Decision:
    """The referee: what these hands are worth, and which of them wins or pays, each with its reason."""
    return _TEXTS[options.family].decide(narrator, options, [in_order(hand) for hand in hands], trump)


def rulebook(game: str, options: Options, language: Language, pack: Pack | None = None, *, full: bool) -> Rulebook:
    """The rules under these options. The card is the full rules without their fine points, rulings and questions."""
    return _TEXTS[options.family].rulebook(Words(language, "rules", game=game, pack=pack), options, full)
