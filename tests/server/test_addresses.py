"""Which of a computer's addresses goes into the QR code."""

import errno
import socket
from unittest.mock import MagicMock

import pytest

from kartentisch.server.sharing import addresses
from tests.server.adapters import simulate

VIRTUAL = {
    "VMware Network Adapter VMnet8|VMware Virtual Ethernet Adapter for VMnet8": "192.168.17.1",
    "Ethernet 2|VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
    "LAN-Verbindung* 10|Microsoft Wi-Fi Direct Virtual Adapter #2": "192.168.137.1",
    "vEthernet (WSL)|Hyper-V Virtual Ethernet Adapter": "172.20.0.1",
    "LAN-Verbindung|TAP-Windows Adapter V9": "10.8.0.6",
    "Office|WireGuard Tunnel": "192.168.2.7",
    "Ethernet 3|Cisco AnyConnect Secure Mobility Client Virtual Miniport Adapter for Windows x64": "10.1.2.3",
    "bridge100": "192.168.64.1",
    "utun4": "10.5.0.2",
    "vmnet1": "192.168.5.1",
    "vboxnet0": "192.168.57.1",
    "docker0": "172.17.0.1",
    "br-5c1f0e": "192.168.16.1",
    "virbr0": "192.168.122.1",
    "tun0": "192.168.3.6",
    "tailscale0": "100.101.102.103",
    "work": "192.168.4.2/32",
}


def ranked():
    return [each.ip for each in addresses.network_addresses()]


@pytest.mark.parametrize("home", ["192.168.178.23", "10.0.0.23"])
@pytest.mark.parametrize("name", ["en0", "wlp3s0", "br0", "WLAN|Intel(R) Wi-Fi 6 AX201 160MHz"])
def test_a_virtual_adapter_loses_even_if_it_holds_the_default_route(monkeypatch, home, name):
    for route in (home, None, *(address.partition("/")[0] for address in VIRTUAL.values())):
        simulate(monkeypatch, {"lo": "127.0.0.1", "eth9": "169.254.3.3", **VIRTUAL, name: home}, route)
        assert (ranked()[0], len(ranked())) == (home, len(VIRTUAL) + 1)


def test_among_equals_the_default_route_decides(monkeypatch):
    simulate(monkeypatch, {"eth0": "192.168.1.5", "wlan0": "10.0.0.23"}, "10.0.0.23")
    assert ranked() == ["10.0.0.23", "192.168.1.5"]
    simulate(monkeypatch, VIRTUAL | {"vEthernet (External)|Hyper-V Virtual Ethernet Adapter": "10.0.0.23"}, "10.0.0.23")
    assert ranked()[0] == "10.0.0.23"


def test_an_address_on_the_internet_is_marked_and_comes_after_the_home_network(monkeypatch):
    simulate(monkeypatch, {"eth0": "11.0.0.5", "eth1": "10.0.0.23"}, "11.0.0.5")
    assert [(each.ip, each.public) for each in addresses.network_addresses()] == [
        ("10.0.0.23", False),
        ("11.0.0.5", True),
    ]


def test_the_default_route_is_found_without_sending(monkeypatch):
    made = MagicMock()
    datagrams = made.return_value.__enter__.return_value
    datagrams.getsockname.return_value = ("10.0.0.23", 50_000)
    monkeypatch.setattr(addresses, "socket", MagicMock(socket=made, SOCK_DGRAM=socket.SOCK_DGRAM))
    assert addresses._default_route_address() == "10.0.0.23"
    assert made.call_args.args[1] == socket.SOCK_DGRAM
    assert [name for name, *_ in datagrams.method_calls] == ["connect", "getsockname"]
    datagrams.connect.side_effect = OSError(errno.ENETUNREACH, "no route")
    assert addresses._default_route_address() is None
