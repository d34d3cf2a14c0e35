"""The value function: what the result of a deal is worth to one seat at this standing, for many deals at once."""

from collections.abc import Sequence
from functools import cache
from typing import Final, NamedTuple

import numpy as np

from kartentisch.bots.kernels.jit import Array
from kartentisch.bots.zuger.master.batches import Extras
from kartentisch.bots.zuger.master.bidding_model import points_in
from kartentisch.bots.zuger.pace import pace_of
from kartentisch.core.seats import seats_after
from kartentisch.games.zuger.options import ZugerOptions
from kartentisch.games.zuger.ranking import DEAL_POINTS
from kartentisch.games.zuger.scoring import alone, not_playing, played_out
from kartentisch.games.zuger.view import ZugerView

_MOST_EXTRAS: Final = 600
# The weight of the lead in points, so that a seat plays on well when the match is all but won or lost.
_LEAD_WEIGHT: Final = 0.25


class Entries(NamedTuple):
    """Arrays by world and seat, as in `scoring.Entry`. More axes may come before those."""

    plain: Array
    fell: Array
    points: Array  # the count, which orders equal entries


class Forecast(NamedTuple):
    """By action and world; `written` and `fell` by seat too."""

    value: Array
    written: Array
    fell: Array


@cache
def _played_out(weis_saves: bool) -> tuple[Array, Array]:
    """`plain` and `fell`, by the tens of Weis and Stöck and by card points."""
    options, points = ZugerOptions(weis_saves=weis_saves), range(DEAL_POINTS + 1)
    rows = [[played_out(options, cards, extras) for cards in points] for extras in range(0, _MOST_EXTRAS, 10)]
    return np.array([[e.plain for e in row] for row in rows]), np.array([[e.fell for e in row] for row in rows])


@cache
def _alone() -> Array:
    return np.array([alone(count).plain for count in range(DEAL_POINTS + _MOST_EXTRAS)])


class ValueFunction:
    def __init__(self, view: ZugerView) -> None:
        assert view.seat is not None
        self._view, self._seat, self._seats = view, view.seat, len(view.scores)
        self._variance, per_point = pace_of(view.options, self._seats)
        self._variance_per_point = 0 if view.time_up else per_point

    def idle(self, *shape: int) -> Entries:
        """The entries if nobody plays."""
        plain = [not_playing(seat, self._seats, self._view.dealer).plain for seat in range(self._seats)]
        zeros = np.zeros((*shape, self._seats), np.int64)
        return Entries(zeros + plain, zeros.astype(bool), zeros)

    def played(self, playing: Sequence[int], won: Array, extras: Extras) -> Entries:
        """`playing` are places, and `won` their card points."""
        entries, (plain, fell) = self.idle(*won.shape[:-1]), _played_out(self._view.options.weis_saves)
        for place in playing:
            seat, cards, more = self._view.order[place], won[..., place], extras.total[..., place]
            entries.plain[..., seat], entries.fell[..., seat] = plain[more // 10, cards], fell[more // 10, cards]
            entries.points[..., seat] = cards + more
        return entries

    def alone(self, place: int, hands: Array, extras: Extras) -> Entries:
        entries = self.idle(len(hands))
        entries.plain[:, self._view.order[place]] = _alone()[points_in(hands[:, place]) + extras.total[:, place]]
        return entries

    def forecast(self, entries: Entries, factor: Array | int) -> Forecast:
        """The value is in slate points at an even standing: mostly the chance to win, and a little the lead."""
        written = self._write(entries, entries.plain * factor)
        scores = [written[..., seat] + score for seat, score in enumerate(self._view.scores)]
        spread = np.sqrt(self._left(scores) * self._variance_per_point + 0.01)
        rivals = sum(_exp((score - scores[self._seat]) / spread) for score in scores)
        spread_now = np.sqrt(max(self._view.left_to_make * self._variance_per_point, self._variance))
        winning = spread_now * self._seats**2 / (self._seats - 1) / rivals
        value = (1 - _LEAD_WEIGHT) * winning + _LEAD_WEIGHT * lead_of(written, self._seat)
        return Forecast(value, written, entries.fell)

    def _left(self, scores: Sequence[Array]) -> Array:
        options = self._view.options
        made = sum(scores) if options.ending == "par" else np.maximum.reduce(scores)
        left: Array = np.maximum(options.target * (self._seats if options.ending == "par" else 1) - made, 0)
        return left

    def _write(self, entries: Entries, due: Array) -> Array:
        """`ending.write` for many deals at once."""
        view, seats = self._view, range(self._seats)
        if sum(max(int(due[..., seat].max()), 0) for seat in seats) < view.left_to_make:
            return due
        inherits = np.array([not_playing(seat, self._seats, view.dealer).kind == "inherited" for seat in seats])
        precedence = ((entries.plain >= 0) * 2 - inherits) * 1000 - entries.plain
        precedence = (precedence * 1000 - entries.points) * 4 + np.argsort(seats_after(view.dealer, self._seats))
        written = np.zeros_like(due)
        for writer in np.moveaxis(precedence.argsort(axis=-1), -1, 0):
            left = self._left([written[..., seat] + view.scores[seat] for seat in seats])[..., None]
            allowed = np.where((left == 0) | (view.options.ending == "par"), np.minimum(due, left), due)
            written += allowed * (writer[..., None] == np.array(seats))
        return written


def lead_of(written: Array, seat: int) -> Array:
    """What a seat wrote more than the others' mean."""
    seats = written.shape[-1]
    lead: Array = written[..., seat] - sum(written[..., other] for other in range(seats) if other != seat) / (seats - 1)
    return lead


def _exp(power: Array) -> Array:
    """Close to e ** power, by arithmetic that every machine rounds alike."""
    result: Array = np.maximum(1 + power / 16, 0)
    for _ in range(4):
        result *= result
    return result
