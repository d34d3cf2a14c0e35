"""A deal in which nobody knocks costs in proportion to its moves, and is thrown in at last."""

import random

import pytest

from kartentisch.match import records
from kartentisch.match.replaying import replay
from kartentisch.rooms.limits import MAX_TURNS_IN_A_DEAL
from kartentisch.rooms.tables import dealing
from tests.server.harness import move_for, play
from tests.server.processes import stored_rows

NO_HAND_ENDS_IT = {"dealer_choice": False, "thirty_one": "plain", "fire": "best"}


def swap_all(players, turns):
    state = players[0].state
    for turn in range(turns):
        step = state["step"] + turn
        players[(state["turn"] + turn) % 2].ok("POST", "/moves", {"id": str(step), "step": step, "action": "swap-all"})
    return players[0].state


@pytest.fixture
def short_limit(monkeypatch):
    monkeypatch.setattr(dealing, "MAX_TURNS_IN_A_DEAL", 6)


def test_the_longest_deal_is_stored_in_proportion_thrown_in_and_can_be_reviewed(host):
    players = host.started(options=NO_HAND_ENDS_IT)
    before = swap_all(players, MAX_TURNS_IN_A_DEAL - 1)
    assert (before["turns_left"], before["table"]["thrown_in"]) == (1, None)
    repeated = sum(row.data.count("swap-all") for row in stored_rows(host.backend.settings.database, players[0].table))
    assert repeated < 2 * MAX_TURNS_IN_A_DEAL
    after = swap_all(players, 1)
    assert (after["scores"], after["view"]["dealer"]) == (before["scores"], before["view"]["dealer"])
    assert (after["turns_left"], after["table"]["thrown_in"]) == (MAX_TURNS_IN_A_DEAL, 1)
    host.forget_tables()
    assert players[0].state == after
    play(players)
    assert [result["deal"] for result in players[0].ok("GET", "/deals")["results"]][:2] == [1, 2]
    record = players[0].send("GET", "/record?part=1").text
    moments = host.http.post("/api/review/moments", json={"record": record, "deal": 1, "seat": 0, "brief": True})
    assert len(moments.json()) == MAX_TURNS_IN_A_DEAL + 1
    assert players[0].ok("POST", "/rematch")["table"]["thrown_in"] is None


def test_a_knock_at_the_last_turn_is_played_out(host, short_limit):
    players = host.started(options=NO_HAND_ENDS_IT)
    swap_all(players, 5)
    state = play(players, until=lambda state: state["view"]["last_result"])
    assert (state["view"]["last_result"]["deal"], state["table"]["thrown_in"]) == (1, None)


def test_the_last_result_and_a_call_of_time_outlast_deals_that_are_thrown_in(host, short_limit):
    players = host.started(options=NO_HAND_ENDS_IT)
    result = play(players, until=lambda state: state["view"]["last_result"])["view"]["last_result"]
    players[0].ok("POST", "/time-up")
    for _ in range(2):
        with players[0].socket() as line:
            view = swap_all(players, 6)["view"]
            assert (view["last_result"], view["time_up"], view["deal"]) == (result, True, 2)
            told = line.until(lambda state: state["view"]["turns"] == 0)["events"]
            assert [event["kind"] for event in told] == ["swapped-all", "dealt", "opened", "time-up"]
    end = play(players)
    *_, last = replay(records.loads(players[0].send("GET", "/record").text))
    assert (end["view"]["deal"], end["table"]["parts"]) == (2, 3)
    assert list(last.position.standing.winners) == end["winners"]


@pytest.mark.parametrize("game", ["zuger", "31er-jass", "schwimmen"])
def test_a_brief_socket_leaves_out_only_the_history_that_follows_from_the_events(host, game):
    players, rng, left_out = host.started(game, options={"target": 99}), random.Random(3), 0
    with players[0].socket(brief=True) as brief, players[0].socket() as whole:
        history, state = brief.first["view"]["history"], whole.first
        for _ in range(30):
            if state["turn"] is None:
                break
            mover = players[state["turn"]]
            mover.ok("POST", "/moves", move_for(mover.state, rng))
            state, told = whole.receive(), brief.receive()
            if "history" not in told["view"]:
                told["view"]["history"], left_out = history + told["events"], left_out + 1
            history = told["view"]["history"]
            assert told["view"] == state["view"]
    assert left_out
