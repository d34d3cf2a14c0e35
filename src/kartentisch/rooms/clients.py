"""One open socket, and what waits to be sent on it."""

import asyncio
from enum import IntEnum

from kartentisch.rooms.limits import MAX_UNREAD_MESSAGES


class Close(IntEnum):
    TRY_AGAIN = 1013
    BAD_MESSAGE = 4400
    GONE = 4404
    TOO_MANY = 4429


class Client:
    """`send` never waits, so a client that stops reading holds up nobody."""

    def __init__(self, device: str | None, *, reading: bool = False, brief: bool = False) -> None:
        self.device = device
        """The digest of the client's token."""
        self.reading, self.brief = reading, brief
        self.outbox: asyncio.Queue[str | Close] = asyncio.Queue()
        self.closing = asyncio.Event()

    def send(self, message: str) -> None:
        if self.closing.is_set():
            return
        if self.outbox.qsize() < MAX_UNREAD_MESSAGES:
            self.outbox.put_nowait(message)
        else:
            self.close(Close.TRY_AGAIN)

    def close(self, code: Close) -> None:
        self.outbox.put_nowait(code)
        self.closing.set()
