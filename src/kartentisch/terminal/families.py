"""The interface that each family of games implements for the terminal, and the lookup by family."""

from collections.abc import Iterator, Sequence
from typing import Any, Final, Protocol

from kartentisch.core.actions import Action
from kartentisch.core.cards import Cards
from kartentisch.games import Family
from kartentisch.terminal import thirtyone, zuger
from kartentisch.terminal.board import Board, BoardRow
from kartentisch.terminal.screen import Screen
from kartentisch.text.words import Words


class FamilyTerminal(Protocol):
    USUAL_SEATS: int

    def rows(self, board: Board, view: Any) -> Iterator[BoardRow]:
        """What the seat to move is shown below the scores."""

    def review_rows(self, words: Words, view: Any) -> Iterator[BoardRow]:
        """What a review shows of the table, below the hand."""

    def card_actions(self, verb: str | None, cards: Cards, view: Any, words: Words) -> list[str] | None:
        """The actions meant by typed cards. None where a move is a single card."""

    def read_offer(self, text: str, parts: Sequence[str], view: Any, words: Words) -> str | None:
        """The offer meant by a typed line, whose words are `parts`. None if it is no offer."""

    def show_offers(self, screen: Screen, board: Board, view: Any) -> list[Action] | None:
        """Prints a numbered list of offers, and returns them. None if the seat may make none."""


TERMINALS: Final[dict[Family, FamilyTerminal]] = {"thirtyone": thirtyone, "zuger": zuger}
