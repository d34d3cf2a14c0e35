"""A device answers a server's routes, or says that they need a server."""

import asyncio

from kartentisch.device.routes import ROUTES
from tests.device.devices import Device, deal_of
from tests.rules.prepared import play, thirtyone
from tests.test_reference import routes

SERVER_ONLY = {
    "DELETE /api/tables/*/seats/*",
    "GET /api/browser/keyring",
    "GET /api/codes/*",
    "GET /api/events/*/invitation",
    "GET /api/slates/*/invitation",
    "GET /api/tables/*/invitation",
    "GET /healthz",
    "HEAD /healthz",
    "POST /api/events/*/rounds/*/tables/*/code",
    "POST /api/slates/*/chalk",
    "POST /api/slates/*/link",
    "POST /api/slates/*/scribes",
    "POST /api/tables/*/phrases",
    "POST /api/tables/*/regain",
    "PUT /api/browser/keyring",
}


def shape(route):
    return " ".join(
        [route.split()[0], "/".join("*" if part.isupper() else part for part in route.split()[1].split("/"))]
    )


def test_a_new_route_of_the_server_is_served_on_the_device_or_listed_here():
    served = {shape(f"{route.method} /api/{route.path}") for route in ROUTES}
    assert {shape(route) for route in routes() if not route.startswith("WS")} - served == SERVER_ONLY


def test_no_other_bot_plays_under_masters_name():
    async def scenario():
        device, refused = Device(), (501, "server-only-master")
        assert await device.refusal("POST", "tables", {"game": "pulko", "seats": ["human", "master"]}) == refused
        table = (await device.api("POST", "tables", {"game": "pulko", "seats": ["human", "club"]}))["id"]
        await device.api("POST", f"tables/{table}/players", {"name": "Anna"})
        assert await device.refusal("PATCH", f"tables/{table}", {"seats": [0, "master"]}) == refused
        assert await device.refusal("PUT", f"tables/{table}/seats/0/stand-in", {"level": "master"}) == refused
        assert await device.refusal("GET", f"tables/{table}/invitation") == (501, "server-only")

    asyncio.run(scenario())


def test_hints_and_judgements_come_from_the_lighter_coach(tmp_path):
    async def scenario():
        device, wanted = Device(), {"game": "zuger", "seats": ["expert", "human"], "practice": True}
        table = (await device.api("POST", "tables", wanted))["id"]
        await device.api("POST", f"tables/{table}/players", {"name": "Anna"})
        await device.api("POST", f"tables/{table}/start")
        told = await device.api("POST", f"tables/{table}/hints", {"language": "de"})
        assert all(hint["light"] for hint in told["hints"]) and "schreibst" in told["hints"][0]["figure"]

        match = play(thirtyone("schwimmen", ["HA HK S7", "C7 D8 S9"], "HQ C8 D9"), "swap HA C8")
        match.save(record := tmp_path / "match.jsonl")
        asked = {"record": record.read_text(), "deal": 1, "seat": 0}
        (mistake,) = await device.api("POST", "review/judgements", asked)
        assert (mistake["kind"], mistake["other"]["action"], mistake["other"]["light"]) == (
            "mistake",
            "swap S7 HQ",
            True,
        )

    asyncio.run(scenario())


def test_what_storage_refuses_is_not_told_and_can_be_written_later():
    async def scenario():
        device = Device()
        slate = await device.slate(60)
        device.database.trouble = "full"
        mark = {"kind": "write", "id": "second-mark", "row": 1, "deal": deal_of(70)}
        assert await device.refusal("POST", f"slates/{slate}/marks", {"mark": mark}) == (507, "device-full")
        assert (await device.api("GET", f"slates/{slate}"))["scores"] == [6, 4, 5]
        device.database.trouble = None
        assert (await device.api("POST", f"slates/{slate}/marks", {"mark": mark}))["scores"] == [13, 8, 9]

    asyncio.run(scenario())


def test_waiting_entries_add_up_to_what_storing_them_gives():
    async def scenario():
        device = Device()
        slate = await device.slate(60, 70, 80)
        strike = {"kind": "correct", "id": "strike-it", "row": 1, "version": 1, "deal": None}
        before = await device.api("POST", f"slates/{slate}/marks", {"mark": strike})
        waiting = [(3, deal_of(100)), (0, deal_of(30))]
        asked = {"heading": before["heading"], "deals": [row["deal"] for row in before["rows"]], "struck": [1]}
        sums = await device.api("POST", "sums", asked | {"waiting": waiting})

        await device.write(slate, 100)
        correct = {"kind": "correct", "id": "correct-it", "row": 0, "version": 1, "deal": deal_of(30)}
        after = await device.api("POST", f"slates/{slate}/marks", {"mark": correct})
        assert sums["scores"] == [21, 12, 1]
        assert [row["figures"] for row in sums.pop("rows")] == [row["figures"] for row in after["rows"]]
        assert sums == {name: after[name] for name in sums}
        impossible = {"outcome": "played", "figures": [100, 100, 100]}
        assert (await device.refusal("POST", "sums", asked | {"waiting": [(3, impossible)]}))[0] == 422

    asyncio.run(scenario())
