"""Gets `master`'s kernels ready without slowing the tables.

Compiling holds the GIL for most of a minute, so a process of its own does it, at low priority. The server then
only loads the result from the cache.
"""

import os
import subprocess
import sys
from typing import Any

from kartentisch import bots
from kartentisch.rooms.faults import log, log_fault
from kartentisch.server import children

_COMMAND = [sys.executable, "-P", "-m", __name__]
_NICENESS = 10
# Enough for a small board computer. What was compiled until then is kept for the next start.
_PATIENCE_SECONDS = 15 * 60
_FAILED = "The master bot could not be compiled, so club plays in its place and there are no hints"


def warm_up() -> bool:
    """Blocks until `bots.is_warm()`. False if that will never be, and then the log says why."""
    try:
        _compile()
        bots.warm_up()
    except subprocess.TimeoutExpired:
        log.error("%s: it was not done after %g minutes", _FAILED, _PATIENCE_SECONDS / 60)
    except subprocess.CalledProcessError as error:
        # That process has seen no cards, so its output may be logged.
        log.error("%s: exit code %d\n%s", _FAILED, error.returncode, error.stderr[-2000:].rstrip())
    except Exception as error:
        log_fault(_FAILED, error)
    else:
        return True
    return False


def _compile() -> None:
    # In a process group of its own, it does not get the terminal's Ctrl+C.
    apart: dict[str, Any]
    if sys.platform == "win32":
        apart = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS}
    else:
        apart = {"process_group": 0}
    subprocess.run(
        [*_COMMAND, str(os.getpid())],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        errors="replace",
        timeout=_PATIENCE_SECONDS,
        check=True,
        **apart,
    )


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(_NICENESS)
    children.end_with(int(sys.argv[1]))
    bots.warm_up()
