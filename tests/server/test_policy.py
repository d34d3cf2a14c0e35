"""The content security policy names the page's own sockets, and nothing else that a request says."""

from kartentisch.server.store.database import sqlite_url


def sources(host, header: str) -> list[str]:
    policy = host.http.get("/healthz", headers={"host": header}).headers["content-security-policy"]
    return policy.partition("; connect-src ")[2].split(" ")


def test_only_a_plain_host_is_named(host):
    for plain in ("192.168.178.23:3131", "jass.example.org"):
        assert sources(host, plain) == ["'self'", f"ws://{plain}", f"wss://{plain}"]
    for odd in ("a; script-src *", "a b", "a,b", "*", "*.example.org", "a/b", "a:*", "'none'", "[::1]:3131", "a" * 999):
        assert sources(host, odd) == ["'self'"]


def test_the_public_address_is_named_where_a_proxy_changes_the_host(new_host, tmp_path):
    host = new_host(sqlite_url(tmp_path / "store"), public_url="https://example.org/jass")
    assert "wss://example.org" in sources(host, "127.0.0.1:3131")
