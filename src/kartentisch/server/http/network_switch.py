"""Lets the page on the host's own computer open and close the home network, and nobody else.

A proxy or a forwarded port reaches the server from loopback too, and can make a stranger's request look like the
host's, byte for byte. So the switch is no route of the server: it has a loopback port of its own, new at each start,
to which nothing forwards. That leaves foreign pages in the host's browser, which `Origin` and `Host` give away.
"""

from dataclasses import dataclass

from pydantic import BaseModel, ValidationError
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import ASGIApp, Receive, Scope, Send

from kartentisch.rooms.errors import Refusal, unreadable
from kartentisch.server.http.guard import Guard
from kartentisch.server.settings import Settings
from kartentisch.server.sharing import addresses
from kartentisch.server.sharing.addresses import NetworkAddress, http_url
from kartentisch.server.sharing.home_network import HomeNetwork

_PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via", "cf-")


class NetworkState(BaseModel):
    address: str | None
    """Null while the home network is closed."""
    addresses: list[NetworkAddress]
    """The best comes first."""
    always_open: bool


@dataclass
class _Switch:
    network: HomeNetwork
    own_pages: set[str]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await send({"type": "websocket.close"})
            return
        request = Request(scope, receive)
        if not self._is_from_own_page(request):
            raise Refusal(403, "not-this-computer")
        if request.method == "PUT":
            await self.network.choose(await _chosen_in(request))
        elif request.method == "GET":
            await self.network.close_if_gone()
        else:
            raise Refusal(405, "wrong-method")
        state = NetworkState(
            address=self.network.address(),
            addresses=addresses.network_addresses(),
            always_open=self.network.always_open,
        )
        await Response(state.model_dump_json(), media_type="application/json")(scope, receive, send)

    def _is_from_own_page(self, request: Request) -> bool:
        return (
            request.headers.get("origin") in self.own_pages
            and f"http://{request.headers.get('host')}" == self.network.switch_url
            and not is_forwarded(request)
        )


class _Choice(BaseModel):
    address: str | None


async def _chosen_in(request: Request) -> str | None:
    try:
        return _Choice.model_validate_json(await request.body()).address
    except ValidationError as error:
        raise unreadable(error.errors()) from None


def is_forwarded(request: Request) -> bool:
    return any(name.startswith(_PROXY_HEADERS) for name in request.headers)


def network_switch(network: HomeNetwork, settings: Settings) -> ASGIApp:
    # A browser leaves the usual port out of an origin.
    pages = {
        http_url(host, settings.port).removesuffix(":80") for host in ("127.0.0.1", "localhost", "::1", settings.host)
    }
    switch = Guard(_Switch(network, pages), public_url=None)
    return CORSMiddleware(switch, allow_origins=sorted(pages), allow_methods=["GET", "PUT"])
