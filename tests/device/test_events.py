"""Events, series and numbers of deals, through a device's routes. A server's share all but who may call them."""

import asyncio
import csv
import io
import json
from itertools import combinations, count
from pathlib import Path

import openpyxl
import pytest

from kartentisch import Match
from kartentisch.match import records
from kartentisch.match.replaying import replay
from tests.device.devices import Device, deal_of
from tests.rules.prepared import thirtyone
from tests.server.harness import move_for

FIXTURES = Path(__file__).parents[1] / "fixtures"
IDS = map(str, count())


def on_a_device(test):
    def run():
        asyncio.run(test(Device()))

    run.__name__ = test.__name__
    return run


class Organiser:
    def __init__(self, device, event):
        self.device, self.path = device, f"events/{event}"

    @classmethod
    async def of(cls, device, names, rounds=1, game="zuger", **heading):
        names = [f"P{number}" for number in range(names)] if isinstance(names, int) else names
        new = {"heading": {"game": game, **heading}, "names": names, "rounds": rounds}
        return cls(device, (await device.api("POST", "events", new))["id"])

    async def state(self, round=0):
        return await self.device.api("GET", f"{self.path}?round={round}")

    async def seats(self, round=0):
        return [table["seats"] for table in (await self.state(round))["tables"]]

    async def totals(self):
        return {line["player"]: line["total"] for line in (await self.state())["ranking"]}

    async def change(self, kind, id=None, **change):
        await self.device.api(
            "POST", f"{self.path}/changes", {"id": id or next(IDS), "change": {"kind": kind, **change}}
        )

    async def refusal(self, kind, **change):
        body = {"id": next(IDS), "change": {"kind": kind, **change}}
        return (await self.device.refusal("POST", f"{self.path}/changes", body))[:2]

    async def type(self, round, table, totals, **more):
        seats = (await self.seats(round))[table]
        await self.change(
            "totals", round=round, table=table, seats=seats, totals=totals and totals[: len(seats)], **more
        )

    async def open(self, round=0, table=0, **body):
        return (await self.device.api("POST", f"{self.path}/rounds/{round}/tables/{table}/open", body))["id"]


async def mark(device, slate, kind, **fields):
    return await device.request("POST", f"slates/{slate}/marks", {"mark": {"kind": kind, "id": next(IDS), **fields}})


async def play_out(device, table):
    while (state := await device.api("GET", f"tables/{table}"))["turn"] is not None:
        await device.api("POST", f"tables/{table}/moves", move_for(state))
    return state


@on_a_device
async def test_a_slates_result_counts_and_follows_its_corrections(device):
    event = await Organiser.of(device, 3, deals=1)
    (seats,), slate = await event.seats(), await event.open()
    assert await event.open() == slate
    written = await device.write(slate, 100)
    assert written["heading"]["names"] == [f"P{player}" for player in seats]
    assert (written["scores"], written["winners"]) == ([10, 4, -10], [0])
    assert await event.totals() == dict(zip(seats, (8.67, 2.67, -11.33), strict=True))

    device.host.let_go()
    await mark(device, slate, "correct", row=0, version=1, deal=deal_of(60))
    assert await event.totals() == dict(zip(seats, (1, -1, 0), strict=True))
    await event.type(0, 0, [3, 0, 0])
    await mark(device, slate, "correct", row=0, version=2, deal=None)
    assert await event.totals() == dict(zip(seats, (2, -1, -1), strict=True))
    await event.type(0, 0, None)
    assert await event.totals() == {}


@on_a_device
async def test_a_report_that_a_crash_cut_off_is_made_when_the_slate_is_next_opened(device):
    event = await Organiser.of(device, 3, deals=1)
    slate = await event.open()
    await device.write(slate, 100)
    assert "reported" in device.database.stored[event.path.split("/")[1]].pop()["data"]
    device.host.let_go()
    await device.api("GET", f"slates/{slate}")
    await asyncio.sleep(0)
    assert len(await event.totals()) == 3


@on_a_device
async def test_a_result_does_not_read_its_event(device):
    event = await Organiser.of(device, 3, deals=1)
    slate, kinds_read, rows = await event.open(), set(), device.database.rows
    device.host.let_go()
    device.database.rows = lambda kind, *which: kinds_read.add(kind) or rows(kind, *which)
    await device.write(slate, 100)
    assert kinds_read == {"slate"}
    assert len(await event.totals()) == 3


