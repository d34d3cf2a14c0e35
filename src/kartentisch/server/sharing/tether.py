"""Runs an external program under a wrapper process, which ends it with the server (`children.end_with`)."""

import os
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress

from kartentisch.server import children


def start(command: Sequence[str], environment: Mapping[str, str]) -> "subprocess.Popen[str]":
    """All that the program prints comes on `stdout`. In a group of its own, it does not get the terminal's Ctrl+C."""
    return subprocess.Popen(
        [sys.executable, "-P", "-m", __name__, str(os.getpid()), *command],
        env=environment,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def stop(wrapper: "subprocess.Popen[str]") -> None:
    # In a loop, since the wrapper may not have started the program yet.
    while wrapper.poll() is None:
        children.kill_descendants(wrapper.pid)
        with suppress(subprocess.TimeoutExpired):
            wrapper.wait(0.1)
    if wrapper.returncode < 0 and sys.platform != "win32":
        # The wrapper itself was killed, and may have left the program behind.
        with suppress(OSError):
            os.killpg(wrapper.pid, signal.SIGKILL)


if __name__ == "__main__":
    _, server, *command = sys.argv
    try:
        program = subprocess.Popen(command)
    except OSError as error:
        sys.exit(f"{command[0]} cannot be run: {error.strerror}")
    children.end_with(int(server))
    sys.exit(program.wait())
