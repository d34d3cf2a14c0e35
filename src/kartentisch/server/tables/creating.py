"""New tables: empty ones, and practice that goes on from a record."""

import asyncio
from collections.abc import Sequence

from fastapi import Request

from kartentisch.core.standing import Standing
from kartentisch.core.steps import Step
from kartentisch.games import Setup
from kartentisch.match.records import Record, RecordError
from kartentisch.match.replaying import opening, replay_steps
from kartentisch.server.limits import address_of
from kartentisch.server.refusals import Refusal
from kartentisch.server.site import site_of
from kartentisch.server.tables import arranging, dealing, seating
from kartentisch.server.tables.entries import Entry, Snapshot, Stretch, stored
from kartentisch.server.tables.table import Table
from kartentisch.server.wire import NewTable


async def create_table(request: Request, table: NewTable) -> str:
    return await _create(request, Entry(base=Snapshot(lobby=arranging.new_lobby(table))), table.key)


async def create_practice(
    request: Request, record: Record, seats: Sequence[str], name: str, credentials: seating.Credentials
) -> str:
    """A started practice table that goes on after the record's steps. `seats` has one `"human"`, and bot levels."""
    table = NewTable(game=record.header.game, seats=list(seats), options=record.header.options, practice=True)
    lobby = arranging.new_lobby(table)
    lobby = seating.joined(lobby, credentials.person(lobby, name), None)
    try:
        setup, standing = opening(record.header)
        if setup != lobby.setup:
            raise RecordError(f"the record has {setup.seats} seats")
        steps = await asyncio.to_thread(_completed, setup, standing, record)
    except RecordError as error:
        raise Refusal(422, "bad-request", problem=str(error)) from None
    stretch = Stretch(standing=standing, steps=stored(steps))
    entry = Entry(base=Snapshot(lobby=lobby), lobby=dealing.begun(lobby, 0), opening=stretch)
    return await _create(request, entry, credentials.key)


def _completed(setup: Setup, standing: Standing, record: Record) -> list[Step]:
    """The record's steps, and the shuffle that it may have stopped short of."""
    return [step for advance in replay_steps(setup, standing, record.steps) for step in advance.steps]


async def _create(request: Request, entry: Entry, key: str | None) -> str:
    site = await site_of(request)
    site.new_tables.spend(address_of(request))
    return await site.store.create(Table.kind, entry.dumps(), key)
