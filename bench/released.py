"""`master` as it was released, to measure against. Its source comes from git, under another package's name."""

import importlib
import io
import re
import subprocess
import sys
import tarfile
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

COMMIT = "adbbbf6"
ROOT = Path(__file__).parent.parent
PACKAGE = f"kartentisch_{COMMIT}"


@cache
def bots() -> Any:
    folder = ROOT / ".cache" / "released"
    if not (folder / PACKAGE).exists():
        _unpack(folder)
    sys.path.append(str(folder))
    return importlib.import_module(f"{PACKAGE}.bots")


def _unpack(folder: Path) -> None:
    command = ["git", "archive", f"{COMMIT}:src/kartentisch"]
    archive = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    folder.mkdir(parents=True, exist_ok=True)
    unfinished = Path(tempfile.mkdtemp(dir=folder))
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(unfinished, filter="data")
    for source in unfinished.rglob("*.py"):
        source.write_text(
            re.sub(r"\b(from|import) kartentisch\b", rf"\1 {PACKAGE}", source.read_text("utf-8")), "utf-8"
        )
    unfinished.rename(folder / PACKAGE)


class Master:
    """Views are promised for good, so it can read today's."""

    def __init__(self, seed: int) -> None:
        self.choose = bots().bot("master", seed=seed).choose
