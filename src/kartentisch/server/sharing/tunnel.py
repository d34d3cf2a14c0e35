"""A public address for one evening: a quick tunnel of Cloudflare's, through an installed `cloudflared`."""

import os
import queue
import re
import shutil
import socket
import sys
import threading
import time
from collections.abc import Callable

from starlette.datastructures import Headers
from starlette.types import ASGIApp, Receive, Scope, Send

from kartentisch.core.problems import Problem
from kartentisch.rooms.faults import log
from kartentisch.server.sharing import tether
from kartentisch.server.sharing.addresses import http_url

START_SECONDS = 60.0
# The name enters the DNS a few seconds after the tunnel connects, and a phone that asks too early caches the miss.
DNS_SECONDS = 4.0
# Back off, since Cloudflare rate-limits requests for tunnels.
RETRY_SECONDS = (5.0, 30.0, 60.0, 300.0)

# cloudflared prints the address in a box. The box's edges keep api.trycloudflare.com in errors from matching.
_ADDRESS = re.compile(r"\|\s+(https://[a-z0-9-]+\.trycloudflare\.com)\s+\|")
_CONNECTED = re.compile(r" INF (Registered tunnel connection|Connection \S+ registered)")
# After a long sleep Cloudflare has forgotten the tunnel, and cloudflared would try it for ever.
_FORGOTTEN = re.compile(r"\S+ ERR Register tunnel error .*Tunnel not found")
_NO_COMPLAINT = re.compile(r"\S+ (INF|WRN|ERR Configuration file .* was empty)|\s*$")
_DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases"
_INSTALL = {
    "win32": "run `winget install --id Cloudflare.cloudflared`, and then open a new terminal",
    "darwin": f"run `brew install cloudflared`, or get it from {_DOWNLOADS}",
    "linux": f"get its package from https://pkg.cloudflare.com or {_DOWNLOADS}",
}


def find_cloudflared() -> str:
    if program := shutil.which("cloudflared"):
        return program
    how = _INSTALL.get(sys.platform, f"see {_DOWNLOADS}")
    raise ValueError(
        Problem(
            "cli-needs-cloudflared",
            "--share needs Cloudflare's free program cloudflared, which is not on the PATH; to install it, {how}.",
            how=how,
            system=sys.platform,
            downloads=_DOWNLOADS,
        )
    )


class Tunnel:
    """Forwards to a listener of its own, so that the server can tell the tunnel's visitors from local ones."""

    def __init__(self, program: str, listener: socket.socket) -> None:
        self.listener = listener
        self.url: str | None = None
        """None while there is no tunnel."""
        self.on_change: Callable[[], None] = lambda: None
        self._command = [program, "tunnel", "--url", http_url(*listener.getsockname()[:2])]
        # The rules of a config.yml would take the place of --url, and an update would restart the program.
        self._command += ["--config", os.devnull, "--no-autoupdate"]
        # Left alone, many releases insist on QUIC, which some networks block.
        self._command += ["--protocol", "auto"]
        self._stopping = threading.Event()
        self._lines: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._keeper = threading.Thread(target=self._keep_up, daemon=True)

    def __enter__(self) -> "Tunnel":
        """Waits for the first address. A `ValueError` says why none came."""
        self._connect()
        self._keeper.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping.set()
        self._lines.put(None)
        self._keeper.join()

    def _connect(self) -> None:
        # Any of cloudflared's flags can be set by such a variable, the name of an account's tunnel too.
        environment = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
        process = self._process = tether.start(self._command, environment)
        lines = self._lines = queue.SimpleQueue()

        def read() -> None:
            assert process.stdout
            with process.stdout:
                for line in process.stdout:
                    lines.put(line)
            lines.put(None)

        threading.Thread(target=read, daemon=True).start()
        try:
            url = self._await_address()
            self._stopping.wait(DNS_SECONDS)
        except BaseException:
            tether.stop(process)
            raise
        self.url = url

    def _await_address(self) -> str:
        """Waits for the address and for the connection, since the address is printed even if connecting fails."""
        url, complaint, deadline = None, "", time.monotonic() + START_SECONDS
        outcome = Problem(
            "cli-tunnel-slow", "gave no working address within {seconds} seconds", seconds=f"{START_SECONDS:g}"
        )
        while time.monotonic() < deadline and not self._stopping.is_set():
            try:
                # On Windows, Ctrl+C is noticed only between waits.
                line = self._lines.get(timeout=0.2)
            except queue.Empty:
                continue
            if line is None:
                outcome = Problem("cli-tunnel-ended", "ended without a working address")
                break
            if found := _ADDRESS.search(line):
                url = found[1]
            elif url and _CONNECTED.search(line):
                return url
            elif not _NO_COMPLAINT.match(line):
                complaint = Problem("cli-tunnel-said", " It said: {line}", line=line.strip()[:300])
        needs = (
            Problem("cli-tunnel-port", "its outgoing port 7844")
            if url
            else Problem("cli-tunnel-version", "its version")
        )
        raise ValueError(
            Problem(
                "cli-no-tunnel",
                "cloudflared {outcome}; check the internet connection and {needs}.{complaint}",
                outcome=outcome,
                needs=needs,
                complaint=complaint,
            )
        )

    def _keep_up(self) -> None:
        while self.url:
            # Its further output is not shown: it names paths, and a table's id lets anybody watch.
            while not self._stopping.is_set() and (line := self._lines.get()) and not _FORGOTTEN.match(line):
                pass
            self.url = None
            tether.stop(self._process)
            if not self._stopping.is_set():
                log.warning("The tunnel has ended, and its address works no longer. Asking for a new one")
                self._reconnect()

    def _reconnect(self) -> None:
        failures = 0
        while not self._stopping.wait(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]):
            try:
                self._connect()
            except (ValueError, OSError) as error:
                failures += 1
                if not self._stopping.is_set():
                    log.warning("Still no tunnel: %s", error)
            else:
                if not self._stopping.is_set():
                    self.on_change()
                return


def for_visitors(app: ASGIApp) -> ASGIApp:
    """Cloudflare writes CF-Connecting-IP itself, while X-Forwarded-For begins with whatever the visitor sent."""

    async def through_tunnel(scope: Scope, receive: Receive, send: Send) -> None:
        scope["client"] = (Headers(scope=scope).get("cf-connecting-ip", "the tunnel"), 0)
        scope["scheme"] = "wss" if scope["type"] == "websocket" else "https"
        await app(scope, receive, send)

    return through_tunnel
