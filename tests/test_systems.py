"""Other systems and Pythons, as far as their documented behaviour can be simulated."""

import ctypes
import mimetypes
import plistlib
import subprocess
import tomllib
from collections import Counter
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

import hatch_build
from kartentisch.server.http import pages
from kartentisch.server.store.database import connect, sqlite_url
from kartentisch.text import desktop
from kartentisch.text.catalogue import system_language
from tests.server.harness import Host

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def bundle(tmp_path_factory):
    return tmp_path_factory.mktemp("static")


@pytest.fixture(scope="module")
def host(bundle, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pages, "BUNDLE", bundle)
        node = Host(sqlite_url(tmp_path_factory.mktemp("store") / "store"))
        yield node
        node.stop()


@pytest.fixture
def no_locale(monkeypatch):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)


def test_content_types_do_not_come_from_the_registry(host, bundle, monkeypatch):
    mimetypes.init()
    kinds = {"index.html": "text/html", "a.js": "text/javascript", "a.css": "text/css", "a.svg": "image/svg+xml"}
    for name, kind in kinds.items():
        monkeypatch.setitem(mimetypes.types_map, Path(name).suffix, "text/plain")
        (bundle / name).write_text("content")
        assert host.http.get(f"/{name}").headers["content-type"].split(";")[0] == kind
    assert host.http.get("/").headers["content-type"] == "text/html; charset=utf-8"


def test_every_kind_of_file_in_the_bundle_has_a_type():
    built = pages.BUNDLE
    assert {".js"} <= {file.suffix for file in built.rglob("*.*")} <= pages._TYPES.keys()


@pytest.mark.parametrize(
    ("shown", "regional", "language"),
    [(0x407, 0x407, "de"), (0x407, 0x807, "de-CH"), (0x407, 0x409, "de"), (0x409, 0x807, "en"), (0x40C, 0x40C, "en")],
)
def test_the_terminal_speaks_the_language_of_windows(no_locale, monkeypatch, shown, regional, language):
    kernel32 = SimpleNamespace(GetUserDefaultUILanguage=lambda: shown, GetUserDefaultLCID=lambda: regional)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(desktop, "sys", SimpleNamespace(platform="win32"))
    assert system_language() == language
    monkeypatch.setenv("LANG", "en_GB.UTF-8")
    assert system_language() == "en"


def test_the_terminal_speaks_the_language_of_a_mac(no_locale, monkeypatch, tmp_path):
    monkeypatch.setattr(desktop, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    assert system_language() == "en"
    file = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    file.parent.mkdir(parents=True)
    file.write_bytes(plistlib.dumps({"AppleLanguages": ["de-LI", "en"]}, fmt=plistlib.FMT_BINARY))
    assert system_language() == "de-CH"


def test_a_store_opens_under_an_odd_path(tmp_path):
    path = tmp_path / "C:\\Users\\Käthi (1) [neu] 100% #1 %41" / "store"
    connect(sqlite_url(path)).dispose()
    assert path.stat().st_size


def test_no_two_files_differ_only_in_case():
    """Not even without their endings, which an import leaves out."""
    files = (file for folder in ("src", "web/src") for file in (ROOT / folder).rglob("*"))
    names = {str(file.with_suffix("")) for file in files if file.suffix in ("", ".py", ".ts", ".tsx")}
    assert [name for name, count in Counter(map(str.lower, names)).items() if count > 1] == []


def applying(lines, system, machine, python):
    environment = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    environment["python_full_version"] = f"{python}.0"
    return [each for each in map(Requirement, lines) if not each.marker or each.marker.evaluate(environment)]


@pytest.mark.parametrize(
    ("system", "machine", "python", "numba", "numpy"),
    [
        ("darwin", "x86_64", "3.13", "<0.63", "<2.4"),
        ("darwin", "arm64", "3.11", ">=0.63", "<2.5"),
        ("win32", "AMD64", "3.15", ">=0.68", ">=2.5"),
        ("linux", "x86_64", "3.15", ">=0.68", ">=2.5"),
    ],
)
def test_each_system_has_one_fitting_pin_for_each_dependency(system, machine, python, numba, numpy):
    lines = [line for line in (ROOT / "constraints.txt").read_text().splitlines() if not line.startswith("#")]
    pins = applying(lines, system, machine, python)
    wanted = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    for needed in applying([*wanted, f"numba{numba}", f"numpy{numpy}"], system, machine, python):
        ((pin,),) = [each.specifier for each in pins if each.name == needed.name.replace(".", "-")]
        assert pin.version in needed.specifier, needed


@pytest.mark.parametrize(
    ("system", "machine", "build", "python", "advice"),
    [
        ("darwin", "x86_64", "macosx-10.15-universal2", (3, 14), "needs Python 3.11, 3.12 or 3.13"),
        ("darwin", "x86_64", "macosx-10.15-universal2", (3, 13), None),
        ("darwin", "arm64", "macosx-10.15-universal2", (3, 15), None),
        ("win32", "ARM64", "win-arm64", (3, 13), "needs Python 3.14"),
        ("win32", "ARM64", "win-amd64", (3, 13), None),
    ],
)
def test_a_python_without_numba_is_refused_with_advice(monkeypatch, system, machine, build, python, advice):
    monkeypatch.setattr(hatch_build, "sys", SimpleNamespace(platform=system, version_info=python))
    monkeypatch.setattr(hatch_build, "platform", SimpleNamespace(machine=lambda: machine))
    monkeypatch.setattr(hatch_build, "sysconfig", SimpleNamespace(get_platform=lambda: build))
    assert advice in hatch_build.python_advice() if advice else hatch_build.python_advice() is None


def test_make_runs_in_a_folder_with_a_space_and_brackets(tmp_path):
    folder = tmp_path / "Karten tisch (1) [neu]"
    (folder / ".venv/bin").mkdir(parents=True)
    for name in ("Makefile", "pyproject.toml", "constraints.txt", "hatch_build.py", "src", "web"):
        (folder / name).symlink_to(ROOT / name)
    (folder / "scripts").mkdir()
    tools = [f".venv/bin/{name}" for name in ("pip3", "python", "kartentisch", "npm", "pytest")]
    for tool in (*tools, "scripts/system_packages.sh"):
        (folder / tool).write_text('#!/bin/sh\necho "ran ${0##*/} $1"\n')
        (folder / tool).chmod(0o755)
    done = subprocess.run(["make", "run", "test", "ARGS="], cwd=folder, capture_output=True, text=True, check=True)
    assert {"ran kartentisch ", "ran npm test", "ran pytest --numprocesses"} <= set(done.stdout.splitlines())
