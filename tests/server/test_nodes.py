"""Two equal nodes on one database."""

import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from websockets import ConnectionClosed

from kartentisch import bots
from kartentisch.server.store.notifications import Notifier
from tests.server.harness import PATIENCE, eventually, play, refusal, to_move
from tests.server.processes import BusyPlay, Process, stored_rows


@pytest.fixture
def two(postgres, new_host):
    """With the slow poll out of the way, only NOTIFY can carry news."""
    database = postgres.new_database()
    with ThreadPoolExecutor(2) as together:
        return list(together.map(lambda _: new_host(database, poll_seconds=3600), range(2)))


def test_players_on_different_nodes_see_each_others_moves_phrases_and_presence(two):
    anna, beat = two[0].started("zuger")
    beat = beat.at(two[1])
    with anna.socket() as here:
        with beat.socket() as there:
            here.until(lambda state: state["table"]["seats"][1]["present"])
            assert there.first["table"]["seats"][0]["present"] or there.until(
                lambda state: state["table"]["seats"][0]["present"]
            )
            beat.ok("POST", "/moves", beat.next_move())
            assert here.until(lambda state: state["step"] == 1)["events"][0]["kind"] == "bessere-declined"
            anna.ok("POST", "/phrases", {"phrase": "thanks"})
            assert there.until(bool, "phrase")["seat"] == 0
        here.until(lambda state: not state["table"]["seats"][1]["present"])
        assert play([anna, beat], until=lambda state: state["view"]["deal"] == 2)["scores"] == beat.state["scores"]
    with beat.socket() as there:
        anna.ok("DELETE")
        with pytest.raises(ConnectionClosed, match="4404"):
            there.until(lambda _: False)


def test_the_turn_clock_stands_still_on_both_nodes_while_the_mover_reads(two):
    mover, other = to_move(two[0].started("zuger", turn_seconds=3600))
    with other.at(two[1]).socket() as there, mover.socket() as here:
        here.send(type="reading", on=True)
        there.until(lambda state: state["turn_ends_at"] is None)
        here.send(type="reading", on=False)
        there.until(lambda state: state["turn_ends_at"])


def test_of_two_moves_for_one_step_on_two_nodes_one_lands(new_host, new_database):
    database = new_database()
    nodes = [new_host(database), new_host(database)]
    players = nodes[0].started("zuger")
    with ThreadPoolExecutor(2) as tabs:
        for step in range(10):
            mover, _ = to_move(players)
            moves = [mover.at(node).next_move() for node in nodes]
            answers = tabs.map(
                lambda node, move, mover=mover: mover.at(node).send("POST", "/moves", move), nodes, moves
            )
            assert sorted(answer.status_code for answer in answers) == [200, 409]
            assert [mover.at(node).state["step"] for node in nodes] == [step + 1] * 2


def test_a_bots_move_is_made_once_even_if_both_nodes_think(two, monkeypatch):
    both = threading.Barrier(2)

    def choose(view):
        both.wait(PATIENCE)
        return "keep"

    monkeypatch.setattr(bots, "bot", lambda level: SimpleNamespace(choose=choose))
    (anna,) = two[0].started("zuger", ["human", "club"])
    for node in reversed(two):
        anna.at(node).wait_for(lambda state: state["legal"])
    assert not both.broken
    assert sum('"keep"' in row.data for row in stored_rows(two[0].backend.settings.database, anna.table)) == 1


def test_a_lost_ring_is_made_up_for_by_the_poll(postgres, new_host, monkeypatch):
    monkeypatch.setattr(Notifier, "notify", lambda *_: None)
    database = postgres.new_database()
    anna, beat = new_host(database).started("zuger")
    with anna.at(new_host(database, poll_seconds=0.05)).socket() as line:
        beat.ok("POST", "/moves", beat.next_move())
        line.until(lambda state: state["step"] == 1)


def test_a_node_is_killed_in_busy_play_and_the_other_carries_on(postgres):
    database = postgres.new_database()
    with Process(database, poll_seconds=0.2) as one, Process(database, poll_seconds=0.2) as two:
        anna, beat = one.started()
        with beat.socket(), anna.at(two).socket() as line:
            anna.at(two).wait_for(lambda state: state["table"]["seats"][1]["present"])
            busy = BusyPlay(database, [one, two])
            busy.wait_for_moves(15)
            one.vanish()
            busy.wait_for_moves(15)
            busy.check_nothing_lost_or_doubled()
            anna.at(two).wait_for(lambda state: not state["table"]["seats"][1]["present"])
            assert line.first["type"] == "state"
    assert busy.repeated


def test_while_the_database_is_away_a_move_gets_try_again_and_nothing_answered_is_lost(postgres):
    database = postgres.new_database()
    with Process(database, poll_seconds=3600) as one, Process(database, poll_seconds=3600) as two:
        anna, beat = one.started("zuger")
        move = beat.next_move()
        with anna.at(two).socket() as line:
            busy = BusyPlay(database, [one, two])
            busy.wait_for_moves(10)
            postgres.crash()
            try:
                refused = beat.send("POST", "/moves", move)
                assert (*refusal(refused), refused.headers["retry-after"]) == (503, "try-again", "1")
                assert two.http.get("/healthz").status_code == 503
                eventually(lambda: busy.refusals)
            finally:
                postgres.start()
            eventually(lambda: beat.send("POST", "/moves", move).is_success)
            line.until(lambda state: state["step"] == 1)
            busy.wait_for_moves(10)
            busy.check_nothing_lost_or_doubled()
    assert busy.refusals == {(503, "try-again")}
