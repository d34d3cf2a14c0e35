"""Real servers on loopback, and players who use only the routes."""

import asyncio
import json
import random
import threading
import time
import uuid
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

import httpx
from websockets.sync.client import connect

from kartentisch.server.backend import Backend
from kartentisch.server.node import listen
from kartentisch.server.settings import Settings
from tests.server.shared_routes import new_node

PATIENCE = 60


def eventually(check: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + PATIENCE
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
    return result


def refusal(answer: httpx.Response) -> tuple[int, str]:
    return answer.status_code, answer.json().get("code")


class Address:
    """Wherever a server listens."""

    def __init__(self, url: str, verify: Any = False) -> None:
        self.url = url
        self.http = httpx.Client(base_url=url, trust_env=False, timeout=PATIENCE, verify=verify)

    def table(self, game: str = "schwimmen", seats: Any = ("human", "human"), **settings: Any) -> "Guest":
        answer = self.http.post("/api/tables", json={"game": game, "seats": list(seats), "pace": 0, **settings})
        assert answer.status_code == 201, answer.text
        return Guest(self, answer.json()["id"])

    def started(self, game: str = "schwimmen", seats: Any = ("human", "human"), **settings: Any) -> list["Guest"]:
        """The players of a table whose match has begun."""
        table = self.table(game, seats, **settings)
        players = [table.join(f"Player {seat}") for seat, occupant in enumerate(seats) if occupant == "human"]
        players[0].ok("POST", "/start")
        return players


class Host(Address):
    """A node in a thread of this process."""

    def __init__(self, database: str, **settings: Any) -> None:
        self.listener = listener = listen("127.0.0.1", 0)
        port = listener.getsockname()[1]
        super().__init__(f"http://127.0.0.1:{port}")
        self.backend = Backend(Settings(database, port=port, **settings))
        ready = threading.Event()

        def on_ready() -> None:
            self._loop = asyncio.get_running_loop()
            ready.set()

        self._node = new_node(self.backend, on_ready)
        self._thread = threading.Thread(target=self._node.run, args=[[listener]], daemon=True)
        self._thread.start()
        assert ready.wait(PATIENCE)

    def run(self, work: Coroutine[Any, Any, Any]) -> Any:
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(PATIENCE)

    def forget_tables(self) -> None:
        """The next request has to load its table from the store."""

        async def drop() -> None:
            self.backend.rooms.drop_all()

        self.run(drop())

    def stop(self) -> None:
        self.http.close()
        self._node.should_exit = True
        self._thread.join(PATIENCE)
        assert not self._thread.is_alive()


@dataclass
class Guest:
    """One device at one table; without a token, an onlooker."""

    address: Address
    table: str
    token: str | None = None
    seat: int | None = None
    key: str | None = None

    def send(self, method: str, path: str = "", body: Any = None) -> httpx.Response:
        headers = {"authorization": f"Bearer {self.token}"} if self.token else {}
        return self.address.http.request(method, f"/api/tables/{self.table}{path}", json=body, headers=headers)

    def ok(self, method: str, path: str = "", body: Any = None) -> Any:
        answer = self.send(method, path, body)
        assert answer.is_success, answer.text
        return answer.json() if answer.content else None

    def _new_device(self, path: str, body: Any) -> "Guest":
        given = self.ok("POST", path, body)
        return Guest(self.address, self.table, given["token"], given.get("seat"), given["key"])

    def join(self, name: str, **more: Any) -> "Guest":
        return self._new_device("/players", {"name": name, **more})

    def ask(self, name: str, **more: Any) -> "Guest":
        return self.onlooker._new_device("/requests", {"name": name, **more})

    def regain(self) -> "Guest":
        return self.onlooker._new_device("/regain", {"key": self.key})

    def approve(self, asker: "Guest", approve: bool = True) -> Any:
        return self.ok("POST", f"/requests/{asker.state['you']['request']}/answer", {"approve": approve})

    @property
    def onlooker(self) -> "Guest":
        return Guest(self.address, self.table)

    def at(self, address: Address) -> "Guest":
        return Guest(address, self.table, self.token, self.seat, self.key)

    @property
    def state(self) -> Any:
        return self.ok("GET")

    def wait_for(self, check: Callable[[Any], Any]) -> Any:
        return eventually(lambda: (state := self.state) and check(state) and state)

    def next_move(self, rng: random.Random | None = None) -> dict[str, Any]:
        return move_for(self.wait_for(lambda state: state["legal"]), rng)

    def socket(self, **options: Any) -> "Line":
        return Line(self, **options)


def move_for(state: Any, rng: random.Random | None = None) -> dict[str, Any]:
    """Without `rng`, the move that ends a deal soonest."""
    quick = [action for action in ("knock", "push", "accept", "come") if action in state["legal"]]
    action = rng.choice(state["legal"][:12]) if rng else (quick or state["legal"])[0]
    return {"id": uuid.uuid4().hex, "step": state["step"], "action": action}


def play(players: list[Guest], until: Callable[[Any], Any] | None = None, rng: random.Random | None = None) -> Any:
    """Plays until the match is over, or `until` holds for the first player's state, and returns that state."""
    while True:
        state = players[0].wait_for(lambda state: state["turn"] in (None, *(player.seat for player in players)))
        if state["turn"] is None or (until and until(state)):
            return state
        mover = next(player for player in players if player.seat == state["turn"])
        mover.ok("POST", "/moves", move_for(state if mover is players[0] else mover.state, rng))


def to_move(players: list[Guest]) -> tuple[Guest, Guest]:
    """Of two players, the one to move and the other."""
    turn = players[0].state["turn"]
    return players[turn], players[1 - turn]


class Line:
    """A socket that has said hello; `first` is the answer."""

    def __init__(self, guest: Guest, brief: bool = False, **options: Any) -> None:
        url = f"{guest.address.url.replace('http', 'ws', 1)}/api/tables/{guest.table}/socket"
        self.raw = connect(url, proxy=None, open_timeout=PATIENCE, **{"max_queue": None} | options).__enter__()
        self.send(type="hello", token=guest.token, brief=brief)
        self.first = self.receive()

    def __enter__(self) -> "Line":
        return self

    def __exit__(self, *_: object) -> None:
        self.raw.close()

    def send(self, **message: Any) -> None:
        self.raw.send(json.dumps(message))

    def receive(self) -> Any:
        return json.loads(self.raw.recv(PATIENCE))

    def until(self, check: Callable[[Any], Any], kind: str = "state") -> Any:
        while (message := self.receive())["type"] != kind or not check(message):
            pass
        return message
