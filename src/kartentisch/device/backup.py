"""One file with all that a device keeps. Every format ever written must stay readable."""

import hashlib
import json
from collections import Counter
from dataclasses import dataclass
from typing import Annotated, Any, Final, Literal, NamedTuple

from pydantic import BaseModel, Field

from kartentisch.device.identity import ID_PREFIX
from kartentisch.device.progress import Progress
from kartentisch.device.store import DeviceStore, Log
from kartentisch.rooms import tokens
from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.events import log as event_log
from kartentisch.rooms.registry import Rooms
from kartentisch.rooms.services import Row
from kartentisch.rooms.slates import log as slate_log
from kartentisch.rooms.tables.entries import TableEntry

FORMAT: Final = 2
_SIGN: Final = "kartentisch_backup"


class Backup(NamedTuple):
    """`browser` is what the page keeps, such as settings and lessons done. It is passed through unread."""

    logs: list[Log]
    browser: dict[str, Any]
    progress: Progress | None = None


@dataclass(frozen=True, slots=True)
class Restored:
    """How many rooms of each kind were added or brought up to date. `copies` of them stand beside one of ours."""

    tables: int
    slates: int
    events: int
    copies: int
    browser: dict[str, Any]
    progress: Progress | None


class _Room(BaseModel):
    id: Annotated[str, Field(pattern=f"^{ID_PREFIX}[a-z0-9]{{16}}$")]
    kind: Literal["table", "slate", "event"]
    rows: Annotated[list[tuple[float, str | None, bool, str]], Field(min_length=1)]
    """Each row's time, key, whether it is a checkpoint, and its entry."""


class _Content(BaseModel):
    rooms: list[_Room]
    browser: dict[str, Any]
    progress: Progress | None = None


def dumps(backup: Backup) -> bytes:
    rooms = [{"id": log.id, "kind": log.kind, "rows": [row[2:] for row in log.rows]} for log in backup.logs]
    content = {"rooms": rooms, "browser": backup.browser, "progress": backup.progress and backup.progress.model_dump()}
    # Format 2 only adds events. Without any, an earlier release can still open the file.
    version = FORMAT if any(log.kind == "event" for log in backup.logs) else 1
    return json.dumps(
        {_SIGN: version, "sha256": _checksum(content), "content": content}, separators=(",", ":")
    ).encode()


def loads(data: bytes) -> Backup:
    try:
        file = json.loads(data)
    except (ValueError, RecursionError):
        raise _refusal("damaged" if _SIGN.encode() in data[:100] else "foreign") from None
    if not (isinstance(file, dict) and isinstance(file.get(_SIGN), int)):
        raise _refusal("foreign")
    if file[_SIGN] > FORMAT:
        raise _refusal("newer")
    try:
        if file.get("sha256") != _checksum(file.get("content")):
            raise ValueError("the checksum differs")
        content = _Content.model_validate(file["content"])
        return Backup([_checked_log(room) for room in content.rooms], content.browser, content.progress)
    except (ValueError, KeyError, RecursionError):
        raise _refusal("damaged") from None


def _checksum(content: object) -> str:
    """Of the values, so that other line ends or another encoding do no harm."""
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _checked_log(room: _Room) -> Log:
    rows = [Row(room.id, seq, *row) for seq, row in enumerate(room.rows)]
    if room.kind == "table":
        entries = [TableEntry.model_validate_json(row.data) for row in rows]
        begins = entries[0].base is not None
    else:
        loaded = [event_log.load(row.data) if room.kind == "event" else slate_log.load(row.data)[0] for row in rows]
        begins = isinstance(loaded[0], slate_log.Begun | event_log.Begun)
    if not (begins and rows[0].checkpoint):
        raise ValueError("a log lacks its beginning")
    return Log(room.id, room.kind, rows)


def _refusal(fault: str) -> Refusal:
    return Refusal(422, "bad-backup", fault=fault)


async def restore(rooms: Rooms, store: DeviceStore, backup: Backup) -> Restored:
    """Adds what this device lacks, in one transaction, and takes nothing away."""
    added, copies = [], 0
    for log in backup.logs:
        lacking = await _lacking(store, log)
        copies += bool(lacking.rows) and lacking.id != log.id
        added += [lacking] if lacking.rows else []
    if not await store.add(added):
        raise _refusal("damaged")
    # What is in memory may now be behind the store.
    rooms.drop_all()
    kinds = Counter(log.kind for log in added)
    return Restored(kinds["table"], kinds["slate"], kinds["event"], copies, backup.browser, backup.progress)


async def _lacking(store: DeviceStore, log: Log) -> Log:
    """The rows that are not here yet. A room that has gone on differently on both devices becomes a copy."""
    here = await store.rows(log.kind, log.id)
    if all(ours.data == theirs.data for ours, theirs in zip(here, log.rows, strict=False)):
        return log._replace(rows=log.rows[len(here) :])
    # The copy's id follows from the original's, so that restoring twice makes one copy.
    copy = ID_PREFIX + tokens.id_from(f"copy {log.id}")
    return await _lacking(store, Log(copy, log.kind, [row._replace(log=copy) for row in log.rows]))