@on_a_device
async def test_one_leaves_and_one_comes_and_only_the_rounds_to_come_are_drawn_again(device):
    event = await Organiser.of(device, 23, rounds=4)
    played = [await event.seats(0), await event.seats(1)]
    await event.type(1, 0, [1, 2, 3, 4])
    assert await event.refusal("draw", first=1, rounds=4) == (409, "events-round-begun")
    assert await event.refusal("draw", first=2, rounds=4, newcomers=["p1"]) == (422, "events-name-taken")
    for _ in range(2):
        await event.change("draw", id="once", first=2, rounds=4, leave=[0], newcomers=["Late"])
    rounds = [await event.seats(round) for round in range(4)]
    assert rounds[:2] == played
    assert [sorted(player for table in tables for player in table) for tables in rounds[2:]] == [[*range(1, 24)]] * 2
    pairs = [pair for tables in rounds for table in tables for pair in combinations(sorted(table), 2)]
    assert len(pairs) == len(set(pairs))
    stale = {"round": 2, "table": 0, "seats": played[0][0], "totals": [1, 2, 3, 4]}
    assert await event.refusal("totals", **stale) == (409, "events-redrawn")


@on_a_device
async def test_neither_an_early_scan_nor_a_missing_sheet_takes_the_hall_to_the_wrong_round(device):
    event = await Organiser.of(device, 12, rounds=3)
    await event.type(0, 0, [1, 2, 3, 4])
    for round, table, current in (2, 0, 0), (1, 0, 0), (1, 1, 1):
        await event.open(round, table)
        assert (await event.state())["current"] == current
    for table in range(3):
        await event.type(1, table, [1, 2, 3, 4])
    assert (await event.state())["current"] == 2


@on_a_device
async def test_a_substitute_takes_over_the_results_and_the_worst_is_dropped(device):
    event = await Organiser.of(device, ["Anna", "Beat"], rounds=3, best=2)
    for round, annas in enumerate((10, -4, 6)):
        await event.type(round, 0, [annas if player == 0 else 0 for player in (await event.seats(round))[0]])
    await event.change("rename", player=0, name="Carla")
    state = await event.state()
    assert (state["players"][0]["name"], await event.totals()) == ("Carla", {0: 8, 1: -1})
    own = await device.api("GET", f"{event.path}/players/0")
    assert [(each["result"], each["dropped"]) for each in own] == [(5, False), (-2, True), (3, False)]
    await event.change("amend", best=None)
    assert await event.totals() == {0: 6, 1: -6}


@on_a_device
async def test_a_cleared_table_loses_its_slate_and_its_round_can_be_drawn_again(device):
    event = await Organiser.of(device, 3, deals=1)
    await device.write(slate := await event.open(), 100)
    await event.change("clear", round=0, table=0)
    await event.change("draw", first=0, rounds=1)
    assert (await event.totals(), slate in device.database.stored) == ({}, False)
    await event.open()
    await device.api("DELETE", event.path)
    assert device.database.stored == {}


@on_a_device
async def test_deleting_a_restored_copy_leaves_the_originals_slates(device):
    async def carry(source, target):
        await target.api("POST", "backup/restore", (await source.request("POST", "backup", {"browser": {}})).content)

    event, other = await Organiser.of(device, 3, deals=2), Device()
    await device.write(slate := await event.open(), 100)
    await carry(device, other)
    original = (await event.state())["id"]
    await event.change("amend", title="Here")
    await Organiser(other, original).change("amend", title="There")
    await carry(other, device)
    (copy,) = set(device.database.stored) - {original, slate}
    await device.api("DELETE", f"events/{copy}")
    assert set(device.database.stored) == {original, slate}


@on_a_device
async def test_a_table_cannot_change_what_the_organiser_decides(device):
    event = await Organiser.of(device, 3, game="zuger-fabrik", deals=4)
    slate = await event.open()
    heading = (await device.api("GET", f"slates/{slate}"))["heading"]
    for edit in {"deals": 1}, {"names": ["A", "B", "C"]}, {"scores": [50, 0, 0]}, {"options": {"target": 10}}:
        assert (await mark(device, slate, "amend", heading=heading | edit)).status == 403
    assert (await mark(device, slate, "amend", heading=heading | {"dealer": 1})).status == 200
    assert await device.refusal("DELETE", f"slates/{slate}") == (403, "event-table")
    assert await device.refusal("POST", f"slates/{slate}/rematch") == (403, "event-table")


