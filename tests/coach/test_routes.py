import asyncio
import os
import time
from functools import partial

import pytest

from kartentisch.server.refusals import Refusal
from kartentisch.server.settings import MAX_ANALYSES_WAITING
from kartentisch.server.store.database import sqlite_url
from kartentisch.text.catalogue import Catalogue
from tests.coach.test_review import blunder
from tests.server.harness import Guest, Host, refusal, to_move


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    node = Host(sqlite_url(tmp_path_factory.mktemp("store") / "kartentisch.sqlite3"))
    yield node
    node.stop()


@pytest.fixture
def record(tmp_path):
    blunder().save(tmp_path / "match")
    return (tmp_path / "match").read_text()


def when_awake(ask):
    for _ in range(100):
        if (answer := ask()).status_code != 503:
            return answer
    pytest.fail("the coach never woke up")


def test_hints_go_only_to_the_seat_to_move_at_a_table_that_allows_them(host):
    mover, waiting = to_move(host.started("zuger", hints=True))
    answer = when_awake(lambda: mover.send("POST", "/hints", {"language": "de"})).json()
    assert {hint["action"] for hint in answer["hints"]} <= set(mover.state["legal"])
    assert answer["hints"][0]["figure"].startswith("du ")
    assert refusal(waiting.send("POST", "/hints", {})) == (403, "not-your-turn")
    assert mover.onlooker.send("POST", "/hints", {}).status_code == 401
    strict, _ = to_move(host.started("zuger"))
    assert refusal(strict.send("POST", "/hints", {})) == (403, "no-hints")


def test_a_record_is_reviewed_and_tried_again(host, record):
    assert host.http.post("/api/review", json={"record": record}).json()["deals"] == [1]
    asked = {"record": record, "deal": 1, "seat": 0}
    assert len(host.http.post("/api/review/moments", json=asked).json()) == 4
    judgements = when_awake(lambda: host.http.post("/api/review/judgements", json=asked)).json()
    assert judgements[0]["other"]["action"] == "swap S7 HQ"
    made = host.http.post("/api/review/retry", json={"record": record, "step": 0, "seat": 0, "name": "Anna"}).json()
    player = Guest(host, made["id"], made["seated"]["token"], 0)
    player.ok("POST", "/moves", {"id": "1", "step": player.state["step"], "action": "swap S7 HQ"})
    assert player.state["view"]["last_result"]["changes"][0] == 0


@pytest.mark.parametrize(
    ("path", "changes", "named"),
    [
        ("", {"record": "Anna;Beat"}, "not a Kartentisch record"),
        ("/moments", {"deal": 9, "seat": 0}, "no move in a deal 9"),
        ("/moments", {"deal": 1, "seat": -1}, "no seat -1"),
        ("/retry", {"step": 3, "seat": 0, "name": "Anna"}, "no step 3"),
        ("/retry", {"step": 0, "seat": 5, "name": "Anna"}, "no seat 5"),
    ],
)
def test_a_bad_request_is_named(host, record, path, changes, named):
    answer = host.http.post(f"/api/review{path}", json={"record": record} | changes)
    assert refusal(answer) == (422, "bad-record")
    assert named in answer.json()["detail"]


@pytest.mark.parametrize(
    ("spoil", "fault", "told"),
    [
        (lambda _: "Anna;Beat", "foreign", "keine mit Kartentisch gespeicherte Partie"),
        (lambda _: "", "foreign", "keine mit Kartentisch gespeicherte Partie"),
        (lambda _: '{"name": "a package"}', "foreign", "keine mit Kartentisch gespeicherte Partie"),
        (lambda text: text.replace('"format": 1', '"format": 99'), "newer", "aus einem neueren Kartentisch"),
        (lambda text: text.replace('"seat": 1', '"seat": 7'), "damaged", "Zeile 4 der Datei ist beschädigt"),
        (lambda text: text.replace('"knock"}', '"kn'), "damaged", "Zeile 4 der Datei ist beschädigt"),
        (lambda text: text.replace('"knock"', '"draw"'), "rules", "Zeile 4 der Datei verstößt gegen die Regeln"),
        (lambda text: text.replace("schwimmen", "skat"), "rules", "Zeile 1 der Datei verstößt gegen die Regeln"),
        (lambda text: text + '{"seat": 0, "action": "push"}\n' * 500, "too-long", "zu lang"),
    ],
)
def test_a_wrong_file_can_be_told_in_the_readers_language(host, record, spoil, fault, told):
    problem = host.http.post("/api/review", json={"record": spoil(record)}).json()
    assert (problem["code"], problem["args"]["fault"]) == ("bad-record", fault)
    assert problem["args"]["problem"] in problem["detail"]
    assert told in Catalogue("de", "error")("error-bad-record", **problem["args"])


def test_an_endless_deal_is_refused_before_it_is_replayed(host, record):
    endless = record + '{"seat": 0, "action": "push"}\n' * 500
    assert "400 in a deal" in host.http.post("/api/review", json={"record": endless}).json()["detail"]


def test_analysis_is_bounded_and_runs_beside_the_tables_at_low_priority(host):
    analyst = host.site.analyst

    async def crowd():
        jobs = [analyst.run(partial(time.sleep, 0.001)) for _ in range(MAX_ANALYSES_WAITING + 3)]
        return await asyncio.gather(*jobs, return_exceptions=True)

    assert [answer.code for answer in host.run(crowd()) if isinstance(answer, Refusal)] == ["coach-busy"] * 3
    assert host.run(analyst.run(os.getpid)) != os.getpid()
    assert host.run(analyst.run(partial(os.nice, 0))) == min(os.nice(0) + 10, 19)


def test_the_analyst_comes_back_after_its_process_has_died(host):
    with pytest.raises(Refusal):
        host.run(host.site.analyst.run(partial(os._exit, 1)))
    assert host.run(host.site.analyst.run(partial(abs, -1))) == 1
