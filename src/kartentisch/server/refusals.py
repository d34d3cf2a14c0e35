"""The one shape in which the server says no."""

import json
from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.responses import JSONResponse

from kartentisch.match.records import RecordError
from kartentisch.server import metrics
from kartentisch.server.store import Trouble, Unavailable
from kartentisch.text.catalogue import Catalogue

_FOR_TROUBLE: dict[Trouble, str] = {
    "away": "try-again",
    "damaged": "store-damaged",
    "disk-full": "disk-full",
    "locked": "store-locked",
    "read-only": "store-read-only",
}


class Problem(BaseModel):
    code: str
    """Translated by the text `error-CODE`."""
    args: dict[str, str | int]
    detail: str
    """The same in English."""


class Refusal(HTTPException):
    """Raise it anywhere in a route. Without a text `error-CODE` in error.ftl, give the English sentence as `detail`."""

    def __init__(self, status: int, code: str, /, detail: str | None = None, **args: str | int) -> None:
        super().__init__(status, detail or Catalogue("en", "error")(f"error-{code}", **args))
        self.code = code
        self.values = args
        self.extra: dict[str, object] = {}
        """Further fields of the answer."""

    @classmethod
    def for_store(cls, error: Unavailable) -> "Refusal":
        return cls(507 if error.trouble == "disk-full" else 503, _FOR_TROUBLE[error.trouble])

    @classmethod
    def for_record(cls, error: RecordError) -> "Refusal":
        """`problem` is for programmers, and so is `detail` here. A screen goes by `fault` and `line`."""
        detail = f"This match cannot be opened: {error}"
        return cls(422, "bad-record", detail, problem=str(error), fault=error.fault, line=error.line)

    def body(self) -> dict[str, object]:
        metrics.REFUSALS.labels(self.code).inc()
        return {"code": self.code, "args": self.values, "detail": self.detail, **self.extra}

    def response(self) -> JSONResponse:
        headers = {}
        if self.status_code in (429, 503):
            headers["retry-after"] = str(self.values.get("seconds", 1))
        elif self.status_code == 401:
            headers["www-authenticate"] = "Bearer"
        return _AsciiJSON(self.body(), self.status_code, headers)


def unreadable(errors: Sequence[Mapping[str, Any]]) -> Refusal:
    """Names the first few of pydantic's findings, each with its field."""
    findings = []
    for error in errors[:3]:
        field = ".".join(str(part)[:40] for part in error["loc"] if part != "body")
        findings.append(f"{field or 'body'}: {error['msg'][:200]}")
    return Refusal(422, "bad-request", problem="; ".join(findings))


class _AsciiJSON(JSONResponse):
    def render(self, content: object) -> bytes:
        # A refusal may quote what it was sent, which need not be valid Unicode.
        return json.dumps(content).encode()