@on_a_device
async def test_bad_events_are_refused_with_their_cause(device):
    async def refusal(names=("A", "B"), rounds=1, **heading):
        new = {"heading": {"game": "zuger", **heading}, "names": names, "rounds": rounds}
        return (await device.refusal("POST", "events", new))[1]

    assert await refusal(names=["A"] * 501) == "events-too-many-players"
    assert await refusal(rounds=61) == "events-too-many-rounds"
    assert await refusal(names=["A"]) == "events-too-few"
    assert await refusal(names=["A", "B" * 33]) == "events-bad-name"
    assert await refusal(best=2) == "events-bad-best"
    assert await refusal(deals=0) == "slate-bad-deals"
    assert await refusal(game="skat") == "slate-bad-rules"
    assert await refusal(title="T" * 81) == "events-title-long"
    assert device.database.stored == {}
    event = await Organiser.of(device, 2, game="schwimmen")
    await event.type(0, 0, [1, -1], out=[0, 1])
    assert await event.refusal("amend", options={"scoring": "strokes"}) == (422, "events-other-scoring")
    assert await event.refusal("clear", round=0, table=-1) == (422, "events-no-such-table")
    assert await event.refusal("draw", first=1, rounds=2, come=[2]) == (422, "events-no-such-player")


@on_a_device
async def test_the_next_season_has_the_members_and_leads_back(device):
    event = await Organiser.of(device, 5, rounds=0, season=True, best=10, title="2026")
    assert await event.refusal("draw", first=0, rounds=1, leave=[0, 1, 2, 3]) == (422, "events-too-few-here")
    await event.change("draw", first=0, rounds=1, leave=[4])
    await event.type(0, 0, [1, 2, 3, 4])
    first, again = [(await device.api("POST", f"{event.path}/next", {"title": "2027"}))["next"] for _ in range(2)]
    before, after = await event.state(), await Organiser(device, first).state()
    assert (again, after["previous"], after["players"], after["ranking"]) == (
        first,
        before["id"],
        before["players"],
        [],
    )
    assert after["heading"] == before["heading"] | {"title": "2027"}
    await device.api("DELETE", f"events/{first}")
    assert (await event.state())["next"] is None
    second = (await device.api("POST", f"{event.path}/next", {"title": "2027"}))["next"]
    await device.api("DELETE", event.path)
    assert (await Organiser(device, second).state())["previous"] is None


@on_a_device
async def test_names_stay_text_in_both_exports(device):
    names = ["=1+1", "<b>&", "007", "_x0041_ 🃏"]
    event = await Organiser.of(device, names)
    await event.type(0, 0, [(3, 0, -1, -4)[player] for player in (await event.seats())[0]])
    text = (await device.request("GET", f"{event.path}/export?language=de")).content
    head, first, *_ = csv.reader(io.StringIO(text.decode("utf-8-sig")), delimiter=";")
    assert (head, first) == (["Rang", "Name", "Total", "Ergebnisse", "1. Durchgang"], ["1", "'=1+1", "3,5", "1", "3,5"])
    assert (await device.api("POST", "names", text))["names"] == names
    book = openpyxl.load_workbook(io.BytesIO((await device.request("GET", f"{event.path}/export?type=xlsx")).content))
    rows = list(book["Ranking"].iter_rows(min_row=2, max_row=4))
    assert [(row[1].value, row[1].data_type, row[2].value) for row in rows] == [
        ("=1+1", "s", 3.5),
        ("<b>&", "s", 0.5),
        ("007", "s", -0.5),
    ]
    assert book["Tables"].max_row == 5


@on_a_device
async def test_a_series_on_a_slate_follows_corrections_of_figures_and_names(device):
    heading = {"game": "zuger", "names": ["Ana", "Beat", "Carla"], "deals": 1}
    slates = [(await device.api("POST", "slates", {"heading": heading}))["id"]]
    for points in 100, 60:
        await device.write(slates[-1], points)
        slates.append((await device.api("POST", f"slates/{slates[-1]}/rematch"))["rematch"])
    await mark(device, slates[-1], "amend", heading=heading | {"names": ["Anna", "Beat", "Carla"]})

    async def standing():
        series = await device.api("GET", f"slates/{slates[-1]}/series")
        return series["matches"], [(line["name"], line["total"]) for line in series["ranking"]]

    assert await standing() == (2, [("Anna", 9.67), ("Beat", 1.67), ("Carla", -11.33)])
    await mark(device, slates[0], "correct", row=0, version=1, deal=deal_of(17))
    assert (await standing())[1][0] == ("Carla", 8.67)
    await device.api("DELETE", f"slates/{slates[0]}")
    assert (await standing())[0] == 1


