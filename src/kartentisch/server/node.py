"""Runs one node: binds its port, serves, and stops cleanly."""

import asyncio
import copy
import errno
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import uvicorn
from starlette.types import ASGIApp

from kartentisch.core.problems import Problem, system_problem
from kartentisch.server.backend import Backend
from kartentisch.server.http.app import create_app
from kartentisch.server.http.network_switch import network_switch
from kartentisch.server.settings import MAX_MESSAGE_BYTES
from kartentisch.server.sharing.addresses import http_url
from kartentisch.server.sharing.home_network import Close
from kartentisch.server.sharing.tunnel import for_visitors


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


def _why_not(host: str, port: int, error: OSError | UnicodeError) -> Problem:
    if isinstance(error, socket.gaierror | UnicodeError) or error.errno == errno.EADDRNOTAVAIL:
        return Problem(
            "cli-bad-host",
            "{host} is no address of this machine; use --host 127.0.0.1, or 0.0.0.0 for the whole network.",
            host=host,
        )
    if error.errno == errno.EADDRINUSE:
        return Problem(
            "cli-port-in-use",
            "Port {port} is in use, perhaps by another Kartentisch; choose a different one with --port.",
            port=port,
        )
    cause = system_problem(OSError(error.errno, os.strerror(error.errno or 0)))
    return Problem(
        "cli-port-refused",
        "Port {port} cannot be opened ({cause}); choose one above 1023 with --port.",
        port=port,
        cause=cause,
    )


class Node(uvicorn.Server):
    def __init__(self, backend: Backend, on_ready: Callable[[], None]) -> None:
        self._backend, self._app = backend, create_app(backend)
        config = uvicorn.Config(
            self._app,
            # A path holds a table's id, which lets anybody watch, so requests are not logged.
            access_log=False,
            log_level="warning",
            server_header=False,
            forwarded_allow_ips=backend.settings.trusted_proxies,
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
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        settings, network, tunnel = self._backend.settings, self._backend.home_network, self._backend.tunnel
        network.listen_at = lambda address: self._serve_also(listen(address, settings.port), self._app)
        if network.has_switch:
            listener = listen("127.0.0.1", 0)
            network.switch_url = http_url(*listener.getsockname())
            await self._serve_also(listener, network_switch(network, settings))
        if tunnel:
            await self._serve_also(tunnel.listener, for_visitors(self._app))
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        # uvicorn waits for the requests under way, so those that wait for a worker are answered first.
        self._backend.stop_workers()
        await super().shutdown(sockets)

    async def _serve_also(self, listener: socket.socket, app: ASGIApp) -> Close:
        """Adds a listener to the running node. No proxy's header is believed there."""
        config = copy.copy(self.config)
        config.loaded_app = app
        address = listener.getsockname()[:2]
        make: Callable[..., asyncio.Protocol] = config.http_protocol_class
        protocol = partial(make, config=config, server_state=self.server_state, app_state=self.lifespan.state)
        server = await asyncio.get_running_loop().create_server(protocol, sock=listener, backlog=config.backlog)
        self.servers.append(server)

        async def close() -> None:
            server.close()
            self.servers.remove(server)
            # A connection that has only just been accepted is not listed yet.
            await asyncio.sleep(0.05)
            for connection in list(self.server_state.connections):
                if getattr(connection, "server", None) == address:
                    connection.transport.abort()

        return close


def allow_many_sockets() -> None:
    """The usual soft limit of 256 or 1,024 open files is reached with a few hundred tables."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (hard if hard > 0 else max(soft, 10_240), hard))
