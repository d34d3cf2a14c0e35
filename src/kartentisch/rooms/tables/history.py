"""Whole matches, read back from a table's entries. Unlike a move, this takes longer as a match goes on."""

from collections.abc import Iterable
from dataclasses import dataclass

from kartentisch.core.final_score import FinalScore
from kartentisch.core.standing import Standing
from kartentisch.core.steps import Moved, Step, Written
from kartentisch.games import Result
from kartentisch.match.records import Header, Record, RecordError
from kartentisch.match.summary import Summary, summarise
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.services import Row
from kartentisch.rooms.tables.corrections import deals_as_written, result_today
from kartentisch.rooms.tables.entries import Play, TableEntry, loaded, without_call_of_time
from kartentisch.rooms.tables.lobby import Lobby
from kartentisch.rooms.tables.wire import Deals

# The browser says these for its player, and would say them again at once.
_UNCHOSEN = ("weis", "no-weis")


@dataclass
class Part:
    """A match, or as much of one as was played with the same seats."""

    lobby: Lobby
    standing: Standing
    steps: list[Step]

    @property
    def finished(self) -> bool:
        return bool(self.steps) and isinstance(self.steps[-1], Written) and bool(self.steps[-1].winners)

    @property
    def record(self) -> Record:
        seats = self.lobby.seats
        names = (seat.person.name if seat.person else f"Bot {seat.bot_number} ({seat.bot})" for seat in seats)
        return Record(Header.of(self.lobby.setup, self.standing, names), tuple(self.steps))

    @property
    def results(self) -> list[tuple[int, Result | None]]:
        """By the deal's number. None where a rule has been corrected since."""
        setup = self.lobby.setup
        *finished, _ = deals_as_written(setup, self.standing, self.steps)
        return [(standing.deal, result_today(setup, standing, deal)) for standing, deal in finished]


def read_parts(rows: Iterable[Row]) -> list[Part]:
    """From rows that begin before a match or with its opening."""
    parts: list[Part] = []
    for row in rows:
        entry = TableEntry.model_validate_json(row.data)
        if entry.steps:
            parts[-1].steps += loaded(entry.steps, parts[-1].standing.seats)
        if entry.undo:
            del parts[-1].steps[entry.undo[0] :]
        if entry.more_time:
            parts[-1].steps = without_call_of_time(parts[-1].steps)
        if entry.lobby and entry.opening:
            standing = entry.opening.standing
            parts.append(Part(entry.lobby, standing, list(loaded(entry.opening.steps, standing.seats))))
        elif entry.lobby and entry.lobby.started_at is not None:
            parts[-1].lobby = entry.lobby
    return parts


def deals_of(parts: list[Part]) -> Deals:
    results = [each for part in parts for each in part.results]
    differing = tuple(deal for deal, result in results if result is None)
    return Deals(parts[0].standing.scores, [result for _, result in results if result], differing)


def finished_part(parts: list[Part], match: int | None, part: int | None) -> Part:
    finished = [each.lobby.match for each in parts if each.finished and match in (None, each.lobby.match)]
    for each in reversed(parts):
        if finished and each.lobby.match == finished[-1] and part in (None, each.lobby.parts):
            return each
    if parts and not parts[-1].finished and match in (None, parts[-1].lobby.match):
        raise Refusal(409, "match-running")
    raise Refusal(404, "no-such-record")


def final_score(parts: list[Part]) -> FinalScore:
    """Of the one finished match that these are the parts of, as it was written."""
    written = [step.scores for part in parts for step in part.steps if isinstance(step, Written)]
    return FinalScore.after(written, parts[-1].lobby.setup.rules.is_out)


def summary_of(parts: list[Part], match: int | None) -> Summary:
    last = finished_part(parts, match, None)
    ending, own = last.steps[-1], [part for part in parts if part.lobby.match == last.lobby.match]
    assert isinstance(ending, Written)
    return summarise(last.lobby.setup, ending.scores, deals_of(own).results)


def undo(part: Part, seat: int) -> TableEntry:
    for keep, step in reversed(list(enumerate(part.steps))):
        if isinstance(step, Moved) and step.seat == seat and step.action not in _UNCHOSEN:
            while _are_one_tap(part.steps[keep - 1], step):
                keep -= 1
            try:
                play, _ = Play.replayed(part.lobby.setup, part.standing, part.steps[:keep])
            except RecordError:
                break  # A rule has been corrected since.
            return TableEntry(undo=(keep, play.recent))
    raise Refusal(409, "nothing-to-undo")


def _are_one_tap(earlier: Step, step: Moved) -> bool:
    """The Bessere's discards are separate moves, but the player makes them at once."""
    if not (isinstance(earlier, Moved) and earlier.seat == step.seat):
        return False
    return earlier.action.startswith("discard ") and step.action.startswith("discard ")
