"""Runs a program for as long as this process lives, however it ends.

A killed process cleans nothing up, but its pipes close. So a go-between starts the program, waits for its own standard
input to close, and then ends it. That works alike on all systems.
"""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Mapping, Sequence
from contextlib import suppress

import psutil


def start(command: Sequence[str], environment: Mapping[str, str]) -> "subprocess.Popen[str]":
    """All that the program prints comes on `stdout`. In a group of its own, it does not get the terminal's Ctrl+C."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, *command],
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def stop(process: "subprocess.Popen[str]") -> int:
    """Returns the exit status."""
    assert process.stdin
    process.stdin.close()
    status = process.wait()
    if status < 0 and sys.platform != "win32":
        # The go-between itself was killed, and may have left the program behind.
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
    return status


def _kill_children_at_end_of_input() -> None:
    os.read(sys.stdin.fileno(), 1)
    # A package manager's launcher runs the real program as its child.
    for child in reversed(psutil.Process().children(recursive=True)):
        with suppress(psutil.Error):
            child.kill()


if __name__ == "__main__":
    try:
        program = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(f"{sys.argv[1]} cannot be run: {error.strerror}")
    threading.Thread(target=_kill_children_at_end_of_input, daemon=True).start()
    # On Windows, an orderly exit can hang on the thread that reads.
    os._exit(program.wait())
