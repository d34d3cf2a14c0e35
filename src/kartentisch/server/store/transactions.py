"""Runs transactions off the event loop, and remembers how they failed."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

import sqlalchemy as sa

from kartentisch.rooms.faults import log
from kartentisch.server.store.troubles import StoreFailure

T = TypeVar("T")
_LOG_EVERY_SECONDS = 60


class Lane:
    """A thread pool that runs transactions in order."""

    def __init__(self, engine: sa.Engine, name: str, threads: int) -> None:
        self._engine = engine
        self._threads = ThreadPoolExecutor(threads, f"store-{name}")
        self._failed_at = 0.0
        self._logged_at: dict[str, float] = {}
        self.failure: StoreFailure | None = None
        """Why the last transaction failed, if it did."""
        self.damage: StoreFailure | None = None
        """Set once corruption is seen. Later transactions that succeed do not clear it."""

    async def run(self, work: Callable[[sa.Connection], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._transact, work, time.monotonic())

    def _transact(self, work: Callable[[sa.Connection], T], asked_at: float) -> T:
        failure = self.failure
        # Fail fast: transactions that queued behind a lock or a lost connection would each wait for the same timeout.
        if failure and failure.trouble in ("locked", "away") and asked_at < self._failed_at:
            raise StoreFailure(failure.trouble, failure.cause)
        try:
            with self._engine.begin() as connection:
                result = work(connection)
        except sa.exc.IntegrityError:
            raise
        except sa.exc.DBAPIError as error:
            raise self.note(StoreFailure.of(error)) from None
        self.failure = None
        return result

    def note(self, failure: StoreFailure) -> StoreFailure:
        self.failure, self._failed_at = failure, time.monotonic()
        if failure.trouble == "damaged":
            self.damage = failure
        if self._failed_at > self._logged_at.get(failure.cause, -_LOG_EVERY_SECONDS) + _LOG_EVERY_SECONDS:
            self._logged_at[failure.cause] = self._failed_at
            log.error("%s (%s)", failure.advice, failure.cause)
        return failure

    def close(self) -> None:
        self._threads.shutdown()
