"""A process of low priority with a bounded queue, for work that must not slow the tables."""

import asyncio
import multiprocessing
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.faults import log
from kartentisch.server.workers import worker_process

T = TypeVar("T")
_CLOSE_FOLLOWS_SECONDS = 0.3


class _Job(NamedTuple):
    work: Callable[[], Any]
    check: Callable[[], None] | None
    answer: asyncio.Future[Any]


class Worker:
    """Runs one job at a time, in order. The process starts with the first job, and is replaced if it dies or overruns.

    `busy` is the code of the refusal for a full queue.
    """

    def __init__(self, name: str, *, niceness: int, seconds: float, most_waiting: int, busy: str) -> None:
        self.seconds = seconds
        self._name, self._niceness, self._most_waiting, self._busy = name, niceness, most_waiting, busy
        self._jobs: list[_Job] = []
        self._runner: asyncio.Task[None] | None = None
        self._process: _Process | None = None
        self._used_at = 0.0
        self._closed = False

    def __len__(self) -> int:
        """The jobs that somebody is waiting for."""
        return len(self._jobs)

    async def run(self, work: Callable[[], T], check: Callable[[], None] | None = None) -> T:
        """`work` must be picklable. It is dropped if this call is cancelled before its turn, or if `check` raises then.

        A `RecordError` or `SlateError` is the asker's mistake, and is raised here. Any other error is a logged fault.
        """
        if self._closed:
            raise Refusal(503, "stopping")
        if len(self._jobs) >= self._most_waiting:
            raise Refusal(503, self._busy)
        job = _Job(work, check, asyncio.get_running_loop().create_future())
        self._jobs.append(job)
        self._runner = self._runner or asyncio.create_task(self._run_waiting())
        try:
            result: T = await job.answer
            return result
        finally:
            self._jobs.remove(job)

    async def _run_waiting(self) -> None:
        while job := next((job for job in self._jobs if not job.answer.done()), None):
            try:
                if job.check:
                    job.check()
                result = await self._result_of(job.work)
                if not job.answer.done():
                    job.answer.set_result(result)
            except Exception as error:
                if not job.answer.done():
                    job.answer.set_exception(error)
        self._runner, self._used_at = None, time.monotonic()

    async def _result_of(self, work: Callable[[], Any]) -> Any:
        if self._process is None or not self._process.is_alive():
            self._end_process()
            self._process = _Process(self._niceness)
        try:
            async with asyncio.timeout(self.seconds):
                outcome, value = await self._process.call(work)
        except TimeoutError:
            log.error("A job of the %s worker was ended after %g seconds", self._name, self.seconds)
            self._end_process()
            raise Refusal(503, "took-too-long", limit=round(self.seconds)) from None
        except (EOFError, OSError):
            # systemd stops all of a service's processes at once. Wait for `close`, so that this logs no error.
            await asyncio.sleep(_CLOSE_FOLLOWS_SECONDS)
            log.error("The %s worker's process died, and will be started again", self._name)
            self._end_process()
            raise Refusal(503, self._busy) from None
        if outcome == "fault":
            log.error("A job of the %s worker failed: %s", self._name, value)
            raise Refusal(500, "server-fault")
        if outcome == "bad-input":
            raise value
        return value

    def rest_if_unused_since(self, since: float) -> None:
        """Ends an idle process, to free its memory."""
        if self._runner is None and self._used_at < since:
            self._end_process()

    def close(self) -> None:
        """Refuses all that is waiting or comes later."""
        self._closed = True
        for job in self._jobs:
            if not job.answer.done():
                job.answer.set_exception(Refusal(503, "stopping"))
        if self._runner:
            self._runner.cancel()
        self._end_process()

    def _end_process(self) -> None:
        if self._process:
            self._process.end()
        self._process = None


class _Process:
    """The child process. All blocking calls to it run on one thread."""

    def __init__(self, niceness: int) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, other_end = context.Pipe()
        self._child = context.Process(target=worker_process.serve, args=(other_end, os.getpid(), niceness), daemon=True)
        with other_end:
            self._child.start()
        self._thread = ThreadPoolExecutor(1, "worker")

    def is_alive(self) -> bool:
        return self._child.is_alive()

    async def call(self, work: Callable[[], Any]) -> tuple[worker_process.Outcome, Any]:
        def exchange() -> tuple[worker_process.Outcome, Any]:
            self._pipe.send(work)
            outcome, value = self._pipe.recv()
            return outcome, value

        return await asyncio.get_running_loop().run_in_executor(self._thread, exchange)

    def end(self) -> None:
        with suppress(OSError):
            self._child.kill()
        self._thread.submit(self._child.join)
        self._thread.submit(self._pipe.close)
        self._thread.shutdown(wait=False)
