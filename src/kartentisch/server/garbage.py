"""When to collect the whole heap.

Left alone, Python does so every few seconds under load, and all tables wait for it. With 500 tables that put the 99th
percentile of a move above a second. Tables make few cycles, so a heap in proportion to its players is left alone.
"""

import asyncio
import gc
import sys
from collections.abc import Callable

_GLANCE_SECONDS = 60
# An idle server has about as many objects as this many connections bring.
_IDLE_AS_CONNECTIONS = 1000


async def collect_seldom(connections: Callable[[], int]) -> None:
    """Collects once the heap for each connection has doubled: cycles have piled up, or the players have left."""

    def blocks_each() -> float:
        return sys.getallocatedblocks() / (connections() + _IDLE_AS_CONNECTIONS)

    gc.freeze()
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, 2**30)
    usual = blocks_each()
    while True:
        await asyncio.sleep(_GLANCE_SECONDS)
        if blocks_each() > 2 * usual:
            gc.collect()
            usual = blocks_each()
        usual = min(usual, blocks_each())
