"""One round in duplicate format: a match for each rotation of the seats, all on the same shuffles."""

import random
import sys
from collections import Counter
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from typing import Final

from kartentisch.arena.thinking import TooSlow, at_most
from kartentisch.bots import Bot, warm_up
from kartentisch.bots.entrants import Entrant, crash_text
from kartentisch.core.cards import Card
from kartentisch.core.errors import IllegalAction
from kartentisch.games import Setup
from kartentisch.match import records
from kartentisch.match.position import Advance, Position, Scored

LONGEST_DEAL: Final = 1000  # moves
LONGEST_MATCH: Final = 1000  # deals


@dataclass(frozen=True, slots=True)
class Contest:
    setup: Setup
    entrants: tuple[Entrant, ...]
    seed: int = 0
    keep_records: bool = False
    think: float | None = None  # seconds for a move


@dataclass(slots=True)
class Outcome:
    """One match. `names`, `scores` and `winners` go by seat; faults are counted by name."""

    names: tuple[str, ...]
    scores: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    moves: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    crashes: Counter[str] = field(default_factory=Counter)
    illegal: Counter[str] = field(default_factory=Counter)
    too_slow: Counter[str] = field(default_factory=Counter)
    first_faults: dict[str, str] = field(default_factory=dict)
    deals_cut_off: int = 0
    cut_off: bool = False
    record: str | None = None


class _DuplicateShuffle:
    """Gives a round's n-th deal the same order in every rotation, however often a stock was reshuffled before."""

    def __init__(self, seed: str) -> None:
        self._whole_packs, self._stocks = random.Random(f"{seed} deals"), random.Random(f"{seed} stocks")
        self._pack_size = 0

    def __call__(self, cards: list[Card]) -> list[Card]:
        self._pack_size = max(self._pack_size, len(cards))
        (self._whole_packs if len(cards) == self._pack_size else self._stocks).shuffle(cards)
        return cards


def play_round(contest: Contest, number: int) -> list[Outcome]:
    entrants = contest.entrants
    if contest.think is not None and any(entrant.level == "master" for entrant in entrants):
        warm_up()  # loading the kernels is no thinking
    # What a bot prints must not end up among the results.
    with redirect_stdout(sys.stderr):
        return [
            _Table(contest, entrants[-turn:] + entrants[:-turn], f"{contest.seed} {number}", turn).play()
            for turn in range(len(entrants))
        ]


class _Table:
    def __init__(self, contest: Contest, seated: tuple[Entrant, ...], seed: str, rotation: int) -> None:
        self._contest, self._seated = contest, seated
        self._shuffle = _DuplicateShuffle(seed)
        self._rng = random.Random(f"{seed} {rotation}")
        self._seeds = [self._rng.getrandbits(32) for _ in seated]
        self._bots: dict[int, Bot] = {}
        self._outcome = Outcome(tuple(entrant.name for entrant in seated))

    def play(self) -> Outcome:
        setup, outcome = self._contest.setup, self._outcome
        random.seed(self._rng.getrandbits(32))  # for bots that use the module's own generator
        advance = Position.start(setup, setup.standing(), self._shuffle)
        steps, moves_in_deal = list(advance.steps), 0
        while True:
            position = advance.position
            if ended := [event.result.ending for event in advance.events if isinstance(event, Scored)]:
                outcome.endings.update(ended)
                moves_in_deal = 0
            if position.turn is None:
                break
            if position.standing.deal >= LONGEST_MATCH and not outcome.cut_off:
                outcome.cut_off, advance = True, position.call_time()
            elif moves_in_deal >= LONGEST_DEAL and "knock" in position.legal:
                outcome.deals_cut_off += 1
                advance = position.play("knock", self._shuffle)
            else:
                advance = self._move(position, position.turn)
                outcome.moves += 1
                moves_in_deal += 1
            steps += advance.steps
        outcome.scores, outcome.winners = position.standing.scores, position.standing.winners
        if self._contest.keep_records:
            header = records.Header.of(setup, setup.standing(), outcome.names)
            outcome.record = records.dumps(records.Record(header, tuple(steps)))
        return outcome

    def _move(self, position: Position, seat: int) -> Advance:
        """If a bot fails, a random legal move is played for it."""
        outcome, name = self._outcome, self._seated[seat].name
        try:
            if seat not in self._bots:
                self._bots[seat] = self._seated[seat].create(self._seeds[seat])
            view = position.view(seat)
            with at_most(self._contest.think):
                action = self._bots[seat].choose(view)
        except TooSlow:
            del self._bots[seat]  # it may have been stopped halfway through a change
            outcome.too_slow[name] += 1
            outcome.first_faults.setdefault(name, f"it thought for more than {self._contest.think:g} s")
        except (Exception, SystemExit) as error:
            outcome.crashes[name] += 1
            outcome.first_faults.setdefault(name, crash_text(error))
        else:
            try:
                return position.play(action, self._shuffle)
            except IllegalAction as error:
                outcome.illegal[name] += 1
                outcome.first_faults.setdefault(name, str(error))
        return position.play(self._rng.choice(position.legal), self._shuffle)
