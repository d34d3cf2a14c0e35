"""The life of a socket that follows a room: the origin check, the greeting, and then messages both ways."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Annotated, Literal, TypeVar
from urllib.parse import urlsplit

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from kartentisch.rooms import tokens
from kartentisch.rooms.clients import Client, Close
from kartentisch.rooms.errors import Refusal, Unavailable, unreadable
from kartentisch.rooms.faults import log_fault
from kartentisch.rooms.room import Room
from kartentisch.rooms.tables.wire import Move
from kartentisch.server import metrics
from kartentisch.server.backend import Backend
from kartentisch.server.http.dependencies import backend_of
from kartentisch.server.http.errors import refusal_json

R = TypeVar("R", bound=Room)
_HELLO_SECONDS = 10
_FAREWELL_SECONDS = 1
_CLOSE_FOR_STATUS = {404: Close.GONE, 422: Close.BAD_MESSAGE, 429: Close.TOO_MANY}


class Hello(BaseModel):
    type: Literal["hello"]
    token: str | None = None
    reading: bool = False
    brief: bool = False
    """Lets a view come without its `history`, where that is the last message's followed by this one's `events`."""


class Ping(BaseModel):
    type: Literal["ping"]


class Reading(BaseModel):
    """While it is `on`, this player's turn clock stands still."""

    type: Literal["reading"]
    on: bool


class Pong(BaseModel):
    type: Literal["pong"] = "pong"


class MoveMessage(Move):
    type: Literal["move"]


ClientMessage = Hello | Ping | Reading | MoveMessage
_MESSAGES: TypeAdapter[ClientMessage] = TypeAdapter(Annotated[ClientMessage, Field(discriminator="type")])
_PONG = Pong().model_dump_json()


def parse_message(text: str | bytes) -> ClientMessage:
    try:
        return _MESSAGES.validate_json(text)
    except ValidationError as error:
        raise unreadable(error.errors()) from None


async def follow(
    socket: WebSocket,
    kind: type[R],
    log: str,
    on_move: Callable[[R, str | None, MoveMessage], Awaitable[str]] | None = None,
) -> None:
    """Sends the room's `message` now and after every change, until either side closes."""
    backend = await backend_of(socket)
    if not _same_origin(socket, backend):
        await socket.close()
        return
    await socket.accept()
    with metrics.SOCKETS.track_inprogress(), suppress(WebSocketDisconnect, TimeoutError):
        try:
            client = await _greet(socket)
            room = await backend.rooms.open(kind, log)
            room.enter(client)
        except (Refusal, Unavailable) as error:
            refusal = _as_refusal(error)
            await socket.send_text(_error_message(refusal))
            await socket.close(_CLOSE_FOR_STATUS.get(refusal.status, Close.TRY_AGAIN))
            return

        async def answer(text: str | bytes) -> str:
            message = None
            try:
                message = parse_message(text)
                if isinstance(message, Ping):
                    return _PONG
                if isinstance(message, Reading):
                    client.reading = message.on
                    room.recount()
                    return _PONG
                if isinstance(message, MoveMessage) and on_move:
                    return await on_move(room, client.device, message)
                raise Refusal(422, "bad-request", problem=f"a {message.type} is not expected here")
            except (Refusal, Unavailable) as error:
                return _error_message(_as_refusal(error), getattr(message, "id", None))

        try:
            await _converse(socket, client, answer)
        finally:
            room.exit(client)


def _same_origin(socket: WebSocket, backend: Backend) -> bool:
    """Browsers let any page open a socket to any host, but say which page it is. Other programs send no origin."""
    origin = socket.headers.get("origin")
    if origin is None:
        return True
    allowed = {socket.headers.get("host", "").lower(), urlsplit(backend.settings.public_url or "").netloc.lower()} - {
        ""
    }
    return origin.lower().partition("://")[2] in allowed


async def _receive(socket: WebSocket) -> str | bytes:
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _greet(socket: WebSocket) -> Client:
    async with asyncio.timeout(_HELLO_SECONDS):
        hello = parse_message(await _receive(socket))
    if not isinstance(hello, Hello):
        raise Refusal(422, "bad-request", problem="the first message is a hello")
    return Client(tokens.digest(hello.token) if hello.token else None, reading=hello.reading, brief=hello.brief)


async def _converse(socket: WebSocket, client: Client, answer: Callable[[str | bytes], Awaitable[str]]) -> None:
    async def write() -> None:
        # uvicorn raises RuntimeError for a send on a socket that it has closed itself.
        with suppress(WebSocketDisconnect, RuntimeError):
            while isinstance(message := await client.outbox.get(), str):
                await socket.send_text(message)
            await socket.close(message)

    async def read() -> None:
        try:
            while True:
                client.send(await answer(await _receive(socket)))
        except WebSocketDisconnect:
            pass
        except Exception as error:
            log_fault("A socket failed", error)
        client.close(Close.TRY_AGAIN)

    writer, reader = asyncio.create_task(write()), asyncio.create_task(read())
    try:
        await client.closing.wait()
        await asyncio.wait([writer], timeout=_FAREWELL_SECONDS)
    finally:
        writer.cancel()
        reader.cancel()


def _as_refusal(error: Refusal | Unavailable) -> Refusal:
    return error if isinstance(error, Refusal) else error.refusal


def _error_message(refusal: Refusal, move: str | None = None) -> str:
    return refusal_json(refusal, type="error", id=move)
