"""Behind nginx, with HTTPS and under a path prefix."""

import sys

import httpx
import pytest
from websockets import InvalidStatus

from kartentisch.server.http import pages
from kartentisch.server.store.database import sqlite_url
from tests.server.harness import play
from tests.server.nginx import Proxy


@pytest.fixture(params=[True, False], ids=["prefix stripped", "prefix passed on"])
def proxy(request, new_host, tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "BUNDLE", tmp_path / "static")
    (tmp_path / "static").mkdir()
    (tmp_path / "static/index.html").write_text("the page")
    with Proxy(tmp_path) as proxy:
        host = new_host(sqlite_url(tmp_path / "store"), public_url=proxy.url, tables_per_hour=1)
        proxy.start(host.backend.settings.port, strip_prefix=request.param)
        yield proxy


def test_a_match_is_played_with_pushes_through_the_proxy(proxy):
    assert proxy.http.get(proxy.url, follow_redirects=True).text == "the page"
    anna, _ = players = proxy.started("pulko", options={"target": 1})
    assert anna.ok("GET", "/invitation")["url"] == f"{proxy.url}/#/t/{anna.table}"
    with pytest.raises(InvalidStatus, match="403"):
        anna.socket(ssl=proxy.trust, origin="https://example.org")
    with anna.socket(ssl=proxy.trust, origin=proxy.url.removesuffix("/cards")) as line:
        end = play(players)
        assert (line.first["winners"] or line.until(lambda state: state["winners"])["winners"]) == end["winners"]


def test_a_full_keyring_passes_the_proxy(proxy):
    address, parts = f"{proxy.url}/api/browser/keyring", [letter * 2500 for letter in "abc"]
    for part, text in enumerate(parts):
        assert "Secure" in proxy.http.put(address, json={"part": part, "text": text}).headers["set-cookie"]
    assert proxy.http.get(address).json() == parts


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has more than one loopback address")
def test_limits_count_the_real_client_and_not_what_it_claims(proxy):
    def create(source, claimed):
        with httpx.Client(transport=httpx.HTTPTransport(verify=proxy.trust, local_address=source)) as client:
            table = {"game": "pulko", "seats": ["human", "club"]}
            return client.post(f"{proxy.url}/api/tables", json=table, headers={"x-forwarded-for": claimed}).status_code

    assert create("127.0.0.2", "203.0.113.1") == 201
    assert create("127.0.0.2", "203.0.113.2") == 429
    assert create("127.0.0.3", "203.0.113.1") == 201
