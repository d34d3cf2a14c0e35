"""`serve --share`, against a stand-in for cloudflared. The tests play Cloudflare's part, on loopback."""

import json
import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psutil
import pytest

from kartentisch import cli
from kartentisch.server.sharing import tunnel
from tests.server.harness import PATIENCE, Address, eventually

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a script, and takes signals")

IMPATIENT = """
from kartentisch import cli
from kartentisch.server.sharing import tunnel
from kartentisch.server.workers.bot_runner import ThreadedBots
tunnel.DNS_SECONDS, tunnel.RETRY_SECONDS = 0, [0]
ThreadedBots.warm_up = lambda _: None
cli.main()
"""


class StandIn:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        program = folder / "cloudflared"
        program.write_text(f"#!{sys.executable}\n{Path(__file__).with_name('cloudflared.py').read_text()}")
        program.chmod(0o755)

    def plan(self, words: str) -> None:
        (self.folder / "plan").write_text(words)

    @property
    def last(self):
        return json.loads((self.folder / "starts").read_text().splitlines()[-1])

    def has_ended(self, pid: int | None = None) -> bool:
        try:
            return psutil.Process(pid or self.last["pid"]).status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    def tunnel(self) -> tunnel.Tunnel:
        listener = type("Listener", (), {"getsockname": lambda _: ("127.0.0.1", 1)})()
        return tunnel.Tunnel(tunnel.find_cloudflared(), listener)


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    # Nothing else is on the PATH, so a real cloudflared is never found.
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(tunnel, "DNS_SECONDS", 0)
    monkeypatch.setattr(tunnel, "RETRY_SECONDS", [0])
    return StandIn(tmp_path)


@contextmanager
def sharing(folder, *flags):
    command = [sys.executable, "-c", IMPATIENT, "--share", "--port", "0", "--no-browser", "--data", folder, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8") as server:
        try:
            yield server
        finally:
            server.kill()


def read_until(server, words):
    printed = ""
    while words not in printed:
        printed += (line := server.stdout.readline())
        assert line, printed
    return printed


def test_an_evening_through_the_tunnel(stand_in, tmp_path, monkeypatch):
    monkeypatch.setenv("TUNNEL_NAME", "of-an-account")
    stand_in.plan("works works")
    with sharing(tmp_path, "--tables-per-hour", "1", "--trusted-proxies", "*") as server:
        printed = read_until(server, "changes with each start")
        assert re.search(r"join at https://evening-0\.trycloudflare\.com\n.*█.*is public", printed, re.DOTALL)
        _, _, origin, *flags = stand_in.last["arguments"]
        assert flags == ["--config", os.devnull, "--no-autoupdate", "--protocol", "auto"]
        assert stand_in.last["variables"] == []
        own, edge = Address(re.search(r"http://127\.0\.0\.1:\d+", printed)[0]), Address(origin)

        def create(at, real, claimed):
            headers = {"cf-connecting-ip": real} | ({"x-forwarded-for": f"{claimed}, {real}"} if claimed else {})
            return at.http.post("/api/tables", json={"game": "pulko", "seats": ["human"] * 2}, headers=headers)

        assert create(edge, "203.0.113.1", "198.51.100.1").status_code == 201
        assert create(edge, "203.0.113.1", "198.51.100.2").status_code == 429
        assert create(edge, "203.0.113.2", "198.51.100.1").status_code == 201
        table = own.table()
        assert create(own, "203.0.113.3", None).status_code == 429, "only the tunnel's port believes the header"

        edge.http.headers.update({"host": "evening-0.trycloudflare.com", "cf-connecting-ip": "203.0.113.1"})
        for at in (own, edge):
            found = table.at(at).ok("GET", "/invitation")
            assert (found["url"], found["tunnel"]) == (f"https://evening-0.trycloudflare.com/#/t/{table.table}", "up")
            assert bool(found["network_switch"]) == (at is own)
        assert "Secure" in edge.http.put("/api/browser/keyring", json={"part": 0, "text": "a"}).headers["set-cookie"]
        with table.at(edge).join("Beat").socket() as line:
            assert line.first["you"]["seats"] == [0]

        os.kill(stand_in.last["pid"], signal.SIGKILL)
        printed += read_until(server, "join at https://evening-1.")
        assert "works no longer" in printed
        assert table.ok("GET", "/invitation")["url"].startswith("https://evening-1.")
        server.terminate()
        printed += server.communicate(timeout=PATIENCE)[0]
        assert (server.returncode, stand_in.has_ended()) == (0, True)
        assert not re.search("Traceback|a-secret-id", printed)


def test_the_tunnel_ends_with_a_server_that_is_killed(stand_in, tmp_path):
    stand_in.plan("works")
    with sharing(tmp_path) as server:
        read_until(server, "Friends join")
        assert not stand_in.has_ended()
    eventually(stand_in.has_ended)


def test_a_forgotten_tunnel_is_replaced_however_many_tries_it_takes(stand_in, caplog):
    stand_in.plan("works offline works")
    with stand_in.tunnel() as shared:
        first = stand_in.last["pid"]
        os.kill(first, signal.SIGUSR1)
        eventually(lambda: shared.url == "https://evening-2.trycloudflare.com")
        assert stand_in.has_ended(first)
        assert "no such host" in caplog.text
        psutil.Process(stand_in.last["pid"]).parent().kill()
    eventually(stand_in.has_ended)


def test_an_address_that_never_connects_is_not_given_out(stand_in, monkeypatch):
    monkeypatch.setattr(tunnel, "START_SECONDS", 2)
    stand_in.plan("blocked")
    with pytest.raises(ValueError, match="no working address within 2 seconds"), stand_in.tunnel():
        pass
    assert not (stand_in.folder / "starts").exists() or stand_in.has_ended()


def test_a_start_without_a_tunnel_says_why(stand_in, tmp_path, monkeypatch, capsys):
    def said(*flags):
        with pytest.raises(SystemExit, match="2"):
            cli.main(["serve", "--share", "--port", "0", "--data", str(tmp_path), *flags])
        return capsys.readouterr().err.splitlines()[-1]

    monkeypatch.setattr(signal, "signal", lambda *_: None)
    stand_in.plan("offline")
    assert re.search("ended without a working address.*internet connection.*no such host", said())
    assert "give only one" in said("--public-url", "https://example.org")
    (tmp_path / "cloudflared").write_text("no program")
    assert "cannot be run" in said()
    (tmp_path / "cloudflared").unlink()
    assert "to install it" in said()


@pytest.mark.parametrize(("system", "advice"), [("win32", "winget"), ("darwin", "brew"), ("linux", "pkg.cloudflare")])
def test_each_system_is_told_how_to_install_it(monkeypatch, system, advice):
    monkeypatch.setattr(tunnel.shutil, "which", lambda _: None)
    monkeypatch.setattr(tunnel, "sys", type("System", (), {"platform": system}))
    with pytest.raises(ValueError, match=advice):
        tunnel.find_cloudflared()
