"""Rate limits, counted on each node."""

import math
import time
from collections.abc import Iterator
from contextlib import contextmanager

from kartentisch.rooms.errors import Refusal


class RateLimit:
    """Allows each caller `count` uses at once, which grow back evenly over `seconds`."""

    def __init__(self, code: str, count: int, seconds: float) -> None:
        self._code = code
        self._seconds = seconds
        self._cost = seconds / count
        self._rested_at: dict[str, float] = {}

    def spend(self, caller: str) -> None:
        now = time.monotonic()
        debt = max(self._rested_at.get(caller, now) - now, 0) + self._cost
        if debt > self._seconds:
            raise Refusal(429, self._code, seconds=math.ceil(debt - self._seconds))
        self._rested_at[caller] = now + debt

    @contextmanager
    def spent_on_success(self, caller: str) -> Iterator[None]:
        self.spend(caller)
        try:
            yield
        except Refusal:
            self.refund(caller)
            raise

    def refund(self, caller: str) -> None:
        if caller in self._rested_at:
            self._rested_at[caller] -= self._cost

    def forget_rested(self) -> None:
        now = time.monotonic()
        self._rested_at = {caller: at for caller, at in self._rested_at.items() if at > now}
