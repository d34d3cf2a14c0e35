"""Asking a person for one move."""

import re
from typing import Final

from kartentisch.core.actions import Action
from kartentisch.games import View
from kartentisch.terminal.bargaining import OFFER_WORDS
from kartentisch.terminal.board import Board
from kartentisch.terminal.families import TERMINALS
from kartentisch.terminal.screen import Screen
from kartentisch.terminal.typed_moves import read_move
from kartentisch.text.typed_cards import fold

_OFFER: Final = Action("offer")
_QUIT: Final = ("quit", "exit", "q", "stop", "ende", "beenden", "schluss")
_HELP: Final = ("help", "?", "hilfe")
_TIME: Final = ("time", "zeit")


class TimeIsUp(Exception):
    """The person at the keyboard has called time."""


class Asking:
    def __init__(self, view: View, board: Board, screen: Screen) -> None:
        self._view, self._board, self._screen = view, board, screen
        self._words = board.narrator.words
        self._family = TERMINALS[view.family]
        self._listed: list[Action] = []

    def show(self) -> None:
        view, board = self._view, self._board
        assert view.seat is not None
        rows = [(self._words("board-scores"), board.scores(view.options, view.scores)), *self._family.rows(board, view)]
        self._screen.box(board.narrator.about("board-title", (view.seat,), deal=view.deal), rows)
        # However many offers there are, they take one place in the list.
        self._listed = list(dict.fromkeys(_OFFER if action.verb == _OFFER else action for action in view.legal))
        self._screen.choices([board.label(action, view) for action in self._listed])

    def ask(self) -> list[str]:
        """The actions typed, not yet checked against the rules. Quitting raises `EOFError`."""
        while True:
            text = self._screen.ask(self._words(f"ask-{self._view.phase}"))
            try:
                if actions := self._read(text):
                    return actions
            except ValueError as error:
                self._screen.line(str(error), "red")

    def _read(self, text: str) -> list[str]:
        command = fold(text)
        if command in _QUIT:
            raise EOFError
        if command in _TIME:
            raise TimeIsUp
        if re.fullmatch("[0-9]{1,9}", command):
            if not 1 <= int(command) <= len(self._listed):
                raise ValueError(self._words("typed-no-number", count=len(self._listed)))
            command = self._listed[int(command) - 1]
            if command != _OFFER:
                return [command]
        if command in OFFER_WORDS:
            return self._show_offers()
        if command in _HELP:
            self._screen.lines([self._words(f"help-{self._view.family}"), self._words("help-general")])
        elif not command:
            self.show()
        else:
            return read_move(text, self._view, self._words)
        return []

    def _show_offers(self) -> list[str]:
        offers = self._family.show_offers(self._screen, self._board, self._view)
        if offers is None:
            return [_OFFER]  # the rules say why not
        self._listed = offers
        return []
