"""Where a match stands between two deals."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Standing:
    """All that one deal hands on to the next, so a match can be replayed from any standing."""

    scores: tuple[int, ...]
    dealer: int = 0
    deal: int = 1
    time_up: bool = False
    over: bool = False
    first_out: int | None = None

    @property
    def seats(self) -> int:
        return len(self.scores)

    @property
    def winners(self) -> tuple[int, ...]:
        if not self.over:
            return ()
        return tuple(seat for seat, score in enumerate(self.scores) if score == max(self.scores))

    @property
    def rematch_dealer(self) -> int:
        return self.scores.index(min(self.scores)) if self.first_out is None else self.first_out

    def after(self, scores: tuple[int, ...], dealer: int, *, decided: bool, out: int | None = None) -> "Standing":
        """The standing once this deal is written. The agreed time ends a match as well."""
        over = decided or self.time_up
        first_out = out if self.first_out is None else self.first_out
        if over:
            return Standing(scores, self.dealer, self.deal, self.time_up, True, first_out)
        return Standing(scores, dealer, self.deal + 1, first_out=first_out)
