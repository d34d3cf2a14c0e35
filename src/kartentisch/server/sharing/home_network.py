"""Whether phones in the home network reach this server, and at which address.

Opening adds a listener on that one address, beside the one on loopback. Every system lets two addresses share a port,
while Linux refuses 0.0.0.0 beside 127.0.0.1; and the computer's other networks stay shut.
"""

import asyncio
from collections.abc import Awaitable, Callable

from kartentisch.rooms.errors import Refusal
from kartentisch.server.settings import Settings
from kartentisch.server.sharing import addresses
from kartentisch.server.sharing.addresses import http_url, is_local

Close = Callable[[], Awaitable[None]]


class HomeNetwork:
    listen_at: Callable[[str], Awaitable[Close]]
    """Set by the node that serves."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.always_open = settings.host in ("0.0.0.0", "::")
        self.has_switch = is_local(settings.host) and not settings.public_url
        self.switch_url: str | None = None
        self.on_change: Callable[[], None] = lambda: None
        self._chosen: str | None = None
        self._close: Close | None = None
        self._changing = asyncio.Lock()

    def address(self) -> str | None:
        """None while nobody else can reach the server."""
        if not is_local(self._settings.host):
            return self._settings.host
        if not (self.always_open or self._chosen):
            return None
        present = [each.ip for each in addresses.network_addresses()]
        if self._chosen in present:
            return self._chosen
        return present[0] if present and self.always_open else None

    def url(self) -> str | None:
        address = self.address()
        return address and http_url(address, self._settings.port)

    async def choose(self, address: str | None) -> None:
        """Listens at this address only; None stops. If the server listens everywhere, only the invitations change."""
        async with self._changing:
            if address == self._chosen:
                return
            if address is not None and all(each.ip != address for each in addresses.network_addresses()):
                raise Refusal(409, "no-such-address")
            close = await self._open(address) if address and not self.always_open else None
            if self._close:
                await self._close()
            self._chosen, self._close = address, close
            self.on_change()

    async def close_if_gone(self) -> None:
        """Closes the listener once its address is gone, or it would accept again unasked when the address returns."""
        if self._close and self.address() is None:
            await self.choose(None)

    async def _open(self, address: str) -> Close:
        try:
            return await self.listen_at(address)
        except ValueError:
            raise Refusal(409, "cannot-listen", address=f"{address}:{self._settings.port}") from None
