"""Runs one node: binds its port, serves, and stops cleanly."""

import asyncio
import errno
import gc
import os
import socket
import sys
from collections.abc import Callable
from contextlib import suppress

import uvicorn

from .app import create_app
from .settings import MAX_MESSAGE_BYTES
from .site import Site

_HEAP_GLANCE_SECONDS = 60


def listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM, flags=socket.AI_PASSIVE)[0]
        both = host == "::" and socket.has_dualstack_ipv6()
        listener = socket.create_server(address[:2], family=family, backlog=2048, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        raise ValueError(_why_not(host, port, error)) from None
    # Accepted sockets inherit this; without it a small push can wait 40 ms for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _why_not(host: str, port: int, error: OSError | UnicodeError) -> str:
    if isinstance(error, socket.gaierror | UnicodeError) or error.errno == errno.EADDRNOTAVAIL:
        return f"{host} is no address of this machine; use --host 127.0.0.1, or 0.0.0.0 for the whole network."
    if error.errno == errno.EADDRINUSE:
        return f"Port {port} is in use, perhaps by another Kartentisch; choose a different one with --port."
    return f"Port {port} cannot be opened ({os.strerror(error.errno or 0)}); choose one above 1023 with --port."


class Node(uvicorn.Server):
    def __init__(self, site: Site, on_ready: Callable[[], None]) -> None:
        config = uvicorn.Config(
            create_app(site),
            # A path holds a table's id, which lets anybody watch, so requests are not logged.
            access_log=False,
            log_level="warning",
            server_header=False,
            forwarded_allow_ips=site.settings.trusted_proxies,
            timeout_keep_alive=30,
            timeout_graceful_shutdown=5,
            ws="websockets-sansio",
            ws_max_size=MAX_MESSAGE_BYTES,
            ws_ping_interval=15,
            ws_ping_timeout=15,
            # A compressor for each socket would take more memory than everything else together.
            ws_per_message_deflate=False,
        )
        super().__init__(config)
        self._site, self._on_ready = site, on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn waits for the requests under way, so those that wait for a worker are answered first.
        self._site.stop_workers()
        await super().shutdown(sockets)


def allow_many_sockets() -> None:
    """The usual soft limit of 256 or 1,024 open files is reached with a few hundred tables."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard if hard > 0 else max(soft, 10_240), hard))


async def collect_garbage_seldom() -> None:
    """Left alone, Python walks its whole heap every few seconds under load, and all tables wait for it.

    Tables make few cycles, so the heap is walked only once it has doubled, and a steady evening needs no walk at all.
    """
    gc.freeze()
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, 2**30)
    smallest = sys.getallocatedblocks()
    while True:
        await asyncio.sleep(_HEAP_GLANCE_SECONDS)
        blocks = sys.getallocatedblocks()
        smallest = min(smallest, blocks)
        if blocks > 2 * smallest:
            gc.collect()
            smallest = sys.getallocatedblocks()
