"""Opening a running server to the home network, and who may."""

import socket
import sys

import httpx
import pytest
from websockets import ConnectionClosed

from kartentisch.server.store.database import sqlite_url
from kartentisch.server.welcome import welcome
from tests.server.adapters import two_networks
from tests.server.harness import Address, refusal

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has more than one loopback address")


class Laptop:
    """A server, and the page in its own browser."""

    def __init__(self, host):
        self.host, self.port = host, host.backend.settings.port
        self.table = host.table()
        self.switch = self.invitation()["network_switch"]

    def invitation(self, **headers):
        return self.host.http.get(f"/api/tables/{self.table.table}/invitation", headers=headers).json()

    def choose(self, address, **headers):
        headers = {name: value for name, value in ({"origin": self.host.url} | headers).items() if value}
        return self.host.http.put(self.switch, json={"address": address}, headers=headers)

    def open_at(self):
        def listens(address):
            with socket.socket() as phone:
                return phone.connect_ex((address, self.port)) == 0

        return [address for address in ("127.0.0.2", "127.0.0.3") if listens(address)]


@pytest.fixture
def networks(monkeypatch):
    return two_networks(monkeypatch)


@pytest.fixture
def new_laptop(new_host, tmp_path, networks):
    return lambda **settings: Laptop(new_host(sqlite_url(tmp_path / "store"), **settings))


def test_it_opens_without_a_restart_and_closing_cuts_the_guests_off_but_keeps_their_seats(new_laptop, capsys):
    laptop = new_laptop()
    welcome(laptop.host.backend, browser=False)
    assert "--host" not in capsys.readouterr().out
    anna, home = laptop.table.join("Anna"), Address(f"http://127.0.0.2:{laptop.port}")
    assert (laptop.invitation()["url"], laptop.open_at()) == (None, [])
    with anna.socket() as at_laptop:
        for _ in range(2):
            assert laptop.choose("127.0.0.2").json()["address"] == "127.0.0.2"
        assert (laptop.invitation()["url"], laptop.open_at()) == (f"{home.url}/#/t/{anna.table}", ["127.0.0.2"])
        printed = capsys.readouterr().out
        assert (printed.count(f"Friends join at {home.url}"), "127.0.0.3 (LAN)" in printed) == (1, True)
        beat = laptop.table.at(home).join("Beat")
        with beat.socket() as at_phone:
            assert laptop.choose(None).json()["address"] is None
            with pytest.raises(ConnectionClosed):
                at_phone.until(lambda _: False)
        with pytest.raises(httpx.TransportError):
            beat.send("GET")
        assert (laptop.invitation()["url"], laptop.open_at()) == (None, [])
        anna.ok("POST", "/start")
        at_laptop.until(lambda state: state["view"])
    laptop.choose("127.0.0.2")
    assert beat.state["you"]["seats"] == [1]


def test_another_address_takes_the_place_of_the_first_unless_it_cannot_be_had(new_laptop):
    laptop = new_laptop()
    laptop.choose("127.0.0.2")
    with socket.create_server(("127.0.0.3", laptop.port)):
        assert refusal(laptop.choose("127.0.0.3")) == (409, "cannot-listen")
    for foreign in ("0.0.0.0", "127.0.0.4", ""):
        assert refusal(laptop.choose(foreign)) == (409, "no-such-address")
    assert refusal(laptop.choose(5)) == (422, "bad-request")
    assert laptop.open_at() == ["127.0.0.2"]
    laptop.choose("127.0.0.3")
    assert laptop.open_at() == ["127.0.0.3"]
    assert laptop.invitation()["url"].startswith("http://127.0.0.3:")


def test_what_is_shown_as_closed_after_leaving_a_network_is_closed(new_laptop, networks):
    laptop = new_laptop()
    laptop.choose("127.0.0.2")
    del networks[0]
    assert laptop.invitation()["url"] is None
    assert laptop.host.http.get(laptop.switch, headers={"origin": laptop.host.url}).json()["address"] is None
    assert laptop.open_at() == []


def test_listening_everywhere_the_choice_only_changes_the_invitation(new_laptop):
    laptop = new_laptop(host="0.0.0.0")
    assert laptop.invitation()["url"].startswith("http://127.0.0.2:")
    assert laptop.choose("127.0.0.3").json()["always_open"]
    assert laptop.invitation()["url"].startswith("http://127.0.0.3:")
    assert laptop.open_at() == [], "the test's own listener is on loopback, and none was added"


def test_only_the_own_page_on_the_own_computer_may(new_laptop):
    laptop = new_laptop(trusted_proxies="*")
    rebound = f"example.org:{httpx.URL(laptop.switch).port}"
    strangers = [
        {"origin": None},
        {"origin": "null"},
        {"origin": "https://example.org"},
        {"origin": f"http://localhost:{laptop.port + 1}"},
        {"origin": f"http://127.0.0.2:{laptop.port}"},
        {"origin": f"http://example.org:{laptop.port}"},
        {"origin": f"http://{rebound}", "host": rebound},
        {"host": rebound},
        *({name: "127.0.0.1"} for name in ("x-forwarded-for", "forwarded", "x-real-ip", "via", "cf-connecting-ip")),
    ]
    for headers in strangers:
        assert refusal(laptop.choose("127.0.0.2", **headers)) == (403, "not-this-computer"), headers
    # A proxy that sends no header of its own can pass on any request, but only to the server's port.
    disguise = {"origin": laptop.host.url, "host": laptop.switch.removeprefix("http://")}
    assert laptop.host.http.put("/", json={"address": "127.0.0.2"}, headers=disguise).status_code == 404
    assert laptop.open_at() == []
    assert laptop.choose("127.0.0.2", origin=f"http://localhost:{laptop.port}").is_success
    with pytest.raises(httpx.ConnectError):
        laptop.host.http.get(laptop.switch.replace("127.0.0.1", "127.0.0.2"))


def test_guests_and_public_servers_are_offered_no_switch(new_laptop):
    laptop = new_laptop()
    for headers in ({"host": "192.168.1.9:3131"}, {"x-forwarded-for": "127.0.0.1"}):
        assert laptop.invitation(**headers)["network_switch"] is None
    assert (
        "127.0.0.1" not in laptop.host.http.get("/", headers={"host": "example.org"}).headers["content-security-policy"]
    )
    assert new_laptop(public_url="https://example.org").switch is None
