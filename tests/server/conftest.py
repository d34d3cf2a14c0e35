from collections.abc import Callable, Iterator

import pytest

from kartentisch import cli
from kartentisch.server.store.database import sqlite_url
from tests.server.harness import Host
from tests.server.postgres import Postgres


@pytest.fixture(scope="session")
def postgres() -> Iterator[Postgres]:
    server = Postgres()
    yield server
    server.remove()


@pytest.fixture(scope="session", params=["sqlite", "postgres"])
def new_database(request, tmp_path_factory) -> Callable[[], str]:
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database
    return lambda: sqlite_url(tmp_path_factory.mktemp("store") / "kartentisch.sqlite3")


@pytest.fixture(scope="session")
def host(new_database) -> Iterator[Host]:
    """One node with the usual settings, shared by the tests that only make their own tables."""
    node = Host(new_database())
    yield node
    node.stop()


@pytest.fixture
def new_host() -> Iterator[Callable[..., Host]]:
    nodes = []

    def start(database: str, **settings) -> Host:
        nodes.append(Host(database, **settings))
        return nodes[-1]

    yield start
    for node in nodes:
        node.stop()


@pytest.fixture
def run(capsys):
    def run(*arguments) -> tuple[int, str]:
        with pytest.raises(SystemExit) as stop:
            cli.main(list(map(str, arguments)))
        return stop.value.code or 0, "".join(capsys.readouterr())

    return run
