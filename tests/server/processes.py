"""Nodes in processes of their own, which can be killed, and players who carry on regardless."""

import multiprocessing
import random
import threading
import time
from collections.abc import Callable

import httpx
import pytest
import sqlalchemy as sa

from kartentisch.core.steps import Moved
from kartentisch.match.replaying import replay
from kartentisch.rooms.services import Row
from kartentisch.rooms.tables.history import read_parts
from kartentisch.server.backend import Backend
from kartentisch.server.node import listen
from kartentisch.server.settings import Settings
from kartentisch.server.store.database import connect
from kartentisch.server.store.schema import entries
from tests.server.harness import PATIENCE, Address, Guest, eventually, move_for
from tests.server.shared_routes import new_node


def _serve(settings: Settings, listener) -> None:
    new_node(Backend(settings), lambda: None).run([listener])


class Process(Address):
    """Forked after the imports, so that fifty starts take seconds. It keeps its port throughout."""

    def __init__(self, database: str, **settings) -> None:
        if "forkserver" not in multiprocessing.get_all_start_methods():
            pytest.skip("this system cannot fork")
        self._context = multiprocessing.get_context("forkserver")
        self._context.set_forkserver_preload([__name__, "tests.server.preloading"])
        self._listener = listen("127.0.0.1", 0)
        self.port = self._listener.getsockname()[1]
        self._settings = Settings(database, port=self.port, moves_per_second=10_000, **settings)
        super().__init__(f"http://127.0.0.1:{self.port}")
        self.start()

    def __enter__(self) -> "Process":
        return self

    def __exit__(self, *_: object) -> None:
        self.vanish()
        self.http.close()

    def start(self) -> None:
        self._process = self._context.Process(target=_serve, args=(self._settings, self._listener), daemon=True)
        self._process.start()
        self.pid = self._process.pid

    def kill(self) -> None:
        self._process.kill()
        self._process.join()

    def vanish(self) -> None:
        """From now on connections are refused."""
        self.kill()
        self._listener.close()


def stored_rows(database: str, table: str) -> list[Row]:
    engine = connect(database)
    with engine.connect() as connection:
        rows = [
            Row(*row) for row in connection.execute(sa.select(entries).where(entries.c.log == table).order_by("seq"))
        ]
    engine.dispose()
    return rows


class BusyPlay:
    """Tables of two humans and a bot that play as fast as they can. A move is sent until some node answers it."""

    def __init__(self, database: str, nodes: list[Address], tables: int = 3) -> None:
        self._database, self._nodes = database, nodes
        self._tables = [
            nodes[0].started("zuger", ["human", "human", "club"], options={"target": 2000}) for _ in range(tables)
        ]
        self._answered: dict[str, dict[int, tuple[int, str]]] = {players[0].table: {} for players in self._tables}
        self._stop = threading.Event()
        self._faults: list[BaseException] = []
        self.repeated = 0
        self.refusals: set[tuple[int, str]] = set()
        self._threads = [threading.Thread(target=self._play, args=[players], daemon=True) for players in self._tables]
        for thread in self._threads:
            thread.start()

    def wait_for_moves(self, each: int) -> None:
        """Until every table has had that many more moves answered."""
        before = {table: len(moves) for table, moves in self._answered.items()}
        eventually(
            lambda: self._faults or all(len(self._answered[table]) >= had + each for table, had in before.items())
        )
        assert not self._faults

    def check_nothing_lost_or_doubled(self) -> None:
        self._stop.set()
        for thread in self._threads:
            thread.join(PATIENCE)
        assert not self._faults
        for table, answered in self._answered.items():
            (part,) = read_parts(stored_rows(self._database, table))
            moves = [step for step in part.steps if isinstance(step, Moved)]
            assert {step: tuple(move) for step, move in enumerate(moves) if move.seat != 2} == answered
            assert len(list(replay(part.record))) == len(moves) + 1

    def _play(self, players: list[Guest]) -> None:
        rng = random.Random(0)
        try:
            turn = 0
            while not self._stop.is_set():
                player = players[turn % 2]
                state = self._insist(player, lambda guest: guest.send("GET")).json()
                turn = state["turn"]
                if state["legal"]:
                    move = move_for(state, rng)
                    self._insist(player, lambda guest, move=move: guest.send("POST", "/moves", move))
                    assert move["step"] not in self._answered[player.table]
                    self._answered[player.table][move["step"]] = (player.seat, move["action"])
        except BaseException as fault:
            self._faults.append(fault)

    def _insist(self, player: Guest, send: Callable[[Guest], httpx.Response]) -> httpx.Response:
        deadline, attempt = time.monotonic() + PATIENCE, 0
        while time.monotonic() < deadline:
            try:
                answer = send(player.at(self._nodes[(player.seat + attempt) % len(self._nodes)]))
                if answer.status_code != 503:
                    assert answer.status_code == 200, answer.text
                    return answer
                self.refusals.add((answer.status_code, answer.json()["code"]))
                time.sleep(0.02)
            except httpx.TransportError:
                self.repeated += 1
            attempt += 1
        raise TimeoutError("no node answered")
