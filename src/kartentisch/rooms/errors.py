"""The one shape in which a request is refused."""

from collections.abc import Mapping, Sequence
from typing import Any

from kartentisch.core.errors import IllegalAction
from kartentisch.match.records import RecordError
from kartentisch.text.catalogue import Catalogue


class Refusal(Exception):
    """`status` is HTTP's. Without a text `error-CODE` in error.ftl, give the English sentence as `detail`."""

    def __init__(self, status: int, code: str, /, detail: str | None = None, **args: str | int) -> None:
        self.status, self.code, self.values = status, code, args
        self.detail = detail or Catalogue("en", "error")(f"error-{code}", **args)
        self.extra: dict[str, object] = {}
        """Further fields of the answer."""
        super().__init__(self.detail)

    @classmethod
    def for_record(cls, error: RecordError) -> "Refusal":
        """`problem` is for programmers, and so is `detail` here. A screen goes by `fault` and `line`."""
        detail = f"This match cannot be opened: {error}"
        return cls(422, "bad-record", detail, problem=str(error), fault=error.fault, line=error.line)

    @classmethod
    def for_move(cls, error: IllegalAction) -> "Refusal":
        refusal = cls(422, "illegal-move", str(error))
        refusal.extra["reason"] = error.reason
        return refusal

    def body(self) -> dict[str, object]:
        return {"code": self.code, "args": self.values, "detail": self.detail, **self.extra}


class Unavailable(Exception):
    """The store failed just now. What was being written may or may not be stored, and `refusal` tells the player."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal.detail)
        self.refusal = refusal


def unreadable(errors: Sequence[Mapping[str, Any]]) -> Refusal:
    """Names the first few of pydantic's findings, each with its field."""
    findings = []
    for error in errors[:3]:
        field = ".".join(str(part)[:40] for part in error["loc"] if part != "body")
        findings.append(f"{field or 'body'}: {error['msg'][:200]}")
    return Refusal(422, "bad-request", problem="; ".join(findings))
