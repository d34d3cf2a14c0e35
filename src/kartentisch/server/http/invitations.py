"""The address at which other people's phones reach this server, as a link, a QR code and a short code."""

from typing import Literal

import segno
from fastapi import Request
from pydantic import BaseModel

from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.room import Room
from kartentisch.server.http.dependencies import backend_of
from kartentisch.server.http.network_switch import is_forwarded
from kartentisch.server.sharing.addresses import is_local, names_this_computer


class Invitation(BaseModel):
    url: str | None
    """Null while the server listens on loopback only, where nobody else could follow a link."""
    qr: str | None
    """The link as a QR code: an SVG `data:` address for an `<img>`."""
    code: str
    tunnel: Literal["up", "down"] | None
    """Null without `--share`."""
    network_switch: str | None
    """For the app's own page on the host's computer: where it opens and closes the home network."""


async def invitation(request: Request, room: Room, page: str) -> Invitation:
    """Invites to the page `#/PAGE/ID`."""
    backend = await backend_of(request)
    code = await backend.store.code_of(room.id)
    if code is None:
        raise Refusal(404, "not-found")
    shared = backend.tunnel.url if backend.tunnel else None
    host = request.headers.get("host", "")[:300]
    used = None if names_this_computer(host) else f"{request.scope['scheme']}://{host}"
    base = backend.settings.public_url or shared or used or backend.home_network.url()
    url = base and f"{base}/#/{page}/{room.id}"
    return Invitation(
        url=url,
        qr=url and segno.make_qr(url, error="m").svg_data_uri(light="#fff", omitsize=True),
        code=code,
        tunnel=None if backend.tunnel is None else "up" if shared else "down",
        network_switch=backend.home_network.switch_url if not used and _seems_local(request) else None,
    )


def _seems_local(request: Request) -> bool:
    """This only spares others a button that cannot work. The switch guards itself."""
    peer = request.client.host.removeprefix("::ffff:") if request.client else ""
    return is_local(peer) and not is_forwarded(request)
