"""This computer's addresses, and which of them the phones in the house are likeliest to reach."""

import ipaddress
import re
import socket
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr

# Linux and macOS name an adapter by its kind, and Windows describes it.
_VIRTUAL_ADAPTER = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]br|podman|cni|vmnet|vmenet|vbox|vnic|bridge\d{3}|feth|p2p|u?tun|tap|ppp|ipsec|wg|zt)"
    r"|virtual|vmware|hyper-v|wi-fi direct|vpn|tunnel|wireguard|tailscale|zerotier|hamachi|nordlynx|anyconnect",
    re.IGNORECASE,
)
# Reserved for documentation (RFC 5737), so only the default route leads there.
_ELSEWHERE = ("203.0.113.1", 9)


@dataclass(frozen=True)
class NetworkAddress:
    ip: str
    adapter: str
    public: bool
    """Whether the internet can address it, and not only the local network."""


def network_addresses() -> list[NetworkAddress]:
    """The likeliest first. A physical adapter ranks above the default route, which a VPN often holds."""
    is_virtual = {
        NetworkAddress(ip.ip, ip.nice_name, ipaddress.ip_address(ip.ip).is_global): (
            # A subnet too small for a router and a phone is a tunnel, whatever its name.
            ip.network_prefix > 29 or any(map(_VIRTUAL_ADAPTER.search, (adapter.nice_name, ip.nice_name)))
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not is_local(ip.ip) and not ipaddress.ip_address(ip.ip).is_link_local
    }
    routed = _default_route_address() if len(is_virtual) > 1 else None
    return sorted(
        is_virtual,
        key=lambda each: (is_virtual[each], each.public, each.ip != routed, not each.ip.startswith("192.168.")),
    )


def _default_route_address() -> str | None:
    """Connecting a datagram socket sends nothing. It only makes the system choose the address to send from."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
            unused.connect(_ELSEWHERE)
            return str(unused.getsockname()[0])
    except OSError:
        return None


def http_url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def names_this_computer(host_header: str) -> bool:
    try:
        return is_local(urlsplit(f"//{host_header}").hostname or "")
    except ValueError:
        return True


def is_local(host: str) -> bool:
    """Whether this name means this machine only, which is useless in a link for other devices."""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2] in ("localhost", "")
    return address.is_loopback or address.is_unspecified
