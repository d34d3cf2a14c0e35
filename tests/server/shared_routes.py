"""Nodes that share their routes: FastAPI takes half a second to prepare those of each new app."""

from collections.abc import Callable
from types import SimpleNamespace

from kartentisch.server.backend import Backend
from kartentisch.server.http.app import create_app
from kartentisch.server.node import Node
from kartentisch.server.settings import Settings

# It lends its routes, which hold no state and find their backend through the request.
TEMPLATE = create_app(SimpleNamespace(settings=Settings("")))


def new_node(backend: Backend, on_ready: Callable[[], None]) -> Node:
    node = Node(backend, on_ready)
    node._app.router.routes = list(TEMPLATE.router.routes)
    return node
