"""The public face of a match."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Self

from kartentisch.core.actions import Action
from kartentisch.core.options import plain
from kartentisch.core.shuffles import SeededShuffle, Shuffle, checked_seed, system_shuffle
from kartentisch.core.steps import Step
from kartentisch.games import Setup, View
from kartentisch.match import records
from kartentisch.match.position import Advance, Position
from kartentisch.match.records import Header, Record
from kartentisch.match.replaying import replay


class Match:
    """A whole match. It deals at once, and goes on to each next deal by itself.

    `shuffle(cards)` returns the order to use, top first. Without it `seed` decides, and without that the system's
    randomness. `scores` and `dealer` start from a standing. A bad argument raises `ValueError`.
    """

    def __init__(
        self,
        game: str,
        seats: int,
        *,
        options: Mapping[str, object] | None = None,
        seed: int | None = None,
        shuffle: Shuffle | None = None,
        scores: Sequence[int] | None = None,
        dealer: int = 0,
    ) -> None:
        setup = Setup.checked(game, seats, options)
        standing = setup.standing(scores, dealer)
        shuffle = choose_shuffle(seed, shuffle)
        self._begin(Header.of(setup, standing), [Position.start(setup, standing, shuffle)], shuffle)

    @classmethod
    def load(cls, path: str | os.PathLike[str], *, seed: int | None = None, shuffle: Shuffle | None = None) -> Self:
        """A saved match, which goes on where it stopped, with fresh shuffles."""
        record, shuffle = records.read(path), choose_shuffle(seed, shuffle)
        return cls._resume(record.header, replay(record, shuffle), shuffle)

    @classmethod
    def _resume(cls, header: Header, advances: Iterable[Advance], shuffle: Shuffle) -> Self:
        match = cls.__new__(cls)
        match._begin(header, advances, shuffle)
        return match

    def _begin(self, header: Header, advances: Iterable[Advance], shuffle: Shuffle) -> None:
        self._header = header
        self._shuffle = shuffle
        self._steps: list[Step] = []
        for advance in advances:
            self._take(advance)

    def _take(self, advance: Advance) -> None:
        self._position = advance.position
        self._steps += advance.steps

    @property
    def turn(self) -> int | None:
        """The one seat to move; `None` when the match is over."""
        return self._position.turn

    @property
    def legal(self) -> tuple[Action, ...]:
        return self._position.legal

    @property
    def scores(self) -> tuple[int, ...]:
        return self._position.standing.scores

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats; empty until the end."""
        return self._position.standing.winners

    def play(self, action: str) -> None:
        """Makes the move of the seat to move, or raises `IllegalAction` and changes nothing."""
        self._take(self._position.play(action, self._shuffle))

    def view(self, seat: int | None) -> View:
        """All that this seat may know; `None` is an onlooker."""
        return self._position.view(plain(seat))

    def call_time(self) -> None:
        """The agreed playing time is up: the deal under way is the last."""
        self._take(self._position.call_time())

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the record. It shows every card, so keep it from the players while the match runs."""
        records.write(Record(self._header, tuple(self._steps)), path)

    def __repr__(self) -> str:
        state = f"winners {list(self.winners)}" if self.turn is None else f"seat {self.turn} to move"
        return f"<Match {self._header.game}, deal {self._position.standing.deal}, scores {list(self.scores)}, {state}>"


def choose_shuffle(seed: int | None, shuffle: Shuffle | None) -> Shuffle:
    seed = checked_seed(seed)
    if shuffle is not None and not callable(shuffle):
        raise ValueError(f"shuffle must be a function from cards to their new order, not {shuffle!r}")
    return shuffle or (system_shuffle if seed is None else SeededShuffle(seed))
