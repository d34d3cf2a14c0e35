"""What runs in a worker's process. It imports little, so that the process starts quickly."""

import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Literal

import psutil

from kartentisch.match.records import RecordError
from kartentisch.rooms.faults import describe
from kartentisch.slate.remarks import SlateError

LAST_IN_LINE = 10
"""From this niceness on, a process gets only the time that nobody else wants."""

Outcome = Literal["done", "bad-input", "fault"]


def serve(jobs: Connection, niceness: int) -> None:
    """Calls each job that arrives, and sends back an `Outcome` with the result, the error or its description."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "win32":
        psutil.Process().nice(
            psutil.IDLE_PRIORITY_CLASS if niceness >= LAST_IN_LINE else psutil.BELOW_NORMAL_PRIORITY_CLASS
        )
    else:
        os.nice(niceness)
    if sys.platform == "linux" and niceness >= LAST_IN_LINE:
        # Merely nice, it would keep a core to itself while the server's threads share the other.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            job = jobs.recv()
            try:
                jobs.send(("done", job()))
            except (RecordError, SlateError) as error:
                jobs.send(("bad-input", error))
            except Exception as error:
                jobs.send(("fault", describe(error)))


def _end_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
