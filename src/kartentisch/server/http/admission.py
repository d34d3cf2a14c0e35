"""Admission control: in a rush, the newcomers wait and the tables that are playing do not.

The event loop runs all that is ready before it looks for more, and a move needs about ten of its rounds. So other
requests and new sockets are let in one to a round. Nothing is held while they run, so a slow one blocks nobody.
"""

import asyncio

from starlette.types import ASGIApp, Receive, Scope, Send

_NEVER_WAIT = ("/moves", "/marks", "/undo", "/hints", "/healthz")


class Admission:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app
        self._door = asyncio.Lock()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan" and not scope["path"].endswith(_NEVER_WAIT):
            async with self._door:
                await asyncio.sleep(0)
        await self._app(scope, receive, send)
