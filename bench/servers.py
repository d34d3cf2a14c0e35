"""Servers in processes of their own, for the benchmarks to measure."""

import asyncio
import socket
import statistics
import subprocess
import sys
import tempfile
from collections.abc import AsyncIterator, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress

import psutil


class Server:
    def __init__(self, pid: int, port: int) -> None:
        self.port, self._process = port, psutil.Process(pid)

    def _with_workers(self) -> list[psutil.Process]:
        return [self._process, *self._process.children(recursive=True)]

    @property
    def cpu_seconds(self) -> float:
        """With its workers, and theirs that have ended."""
        seconds = 0.0
        for process in self._with_workers():
            with suppress(psutil.NoSuchProcess):
                seconds += sum(process.cpu_times()[:4])
        return seconds

    @property
    def megabytes(self) -> float:
        """With its workers. What they share is counted for each."""
        total = 0
        for process in self._with_workers():
            with suppress(psutil.NoSuchProcess):
                total += process.memory_info().rss
        return total / 1e6

    async def rested(self) -> None:
        used = -1.0
        while self.cpu_seconds - used > 0.03:
            used = self.cpu_seconds
            await asyncio.sleep(2)


@asynccontextmanager
async def running(*arguments: str) -> AsyncIterator[Server]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, *(argument.format(port=port, folder=folder) for argument in arguments)]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
            try:
                server = Server(process.pid, port)
                # Kartentisch compiles its master bot in the background.
                await server.rested()
                yield server
            finally:
                process.terminate()


def kartentisch() -> AbstractAsyncContextManager[Server]:
    flags = "--port {port} --data {folder} --no-browser --moves-per-second 100000 --tables-per-hour 100000"
    return running("-m", "kartentisch", "serve", *flags.split())


def median_and_99th(seconds: Sequence[float]) -> tuple[float, float]:
    """In milliseconds."""
    return statistics.median(seconds) * 1000, statistics.quantiles(seconds, n=100, method="inclusive")[98] * 1000
