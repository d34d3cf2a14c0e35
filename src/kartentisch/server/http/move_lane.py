"""Takes a move straight to its route, past FastAPI's routing and parsing.

500 tables need this. The 99th percentile of a move was 106 and 161 ms with it, and 476 and 487 ms without.
"""

import re
from collections.abc import Awaitable, Callable

from fastapi import Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from pydantic_core import to_json
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from kartentisch.rooms.errors import Refusal, Unavailable
from kartentisch.rooms.tables.wire import Move
from kartentisch.server.http.dependencies import TABLE, json_response
from kartentisch.server.http.routes.play import move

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
            response = json_response(
                to_json(await move(found[1], Move.model_validate_json(await request.body()), request))
            )
        except ClientDisconnect:
            return
        except ValidationError as error:
            response = await self._refuse(request, RequestValidationError(error.errors()))
        except (Refusal, Unavailable) as error:
            response = await self._refuse(request, error)
        await response(scope, receive, send)
