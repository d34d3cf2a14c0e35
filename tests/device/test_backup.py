"""One file with all that a device keeps."""

import asyncio
import copy
import json
from pathlib import Path

import pytest

from kartentisch.device import backup
from tests.device.devices import Device

FORMAT_1 = (Path(__file__).parents[1] / "fixtures/backup-format-1.json").read_bytes()
WITH_PROGRESS = (Path(__file__).parents[1] / "fixtures/backup-format-1-progress.json").read_bytes()


async def backup_of(device):
    return (await device.request("POST", "backup", {"browser": {}})).content


async def scores_on(device):
    return sorted([(await device.api("GET", f"slates/{log['id']}"))["scores"] for log in device.database.logs()])


def resealed(change):
    """Wrong within, under a checksum that is right."""
    logs, browser, _ = backup.loads(FORMAT_1)
    return backup.dumps(backup.Backup([log._replace(rows=change(log.rows)) for log in logs], browser))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_is_restored_whole(encoding):
    async def scenario():
        device = Device()
        restored = await device.api("POST", "backup/restore", FORMAT_1.decode().encode(encoding))
        assert (restored["tables"], restored["slates"], restored["browser"]["name"]) == (1, 1, "Rüedi")
        ids = {log["kind"]: log["id"] for log in device.database.logs()}
        assert (await device.api("GET", f"slates/{ids['slate']}"))["scores"] == [10, 3, 2]
        table = await device.api("GET", f"tables/{ids['table']}")
        assert (table["you"]["seats"], table["turn"], table["table"]["seats"][0]["name"]) == ([0], 0, "Rüedi")
        move = {"id": "one-more-move", "step": table["step"], "action": table["legal"][0]}
        await device.api("POST", f"tables/{ids['table']}/moves", move)

    asyncio.run(scenario())


def test_progress_goes_into_a_backup_and_comes_back_unchanged():
    async def scenario():
        device, kept = Device(), json.loads(WITH_PROGRESS)["content"]["progress"]
        assert (await device.api("POST", "backup/restore", FORMAT_1))["progress"] is None
        assert (await device.api("POST", "backup/restore", WITH_PROGRESS))["progress"] == kept
        saved = await device.request("POST", "backup", {"browser": {}, "progress": kept})
        assert (await Device().api("POST", "backup/restore", saved.content))["progress"] == kept
        for exercise in kept["exercises"]:
            assert (await device.api("POST", "puzzles", {"puzzle": exercise["puzzle"], "reveal": True}))["solution"]

    asyncio.run(scenario())


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        pytest.param(b"", "foreign", id="empty"),
        pytest.param(b"Anna,Beat\n1,2\n", "foreign", id="a sheet"),
        pytest.param(b"[" * 100_000, "foreign", id="deeply nested"),
        pytest.param(FORMAT_1[:-200], "damaged", id="cut off"),
        pytest.param(FORMAT_1.replace(b"Beat", b"Bert", 1), "damaged", id="one letter"),
        pytest.param(resealed(lambda rows: rows[1:]), "damaged", id="no beginning"),
        pytest.param(resealed(lambda rows: [*rows, rows[-1]._replace(data="[]")]), "damaged", id="no entry"),
        pytest.param(resealed(lambda rows: [*rows, rows[-1]]), "damaged", id="a key twice"),
        pytest.param(json.dumps(json.loads(FORMAT_1) | {"kartentisch_backup": 3}).encode(), "newer", id="newer"),
    ],
)
def test_a_bad_file_changes_nothing(file, fault):
    async def scenario():
        device = Device()
        await device.slate(60)
        before = copy.deepcopy(device.database.stored)
        assert await device.refusal("POST", "backup/restore", file) == (422, "bad-backup", fault)
        assert device.database.stored == before

    asyncio.run(scenario())


def test_restoring_brings_up_to_date_takes_nothing_away_and_keeps_both_where_they_differ():
    async def scenario():
        old, new = Device(), Device()
        slate = await old.slate(60)
        early = await backup_of(old)
        await new.api("POST", "backup/restore", early)
        assert await scores_on(new) == [[6, 4, 5]]
        await old.write(slate, 70)
        assert (await new.api("POST", "backup/restore", await backup_of(old)))["slates"] == 1
        assert (await new.api("POST", "backup/restore", early))["slates"] == 0
        assert await scores_on(new) == [[13, 8, 9]]

        await old.write(slate, 30)
        await new.write(slate, 80)
        parted = await backup_of(old)
        assert [(await new.api("POST", "backup/restore", parted))["copies"] for _ in range(2)] == [1, 0]
        assert await scores_on(new) == [[16, 12, 17], [21, 12, 12]]

    asyncio.run(scenario())
