"""Keeps compiled kernels on disk, under a digest of all their sources.

Numba's own cache watches only a kernel's file, not the files that it calls, and reads no folder that it cannot write.
"""

import hashlib
import os
import stat
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, Final

import numba
from numba.core import caching
from platformdirs import user_cache_path

# All that kernels may import, from the package's folder.
SOURCES: Final = (
    "bots/**/kernels/*.py",
    "bots/portable.py",
    "bots/*/expert/features.py",
    "bots/*/expert/move_filter.py",
    "rl/**/kernels/*.py",
)
_numba: Any = caching


def cached(dispatcher: Any) -> Any:
    """In place of `cache=True`."""
    dispatcher._cache = _Caches([_cache_in(folder, dispatcher.py_func) for folder in folders()])
    return dispatcher


@cache
def folders() -> tuple[Path, ...]:
    """Where kernels are looked for. The search ends at the first folder that can be written."""
    sources = sorted(source for pattern in SOURCES for source in Path(__file__).parents[2].glob(pattern))
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, sources))).hexdigest()[:16]
    found = []
    for place in _places():
        found.append(place / f"kernels-{digest}-{numba.__version__}-{sys.implementation.cache_tag}")
        with suppress(OSError):
            found[-1].mkdir(parents=True, exist_ok=True)
            # On Windows, `tempfile` tries for ever in a folder that refuses it.
            probe = found[-1] / f"probe-{os.urandom(8).hex()}"
            probe.touch()
            probe.unlink()
            break
    return tuple(folder for folder in found if os.access(folder, os.R_OK))


def _places() -> Iterator[Path]:
    if chosen := os.environ.get("NUMBA_CACHE_DIR"):
        yield Path(chosen).absolute()
    # A user may have no home at all.
    with suppress(RuntimeError):
        if (own := user_cache_path("kartentisch", appauthor=False)).is_absolute():
            yield own
    with suppress(OSError):
        if sys.platform == "win32":
            yield Path(tempfile.gettempdir(), "kartentisch")
        else:
            # What lies there is run, so nobody else may have put it there.
            spare = Path(tempfile.gettempdir(), f"kartentisch-{os.getuid()}")
            spare.mkdir(mode=0o700, exist_ok=True)
            status = spare.lstat()
            if stat.S_ISDIR(status.st_mode) and status.st_uid == os.getuid() and not status.st_mode & 0o077:
                yield spare


def _cache_in(folder: Path, function: Callable[..., Any]) -> Any:
    class Locator(_numba.InTreeCacheLocator):  # type: ignore[misc]
        def get_cache_path(self) -> str:
            return str(folder)

        def get_source_stamp(self) -> str:
            return folder.name

        def ensure_cache_path(self) -> None:
            pass

    class Files(_numba.CompileResultCacheImpl):  # type: ignore[misc]
        _locator_classes = (Locator,)

    class Cache(_numba.FunctionCache):  # type: ignore[misc]
        _impl_class = Files

    return Cache(function)


class _Caches(_numba.NullCache):  # type: ignore[misc]
    """A damaged file or a full disk costs a compilation, and no more."""

    def __init__(self, caches: list[Any]) -> None:
        self._caches = caches

    def load_overload(self, signature: object, context: object) -> object:
        for each in self._caches:
            try:
                if (compiled := each.load_overload(signature, context)) is not None:
                    return compiled
            # Unpickling a damaged file can raise almost anything.
            except Exception:
                with suppress(OSError):
                    each.flush()
        return None

    def save_overload(self, signature: object, compiled: object) -> None:
        if self._caches:
            with suppress(OSError):
                self._caches[-1].save_overload(signature, compiled)
