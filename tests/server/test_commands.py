"""`kartentisch serve`, `backup` and `copy`."""

import os
import re
import signal
import socket
import subprocess
import sys
import webbrowser
from pathlib import Path

import httpx
import pytest
import sqlalchemy as sa
from websockets import ConnectionClosed

from kartentisch.server import command, invitations
from kartentisch.server.settings import Settings
from kartentisch.server.store.database import connect, sqlite_url
from kartentisch.server.store.schema import metadata
from tests.server.harness import PATIENCE, Address, eventually, play
from tests.server.postgres import free_port
from tests.server.processes import BusyPlay


def every_row(database):
    engine = connect(database)
    with engine.connect() as connection:
        rows = {name: set(connection.execute(sa.select(table))) for name, table in metadata.tables.items()}
    engine.dispose()
    return rows


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_serve_takes_settings_from_the_environment_and_stops_cleanly(tmp_path, stop):
    metrics = free_port()
    settings = {"PORT": "0", "DATA": str(tmp_path / "my data?%41"), "METRICS": str(metrics), "BROWSER": "false"}
    environment = os.environ | {f"KARTENTISCH_{name}": value for name, value in settings.items()}
    program = [sys.executable, "-m", "kartentisch"]
    with subprocess.Popen(
        program, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
    ) as node:
        try:
            address = Address(re.search(r"http://127\.0\.0\.1:\d+", node.stdout.readline())[0])
            anna, beat = address.started("zuger")
            with anna.socket() as line:
                beat.ok("POST", "/moves", beat.next_move())
                measured = httpx.get(f"http://127.0.0.1:{metrics}/metrics", trust_env=False, timeout=PATIENCE).text
                assert address.http.get("/metrics").status_code == 404
                node.send_signal(stop)
                with pytest.raises(ConnectionClosed, match="1012"):
                    line.until(lambda _: False)
            output = node.communicate(timeout=PATIENCE)[0]
        finally:
            node.kill()
    assert {"kartentisch_moves_total 1.0", "kartentisch_sockets 1.0"} <= set(measured.splitlines())
    assert node.returncode == 0
    assert not re.search(f"Traceback|{anna.table}|{re.escape(anna.token)}", output)
    store, lock = sorted(Path(settings["DATA"]).iterdir())
    assert (store.name, store.stat().st_mode & 0o077, lock.stat().st_size) == ("kartentisch.sqlite3", 0, 0)


def test_on_the_network_it_prints_the_home_address_with_its_qr_code_and_opens_the_browser(monkeypatch, capsys):
    opened = []
    monkeypatch.setattr(invitations, "_home_address", lambda: "192.168.1.9")
    monkeypatch.setattr(webbrowser, "open", opened.append)
    monkeypatch.setenv("DISPLAY", ":0")
    command._welcome(Settings("", host="0.0.0.0"), browser=True)
    printed = capsys.readouterr().out
    assert "Friends join at http://192.168.1.9:3131" in printed
    assert printed.count("█") > 100
    assert eventually(lambda: opened) == ["http://127.0.0.1:3131"]


def test_a_mistake_gets_one_sentence(run, tmp_path):
    (tmp_path / "kartentisch.sqlite3").write_text("These are my notes, and no database at all.")
    closed = f"postgresql://anna:secret@127.0.0.1:{free_port()}/cards"
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        mistakes = {
            ("serve", "--port", port, "--data", tmp_path): f"Port {port} is in use",
            ("serve", "--port", 0, "--data", tmp_path): "is not a database",
            ("serve", "--port", 0, "--data", tmp_path / "kartentisch.sqlite3"): "cannot be opened",
            ("serve", "--port", 0, "--database", "mysql:///cards"): "postgresql://USER@HOST/NAME",
            ("serve", "--port", 0, "--database", closed): "refused",
            ("serve", "--port", 0, "--data", tmp_path, "--metrics", port): "--metrics needs a free",
            ("serve", "--data", tmp_path, "--public-url", "example.org"): "https://example.org",
            ("backup", tmp_path / "new", "--data", tmp_path / "none"): "no store at",
            ("backup", tmp_path / "new", "--data", tmp_path): "is not a database",
            ("backup", tmp_path / "kartentisch.sqlite3", "--data", tmp_path): "exists already",
            ("backup", tmp_path / "new", "--database", closed): "pg_dump",
            ("copy", closed, "--data", tmp_path / "none"): "no store at",
        }
        for arguments, cause in mistakes.items():
            status, said = run(*arguments)
            assert (status, said.count("\n"), cause in said, "secret" in said) == (2, 1, True, False), said
    assert [path.name for path in tmp_path.iterdir()] == ["kartentisch.sqlite3"]


def test_a_flag_goes_before_the_environment(run, tmp_path, monkeypatch):
    monkeypatch.setenv("KARTENTISCH_DATABASE", sqlite_url(tmp_path / "from-environment"))
    assert "from-environment" in run("backup", tmp_path / "new")[1]
    assert "from-flag" in run("backup", tmp_path / "new", "--data", tmp_path / "from-flag")[1]


def test_a_running_store_is_backed_up_and_copied_to_postgresql(run, new_host, postgres, tmp_path):
    database = sqlite_url(tmp_path / "kartentisch.sqlite3")
    host = new_host(database, moves_per_second=10_000)
    finished = host.started("pulko", options={"target": 2})
    play(finished)
    busy = BusyPlay(database, [host], tables=2)
    busy.wait_for_moves(5)
    before, target, backup = every_row(database), postgres.new_database(), sqlite_url(tmp_path / "backup")
    assert run("backup", tmp_path / "backup", "--data", tmp_path)[0] == 0
    busy.check_nothing_lost_or_doubled()
    saved, after = every_row(backup), every_row(database)
    assert all(before[name] <= saved[name] <= after[name] for name in saved)

    assert run("copy", target, "--database", backup) == (0, "Tables and slates copied: 3.\n")
    assert every_row(target) == saved
    moved = finished[0].at(new_host(target))
    assert moved.state == finished[0].state
    assert moved.send("GET", "/record").text == finished[0].send("GET", "/record").text
    status, said = run("copy", target, "--data", tmp_path)
    assert (status, "holds tables already" in said, every_row(target)) == (2, True, saved)
