"""Tables of four for bench/load.py. They are lean, since they share the machine with the server that they measure."""

import asyncio
import random
import time
from collections.abc import Callable
from typing import Any

import uvloop
from pydantic_core import from_json, to_json
from websockets.asyncio.client import ClientConnection, connect

# Targets that no match reaches within a run.
GAMES = [("zuger", {"target": 2000}), ("schwimmen", {"scoring": "strokes", "target": 99})]


class Http:
    """One kept-alive connection, as a browser has."""

    @classmethod
    async def open(cls, port: int, household: int = 0) -> "Http":
        """Limits go by address, so each household names its own, as a proxy would."""
        http = cls()
        http._reader, http._writer = await asyncio.open_connection("127.0.0.1", port)
        http._headers = f"host: bench\r\nx-forwarded-for: 10.0.{household // 256}.{household % 256}\r\n"
        return http

    def post(self, method: str, path: str, body: object = None, token: str | None = None) -> None:
        content = body if isinstance(body, bytes) else b"" if body is None else to_json(body)
        head = f"{method} {path} HTTP/1.1\r\n{self._headers}content-type: application/json\r\n"
        head += f"content-length: {len(content)}\r\n" + (f"authorization: Bearer {token}\r\n" if token else "")
        self._writer.write(f"{head}\r\n".encode() + content)

    async def ask(self, method: str, path: str, body: object = None, token: str | None = None) -> tuple[int, bytes]:
        self.post(method, path, body, token)
        answer = await self._reader.readuntil(b"\r\n\r\n")
        length = int(answer.partition(b"content-length: ")[2].partition(b"\r")[0])
        return int(answer.split()[1]), await self._reader.readexactly(length)

    async def send(self, method: str, path: str, body: object = None, token: str | None = None) -> Any:
        status, text = await self.ask(method, path, body, token)
        assert status < 300, (status, text)
        return from_json(text)

    def close(self) -> None:
        self._writer.close()


async def open_socket(port: int, path: str) -> ClientConnection:
    return await connect(
        f"ws://127.0.0.1:{port}{path}", proxy=None, ping_interval=None, compression=None, open_timeout=60
    )


def choose(legal: list[str], rng: random.Random) -> str:
    """Plays deals out, so that views grow to their full size."""
    return rng.choice([action for action in legal if not action.startswith(("offer", "home", "maybe"))])


class Foursome:
    def __init__(self, port: int, number: int) -> None:
        self._port, self._number, self._rng = port, number, random.Random(number)
        self.moves = 0

    async def sit_down(self) -> None:
        http = await Http.open(self._port)
        game, options = GAMES[self._number % len(GAMES)]
        table = await http.send("POST", "/api/tables", {"game": game, "seats": ["human"] * 4, "options": options})
        self._path = f"/api/tables/{table['id']}"
        self._tokens = [(await http.send("POST", f"{self._path}/players", {"name": name}))["token"] for name in "ABCD"]
        await http.send("POST", f"{self._path}/start", token=self._tokens[0])
        http.close()
        self._sockets = [await open_socket(self._port, f"{self._path}/socket") for _ in self._tokens]
        for socket, token in zip(self._sockets, self._tokens, strict=True):
            await socket.send(to_json({"type": "hello", "token": token, "brief": True}), text=True)
        for socket in self._sockets:
            state = from_json(await socket.recv())
            while not all(seat["present"] for seat in state["table"]["seats"]):
                state = from_json(await socket.recv())
            if state["legal"]:
                self._state = state

    async def move(self, http: Http) -> float:
        """Makes a move over HTTP, and returns the seconds until the last player has its push."""
        seat, step = self._state["turn"], self._state["step"]
        move = {"id": str(step), "step": step, "action": choose(self._state["legal"], self._rng)}
        began = time.perf_counter()
        await http.send("POST", f"{self._path}/moves", move, self._tokens[seat])
        pushes = [await socket.recv(decode=False) for socket in self._sockets]
        took = time.perf_counter() - began
        assert all(b'"step":%d,' % (step + 1) in push for push in pushes), "a push was lost"
        (self._state,) = [from_json(push) for push in pushes if b'"legal":["' in push]
        self.moves += 1
        return took

    async def stored_moves(self, http: Http) -> int:
        return (await http.send("GET", self._path))["step"]

    async def leave(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self._sockets))


def crowd_in(port: int, count: int, seconds: float, when_seated: Callable[[], None]) -> None:
    async def arrive(number: int) -> Foursome:
        await asyncio.sleep(seconds * number / count)
        table = Foursome(port, number)
        await table.sit_down()
        return table

    async def all_arrive() -> None:
        await asyncio.gather(*map(arrive, range(count)))
        when_seated()
        await asyncio.sleep(1)

    uvloop.run(all_arrive())
