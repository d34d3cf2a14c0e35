"""xlsx, ods and xls files.

calamine allocates a sheet's whole range, which a tiny file can stretch over billions of cells, and it aborts when
memory runs out. So it runs in a subprocess, with limits on memory and time.
"""

import json
import os
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Final

from kartentisch.slate.remarks import Remark, SlateError, remark
from kartentisch.slate.sheets import limits
from kartentisch.slate.sheets.cells import quoted

SIGNATURES: Final = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

_GLANCE_SECONDS: Final = 0.01


def workbook_rows(data: bytes, notes: list[Remark], most_cells: int) -> list[tuple[int, list[str]]]:
    """The numbered rows of the first visible sheet that has figures."""
    found = {key: value for report in _reports(data, most_cells) for key, value in report.items()}
    if found.get("fault") == "unpacks-too-large":
        raise SlateError("sheet-unpacks-too-large", megabytes=limits.MOST_UNPACKED_BYTES >> 20)
    if found.get("fault") == "too-many-cells":
        raise SlateError("sheet-too-many-entries", limit=most_cells)
    if "rows" not in found:
        if found.get("fault") == "damaged":
            raise SlateError("sheet-not-a-sheet")
        raise SlateError("sheet-too-many-cells", rows=limits.MOST_LINES, columns=limits.MOST_COLUMNS)
    if found["others"]:
        notes.append(remark("sheet-other-sheets", read=quoted(found["title"]), others=quoted(found["others"])))
    rows: list[tuple[int, list[str]]] = found["rows"]
    return rows


def _reports(data: bytes, most_cells: int) -> list[dict[str, Any]]:
    """Runs the subprocess, and returns what it had reported when it ended or was killed."""
    import psutil

    bounds = limits.MOST_WORKBOOK_MEMORY, limits.MOST_UNPACKED_BYTES, limits.MOST_LINES, limits.MOST_COLUMNS, most_cells
    command = [sys.executable, "-P", str(Path(__file__).with_name("workbook_process.py")), *map(str, bounds)]
    pipe = subprocess.PIPE
    quiet = os.environ | {"RUST_BACKTRACE": "0"}
    with subprocess.Popen(command, bufsize=0, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=quiet) as child:
        assert child.stdout
        # On Windows, a virtual environment's Python only launches the real one, so the process says which it is.
        if not (pid := child.stdout.readline()):
            raise RuntimeError("python-calamine, which reads workbooks, could not be started")
        process, done = psutil.Process(int(pid)), threading.Event()

        def watch() -> None:
            deadline = time.monotonic() + limits.MOST_WORKBOOK_SECONDS
            with suppress(psutil.Error):
                while not done.wait(_GLANCE_SECONDS):
                    if process.memory_info().rss > limits.MOST_WORKBOOK_MEMORY or time.monotonic() > deadline:
                        process.kill()

        threading.Thread(target=watch, daemon=True).start()
        try:
            output, _ = child.communicate(data)
        finally:
            done.set()
    return [json.loads(line) for line in output.split(b"\n")[:-1]]
