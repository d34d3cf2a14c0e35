"""`rooms.services.BotRunner` on threads, with a time limit."""

import asyncio
import math
import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from kartentisch import bots
from kartentisch.games import View
from kartentisch.rooms.faults import log_fault
from kartentisch.server import metrics
from kartentisch.server.workers import warming

# Pairs of a load limit (mean searches running or waiting per core) and the effort used below it.
_EFFORTS = ((0.2, 1), (1, 0.2), (math.inf, 0.05))
_SEARCH_MEMORY_SECONDS = 3


class ThreadedBots:
    def __init__(self, patience: float) -> None:
        self._patience = patience
        # Searches have their own threads, so that a quick bot never queues behind one.
        self._searching = ThreadPoolExecutor(os.cpu_count() or 1, "master")
        self._quick = ThreadPoolExecutor(4, "bot")
        self._warming: threading.Thread | None = None
        self.warming_failed = False
        self._searched, self._searched_at = 0.0, time.monotonic()

    def warm_up(self) -> None:
        if self._warming is None:
            self._warming = threading.Thread(target=self._warm_up, name="warm-up", daemon=True)
            self._warming.start()

    def _warm_up(self) -> None:
        self.warming_failed = not warming.warm_up()

    def ready_level(self, level: str) -> str:
        """`expert` plays for `master` until the kernels are compiled."""
        if level != "master" or bots.is_warm():
            return level
        self.warm_up()
        return "expert"

    async def choose(self, bot: bots.Bot, level: str, view: View) -> str | None:
        threads = self._searching if level == "master" else self._quick
        began = time.monotonic()
        bots.set_effort(bot, self._effort())
        try:
            with metrics.THINKING.time():
                async with asyncio.timeout(self._patience):
                    action = await asyncio.get_running_loop().run_in_executor(threads, bot.choose, view)
            return view.legal[view.legal.index(action)]
        except Exception as error:
            metrics.BOT_FAILURES.inc()
            log_fault(f"A {level} bot at {view.game} gave way to another legal move", error)
            return None
        finally:
            if level == "master":
                self._searched, self._searched_at = self._searched_lately() + time.monotonic() - began, time.monotonic()

    def _searched_lately(self) -> float:
        """Recent seconds of search, with exponential decay."""
        return self._searched * math.exp((self._searched_at - time.monotonic()) / _SEARCH_MEMORY_SECONDS)

    def _effort(self) -> float:
        """Load shedding: while searches take more than their share of the processor, they are made shorter."""
        load = self._searched_lately() / _SEARCH_MEMORY_SECONDS / (os.cpu_count() or 1)
        return next(effort for most, effort in _EFFORTS if load < most)

    def close(self) -> None:
        for threads in (self._searching, self._quick):
            threads.shutdown(wait=False, cancel_futures=True)
