"""`rooms.services.Store` on the browser's database, which `web/src/platform/device/database.ts` works."""

import json
from collections.abc import Awaitable, Callable, Sequence
from typing import Any, NamedTuple

from kartentisch.rooms.errors import Refusal, Unavailable
from kartentisch.rooms.services import Row

Database = Callable[[str, str], Awaitable[str]]
"""Takes an operation's name and its arguments as JSON. Answers with the JSON of `{value}` or `{trouble}`."""


class Log(NamedTuple):
    """A room's rows, or those that are to be added to it."""

    id: str
    kind: str
    rows: list[Row]


class DeviceStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def _run(self, operation: str, *arguments: object) -> Any:
        answer = json.loads(await self._database(operation, json.dumps(arguments)))
        if trouble := answer.get("trouble"):
            raise Unavailable(Refusal(507, f"device-{trouble}"))
        return answer.get("value")

    async def create(self, kind: str, first: Row) -> None:
        await self.add([Log(first.log, kind, [first])])

    async def append(self, row: Row) -> bool:
        return bool(await self._run("append", row._asdict()))

    async def add(self, logs: Sequence[Log]) -> bool:
        """All of these rows, or none if one's place is taken."""
        return bool(await self._run("add", [(log.kind, [row._asdict() for row in log.rows]) for log in logs]))

    async def rows(self, kind: str, log: str, first: int = 0) -> list[Row]:
        return [Row(**row) for row in await self._run("rows", kind, log, first)]

    async def tail(self, kind: str, log: str) -> list[Row]:
        return [Row(**row) for row in await self._run("tail", kind, log)]

    async def keyed(self, log: str, key: str) -> Row | None:
        row = await self._run("keyed", log, key)
        return Row(**row) if row else None

    async def heads(self, ids: Sequence[str]) -> dict[str, int]:
        return {log["id"]: log["seq"] for log in await self._run("logs") if log["id"] in ids}

    async def delete(self, log: str) -> None:
        await self._run("remove", log)

    async def everything(self) -> list[Log]:
        logs = [Log(log["id"], log["kind"], await self.rows(log["kind"], log["id"])) for log in await self._run("logs")]
        return [log for log in logs if log.rows]
