"""Network adapters and a default route that exist only for the test."""

from types import SimpleNamespace

import ifaddr

from kartentisch.server.sharing import addresses


def simulate(monkeypatch, adapters: dict[str, str], default_route: str | None = None) -> None:
    """`adapters` maps a name, or Windows' "name|description", to an address with an optional /prefix."""

    def adapter(names, address):
        (ip, _, prefix), names = address.partition("/"), names.split("|")
        ips = [SimpleNamespace(ip=ip, network_prefix=int(prefix or 24), nice_name=names[0])]
        return SimpleNamespace(nice_name=names[-1], ips=ips)

    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(*each) for each in adapters.items()])
    monkeypatch.setattr(addresses, "_default_route_address", lambda: default_route)


def two_networks(monkeypatch) -> list[addresses.NetworkAddress]:
    """Further loopback addresses, which only Linux has, stand for a Wi-Fi and a cable."""
    found = [addresses.NetworkAddress("127.0.0.2", "Wi-Fi", False), addresses.NetworkAddress("127.0.0.3", "LAN", False)]
    monkeypatch.setattr(addresses, "network_addresses", lambda: found)
    return found
