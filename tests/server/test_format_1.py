"""A database of format 1 must always open. Never make its fixture anew: add another for a new format."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from kartentisch.match import records
from kartentisch.match.replaying import replay
from kartentisch.server.store import transfer
from kartentisch.server.store.database import sqlite_url
from tests.server.harness import Guest

FIXTURE = Path(__file__).parents[1] / "fixtures/database-format-1.sql"
HELD = json.loads(FIXTURE.with_suffix(".json").read_text(encoding="utf-8"))


def test_a_database_of_format_1_opens_and_its_tables_go_on(new_host, new_database, tmp_path):
    with closing(sqlite3.connect(tmp_path / "old")) as old:
        old.executescript(FIXTURE.read_text(encoding="utf-8"))
    database = new_database()
    transfer.copy(sqlite_url(tmp_path / "old"), database)
    host = new_host(database, keep_days=0)

    players = {name: Guest(host, held["id"], held["token"], key=held["key"]) for name, held in HELD["tables"].items()}
    for name, player in players.items():
        state = player.state
        seen = {field: state[field] for field in ("step", "turn", "scores")}
        seen["hand"] = state["view"] and state["view"]["hand"]
        seen["seats"] = [[seat["name"], seat["wins"]] for seat in state["table"]["seats"]]
        assert seen == HELD["tables"][name]["seen"], name
    slate = host.http.get(f"/api/slates/{HELD['slate']['id']}").json()
    assert slate["scores"] == HELD["slate"]["scores"]

    results = [each for player in players.values() for each in player.ok("GET", "/deals")["results"]]
    assert results and all(result["verdict"] for result in results)
    for scored in [*results, *slate["rows"]]:
        assert [bool(working) for working in scored["workings"]] == [True] * len(scored["entries"])

    answering = players["open offer"].regain()
    answering.ok("POST", "/moves", answering.next_move() | {"action": "decline"})
    record = records.loads(players["after a match with a latecomer"].send("GET", "/record").text)
    end = list(replay(record))[-1].position
    assert end.standing.winners and end.last_result.verdict
