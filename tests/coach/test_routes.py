import os
import socket
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from itertools import pairwise
from operator import attrgetter

import pytest

from kartentisch.server.store.database import sqlite_url
from kartentisch.text.catalogue import Catalogue
from tests.coach.test_review import blunder
from tests.server.harness import Address, Guest, Host, eventually, refusal, to_move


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


def test_a_mistake_comes_back_as_a_puzzle(host, record):
    weighed = host.http.post("/api/review/costs", json={"record": record, "seat": 0}).json()
    judged = when_awake(lambda: host.http.post("/api/review/judgements", json={"record": record, "deal": 1, "seat": 0}))
    light, full = weighed["exercises"][0], judged.json()[0]["exercise"]
    assert (light["id"], light["light"], full["light"]) == (full["id"], True, False)
    page = host.http.post("/api/puzzles", json={"puzzle": full["puzzle"], "answer": ["swap S7 HQ"]}).json()
    assert page["solution"]["missed"] == judged.json()[0]["played"]
    assert page["solution"]["best"] == judged.json()[0]["other"]
    assert host.http.post("/api/puzzles/zuger/2027-01-31", json={}).json()["view"]["family"] == "zuger"
    assert refusal(host.http.post("/api/review/costs", json={"record": record, "seat": 5})) == (422, "bad-record")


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
        (lambda text: text + '{"seat": 0, "action": "push"}\n' * 700, "too-long", "zu lang"),
    ],
)
def test_a_wrong_file_can_be_told_in_the_readers_language(host, record, spoil, fault, told):
    problem = host.http.post("/api/review", json={"record": spoil(record)}).json()
    assert (problem["code"], problem["args"]["fault"]) == ("bad-record", fault)
    assert problem["args"]["problem"] in problem["detail"]
    assert told in Catalogue("de", "error")("error-bad-record", **problem["args"])


def test_an_endless_deal_is_refused_before_it_is_replayed(host, record):
    endless = record + '{"seat": 0, "action": "push"}\n' * 700
    assert "600 in a deal" in host.http.post("/api/review", json={"record": endless}).json()["detail"]


def test_brief_moments_leave_out_only_what_follows_from_their_events(host, record):
    asked = {"record": record, "deal": 1, "seat": 0}
    whole, brief = (host.http.post("/api/review/moments", json=asked | more).json() for more in ({}, {"brief": True}))
    for before, moment in pairwise(brief):
        assert moment["view"]["history"] == []
        told = [event for event in moment["events"] if event["kind"] != "scored"]
        moment["view"]["history"] = before["view"]["history"] + told
    assert brief == whole


@contextmanager
def kept_busy(host, worker, folder):
    """The worker's process does nothing else until the block is left."""
    os.mkfifo(pipe := folder / "pipe")
    with ThreadPoolExecutor() as threads:
        job = threads.submit(host.run, worker.run(pipe.read_text))
        with pipe.open("w"):
            yield
        job.result()


def test_a_hint_does_not_wait_for_a_review(host, tmp_path):
    mover, _ = to_move(host.started("zuger", hints=True))
    with kept_busy(host, host.backend.coach.reviews, tmp_path):
        assert when_awake(lambda: mover.send("POST", "/hints", {})).json()["hints"]
    hints, reviews = host.backend.coach.hints, host.backend.coach.reviews
    niceness = [host.run(worker.run(partial(os.nice, 0))) for worker in (hints, reviews)]
    assert niceness == [min(os.nice(0) + more, 19) for more in (2, 10)]


def test_a_hint_is_dropped_when_the_table_has_moved_on(host, tmp_path):
    mover, _ = to_move(host.started("zuger", hints=True))
    when_awake(lambda: mover.send("POST", "/hints", {}))
    with ThreadPoolExecutor() as threads:
        with kept_busy(host, host.backend.coach.hints, tmp_path):
            asking = threads.submit(mover.send, "POST", "/hints", {})
            eventually(lambda: len(host.backend.coach.hints) == 2)
            mover.ok("POST", "/moves", mover.next_move())
        assert refusal(asking.result()) == (409, "hint-too-late")


def test_a_hint_searches_less_only_while_others_are_ahead_of_it(host, tmp_path, monkeypatch):
    mover, _ = to_move(host.started("schwimmen", hints=True))
    alone, worker, efforts = when_awake(lambda: mover.send("POST", "/hints", {})).json(), host.backend.coach.hints, []
    with ThreadPoolExecutor() as threads, kept_busy(host, worker, tmp_path):
        run, asking = worker.run, []
        monkeypatch.setattr(
            worker, "run", lambda work, *rest: efforts.append(work.keywords["effort"]) or run(work, *rest)
        )
        for _ in range(3):
            asking.append(threads.submit(mover.ok, "POST", "/hints", {}))
            eventually(lambda: len(worker) == 1 + len(asking))
    assert all(each.result()["hints"] for each in asking)
    assert mover.ok("POST", "/hints", {}) == alone
    assert efforts == [0.3, 0.15, 0.15, 1]


@pytest.mark.parametrize(("path", "worker"), [("/api/review", "coach.reviews"), ("/api/sheets", "sheets")])
def test_a_job_is_dropped_when_its_caller_hangs_up(host, tmp_path, path, worker):
    worker, body = attrgetter(worker)(host.backend), '{"record": ""}'
    with kept_busy(host, worker, tmp_path):
        with socket.create_connection(host.listener.getsockname()) as line:
            head = (
                f"POST {path} HTTP/1.1\r\nhost: here\r\ncontent-type: application/json\r\ncontent-length: {len(body)}"
            )
            line.sendall(f"{head}\r\n\r\n{body}".encode())
            eventually(lambda: len(worker) == 2)
        eventually(lambda: len(worker) == 1)


def test_a_server_that_stops_refuses_the_analyses_that_wait(tmp_path, record, caplog):
    host = Host(sqlite_url(tmp_path / "store"))
    reviews = host.backend.coach.reviews
    with ThreadPoolExecutor() as threads:
        threads.submit(host.run, reviews.run(partial(time.sleep, 600)))
        eventually(lambda: len(reviews) == 1)
        asking = threads.submit(Address(host.url).http.post, "/api/review", json={"record": record})
        eventually(lambda: len(reviews) == 2)
        host.stop()
    assert (refusal(asking.result()), caplog.text) == ((503, "stopping"), "")
