"""`master` as it was released, to measure against. Its source comes from git, under another package's name."""

import importlib
import io
import re
import subprocess
import sys
import tempfile
import zipfile
from dataclasses import fields, is_dataclass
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
    command = ["git", "archive", "--format=zip", f"{COMMIT}:src/kartentisch"]
    archive = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, check=True).stdout
    folder.mkdir(parents=True, exist_ok=True)
    unfinished = Path(tempfile.mkdtemp(dir=folder))
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        files.extractall(unfinished)
    for source in unfinished.rglob("*.py"):
        source.write_text(re.sub(r"\bkartentisch(?=\.| import)", PACKAGE, source.read_text("utf-8")), "utf-8")
    unfinished.rename(folder / PACKAGE)


@cache
def _released_class(name: str) -> Any:
    modules = (module for place, module in sys.modules.items() if place.startswith(f"{PACKAGE}."))
    return next(getattr(module, name) for module in modules if hasattr(module, name))


def _as_released(value: Any) -> Any:
    """A view, or a part of one, in the release's own classes. Views only ever gain fields."""
    if type(value) is tuple:
        return tuple(map(_as_released, value))
    if not type(value).__module__.startswith("kartentisch."):
        return value
    kind = _released_class(type(value).__name__)
    if isinstance(value, str):
        return kind(str(value))
    names = [field.name for field in fields(kind)] if is_dataclass(kind) else kind._fields
    return kind(**{name: _as_released(getattr(value, name)) for name in names})


class Master:
    def __init__(self, seed: int) -> None:
        self._bot = bots().bot("master", seed=seed)

    def choose(self, view: Any) -> str:
        return str(self._bot.choose(_as_released(view)))
