import json
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

import pytest
from websockets.sync.client import connect

from kartentisch.rooms.services import Row
from kartentisch.rooms.slates.room import SlateRoom
from kartentisch.slate.rows import WorkedOut
from tests.server.harness import PATIENCE, Address, refusal

FIXTURES = Path(__file__).parents[1] / "fixtures"
EVEN = {"family": "zuger", "outcome": "split", "figures": [None, None]}


@dataclass
class Scribe:
    address: Address
    id: str
    token: str | None

    def send(self, method, path="", body=None):
        headers = {"authorization": f"Bearer {self.token}"} if self.token else {}
        return self.address.http.request(method, f"/api/slates/{self.id}{path}", json=body, headers=headers)

    def write(self, mark, row, deal=EVEN):
        return self.send("POST", "/marks", {"mark": {"kind": "write", "id": mark, "row": row, "deal": deal}})

    def state(self):
        return self.send("GET").json()

    def hand_over(self, *, keep=False):
        key = self.send("POST", "/chalk", {"keep": keep}).json()["key"]
        other = replace(self, token=f"other-{key}")
        assert other.send("POST", "/scribes", {"key": key}).json()["scribe"]
        return other, key


def create(address, deals=(), **heading):
    return address.http.post(
        "/api/slates", json={"heading": {"game": "zuger", "names": ["A", "B"], **heading}, "deals": deals}
    )


def new_slate(address, **more):
    return Scribe(address, **create(address, **more).json())


def test_an_entry_sent_again_is_written_once(host):
    scribe = new_slate(host)
    assert [scribe.write("a", 0).status_code for _ in range(2)] == [200, 200]
    scribe.send("POST", "/marks", {"mark": {"kind": "undo", "id": "b", "mark": "a"}})
    assert scribe.write("a", 0).json()["rows"] == []


def test_two_scribes_on_two_nodes_never_double_a_row(new_database, new_host):
    database = new_database()
    first = new_slate(new_host(database))
    second = replace(first.hand_over(keep=True)[0], address=new_host(database))
    with ThreadPoolExecutor(2) as threads:
        for row in range(8):
            writes = [threads.submit(scribe.write, f"deal {row}", row) for scribe in (first, second)]
            assert sorted(refusal(write.result()) for write in writes) == [(200, None), (409, "slate-row-taken")]
    assert first.state()["scores"] == second.state()["scores"] == [56, 56]


