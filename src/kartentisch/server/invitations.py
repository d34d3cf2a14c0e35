"""The address at which other people's phones reach this server, as a link, a QR code and a short code."""

import ipaddress
from urllib.parse import urlsplit

import ifaddr
import segno
from fastapi import Request
from pydantic import BaseModel

from .refusals import Refusal
from .room import Room
from .settings import Settings

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale", "wg", "hyper-v")


class Invitation(BaseModel):
    url: str | None
    """Null while the server listens on loopback only, where nobody else could follow a link."""
    qr: str | None
    """The link as a QR code: an SVG `data:` address for an `<img>`."""
    code: str


async def invitation(request: Request, room: Room, page: str) -> Invitation:
    """Invites to the page `#/PAGE/ID`."""
    code = await room.site.store.code_of(room.id)
    if code is None:
        raise Refusal(404, "not-found")
    base = room.site.settings.public_url or _address_used_by(request) or network_url(room.site.settings)
    if base is None:
        return Invitation(url=None, qr=None, code=code)
    url = f"{base}/#/{page}/{room.id}"
    qr = segno.make_qr(url, error="m").svg_data_uri(light="#fff", omitsize=True)
    return Invitation(url=url, qr=qr, code=code)


def network_url(settings: Settings) -> str | None:
    """This server's address in the home network, if it listens there."""
    host = _home_address() if settings.host in ("0.0.0.0", "::") else settings.host
    return None if host is None or is_local(host) else http_url(host, settings.port)


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def is_local(host: str) -> bool:
    """Whether this name means another machine on everybody else's phone."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] in ("localhost", "")
    return address.is_loopback or address.is_unspecified


def _address_used_by(request: Request) -> str | None:
    host = request.headers.get("host", "")[:300]
    try:
        name = urlsplit(f"//{host}").hostname
    except ValueError:
        return None
    return None if is_local(name or "") else f"{request.scope['scheme']}://{host}"


def _home_address() -> str | None:
    candidates = [
        # A real adapter before a virtual one, and a router's usual range before any other.
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), not ip.ip.startswith("192.168."), ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not is_local(ip.ip) and not ipaddress.ip_address(ip.ip).is_link_local
    ]
    return min(candidates)[-1] if candidates else None
