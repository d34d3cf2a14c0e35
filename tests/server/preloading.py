"""Loaded by the fork server, which thus does once what each node would otherwise do as it starts."""

import gc
import importlib
from contextlib import suppress

from tests.server.shared_routes import TEMPLATE

LATE_IMPORTS = (
    "kartentisch.bots.zuger",
    "psycopg",
    "sqlalchemy.dialects.postgresql",
    "sqlalchemy.dialects.sqlite",
    "uvicorn.protocols.http.httptools_impl",
    "uvicorn.protocols.websockets.websockets_sansio_impl",
    "uvloop",
)

for name in LATE_IMPORTS:
    with suppress(ImportError):
        importlib.import_module(name)
TEMPLATE.openapi()  # prepares every route
gc.freeze()