def test_a_follower_sees_each_entry_and_cannot_write(host):
    scribe = new_slate(host)
    with connect(f"{host.url.replace('http', 'ws')}/api/slates/{scribe.id}/socket", proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": None}))
        assert json.loads(socket.recv(PATIENCE))["scribe"] is False
        scribe.write("a", 0)
        assert json.loads(socket.recv(PATIENCE))["scores"] == [7, 7]
    for token, status in ((None, 401), ("a-stranger", 403)):
        follower = replace(scribe, token=token)
        answers = [follower.write("b", 1), follower.send("POST", "/chalk", {}), follower.send("DELETE")]
        assert {refusal(answer) for answer in answers} == {(status, "slate-no-chalk")}


def test_the_chalk_moves_once_and_an_old_entry_can_still_be_confirmed(host):
    first = new_slate(host)
    first.write("a", 0)
    second, key = first.hand_over()
    host.forget_tables()
    assert [first.write("a", 0).status_code, first.write("b", 1).status_code] == [200, 403]
    assert second.write("b", 1).status_code == second.send("POST", "/scribes", {"key": key}).status_code == 200
    assert refusal(first.send("POST", "/scribes", {"key": key})) == (403, "slate-chalk-link-used")


def test_a_preview_shows_the_working_and_writes_nothing(host):
    scribe = new_slate(host, names=["A", "B", "C"])
    deal = {"family": "zuger", "outcome": "played", "figures": [80, 59, None]}
    row = scribe.send("POST", "/preview", {"row": 0, "deal": deal}).json()
    assert (row["figures"], row["entries"][2]["cards"], scribe.state()["rows"]) == ([8, 5, -10], 18, [])
    answer = scribe.send("POST", "/preview", {"row": 0, "deal": deal | {"figures": [100, 58, None]}})
    assert answer.json()["detail"] == "That makes 158, but a deal has only 157 points."


@pytest.mark.parametrize(("scores", "seats"), [([95, 90], []), ([96, 90], [1]), ([93, 93], [1, 0])])
def test_obligatorisch_is_offered_to_the_lowest_from_14_left(host, scores, seats):
    assert new_slate(host, scores=scores).state()["zuger"]["may_compel"] == seats


def test_a_rematch_is_made_once_and_dealt_by_the_loser(host):
    scribe = new_slate(host, scores=[99, 90], names=["Anna", " Anna "])
    scribe.write("a", 0)
    (following,) = {scribe.send("POST", "/rematch").json()["rematch"] for _ in range(2)}
    state = replace(scribe, id=following).state()
    assert (state["heading"]["names"], state["scores"], state["dealer"]) == (["Anna", "Anna 2"], [0, 0], 1)
    assert state["scribe"]


@pytest.mark.parametrize(
    "deal",
    [
        EVEN | {"stöck": 1},
        EVEN | {"figures": [7.5, 7]},
        EVEN | {"figures": [True, 7]},
        EVEN | {"figures": [10**30, 7]},
        EVEN | {"figures": [7]},
        EVEN | {"dealer": -1},
        {"family": "thirtyone", "outcome": "showdown", "seats": [0]},
        {"outcome": "split"},
    ],
)
def test_a_bad_deal_is_refused(host, deal):
    assert new_slate(host).write("a", 0, deal).status_code == create(host, [deal]).status_code == 422


@pytest.mark.parametrize(
    "heading", [{"game": "skat"}, {"names": ["A"]}, {"names": ["A", " "]}, {"names": ["A"] * 50_000}, {"scores": [1]}]
)
def test_a_bad_heading_is_refused(host, heading):
    assert create(host, **heading).status_code == 422


def test_an_export_is_imported_again(host):
    scribe = new_slate(host, names=["=1+1", "Rüedi"], scores=[3, -4])
    scribe.write("a", 0, EVEN | {"trump": "H"})
    file = scribe.send("GET", "/csv?language=de-CH").content
    assert file.decode().startswith("\ufeffRunde;Trumpf;'=1+1;Rüedi\r\nÜbertrag;;3;-4\r\n1;Rosen;7;7\r\n")
    sheet = host.http.post("/api/sheets", content=file).json()
    state = new_slate(host, names=sheet["names"], scores=sheet["scores"], deals=sheet["deals"]).state()
    assert (state["heading"]["names"], state["scores"]) == (["=1+1", "Rüedi"], [10, 3])
    assert refusal(host.http.post("/api/sheets", content=b"A,B\n7,?\n")) == (422, "slate-sheet-bad-cell")


def test_a_deleted_slate_is_gone_and_a_table_is_no_slate(host):
    scribe = new_slate(host)
    assert scribe.send("DELETE").status_code == 204
    assert scribe.send("GET").status_code == replace(scribe, id=host.table().table).send("GET").status_code == 404


@pytest.mark.parametrize(
    ("file", "scores", "dealer", "winners"),
    [("slate-format-1.jsonl", [71, 79, -2, -7], 2, []), ("slate-format-1-lives.jsonl", [2, 0, 3], 1, [2])],
)
def test_a_slate_of_format_1_always_opens(host, file, scores, dealer, winners):
    first, *entries = (FIXTURES / file).read_text(encoding="utf-8").splitlines()
    log = host.run(host.backend.rooms.create(SlateRoom, first))
    for seq, entry in enumerate(entries, 1):
        assert host.run(host.backend.store.append(Row(log, seq, 0, None, False, entry)))
    state = Scribe(host, log, None).state()
    assert (state["scores"], state["dealer"], state["winners"]) == (scores, dealer, winners)


def test_a_slate_sent_again_with_its_token_is_made_once(host):
    body = {"heading": {"game": "zuger", "names": ["A", "B"]}, "token": "a-token-of-my-own"}
    first, again = (host.http.post("/api/slates", json=body).json() for _ in range(2))
    assert first == again
    assert Scribe(host, first["id"], body["token"]).state()["scribe"]


def test_a_scribes_private_link_lasts_until_that_scribe_hands_over_the_chalk(host):
    scribe = new_slate(host)
    assert refusal(replace(scribe, token="a-follower").send("POST", "/link")) == (403, "slate-no-chalk")
    key = scribe.send("POST", "/link").json()["key"]
    scribe.hand_over(keep=True)
    host.forget_tables()
    assert scribe.send("POST", "/link").json()["key"] == key
    rematch = scribe.send("POST", "/rematch").json()["rematch"]
    for spare in ("one spare", "another"):
        assert replace(scribe, token=spare).send("POST", "/scribes", {"key": key}).json()["scribe"]
        assert Scribe(host, rematch, spare).state()["scribe"]
    assert scribe.state()["scribe"]
    scribe.hand_over()
    assert refusal(replace(scribe, token="late").send("POST", "/scribes", {"key": key})) == (
        403,
        "slate-chalk-link-used",
    )


def test_a_finished_match_comes_back_from_its_export_which_names_what_it_leaves_out(host):
    scribe = new_slate(host, options={"target": 14}, dealer=1, minutes=30)
    scribe.write("a", 0, EVEN | {"trump": "H"})
    scribe.write("b", 1)
    file = scribe.send("GET", "/csv?waiting=2").content
    for line in ("Target: 14", "Won by: A and B", "2 entries were still waiting"):
        assert line in file.decode()
    sheet = host.http.post("/api/sheets?game=pulko", content=file).json()
    body = {field: sheet[field] for field in ("heading", "deals", "corrections", "begun_at")}
    again, before = Scribe(host, **host.http.post("/api/slates", json=body).json()).state(), scribe.state()
    for field in ("heading", "rows", "scores", "winners", "begun_at"):
        assert again[field] == before[field]


def test_a_further_row_is_the_only_one_worked_out_and_the_slate_is_as_if_loaded_anew(host, monkeypatch):
    scribe = new_slate(host, deals=[EVEN] * 5)
    scribe.write("a", 5)
    rows, real = set(), WorkedOut._add
    monkeypatch.setattr(WorkedOut, "_add", lambda self, history: rows.add(len(self.rows)) or real(self, history))
    state = scribe.write("b", 6).json()
    assert rows == {6}
    host.forget_tables()
    assert scribe.state() | {"now": 0} == state | {"now": 0}
