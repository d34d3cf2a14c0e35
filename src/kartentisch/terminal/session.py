"""A match in the terminal: who sits where, whose turn it is, and the record that is kept as it goes."""

import math
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kartentisch.bots import Bot, bot
from kartentisch.bots.entrants import crash_text
from kartentisch.core.errors import IllegalAction
from kartentisch.core.events import Event, redact
from kartentisch.core.shuffles import Shuffle
from kartentisch.core.steps import Step
from kartentisch.match import records
from kartentisch.match.position import Advance, Position, Scored
from kartentisch.match.records import Header, Record
from kartentisch.terminal.asking import Asking, TimeIsUp
from kartentisch.terminal.board import Board
from kartentisch.terminal.screen import Screen
from kartentisch.text.families import result_lines


@dataclass
class Session:
    """Seats without a bot take turns at the keyboard. `deadline` is by `time.monotonic`."""

    header: Header
    bots: Mapping[int, Bot]
    shuffle: Shuffle
    board: Board
    screen: Screen
    path: Path
    deadline: float = math.inf
    position: Position = field(init=False)
    first_faults: dict[int, str] = field(default_factory=dict)  # of the bots, by seat
    _steps: list[Step] = field(default_factory=list)
    _transcript: list[tuple[str, str]] = field(default_factory=list)  # lines and their styles
    _seen: dict[int, int] = field(default_factory=dict)  # how much of the transcript each seat had at its last move
    _at_keyboard: int | None = None

    def catch_up(self, advances: Iterable[Advance]) -> None:
        """Loads the match so far, and keeps its last result and current deal for `run` to print."""
        events: list[Event | Scored] = []
        for advance in advances:
            self.position = advance.position
            self._steps += advance.steps
            events += advance.events
        ends = [place for place, event in enumerate(events) if isinstance(event, Scored)]
        self._note(events[ends[-1] :] if ends else events)

    def run(self) -> None:
        """To the end of the match, or until `EOFError` or `KeyboardInterrupt`."""
        self._tell(0)
        while (seat := self.position.turn) is not None:
            if time.monotonic() >= self.deadline:
                self._take(self.position.call_time())
            if seat in self.bots:
                self._play([self._move_of_bot(seat)])
            elif self.position.legal == ("no-weis",):
                self._play(self.position.legal)
            else:
                self._let_move(seat)
        setup, standing = self.position.setup, self.position.standing
        scores = self.board.narrator.words("terminal-scores", scores=self.board.scores(setup.options, standing.scores))
        self.screen.lines(["", scores, self.board.narrator.winners(standing.winners)], "bold")

    def save(self) -> None:
        records.write(Record(self.header, tuple(self._steps)), self.path)

    def _move_of_bot(self, seat: int) -> str:
        """If it fails, `club` moves for it. The cause is not shown at the table, since it may name hidden cards."""
        view = self.position.view(seat)
        try:
            return self.position.check(self.bots[seat].choose(view))
        except IllegalAction as error:
            cause = str(error)
        except (Exception, SystemExit) as error:
            cause = crash_text(error)
        self.first_faults.setdefault(seat, cause)
        self.screen.line(self.board.narrator.about("terminal-bot-failed", (seat,)), "red")
        return bot("club").choose(view)

    def _let_move(self, seat: int) -> None:
        self.save()
        self._hand_over(seat)
        asking = Asking(self.position.view(seat), self.board, self.screen)
        asking.show()
        while True:
            try:
                self._play(asking.ask(), seat)
            except TimeIsUp:
                self._take(self.position.call_time())
            except IllegalAction as refused:
                self.screen.line(self.board.narrator.words(f"refusal-{refused.reason}"), "red")
            else:
                return

    def _hand_over(self, seat: int) -> None:
        """Covers the last player's cards, and tells the next one what they have missed."""
        several = self.header.seats - len(self.bots) > 1
        if several and self.screen.interactive and seat != self._at_keyboard:
            if self._at_keyboard is not None:
                self.screen.clear()
                self._tell(self._seen.get(seat, 0))
            self.screen.ask(self.board.narrator.about("terminal-hand-over", (seat,)))
        self._at_keyboard = seat

    def _play(self, actions: Sequence[str], person: int | None = None) -> None:
        """Plays all the actions, or none if one is illegal."""
        advances: list[Advance] = []
        for action in actions:
            advances.append((advances[-1].position if advances else self.position).play(action, self.shuffle))
        if person is not None:
            self._seen[person] = len(self._transcript)
        for advance in advances:
            self._take(advance)

    def _take(self, advance: Advance) -> None:
        self._steps += advance.steps
        self.position = advance.position
        told = len(self._transcript)
        self._note(advance.events)
        self._tell(told)

    def _tell(self, start: int) -> None:
        for line in self._transcript[start:]:
            self.screen.line(*line)

    def _note(self, events: Iterable[Event | Scored]) -> None:
        narrator = self.board.narrator
        for event in events:
            if isinstance(event, Scored):
                lines = [("", ""), *((line, "italic") for line in result_lines(narrator, event.result))]
            elif event.kind == "dealt":
                lines = [("", ""), (narrator.event(event), "bold underline")]
            else:
                lines = [(narrator.event(redact(event, narrator.you)), "")]
            self._transcript += lines
