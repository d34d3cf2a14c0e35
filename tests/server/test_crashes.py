"""A server that is killed, or whose disk is full, loses nothing that it has answered."""

import random
import time

import pytest

from kartentisch.server.store.database import sqlite_url
from tests.server.harness import play, refusal, to_move
from tests.server.processes import BusyPlay, Process, stored_rows


def test_killed_at_fifty_moments_of_busy_play_no_answered_move_is_lost_or_doubled(tmp_path):
    database, rng = sqlite_url(tmp_path / "store"), random.Random(50)
    with Process(database) as node:
        busy = BusyPlay(database, [node])
        for _ in range(50):
            busy.wait_for_moves(1)
            time.sleep(rng.uniform(0, 0.03))
            node.kill()
            node.start()
        busy.wait_for_moves(2)
        busy.check_nothing_lost_or_doubled()
    assert busy.repeated >= 25, "the kills should have cut requests off"


def test_after_a_kill_the_cards_are_as_they_were_and_an_offer_and_a_bots_turn_go_on(new_database):
    with Process(new_database()) as node:
        players = node.started("zuger")
        play(players, until=lambda state: state["view"]["phase"] == "tricks")
        offerer, other = to_move(players)
        offerer.ok("POST", "/moves", offerer.next_move() | {"action": "offer 7/7 keep"})
        before = [player.state for player in players]
        (waiting,) = node.started("zuger", ["human", "club"], pace=0.5)
        node.kill()
        node.start()
        assert [player.state for player in players] == before
        other.ok("POST", "/moves", other.next_move() | {"action": "accept"})
        assert other.ok("GET", "/deals")["results"][0]["outcome"] == "split"
        waiting.wait_for(lambda state: state["legal"])


def test_a_full_disk_gives_an_error_and_no_move_is_reported_as_made(tmp_path):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("this system cannot limit another process's files")
    database = sqlite_url(tmp_path / "store")
    with Process(database) as node:
        mover, other = to_move(node.started("zuger"))
        move, rows = mover.next_move(), stored_rows(database, mover.table)
        with other.socket() as line:
            unlimited = resource.prlimit(node.pid, resource.RLIMIT_FSIZE)
            resource.prlimit(node.pid, resource.RLIMIT_FSIZE, (1, unlimited[1]))
            assert refusal(mover.send("POST", "/moves", move)) == (507, "disk-full")
            assert refusal(node.http.post("/api/tables", json={"game": "pulko", "seats": ["human", "club"]}))[0] == 507
            assert refusal(node.http.get("/healthz")) == (503, "disk-full")
            line.send(type="ping")
            assert line.receive() == {"type": "pong"}
            assert (mover.state["step"], stored_rows(database, mover.table)) == (0, rows)
            resource.prlimit(node.pid, resource.RLIMIT_FSIZE, unlimited)
            assert node.http.get("/healthz").status_code == 200
            mover.ok("POST", "/moves", move)
            assert line.receive()["step"] == 1
