"""A PostgreSQL of the tests' own, in a scratch folder and on a free port of loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import pytest


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    def __init__(self) -> None:
        self._psycopg = pytest.importorskip("psycopg")
        folders = [os.environ["PATH"], *sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin")), reverse=True)]
        self._pg_ctl = shutil.which("pg_ctl", path=os.pathsep.join(folders))
        if self._pg_ctl is None:
            pytest.skip("PostgreSQL is not installed (Debian: apt-get install postgresql)")
        # PostgreSQL refuses to run as root, and no other user can enter root's pytest folder.
        self._user = "nobody" if os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp(prefix="kartentisch-postgres-"))
        if self._user:
            shutil.chown(self._folder, self._user)
        self._port = free_port()
        self._numbers = count()
        self._control("init", "-o", "--no-sync --auth=trust --username=tester --encoding=UTF8 --no-locale")
        self.start()

    def start(self) -> None:
        # A crash of PostgreSQL alone loses nothing without fsync: the operating system still has every write.
        options = f"-p {self._port} -h 127.0.0.1 -c unix_socket_directories= -c fsync=off -c shared_buffers=16MB"
        self._control("start", "--wait", "--log", str(self._folder / "log"), "-o", options)

    def crash(self) -> None:
        """Stops at once, without a checkpoint, so the next start has to recover."""
        self._control("stop", "--mode=immediate")

    def remove(self) -> None:
        self.crash()
        shutil.rmtree(self._folder)

    def new_database(self) -> str:
        """The address of an empty schema, which is much quicker to make than a database."""
        name = f"test_{next(self._numbers)}"
        url = f"postgresql://tester@127.0.0.1:{self._port}/postgres"
        with self._psycopg.connect(url, autocommit=True) as connection:
            connection.execute(f"CREATE SCHEMA {name}")
        return f"{url}?options=-csearch_path%3D{name}"

    def _control(self, *arguments: str) -> None:
        command = [self._pg_ctl, "--pgdata", self._folder / "data", *arguments]
        done = subprocess.run(command, user=self._user, cwd=self._folder, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
