"""Work beside the tables is bounded in number and time, and its faults are the server's."""

import asyncio
import os
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest

from kartentisch.rooms.errors import Refusal
from kartentisch.server.workers.worker import Worker
from tests.server.harness import PATIENCE, eventually


@pytest.fixture(scope="module")
def run():
    with asyncio.Runner() as runner:
        yield runner.run


@pytest.fixture(scope="module")
def worker(run):
    worker = Worker("test", niceness=0, seconds=PATIENCE, most_waiting=4, busy="coach-busy")
    yield worker
    worker.close()


def refused(run, job):
    with pytest.raises(Refusal) as refusal:
        run(job)
    return refusal.value.status, refusal.value.code


def test_the_queue_is_bounded(run, worker):
    async def crowd():
        return await asyncio.gather(*(worker.run(partial(abs, -job)) for job in range(6)), return_exceptions=True)

    assert [getattr(answer, "code", answer) for answer in run(crowd())] == [0, 1, 2, 3, "coach-busy", "coach-busy"]


def test_a_job_that_is_cancelled_while_it_waits_is_never_done(run, worker, tmp_path):
    async def change_mind():
        jobs = [asyncio.create_task(worker.run((tmp_path / name).touch)) for name in "abc"]
        await asyncio.sleep(0)
        jobs[1].cancel()
        await asyncio.wait(jobs)

    run(change_mind())
    assert sorted(path.name for path in tmp_path.iterdir()) == ["a", "c"]


def test_a_fault_is_logged_without_its_message_and_not_blamed_on_the_asker(run, worker, caplog):
    assert refused(run, worker.run(partial(int, "a secret"))) == (500, "server-fault")
    assert ("ValueError" in caplog.text, "a secret" in caplog.text) == (True, False)


def test_a_job_that_hangs_is_ended_with_its_process(run, worker, caplog, monkeypatch):
    pid = run(worker.run(os.getpid))
    with monkeypatch.context() as patch:
        patch.setattr(worker, "seconds", 0.05)
        assert refused(run, worker.run(partial(time.sleep, 600))) == (503, "took-too-long")
    eventually(lambda: not psutil.pid_exists(pid))
    assert "was ended" in caplog.text
    assert run(worker.run(os.getpid)) not in (pid, os.getpid())


def test_a_process_that_has_died_or_rested_is_replaced(run, worker):
    assert refused(run, worker.run(partial(os._exit, 1))) == (503, "coach-busy")
    before, pid = time.monotonic(), run(worker.run(os.getpid))
    worker.rest_if_unused_since(before)
    assert run(worker.run(os.getpid)) == pid
    worker.rest_if_unused_since(time.monotonic())
    eventually(lambda: not psutil.pid_exists(pid))
    assert run(worker.run(partial(abs, -1))) == 1


def test_a_process_that_is_stopped_together_with_the_server_is_no_fault(run, caplog):
    async def stop_both():
        worker = Worker("test", niceness=0, seconds=PATIENCE, most_waiting=4, busy="coach-busy")
        process = psutil.Process(await worker.run(os.getpid))
        job = asyncio.create_task(worker.run(partial(time.sleep, 600)))
        await asyncio.sleep(0.01)
        process.terminate()
        await asyncio.sleep(0.05)
        worker.close()
        await job

    assert (refused(run, stop_both()), caplog.text) == ((503, "stopping"), "")


BUSY_SERVER = """
import asyncio, functools, subprocess, sys
from kartentisch.server.workers.worker import Worker
worker = Worker("test", niceness=0, seconds=600, most_waiting=1, busy="coach-busy")
helper = [sys.executable, "-c", "import os, time; print(os.getpid(), flush=True); time.sleep(600)"]
asyncio.run(worker.run(functools.partial(subprocess.run, helper)))
"""


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_busy_process_and_what_it_started_end_with_a_server_that_is_killed():
    with subprocess.Popen([sys.executable, "-c", BUSY_SERVER], stdout=subprocess.PIPE) as server:
        try:
            helper = psutil.Process(int(server.stdout.readline()))
            process = helper.parent()
        finally:
            server.kill()
        eventually(lambda: has_ended(helper) and has_ended(process))
