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

from kartentisch.server.store.database import connect, sqlite_url
from kartentisch.server.store.schema import metadata
from kartentisch.server.welcome import welcome
from tests.server.adapters import simulate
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


def test_on_the_network_it_prints_the_home_address_with_its_qr_code_and_opens_the_browser(
    new_host, tmp_path, monkeypatch, capsys
):
    opened = []
    simulate(monkeypatch, {"bridge100": "192.168.64.1", "en0": "192.168.1.9"})
    monkeypatch.setattr(webbrowser, "open", opened.append)
    monkeypatch.setenv("DISPLAY", ":0")
    host = new_host(sqlite_url(tmp_path / "store"), host="0.0.0.0")
    welcome(host.backend, browser=True)
    printed = capsys.readouterr().out
    assert f"Friends join at http://192.168.1.9:{host.backend.settings.port}" in printed
    assert re.search(r"choose another.*\n  192.168.64.1 \(bridge100\)", printed)
    assert printed.count("█") > 100
    assert eventually(lambda: opened) == [host.url]


def test_the_port_variable_of_a_kubernetes_service_is_ignored_aloud(run, tmp_path, monkeypatch, caplog):
    def listen(host, port):
        raise ValueError(f"got as far as port {port}")

    monkeypatch.setattr("kartentisch.server.node.listen", listen)
    monkeypatch.setenv("KARTENTISCH_PORT", "tcp://10.96.0.7:80")
    assert "got as far as port 3131" in run("serve", "--data", tmp_path)[1]
    assert "Ignored KARTENTISCH_PORT=tcp://10.96.0.7:80" in caplog.text
    assert "got as far as port 80" in run("serve", "--data", tmp_path, "--port", 80)[1]
    monkeypatch.setenv("KARTENTISCH_PORT", "eighty")
    assert "KARTENTISCH_PORT must be a number" in run("serve", "--data", tmp_path)[1]


def test_a_mistake_gets_one_sentence(run, tmp_path):
    (tmp_path / "kartentisch.sqlite3").write_text("These are my notes, and no database at all.")
    closed = f"postgresql://anna:secret@127.0.0.1:{free_port()}/cards"
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        mistakes = {
            ("serve", "--port", port, "--data", tmp_path): f"Port {port} is in use",
            ("serve", "--port", "tcp://10.96.0.7:80"): "--port must be a number",
            ("serve", "--port", 65536): "from 0 to 65535",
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
    assert {path.name for path in tmp_path.iterdir()} == {"kartentisch.sqlite3", "kartentisch.sqlite3.lock"}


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
