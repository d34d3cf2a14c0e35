import subprocess
import sys

from kartentisch import bots
from kartentisch.server.store.database import sqlite_url
from kartentisch.server.workers import warming
from tests.server.harness import refusal


def compile_by(monkeypatch, code):
    monkeypatch.setattr(warming, "_COMMAND", [sys.executable, "-S", "-c", code])


def test_when_compiling_fails_hints_say_so_and_club_plays_on(new_host, tmp_path, monkeypatch, caplog):
    compile_by(monkeypatch, "raise MemoryError")
    monkeypatch.setattr(bots, "is_warm", lambda: False)
    host = new_host(sqlite_url(tmp_path / "store"))
    (anna,) = host.started("zuger", ["human", "master"], hints=True)
    anna.wait_for(lambda state: state["legal"])
    assert refusal(anna.send("POST", "/hints", {})) == (503, "coach-unavailable")
    assert "MemoryError" in caplog.text


def test_compiling_that_hangs_is_given_up(monkeypatch, caplog):
    compile_by(monkeypatch, "import time; time.sleep(60)")
    monkeypatch.setattr(warming, "_PATIENCE_SECONDS", 0.1)
    assert warming.warm_up() is False
    assert "it was not done after" in caplog.text


def test_on_windows_the_process_gets_windows_flags_and_no_pipe_to_block_on(monkeypatch):
    asked = {}
    with monkeypatch.context() as windows:
        windows.setattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0x200, raising=False)
        windows.setattr(subprocess, "BELOW_NORMAL_PRIORITY_CLASS", 0x4000, raising=False)
        windows.setattr(subprocess, "run", lambda _, **options: asked.update(options))
        windows.setattr(bots, "warm_up", lambda: None)
        windows.setattr(warming, "sys", type("sys", (), {"platform": "win32"}))
        assert warming.warm_up() is True
    assert (asked["creationflags"], asked["stdin"], asked.get("process_group")) == (0x4200, subprocess.DEVNULL, None)


def test_the_process_outlives_its_input_but_not_the_server():
    endless = f"""
import runpy, time, kartentisch.bots
kartentisch.bots.warm_up = lambda: (time.sleep(0.2), print("compiling", flush=True), time.sleep(600))
runpy.run_module({warming.__name__!r}, run_name="__main__")"""
    with subprocess.Popen([sys.executable, "-S", "-c", "input()"], stdin=subprocess.PIPE) as server:
        command = [sys.executable, "-c", endless, str(server.pid)]
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True)
        first_line = child.stdout.readline()
        server.kill()
    with child:
        try:
            assert (first_line, child.wait(60)) == ("compiling\n", 1)
        finally:
            child.kill()
