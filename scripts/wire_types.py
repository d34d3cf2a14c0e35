"""Writes web/src/platform/client/wire.ts from the server's schema. Only tsc needs it: a build drops type imports."""

import json
import shutil
import subprocess
from pathlib import Path
from typing import Any

from fastapi import APIRouter
from fastapi.openapi.utils import get_openapi

from kartentisch.device.backup import Restored
from kartentisch.device.sums import Sums
from kartentisch.rooms.tables.wire import ErrorMessage, MovedMessage, PhraseMessage, StateMessage
from kartentisch.server.http.app import ROUTERS
from kartentisch.server.http.errors import Problem
from kartentisch.server.http.network_switch import NetworkState
from kartentisch.server.http.sockets import ClientMessage, Pong

WEB = Path(__file__).parents[1] / "web"
REFERENCE = "#/components/schemas/"


def openapi() -> dict[str, Any]:
    sockets = APIRouter()

    @sockets.post("/socket")
    def messages(message: ClientMessage) -> StateMessage | PhraseMessage | MovedMessage | ErrorMessage | Pong | Problem:
        """OpenAPI knows no sockets, so their messages pose as a route."""
        raise NotImplementedError

    @sockets.get("/switch")
    def switch() -> NetworkState:
        """Nor is the network switch a route."""
        raise NotImplementedError

    @sockets.get("/device")
    def device() -> Restored | Sums:
        """Nor are those that only a device answers."""
        raise NotImplementedError

    routes = [route for router in (*ROUTERS, sockets) for route in router.routes]
    return get_openapi(title="wire", version="1", routes=routes, separate_input_output_schemas=False)


def reached_from(node: Any, schemas: dict[str, Any], found: set[str]) -> set[str]:
    if isinstance(node, dict) and "$ref" in node and (name := node["$ref"].removeprefix(REFERENCE)) not in found:
        found.add(name)
        reached_from(schemas[name], schemas, found)
    for child in node.values() if isinstance(node, dict) else node if isinstance(node, list) else ():
        reached_from(child, schemas, found)
    return found


def for_json2ts(node: Any) -> Any:
    """It makes an alias of everything with a title, and reads tuples as an older draft wrote them."""
    if isinstance(node, list):
        return list(map(for_json2ts, node))
    if not isinstance(node, dict):
        return node
    if "$ref" in node:
        return {"$ref": node["$ref"]}
    kept = {key: value for key, value in node.items() if not (key == "title" and isinstance(value, str))}
    return {"items" if key == "prefixItems" else key: for_json2ts(value) for key, value in kept.items()}


def main() -> None:
    api = openapi()
    schemas = api["components"]["schemas"]
    answers = [operation["responses"] for path in api["paths"].values() for operation in path.values()]
    for name in reached_from(answers, schemas, set()):
        if properties := schemas[name].get("properties"):
            if name.endswith("View"):
                properties.pop("last_history", None)
            # An answer has all of its fields, also those with a default.
            schemas[name]["required"] = list(properties)
    named = {name: for_json2ts(schema) | {"title": name} for name, schema in schemas.items()}
    root = {
        "title": "Wire",
        "anyOf": [{"$ref": REFERENCE + name} for name in named if "ValidationError" not in name],
        "components": {"schemas": named},
    }
    json2ts = shutil.which("json2ts", path=WEB / "node_modules/.bin")
    if json2ts is None:
        raise SystemExit("Run `npm ci` in web/ first.")
    command = [json2ts, "--additionalProperties=false", "--maxItems=-1"]
    types = subprocess.run(command, input=json.dumps(root), capture_output=True, encoding="utf-8", check=True).stdout
    (WEB / "src/platform/client/wire.ts").write_text(types, encoding="utf-8")


if __name__ == "__main__":
    main()
