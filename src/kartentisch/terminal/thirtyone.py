"""The 31 games as `terminal.families.FamilyTerminal`."""

from collections.abc import Iterator, Sequence

from kartentisch.core.cards import Cards
from kartentisch.games.thirtyone.view import ThirtyOneView
from kartentisch.terminal.board import Board, BoardRow
from kartentisch.terminal.screen import Screen
from kartentisch.text.words import Words

USUAL_SEATS = 4


def rows(board: Board, view: ThirtyOneView) -> Iterator[BoardRow]:
    words = board.narrator.words
    if view.knocker is not None:
        yield words("board-last-lap"), board.narrator.about("board-knocked", (view.knocker,))
    if view.middle:
        yield words(f"board-{view.options.exchange}"), board.cards(view.middle)
    if view.drawn:
        yield words("board-drawn"), board.card(view.drawn)
    yield words("board-hand"), board.cards(view.hand)
    if view.worth:
        yield words("board-worth"), words.hand(view.worth)


def review_rows(words: Words, view: ThirtyOneView) -> Iterator[BoardRow]:
    if view.middle:
        yield words("coach-on-the-table"), words.cards(view.middle)


def card_actions(verb: str | None, cards: Cards, view: ThirtyOneView, words: Words) -> list[str] | None:
    return [_swap(cards, view, words)] if view.phase == "turn" and verb in (None, "swap") else None


def _swap(cards: Cards, view: ThirtyOneView, words: Words) -> str:
    if len(cards) == 1:
        if len(view.middle) > 1 or cards == view.middle:
            raise ValueError(words("typed-swap-two"))
        cards += view.middle
    if sorted(cards) == sorted(view.hand + view.middle):
        return "swap-all"
    # Which of the two is in the hand settles the direction, whichever was named first.
    if len(cards) == 2 and (cards[0] in view.middle or cards[1] in view.hand):
        cards = cards[::-1]
    return " ".join(("swap", *cards))


def read_offer(text: str, parts: Sequence[str], view: ThirtyOneView, words: Words) -> None:
    """Nobody bargains in these games."""


def show_offers(screen: Screen, board: Board, view: ThirtyOneView) -> None:
    """Nobody bargains in these games."""
