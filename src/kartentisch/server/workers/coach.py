"""Runs hints and reviews in a worker process each.

The operating system's scheduler then ranks bots above hints, and hints above reviews, even in the middle of a job.
"""

import asyncio
from contextlib import suppress

from kartentisch import bots
from kartentisch.rooms.errors import Refusal
from kartentisch.server.settings import MAX_HINTS_WAITING, MAX_REVIEWS_WAITING
from kartentisch.server.workers.bot_runner import ThreadedBots
from kartentisch.server.workers.worker import Worker

_POLL_SECONDS = 0.02
_WARMING_SECONDS = 5
_HINT_EFFORTS = (1, 0.3, 0.15)  # by how many hints are ahead in the queue


class CoachWorkers:
    def __init__(self, runner: ThreadedBots) -> None:
        self._runner = runner
        self._closed = False
        # The browser waits a minute for either, and a first job includes loading the search.
        self.hints = Worker("hint", niceness=2, seconds=50, most_waiting=MAX_HINTS_WAITING, busy="coach-busy")
        self.reviews = Worker("review", niceness=10, seconds=50, most_waiting=MAX_REVIEWS_WAITING, busy="coach-busy")

    async def wait_for_kernels(self) -> None:
        """For work that needs `master`'s search."""
        self._runner.warm_up()
        with suppress(TimeoutError):
            async with asyncio.timeout(_WARMING_SECONDS):
                while not (bots.is_warm() or self._closed or self._runner.warming_failed):
                    await asyncio.sleep(_POLL_SECONDS)
        if not (bots.is_warm() or self._closed):
            raise Refusal(503, "coach-unavailable" if self._runner.warming_failed else "coach-waking")

    def hint_effort(self) -> float:
        """Load shedding: a hint that has to wait for others searches less."""
        return _HINT_EFFORTS[min(len(self.hints), len(_HINT_EFFORTS) - 1)]

    def close(self) -> None:
        self._closed = True
        self.hints.close()
        self.reviews.close()