@on_a_device
async def test_a_series_at_a_table_adds_up_its_matches_of_so_many_deals(device):
    table = (await device.api("POST", "tables", {"game": "pulko", "seats": ["human"] * 3, "deals": 2}))["id"]
    for name in "ABC":
        await device.api("POST", f"tables/{table}/players", {"name": name})
    strokes = []
    for command in "start", "rematch":
        await device.api("POST", f"tables/{table}/{command}")
        end = await play_out(device, table)
        assert end["view"]["deal"] == 2
        strokes.append(end["scores"])
    totals = [sum(own) - sum(map(sum, strokes)) / 3 for own in zip(*strokes, strict=True)]
    series = await device.api("GET", f"tables/{table}/series")
    assert {line["seat"]: line["total"] for line in series["ranking"]} == pytest.approx(
        dict(enumerate(totals)), abs=0.01
    )
    assert (await device.api("GET", f"tables/{table}/series?match=1"))["matches"] == 1
    assert await device.refusal("PATCH", f"tables/{table}", {"deals": 3}) == (409, "lobby-only")
    record = records.loads((await device.request("GET", f"tables/{table}/record")).content.decode())
    assert (record.header.deals, list(replay(record))[-1].position.standing.over) == (2, True)


@on_a_device
async def test_a_latecomer_does_not_lengthen_the_match_and_the_series_says_who_missed_one(device):
    # No dealt hand ends a deal, so the latecomer always asks during the first.
    new = {"game": "pulko", "seats": ["human"] * 2, "deals": 3, "options": {"fire": "best", "thirty_one": "plain"}}
    table = (await device.api("POST", "tables", new))["id"]
    for name in "AB":
        await device.api("POST", f"tables/{table}/players", {"name": name})
    await device.api("POST", f"tables/{table}/start")
    await play_out(device, table)
    await device.api("POST", f"tables/{table}/rematch")
    asked = await device.api("POST", f"tables/{table}/requests", {"name": "Late"})
    await device.api("POST", f"tables/{table}/requests/{asked['request']}/answer", {"approve": True})
    end = await play_out(device, table)
    assert (end["view"]["deal"], len(end["scores"])) == (3, 3)
    *_, last = (await device.api("GET", f"tables/{table}/series"))["ranking"]
    assert (last["name"], last["played"], last["short"]) == ("Late", 1, True)


def test_a_dealt_31_cannot_run_past_the_last_deal(tmp_path):
    thirtyone("pulko", ["C7 S8 D9", "H9 H8 D7"], "HA S7 C8").save(path := tmp_path / "match.jsonl")
    header = json.loads(path.read_text().splitlines()[0])
    path.write_text(json.dumps(header | {"deals": 3}))

    def three_aces_for_one_seat(cards):
        aces = [card for card in cards if card.endswith("A")][:3]
        return aces + [card for card in cards if card not in aces]

    match = Match.load(path, shuffle=three_aces_for_one_seat)
    assert (match.turn, sum(match.scores)) == (None, 3)


@on_a_device
async def test_an_event_of_format_1_opens_from_a_backup_and_goes_on(device):
    restored = await device.api("POST", "backup/restore", (FIXTURES / "backup-format-2.json").read_bytes())
    assert (restored["events"], restored["slates"]) == (2, 1)
    first, second = (log for log, kind in device.database.kinds.items() if kind == "event")
    stored = [row["data"] for row in device.database.stored[first]]
    assert stored == (FIXTURES / "event-format-1.jsonl").read_text(encoding="utf-8").splitlines()
    event = Organiser(device, first)
    state = await event.state()
    ranking = [(line["place"], state["players"][line["player"]]["name"], line["total"]) for line in state["ranking"]]
    assert ranking == [
        (1, "Carla", 1.67),
        (2, "Beat", -10.33),
        (3, "Edith", -11.33),
        (4, "Dani", 20.0),
        (5, "Anna", 10.0),
        (6, "Rüedi", -5.0),
        (6, "=1+1", -5.0),
    ]
    assert (state["heading"]["title"], state["next"]) == ("Jassclub 2026", second)
    await mark(device, state["tables"][0]["room"]["id"], "correct", row=0, version=1, deal=None)
    assert (await event.state())["rounds"][0]["finished"] == 1

    again = Device()
    await again.api("POST", "backup/restore", (await device.request("POST", "backup", {"browser": {}})).content)
    assert await Organiser(again, first).state() == await event.state()
