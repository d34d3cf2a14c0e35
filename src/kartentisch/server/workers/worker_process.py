"""What runs in a worker's process. It imports little, so that the process starts quickly."""

import os
import signal
import sys
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Literal

import psutil

from kartentisch.match.records import RecordError
from kartentisch.rooms.faults import describe
from kartentisch.server import children
from kartentisch.slate.remarks import SlateError

IDLE_NICENESS = 10
"""From this niceness on, a process runs at idle priority."""

Outcome = Literal["done", "bad-input", "fault"]


def serve(jobs: Connection, server: int, niceness: int) -> None:
    """Calls each job that arrives, and sends back an `Outcome` with the result, the error or its description."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform == "win32":
        psutil.Process().nice(
            psutil.IDLE_PRIORITY_CLASS if niceness >= IDLE_NICENESS else psutil.BELOW_NORMAL_PRIORITY_CLASS
        )
    else:
        os.nice(niceness)
    if sys.platform == "linux" and niceness >= IDLE_NICENESS:
        # With niceness alone, it would keep a core to itself while the server's threads share the other.
        with suppress(OSError):
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    children.end_with(server)
    with suppress(EOFError, OSError):
        while True:
            job = jobs.recv()
            try:
                jobs.send(("done", job()))
            except (RecordError, SlateError) as error:
                jobs.send(("bad-input", error))
            except Exception as error:
                jobs.send(("fault", describe(error)))
