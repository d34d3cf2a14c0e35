"""Puts the web app together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from kartentisch.rooms.errors import Refusal, Unavailable, unreadable
from kartentisch.server.backend import Backend
from kartentisch.server.http.admission import Admission
from kartentisch.server.http.errors import Problem, response_for
from kartentisch.server.http.guard import Guard
from kartentisch.server.http.move_lane import MoveLane
from kartentisch.server.http.pages import pages
from kartentisch.server.http.routes import coach, events, general, keyring, lobby, lookups, play, seats, sheets
from kartentisch.server.http.routes import slates as slates

ROUTERS = [
    play.router,
    lobby.router,
    seats.router,
    general.router,
    keyring.router,
    coach.router,
    slates.router,
    events.router,
    sheets.router,
    lookups.router,
]


def create_app(backend: Backend) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with backend.running():
            yield

    app = FastAPI(
        title="Kartentisch",
        version=version("kartentisch"),
        lifespan=lifespan,
        openapi_url="/api/openapi.json",
        # FastAPI's pages of documentation load their scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        # Traces would hold paths, and a path's table id lets anybody watch.
        telemetry={"tracing": False, "metrics": False, "logs": False},
        responses={"4XX": {"model": Problem}},
        exception_handlers=dict.fromkeys((Refusal, Unavailable, RequestValidationError, HTTPException), _refuse),
    )
    app.state.backend = backend
    for router in ROUTERS:
        app.include_router(router)
    app.router.default = pages(app.router.default, backend.settings.public_url)
    app.add_middleware(MoveLane, refuse=_refuse)
    app.add_middleware(Admission)
    app.add_middleware(Guard, public_url=backend.settings.public_url)
    return app


async def _refuse(_: Request, error: Exception) -> Response:
    return response_for(_as_refusal(error))


def _as_refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case Unavailable():
            return error.refusal
        case RequestValidationError():
            return unreadable(error.errors())
        # FastAPI wraps whatever goes wrong while it reads a body, our own size limit too.
        case HTTPException(__cause__=Refusal() as refusal):
            return refusal
        case HTTPException(status_code=400):
            return Refusal(400, "bad-request", problem="the body is not JSON")
        case HTTPException(status_code=405):
            return Refusal(405, "wrong-method")
        case _:
            return Refusal(404, "not-found")
