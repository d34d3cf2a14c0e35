"""What every request passes on its way in and out: the path prefix, the size limit and the security headers."""

import asyncio
import re
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.faults import log_fault
from kartentisch.server.http.errors import response_for
from kartentisch.server.settings import MAX_BODY_BYTES
from kartentisch.server.sharing.addresses import names_this_computer

_POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data: blob:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
# A policy can name no other kind of host, and nothing else from a request may get into it.
_PLAIN_HOST = re.compile(r"[a-zA-Z0-9-]{1,63}(\.[a-zA-Z0-9-]{1,63}){0,9}(:[0-9]{1,5})?")
_HEADERS = [
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"no-referrer"),
]
_NOT_CACHED = (b"cache-control", b"no-store")


class Guard:
    def __init__(self, app: ASGIApp, public_url: str | None) -> None:
        self._app = app
        self._prefix = urlsplit(public_url or "").path
        self._public_host = urlsplit(public_url or "").netloc

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # A proxy may pass the prefix on or strip it; both work.
        if self._prefix and scope["type"] != "lifespan" and scope["path"].startswith(f"{self._prefix}/"):
            scope["root_path"] = self._prefix
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
        elif scope["type"] == "websocket":
            try:
                await self._app(scope, receive, send)
            except Exception as error:
                log_fault("A socket failed", error)
        elif self._prefix and scope["path"] == self._prefix:
            await RedirectResponse(f"{self._prefix}/")(scope, receive, send)
        else:
            await self._answer(scope, receive, send)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        received = 0
        started = False

        async def receive_within_limit() -> Message:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            _check_size(received)
            return message

        async def send_with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                host = Headers(scope=scope).get("host", "")
                policy = _policy(host, self._public_host)
                if not self._public_host and scope["path"].endswith(("/", ".html")) and names_this_computer(host):
                    # The host's own page also talks to the network switch, whose port changes with each start.
                    policy += b" http://127.0.0.1:*"
                headers = message["headers"] = [*message["headers"], (b"content-security-policy", policy), *_HEADERS]
                if all(name != b"cache-control" for name, _ in headers):
                    headers.append(_NOT_CACHED)
            await send(message)

        try:
            _check_size(int(Headers(scope=scope).get("content-length", 0)))
            await self._app(scope, receive_within_limit, send_with_headers)
        except Refusal as refusal:
            await response_for(refusal)(scope, receive, send_with_headers)
        except asyncio.CancelledError:
            # uvicorn cuts off what outlasts a shutdown, and would answer with a plain 500.
            if not started:
                await response_for(Refusal(503, "stopping"))(scope, receive, send_with_headers)
        except Exception as error:
            log_fault("A request failed", error)
            if not started:
                await response_for(Refusal(500, "server-fault"))(scope, receive, send_with_headers)


def _policy(*hosts: str) -> bytes:
    """Safari before 15.4 does not count a page's own sockets as 'self', so they are named."""
    plain = filter(_PLAIN_HOST.fullmatch, dict.fromkeys(hosts))
    return (_POLICY + "".join(f" ws://{host} wss://{host}" for host in plain)).encode()


def _check_size(size: int) -> None:
    if size > MAX_BODY_BYTES:
        raise Refusal(413, "too-large", kilobytes=MAX_BODY_BYTES // 1024)
