"""A store in trouble says so, promptly, with the cause and what to do."""

import shutil
import socket
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
import sqlalchemy as sa

from kartentisch.server.store import database, sqlite_file
from kartentisch.server.store.database import sqlite_url
from tests.server.harness import Guest, Host, refusal, to_move


def health(host):
    answer = host.http.get("/healthz")
    assert host.http.head("/healthz").status_code == answer.status_code
    return answer.status_code, answer.json().get("code"), answer.json().get("detail", "")


def test_a_check_of_health_leaves_nothing_behind(new_host, new_database):
    host = new_host(new_database())
    assert health(host) == (200, None, "")
    with host.backend.store.engine.connect() as connection:
        assert connection.scalar(sa.text("SELECT count(*) FROM logs")) == 0


def test_a_lock_is_named_and_waited_for_once_by_all_who_queue(new_host, new_database, monkeypatch, caplog):
    monkeypatch.setattr(database, "_LOCK_WAIT_SECONDS", 0.4)
    host = new_host(new_database())
    mover, _ = to_move(host.started("zuger"))
    move, engine, failures = mover.next_move(), host.backend.store.engine, []
    sa.event.listen(engine, "handle_error", failures.append)
    with engine.connect() as other, ThreadPoolExecutor(8) as threads:
        other.exec_driver_sql("BEGIN IMMEDIATE" if engine.name == "sqlite" else "LOCK logs, entries IN SHARE MODE")
        new = {"game": "pulko", "seats": ["human", "club"]}
        answers = threads.map(lambda _: refusal(host.http.post("/api/tables", json=new)), range(8))
        assert (set(answers), len(failures) < 8) == ({(503, "store-locked")}, True)
        assert refusal(mover.send("POST", "/moves", move)) == (503, "store-locked")
        assert health(host)[:2] == (503, "store-locked")
    assert caplog.text.count("Close that program") == 1
    assert health(host)[0] == 200
    mover.ok("POST", "/moves", move)


def test_a_disk_without_room_is_unhealthy_before_anything_has_failed(new_host, tmp_path, monkeypatch):
    host, usage = new_host(sqlite_url(tmp_path / "store")), shutil.disk_usage(tmp_path)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=4096))
    status, code, detail = health(host)
    assert (status, code, "Make room" in detail) == (503, "disk-full", True)


@pytest.mark.parametrize("is_small", [True, False])
def test_damage_is_named_and_stays_unhealthy(new_host, tmp_path, monkeypatch, caplog, is_small):
    first = Host(sqlite_url(path := tmp_path / "store"))
    table = first.started("zuger")[0].table
    first.stop()
    with closing(sqlite3.connect(path)) as connection:
        (page,) = connection.execute("SELECT rootpage FROM sqlite_schema WHERE name = 'entries'").fetchone()
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    monkeypatch.setattr(sqlite_file, "_MOST_CHECKED_BYTES", path.stat().st_size if is_small else 0)
    host = new_host(sqlite_url(path))
    assert ("restore a backup" in caplog.text) == is_small
    assert refusal(Guest(host, table).send("GET")) == (503, "store-damaged")
    assert refusal(host.http.get("/api/codes/1")) == (404, "unknown-code")
    status, code, detail = health(host)
    assert (status, code, "restore a backup" in detail) == (503, "store-damaged", True)


@pytest.mark.parametrize("command", [["serve", "--port", 0], ["backup", "copy"]])
def test_a_store_that_was_emptied_is_not_taken_for_a_new_one(run, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    (store := tmp_path / "kartentisch.sqlite3").touch()
    status, said = run(*command, "--data", tmp_path)
    assert (status, "is an empty file" in said, store.stat().st_size) == (2, True, 0)


def test_a_second_server_on_one_data_folder_is_refused(run, tmp_path):
    store = tmp_path / "kartentisch.sqlite3"
    with sqlite_file.claimed(store) as objections, socket.create_server(("127.0.0.1", 0)) as its_port:
        status, said = run("serve", "--port", its_port.getsockname()[1], "--data", tmp_path)
    assert (objections, status, "Another Kartentisch is running" in said) == ([], 2, True)
    with sqlite_file.claimed(store) as objections:
        assert objections == []
