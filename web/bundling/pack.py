"""Packs the Python that a device runs. It runs in Pyodide itself, since bytecode fits one version of Python only."""

import importlib.util
import io
import marshal
import zipfile
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from pathlib import Path

Files = dict[str, bytes]

SITE_PACKAGES = "/lib/python3.14/site-packages"
UNUSED_STANDARD = """
    __hello__ __phello__ _pyio _pydatetime _pyrepl antigravity argparse bdb cProfile cmd compileall configparser ctypes
    difflib doctest filecmp fileinput ftplib getopt getpass html http imaplib mailbox modulefinder multiprocessing netrc
    optparse pdb pickletools plistlib poplib profile pstats pty py_compile pyclbr pydoc rlcompleter sched shelve smtplib
    socketserver sqlite3 symtable tabnanny tarfile this timeit trace unittest wave wsgiref xmlrpc zipapp
    asyncio/__main__ asyncio/proactor_events asyncio/tools asyncio/windows_*
    concurrent/futures/interpreter concurrent/futures/process concurrent/interpreters email/[a-z]* email/_[a-z]*
    logging/config logging/handlers urllib/request urllib/robotparser xml/dom xml/sax
"""
UNUSED_IN_WHEELS = (
    "*.dist-info/*",
    "*.pyi",
    "*/py.typed",
    "babel/messages/*",
    "charset_normalizer/*.so",
    "charset_normalizer/cli/*",
    "pydantic/color.py",
    "pydantic/experimental/*",
    "pydantic/mypy.py",
    "pydantic/v1/*",
    "pytz/zoneinfo/*",
)
LOCALES = ("root", "en", "de", "de_CH")
# These open their own files by path, and so cannot run from a zip.
UNZIPPED = ("babel/", "pydantic_core/")


def library(standard_library: str, wheels: str) -> Files:
    standard = [each for each in _entries(Path(standard_library)) if _is_standard_in_use(each[0])]
    packages = [each for wheel in sorted(Path(wheels).glob("*.whl")) for each in _entries(wheel) if _is_used(each[0])]
    zipped = _compiled(each for each in packages if not each[0].startswith(UNZIPPED))
    unzipped = _compiled(each for each in packages if each[0].startswith(UNZIPPED))
    return {
        "python_stdlib.zip": _zip(_compiled(standard) | zipped),
        **{f"{SITE_PACKAGES}/{name}": content for name, content in unzipped.items()},
    }


def app(sources: str, names: Iterable[str]) -> Files:
    return {"/kartentisch.zip": _zip(_compiled((name, Path(sources, name).read_bytes()) for name in names))}


def licences(wheels: str) -> list[tuple[str, str]]:
    """Each wheel's name and the text of its licence, which is empty if the wheel has none."""
    return [
        (
            " ".join(wheel.name.split("-")[:2]),
            "\n".join(text.decode() for name, text in _entries(wheel) if fnmatch(name, "*.dist-info/*LICENSE*")),
        )
        for wheel in sorted(Path(wheels).glob("*.whl"))
    ]


def _entries(archive: Path) -> Iterator[tuple[str, bytes]]:
    with zipfile.ZipFile(archive) as opened:
        for name in sorted(opened.namelist()):
            is_other_locale = "/locale-data/" in name and Path(name).stem not in LOCALES
            if not (name.endswith("/") or is_other_locale):
                yield name, opened.read(name)


def _is_standard_in_use(name: str) -> bool:
    return not any(fnmatch(name, f"{module}[./]*") for module in UNUSED_STANDARD.split())


def _is_used(name: str) -> bool:
    return not any(fnmatch(name, pattern) for pattern in UNUSED_IN_WHEELS)


def _compiled(files: Iterable[tuple[str, bytes]]) -> Files:
    """Source becomes bytecode without docstrings, in files that name no source and no date."""
    header = importlib.util.MAGIC_NUMBER + bytes(12)
    return dict(
        (f"{name}c", header + marshal.dumps(compile(content, name, "exec", dont_inherit=True, optimize=2)))
        if name.endswith(".py")
        else (name, content)
        for name, content in files
    )


def _zip(files: Files) -> bytes:
    """Not compressed, since the whole part is, and without dates, so that the same files give the same bytes."""
    folders = {f"{folder.as_posix()}/": b"" for name in files for folder in Path(name).parents[:-1]}
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in sorted((folders | files).items()):
            archive.writestr(zipfile.ZipInfo(name), content)
    return buffer.getvalue()
