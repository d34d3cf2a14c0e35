"""Gets `master`'s kernels ready without slowing the tables.

Compiling holds Python's lock for most of a minute, so a process of its own does it, at low priority. The server then
only loads the result from Numba's cache.
"""

import os
import subprocess
import sys
import threading

from kartentisch import bots

from .faults import log_fault

_NICENESS = 10


def warm_up() -> None:
    """Blocks until `bots.is_warm()`, or has logged why that will not be."""
    try:
        command = [sys.executable, "-P", "-m", __name__]
        # Its own group keeps Ctrl+C from it. It ends when the server's end of its pipe closes.
        with subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, process_group=0
        ) as child:
            child.wait()
        bots.warm_up()
    except Exception as error:
        log_fault("The master bot could not be compiled, so club plays in its place", error)


def _end_with_the_server() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(_NICENESS)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    bots.warm_up()
