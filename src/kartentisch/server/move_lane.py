"""Takes a move straight to its route. FastAPI's routing and parsing would be a third of a move's cost."""

import re
from collections.abc import Awaitable, Callable

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from kartentisch.server.refusals import Refusal
from kartentisch.server.routes.common import TABLE
from kartentisch.server.routes.play import move
from kartentisch.server.store import Unavailable
from kartentisch.server.wire import Move

_MOVES = re.compile(TABLE.format(table_id="([^/]+)") + "/moves")


class MoveLane:
    def __init__(self, app: ASGIApp, refuse: Callable[[Request, Exception], Awaitable[Response]]) -> None:
        self._app, self._refuse = app, refuse

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_post = scope.get("method") == "POST"
        if not (is_post and (found := _MOVES.fullmatch(scope["path"].removeprefix(scope["root_path"])))):
            await self._app(scope, receive, send)
            return
        request = Request(scope, receive)
        try:
            response = await move(found[1], Move.model_validate_json(await request.body()), request)
        except ClientDisconnect:
            return
        except ValidationError as error:
            response = await self._refuse(request, RequestValidationError(error.errors()))
        except (Refusal, Unavailable) as error:
            response = await self._refuse(request, error)
        await response(scope, receive, send)
