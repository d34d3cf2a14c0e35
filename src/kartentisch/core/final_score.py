"""How a match has ended for each seat."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class FinalScore:
    """Both go by seat. `out` is 1 for whoever went out first, 2 for the next, and 0 for a seat that is still in."""

    totals: tuple[int, ...]
    out: tuple[int, ...]

    @classmethod
    def of(cls, totals: Sequence[int], out_at: Mapping[int, float]) -> "FinalScore":
        """`out_at` says, by any measure of time, when seats went out."""
        order = {moment: number for number, moment in enumerate(sorted(set(out_at.values())), 1)}
        return cls(tuple(totals), tuple(order[out_at[seat]] if seat in out_at else 0 for seat in range(len(totals))))

    @classmethod
    def after(cls, history: Sequence[Sequence[int]], is_out: Callable[[int], bool]) -> "FinalScore":
        """From the scores after each deal. A latecomer's seat is missing from the earlier ones."""
        out_at = dict[int, int]()
        for deal, scores in reversed(list(enumerate(history))):
            out_at |= {seat: deal for seat, score in enumerate(scores) if is_out(score)}
        return cls.of(history[-1], out_at)

    @property
    def places(self) -> tuple[int, ...]:
        """Of those who are out, whoever lasted longer is ahead. Equals share a place, as in 1, 2, 2, 4."""
        ranks = list(zip(self.totals, self.out, strict=True))
        return tuple(1 + sum(other > rank for other in ranks) for rank in ranks)
