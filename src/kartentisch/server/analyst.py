"""Hints and reviews are worked out here, so that they cannot slow the tables.

They wait in one bounded queue, give way to the bots' own moves, and run one at a time in a process of low priority.
"""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import TypeVar

from kartentisch import bots

from .faults import log_fault
from .refusals import Refusal
from .settings import MAX_ANALYSES_WAITING
from .thinker import Thinker

T = TypeVar("T")

_NICENESS = 10
_POLL_SECONDS = 0.02
# On a busy server some bot is always thinking, and then the low priority alone has to do.
_GIVE_WAY_SECONDS = 0.5
_WARMING_SECONDS = 5


class Analyst:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._process: ProcessPoolExecutor | None = None
        self._turn = asyncio.Lock()
        self._waiting = 0

    async def search(self, work: Callable[[], T]) -> T:
        """For work that needs `master`'s kernels."""
        self._thinker.warm_up()
        await _wait_for(lambda: bots.is_warm() or self._thinker.warming_failed, _WARMING_SECONDS)
        if not bots.is_warm():
            raise Refusal(503, "coach-unavailable" if self._thinker.warming_failed else "coach-waking")
        return await self.run(work)

    async def run(self, work: Callable[[], T]) -> T:
        """`work` must be picklable. Its `ValueError` is the asker's mistake."""
        if self._waiting >= MAX_ANALYSES_WAITING:
            raise Refusal(503, "coach-busy")
        self._waiting += 1
        try:
            async with self._turn:
                await _wait_for(lambda: not self._thinker.busy, _GIVE_WAY_SECONDS)
                self._process = self._process or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle)
                return await asyncio.get_running_loop().run_in_executor(self._process, work)
        except BrokenProcessPool as error:
            log_fault("The coach's process died, and will be started again", error)
            self.close()
            raise Refusal(503, "coach-busy") from None
        except ValueError as error:
            raise Refusal.for_record(error) from None
        finally:
            self._waiting -= 1

    def close(self) -> None:
        if self._process:
            self._process.shutdown(wait=False, cancel_futures=True)
        self._process = None


async def _wait_for(condition: Callable[[], bool], seconds: float) -> None:
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            while not condition():
                await asyncio.sleep(_POLL_SECONDS)


def _settle() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
