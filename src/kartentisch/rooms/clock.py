"""The time that rooms go by."""

import asyncio
import time


class Clock:
    """Seconds since 1970. It follows the system's clock forwards, but never back."""

    def __init__(self) -> None:
        self._ahead_of_monotonic = float("-inf")

    def now(self) -> float:
        running = time.monotonic()
        self._ahead_of_monotonic = max(self._ahead_of_monotonic, time.time() - running)
        return running + self._ahead_of_monotonic

    async def sleep_until(self, moment: float) -> None:
        while (seconds := moment - self.now()) > 0:
            await asyncio.sleep(seconds)
