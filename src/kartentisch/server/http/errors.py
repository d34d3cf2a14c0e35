"""Refusals as HTTP answers."""

import json

from pydantic import BaseModel
from starlette.responses import Response

from kartentisch.rooms.errors import Refusal
from kartentisch.server import metrics


class Problem(BaseModel):
    code: str
    """Translated by the text `error-CODE`."""
    args: dict[str, str | int]
    detail: str
    """The same in English."""


def refusal_json(refusal: Refusal, **more: object) -> str:
    metrics.REFUSALS.labels(refusal.code).inc()
    # In ASCII, since a refusal may quote what it was sent, which need not be valid Unicode.
    return json.dumps({**more, **refusal.body()})


def response_for(refusal: Refusal) -> Response:
    headers = {}
    if refusal.status in (429, 503):
        headers["retry-after"] = str(refusal.values.get("seconds", 1))
    elif refusal.status == 401:
        headers["www-authenticate"] = "Bearer"
    return Response(refusal_json(refusal), refusal.status, headers, "application/json")
