"""Work in the background, which ends when its host stops."""

import asyncio
from collections.abc import Awaitable, Coroutine

from kartentisch.rooms.errors import Unavailable
from kartentisch.rooms.faults import log_fault


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def spawn(self, work: Coroutine[None, None, object]) -> asyncio.Task[None]:
        task = asyncio.create_task(guarded(work))
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        # A task that is cancelled before it starts never awaits its work.
        task.add_done_callback(lambda _: work.close())
        return task

    async def cancel_all(self) -> None:
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)


async def guarded(work: Awaitable[object]) -> None:
    try:
        await work
    except Unavailable:
        pass  # The store has logged it.
    except Exception as error:
        log_fault("Background work failed", error)
