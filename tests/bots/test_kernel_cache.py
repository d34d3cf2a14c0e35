"""The kernels' cache, tried on two small kernels in a package that is laid out like `bots`."""

import ast
import importlib
import itertools
import os
import re
import shutil
import sys
import tempfile
from pathlib import Path

import pytest

from kartentisch.bots.kernels import caching

PACKAGE = Path(caching.__file__).parents[2]
CALLED = "import numba\n@numba.njit\ndef number():\n    return {}\n"
CALLER = """import numba
from ...kernels.caching import cached
from .called import number
@cached
@numba.njit
def kernel():
    return number()
"""
_packages = itertools.count()


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Runs the kernel as a new process would, and says what it returned and whether it had to be compiled."""
    name = f"small_kernels_{next(_packages)}"
    shared, kernels = tmp_path / name / "bots/kernels", tmp_path / name / "bots/family/kernels"
    for folder in (shared, kernels):
        folder.mkdir(parents=True)
    (tmp_path / "temp").mkdir()
    shutil.copy(caching.__file__, shared)
    (kernels / "caller.py").write_text(CALLER)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "temp"))
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_, **__: tmp_path / "home")
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)

    def run(number=1):
        (kernels / "called.py").write_text(CALLED.format(number))
        for module in ("kernels.caching", "family.kernels.called", "family.kernels.caller"):
            sys.modules.pop(f"{name}.bots.{module}", None)
        importlib.invalidate_caches()
        kernel = importlib.import_module(f"{name}.bots.family.kernels.caller").kernel
        return kernel(), "compiled" if kernel.stats.cache_misses else "loaded"

    return run


def test_a_change_to_a_called_file_compiles_the_caller_anew(start):
    assert [start(1), start(1), start(2)] == [(1, "compiled"), (1, "loaded"), (2, "compiled")]


def imported_files(source):
    for node in ast.walk(ast.parse(source)):
        assert not (isinstance(node, ast.Import) and any("kartentisch" in name.name for name in node.names))
        if isinstance(node, ast.ImportFrom) and (node.level or node.module.startswith("kartentisch")):
            place = PACKAGE.parent.joinpath(*node.module.split("."))
            for name in node.names:
                yield (place / name.name if place.is_dir() else place).with_suffix(".py")


def test_kernels_import_nothing_that_their_cache_does_not_watch():
    watched = {file for pattern in caching.SOURCES for file in PACKAGE.glob(pattern)}
    for file in PACKAGE.rglob("*.py"):
        source = file.read_text("utf-8")
        if file in watched:
            assert set(imported_files(source)) <= watched, file
        else:
            assert not re.findall(r"import numba|from numba|@kernel|@helper|@inlined|@portable", source), file


def test_without_a_home_the_temporary_folder_serves(start, tmp_path):
    (tmp_path / "home").touch()
    assert [start(), start()] == [(1, "compiled"), (1, "loaded")]


@pytest.mark.skipif(sys.platform == "win32", reason="each user has a temporary folder of their own")
def test_a_temporary_folder_that_others_can_write_is_left_alone(start, tmp_path):
    (tmp_path / "home").touch()
    spare = tmp_path / f"temp/kartentisch-{os.getuid()}"
    spare.mkdir()
    spare.chmod(0o777)
    assert start() == (1, "compiled")
    assert not list(spare.iterdir())


def test_a_folder_that_cannot_be_written_is_still_read(start, tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "image"))
    start()
    touch = Path.touch

    # Permissions would not stop root.
    def refuse_the_image(path):
        if path.is_relative_to(tmp_path / "image"):
            raise PermissionError
        touch(path)

    monkeypatch.setattr(Path, "touch", refuse_the_image)
    assert [start(1), start(2)] == [(1, "loaded"), (2, "compiled")]
    assert len(list((tmp_path / "home").rglob("*.nbc"))) == 1


@pytest.mark.parametrize("kind", ["nbi", "nbc"])
def test_a_damaged_file_is_replaced(start, tmp_path, kind):
    start()
    next(tmp_path.rglob(f"*.{kind}")).write_bytes(b"")
    assert [start(), start()] == [(1, "compiled"), (1, "loaded")]
