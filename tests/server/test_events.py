"""Who may do what with an event on a server, and a round that is played online."""

import json
import uuid

from websockets.sync.client import connect

from kartentisch.slate.sheets.xlsx import workbook
from tests.server.harness import PATIENCE, Guest, play, refusal

DEAL = {"family": "zuger", "outcome": "split", "figures": [10, 5]}


def secret():
    return uuid.uuid4().hex


class Event:
    def __init__(self, host, game="zuger", players=4, **heading):
        self.host, self.token = host, secret()
        names = [f"P{number}" for number in range(players)]
        self.new = {"heading": {"game": game, **heading}, "names": names, "rounds": 2, "size": 2, "token": self.token}
        self.id = host.http.post("/api/events", json=self.new).json()["id"]

    def send(self, method, path="", body=None, token=None):
        return send(self.host, method, f"events/{self.id}{path}", body, token)

    def code(self, round=0, table=0):
        return self.send("POST", f"/rounds/{round}/tables/{table}/code", token=self.token).json()["code"]

    def open(self, code, round=0, table=0, **body):
        return self.send("POST", f"/rounds/{round}/tables/{table}/open", body, code)

    @property
    def state(self):
        return self.send("GET", "?round=0").json()


def send(host, method, path, body=None, token=None):
    return host.http.request(
        method, f"/api/{path}", json=body, headers={"authorization": f"Bearer {token}"} if token else {}
    )


def write(host, slate, token):
    return send(
        host, "POST", f"slates/{slate}/marks", {"mark": {"kind": "write", "id": "a", "row": 0, "deal": DEAL}}, token
    )


def test_the_link_reads_a_code_writes_its_table_and_the_organiser_does_the_rest(host):
    event, scribe = Event(host, deals=1), secret()
    assert host.http.post("/api/events", json=event.new).json()["id"] == event.id
    code = event.code()
    assert code == event.code() != event.code(table=1)
    rename = {"id": "1", "change": {"kind": "rename", "player": 0, "name": "Anna"}}
    for token, status in (None, 401), (code, 403):
        asked = [("POST", "/changes", rename), ("POST", "/next", {}), ("DELETE", "", None)]
        for method, path, body in [*asked, ("POST", "/rounds/0/tables/1/code", None)]:
            assert refusal(event.send(method, path, body, token)) == (status, "events-not-organiser")
        assert (
            refusal(event.open(token, table=1)) == refusal(event.open(token, round=1)) == (status, "events-wrong-code")
        )
    assert refusal(event.open(code, online=True)) == (403, "events-not-organiser")

    own, other = event.open(code, token=scribe).json()["id"], event.open(event.token, table=1).json()["id"]
    assert refusal(write(host, other, scribe)) == refusal(write(host, other, code)) == (403, "slate-no-chalk")
    assert write(host, own, scribe).is_success
    host.forget_tables()
    told = event.send("GET")
    assert [line["total"] for line in told.json()["ranking"]] == [2.5, -2.5]
    assert not told.json()["organiser"]
    stored = "".join(row.data for row in host.run(host.backend.store.rows("event", event.id)))
    assert not any(each in told.text + stored for each in (code, event.token, scribe))
    short_code = event.send("GET", "/invitation").json()["code"]
    assert host.http.get(f"/api/codes/{short_code}").json() == {"kind": "event", "id": event.id}


def test_a_follower_hears_of_a_result_that_another_node_took(new_database, new_host):
    database = new_database()
    here, there = new_host(database, poll_seconds=0.05), new_host(database)
    event, scribe = Event(here, deals=1), secret()
    slate = event.open(event.code(), token=scribe).json()["id"]
    with connect(f"{here.url.replace('http', 'ws', 1)}/api/events/{event.id}/socket", proxy=None) as socket:
        socket.send(json.dumps({"type": "hello"}))
        before = json.loads(socket.recv(PATIENCE))
        assert write(there, slate, scribe).is_success
        assert json.loads(socket.recv(PATIENCE)) == {"type": "event", "version": before["version"] + 1}
    assert len(event.state["ranking"]) == 2


def test_a_played_table_seats_its_players_by_the_code_and_reports_its_end(host):
    event = Event(host, "schwimmen", online=True, options={"lives": 1, "swimming": False}, deals=1)
    code = event.code()
    table = Guest(host, event.open(code).json()["id"])
    assert refusal(table.send("POST", "/players", {"name": "Gatecrasher"})) == (403, "event-table")
    assert refusal(table.send("POST", "/requests", {"name": "Gatecrasher", "seat": 0})) == (403, "event-table")
    players = [Guest(host, table.table, secret(), seat, secret()) for seat in range(2)]
    for player in players * 2:
        assert event.open(code, token=player.token, key=player.key, seat=player.seat).is_success
    assert refusal(event.open(code, token=secret(), seat=0)) == (409, "seat-taken")
    seats = event.state["tables"][0]["seats"]
    assert [seat["name"] for seat in table.state["table"]["seats"]] == [f"P{player}" for player in seats]
    for method, path, body in ("PATCH", "", {"hints": True}), ("POST", "/time-up", None), ("DELETE", "", None):
        assert refusal(players[0].send(method, path, body)) == (403, "event-table")

    winners = play(players)["winners"]
    assert refusal(players[0].send("POST", "/rematch")) == (403, "event-table")
    leaders = {line["player"] for line in event.state["ranking"] if line["place"] == 1}
    assert leaders == {seats[seat] for seat in winners}


def test_before_the_deal_a_wrong_seat_is_given_up_and_a_substitute_sits_under_the_new_name(host):
    event = Event(host, online=True)
    code = event.code()
    table = event.open(code).json()["id"]
    hasty, other = (Guest(host, table, secret(), seat, secret()) for seat in range(2))
    event.open(code, token=hasty.token, seat=1)
    assert refusal(hasty.send("DELETE", "/seats/0")) == (403, "not-your-seat")
    assert hasty.send("DELETE", "/seats/1").is_success
    rename = {"kind": "rename", "player": event.state["tables"][0]["seats"][1], "name": "Zita"}
    event.send("POST", "/changes", {"id": "1", "change": rename}, event.token)
    for player in hasty, other:
        assert event.open(code, token=player.token, seat=player.seat).is_success
    assert (hasty.state["you"]["seats"], other.state["table"]["seats"][1]["name"]) == ([0], "Zita")
    assert refusal(other.send("DELETE", "/seats/1")) == (409, "seat-is-fixed")


def test_a_list_of_names_is_read_from_text_and_from_a_workbook(host):
    for content in b"1. Anna\n2. Anna", workbook({"Liste": [["Anna"], ["Anna"]]}):
        assert host.http.post("/api/names", content=content).json()["names"] == ["Anna", "Anna 2"]
    assert refusal(host.http.post("/api/names", content=b"PK\x03\x04")) == (422, "events-list-unreadable")
