"""Installed outside the checkout, on a machine without Node, the package serves the whole app."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

import pytest

from tests.browser.harness import ROOT, Server


def run(*command: str | Path, **options: object) -> subprocess.CompletedProcess[str]:
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def without_node(tmp_path_factory: pytest.TempPathFactory) -> dict[str, str]:
    """An environment whose PATH holds git and what git needs, and nothing else."""
    if shutil.which("git") is None or not (ROOT / ".git").exists():
        pytest.skip("needs git and a checkout")
    tools = tmp_path_factory.mktemp("path")
    for found in filter(None, map(shutil.which, ["git", "git-upload-pack", "sh", "uname"])):
        (tools / Path(found).name).symlink_to(found)
    return {name: value for name, value in os.environ.items() if name != "PYTHONPATH"} | {"PATH": str(tools)}


@pytest.fixture(scope="module")
def repository(tmp_path_factory: pytest.TempPathFactory, without_node: dict[str, str]) -> Path:
    """A repository of the files as they are now, without anything that was built."""
    copy = tmp_path_factory.mktemp("repository") / "Karten tisch (1) [neu]"
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).stdout.split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.invalid", "commit", "-m", "Copy", cwd=copy)
    return copy


def install(requirement: str | Path, folder: Path, environment: dict[str, str]) -> Path:
    """Installs into a new virtual environment that borrows only the dependencies, and returns the command."""
    venv.create(folder)
    python = folder / "bin/python"
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", requirement, env=environment)
    packages = next(folder.glob("lib/python*/site-packages"))
    borrowed = {sysconfig.get_path("purelib"), *(path for path in sys.path if path.endswith("site-packages"))}
    (packages / "dependencies.pth").write_text("\n".join(borrowed))
    origin = run(python, "-c", "import kartentisch; print(kartentisch.__file__)", cwd=folder, env=environment).stdout
    assert Path(origin.strip()).is_relative_to(packages)
    return folder / "bin/kartentisch"


def assert_serves_the_whole_app(command: Path, folder: Path, environment: dict[str, str]) -> None:
    with Server(folder, command=command, environment=environment) as server:
        page = server.http.get("/").raise_for_status().text
        waiting = set(re.findall(r"assets/([\w.-]+)", page))
        served: dict[str, str] = {}
        while waiting:
            name = waiting.pop()
            served[name] = server.http.get(f"/assets/{name}").raise_for_status().text
            waiting |= set(re.findall(r"\./([\w.-]+-[\w-]{8}\.(?:js|css|svg))", served[name])) - served.keys()
        assert any("shell-play-now = Jetzt spielen" in text for text in served.values())
        assert any(name.startswith("Room") for name in served)
        parts = set(re.findall(r"assets/engine/[\w-]+\.bin", server.http.get("/offline.js").text))
        assert len(parts) == 3
        assert all(server.http.get(f"/{part}").content.startswith(b"\x1f\x8b") for part in parts)

        table = server.api("POST", "tables", {"game": "zuger", "seats": ["human", "club"]})["id"]
        token = server.api("POST", f"tables/{table}/players", {"name": "Anna"})["token"]
        assert server.api("POST", f"tables/{table}/start", token=token)["view"]


def test_a_wheel_built_from_the_source_archive_serves_the_whole_app(repository, without_node, tmp_path):
    # The install from git shows that the declared build tools are enough, so the others borrow them and the engine.
    shutil.copytree(ROOT / ".cache/engine", tmp_path / "cache")
    cached = without_node | {"KARTENTISCH_BUILD_CACHE": str(tmp_path / "cache")}
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, repository, env=cached)
    command = install(next(tmp_path.glob("*.whl")), tmp_path / "venv", without_node)
    assert_serves_the_whole_app(command, tmp_path, without_node)


def test_an_install_from_git_serves_the_whole_app(repository, without_node, tmp_path):
    command = install(f"git+{repository.as_uri()}", tmp_path / "venv", without_node)
    assert_serves_the_whole_app(command, tmp_path, without_node)


def test_an_install_says_clearly_that_npm_is_out_of_reach(repository, without_node, tmp_path):
    offline = without_node | {"npm_config_offline": "true", "npm_config_cache": str(tmp_path / "empty")}
    pip = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation", "--target", tmp_path / "target"]
    with pytest.raises(AssertionError, match="from the npm registry while it is installed, and that failed"):
        run(*pip, repository.as_uri(), env=offline)


def test_a_build_says_clearly_that_pypi_is_out_of_reach(tmp_path):
    empty = {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(tmp_path), "KARTENTISCH_BUILD_CACHE": str(tmp_path)}
    script = "await (await import('./bundling/engine.ts')).packEngine()"
    node = [Path(sys.executable).with_name("node"), "--experimental-strip-types", "--input-type=module", "-e", script]
    with pytest.raises(AssertionError, match="from PyPI while it is installed, and that failed"):
        run(*node, cwd=ROOT / "web", env=os.environ | empty | {"KARTENTISCH_PYTHON": sys.executable})


def test_the_lock_file_names_no_registry():
    assert '"resolved"' not in (ROOT / "web/package-lock.json").read_text()
