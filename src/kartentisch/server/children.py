"""Ends the server's child processes with it, also when it is killed and can clean nothing up."""

import os
import threading
import time
from contextlib import suppress

import psutil

_POLL_SECONDS = 0.25


def end_with(server: int) -> None:
    """Call this in a child process. Once the process `server` is gone, the child kills its descendants and exits."""
    threading.Thread(target=_watch, args=[server], daemon=True).start()


def kill_descendants(pid: int) -> None:
    """All generations, since a launcher (a package manager's, or a Windows venv's) runs the real program as a child."""
    with suppress(psutil.NoSuchProcess):
        for child in reversed(psutil.Process(pid).children(recursive=True)):
            with suppress(psutil.Error):
                child.kill()


def _watch(server: int) -> None:
    # Waiting for a pipe to close would need no polling, but Windows cannot load NumPy while a thread reads stdin.
    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(server)
        while process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(_POLL_SECONDS)
    kill_descendants(os.getpid())
    os._exit(1)
