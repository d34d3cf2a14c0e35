"""Puts the web app together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException

from kartentisch.server.admission import Admission
from kartentisch.server.guard import Guard
from kartentisch.server.move_lane import MoveLane
from kartentisch.server.pages import pages
from kartentisch.server.refusals import Problem, Refusal, unreadable
from kartentisch.server.routes import coach, general, keyring, lessons, lobby, play, referee, rules, seats
from kartentisch.server.site import Site
from kartentisch.server.slates import routes as slates
from kartentisch.server.store import Unavailable

ROUTERS = [
    play.router,
    lobby.router,
    seats.router,
    general.router,
    keyring.router,
    lessons.router,
    coach.router,
    slates.router,
    rules.router,
    referee.router,
]


def create_app(site: Site) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        async with site.running():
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
        exception_handlers=dict.fromkeys((HTTPException, RequestValidationError, Unavailable), _refuse),
    )
    app.state.site = site
    for router in ROUTERS:
        app.include_router(router)
    app.router.default = pages(app.router.default)
    app.add_middleware(MoveLane, refuse=_refuse)
    app.add_middleware(Admission)
    app.add_middleware(Guard, public_url=site.settings.public_url)
    return app


async def _refuse(_: Request, error: Exception) -> Response:
    match error:
        case Refusal():
            return error.response()
        case RequestValidationError():
            return unreadable(error.errors()).response()
        case Unavailable():
            return Refusal.for_store(error).response()
        case HTTPException(status_code=400):
            return Refusal(400, "bad-request", problem="the body is not JSON").response()
        case HTTPException(status_code=405):
            return Refusal(405, "wrong-method").response()
        case _:
            return Refusal(404, "not-found").response()
