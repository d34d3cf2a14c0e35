"""The turn clock and the playing time count only time in which somebody could have moved."""

import time

import pytest

from kartentisch.core.steps import TimeCalled
from kartentisch.match import records
from tests.server.harness import PATIENCE, move_for, play, refusal, to_move

HOUR = 3600


@pytest.fixture
def skip(monkeypatch, host):
    """Lets so many seconds pass at once. A timer that is asleep does not notice."""

    # The server's clock never goes back by itself.
    clock = host.backend.rooms.services.clock
    monkeypatch.setattr(clock, "_ahead_of_monotonic", clock.now() - time.monotonic())

    def later(seconds):
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + seconds)

    return later


def turn_left(state):
    return state["turn_ends_at"] - time.time()


def about(seconds):
    return pytest.approx(seconds, abs=PATIENCE)


def test_there_is_no_turn_clock_unless_the_table_wants_one_and_somebody_is_there(host):
    _, other = to_move(host.started("zuger"))
    with other.socket() as line:
        assert line.first["turn_ends_at"] is None
    other.wait_for(lambda state: not state["table"]["seats"][other.seat]["present"])
    assert other.ok("PATCH", body={"turn_seconds": HOUR})["turn_ends_at"] is None
    with other.socket() as line:
        assert turn_left(line.first) == about(HOUR)


def test_a_turn_clock_switched_on_in_mid_turn_gives_the_whole_time(host, skip):
    _, other = to_move(host.started("zuger"))
    with other.socket():
        skip(HOUR)
        state = other.ok("PATCH", body={"turn_seconds": 300})
    assert (state["step"], turn_left(state)) == (0, about(300))


def test_the_turn_clock_stands_still_while_the_mover_reads_and_then_runs_out(host, skip):
    mover, other = to_move(host.started("zuger", turn_seconds=HOUR))

    def read(line, on):
        line.send(type="reading", on=on)
        line.until(bool, "pong")
        return mover.state

    with mover.socket() as line, other.socket() as others_line:
        assert turn_left(read(others_line, True)) == about(HOUR)
        skip(HOUR / 2)
        assert read(line, True)["turn_ends_at"] is None
        skip(HOUR)
        assert turn_left(read(line, False)) == about(HOUR / 2)
        skip(HOUR / 2)
        read(line, True)
        line.send(type="reading", on=False)
        after = line.until(lambda state: state["step"] == 1)
    assert after["table"]["seats"][mover.seat]["stand_in"] is None


@pytest.mark.parametrize("agreed", [True, False])
def test_when_the_playing_time_is_up_the_deal_under_way_is_the_last(host, agreed):
    players = host.started("zuger", minutes=0.001 if agreed else None)
    if not agreed:
        players[1].ok("POST", "/time-up")
    assert players[0].wait_for(lambda state: state["view"]["time_up"])["step"] == 0
    host.forget_tables()
    end = play(players)
    assert end["winners"]
    assert end["view"]["deal"] == 1


@pytest.mark.parametrize("killed", [False, True])
def test_the_playing_time_stands_still_while_no_player_is_there(host, skip, killed):
    anna, _ = host.started("zuger", minutes=60)
    with anna.socket() as line:
        line.until(lambda state: state["version"] > line.first["version"])
        skip(HOUR / 2)
        anna.ok("PATCH", body={"hints": True})
        if killed:
            host.forget_tables()
    if not killed:
        anna.wait_for(lambda state: state["table"]["paused_at"])
    skip(24 * HOUR)
    with anna.onlooker.socket():
        skip(24 * HOUR)
        with anna.socket():
            state = anna.wait_for(lambda state: state["table"]["ends_at"] > time.time())
    assert (state["table"]["ends_at"] - time.time(), state["table"]["paused_at"]) == (about(HOUR / 2), None)
    assert not state["view"]["time_up"]


def test_more_playing_time_takes_back_the_last_deal(host):
    anna, _ = players = host.started("zuger", minutes=0.001, options={"target": 1000})
    anna.wait_for(lambda state: state["view"]["time_up"])
    assert not anna.ok("PATCH", body={"minutes": 60})["view"]["time_up"]
    host.forget_tables()
    assert not play(players, until=lambda state: state["view"]["deal"] == 2)["winners"]
    anna.ok("POST", "/time-up")
    assert play(players)["view"]["deal"] == 2
    assert records.loads(anna.send("GET", "/record").text).steps.count(TimeCalled()) == 1


def test_a_match_that_began_without_a_limit_gets_none(host):
    anna, _ = host.started("zuger")
    assert refusal(anna.send("PATCH", body={"minutes": 10})) == (409, "lobby-only")


def test_a_clock_that_is_set_back_holds_up_no_bot_and_no_timer(host, skip):
    (anna,) = host.started("zuger", ["human", "club"], pace=0.3, minutes=10)
    with anna.socket() as line:
        skip(-HOUR)
        state = line.first if line.first["legal"] else line.until(lambda state: state["legal"])
        anna.ok("POST", "/moves", move_for(state))
        later = line.until(lambda later: later["step"] > state["step"])
    assert later["table"]["ends_at"] - later["now"] == about(600)


def test_nor_does_one_that_was_set_back_while_the_server_was_off(host, skip, monkeypatch):
    (anna,) = host.started("zuger", ["human", "club"], pace=1, minutes=10)
    with anna.socket() as line:
        line.until(lambda state: state["version"] > line.first["version"])
    anna.wait_for(lambda state: state["table"]["paused_at"])
    host.forget_tables()
    skip(-HOUR)
    monkeypatch.setattr(host.backend.rooms.services.clock, "_ahead_of_monotonic", time.time() - time.monotonic())
    with anna.socket():
        state = anna.wait_for(lambda state: state["legal"] and not state["table"]["paused_at"])
    assert state["table"]["ends_at"] - time.time() == about(600)
