"""What a table does by itself, and undo in practice."""

import asyncio
import threading
import time
from types import SimpleNamespace

import pytest

from kartentisch import Match, bots
from kartentisch.match import records
from kartentisch.match.replaying import replay
from kartentisch.rooms.tables.table import Table
from kartentisch.server.workers import bot_runner, warming
from tests.server.harness import PATIENCE, play, refusal, to_move


@pytest.fixture
def slow_bots(monkeypatch):
    """Every bot thinks until the test lets it go."""
    control = SimpleNamespace(thinking=threading.Event(), release=threading.Event())

    def choose(view):
        control.thinking.set()
        control.release.wait(PATIENCE)
        return view.legal[0]

    monkeypatch.setattr(bots, "bot", lambda level: SimpleNamespace(choose=choose))
    yield control
    control.release.set()


def test_a_bot_pauses_for_at_least_the_tables_pace(host):
    began = time.time()
    (anna,) = host.started("zuger", ["human", "club"], pace=0.3)
    anna.wait_for(lambda state: state["step"] > 0)
    assert time.time() - began >= 0.3


@pytest.mark.parametrize("by_moving", [True, False])
def test_the_owner_takes_the_seat_back_while_the_bot_thinks_and_exactly_one_move_lands(host, slow_bots, by_moving):
    owner, other = to_move(host.started("zuger"))
    move = owner.next_move()
    move["action"] = owner.state["legal"][-1]
    other.ok("PUT", f"/seats/{owner.seat}/stand-in")
    assert slow_bots.thinking.wait(PATIENCE)
    if not by_moving:
        owner.ok("DELETE", f"/seats/{owner.seat}/stand-in")
        slow_bots.release.set()
        time.sleep(0.05)
    owner.ok("POST", "/moves", move)
    slow_bots.release.set()
    time.sleep(0.05)
    state = owner.state
    assert (state["step"], len(state["view"]["discards"])) == (1, 1)
    assert state["table"]["seats"][owner.seat]["stand_in"] is None


def test_a_bots_move_from_a_table_that_left_memory_never_lands_on_a_later_turn(host, slow_bots):
    owner, other = to_move(host.started("zuger"))
    other.ok("PUT", f"/seats/{owner.seat}/stand-in")
    assert slow_bots.thinking.wait(PATIENCE)
    dropped = host.run(host.backend.rooms.open(Table, owner.table))
    state, (due, _) = dropped.state, dropped.autoplay._plans["move"]
    host.forget_tables()
    owner.ok("POST", "/moves", owner.next_move())
    decisions = []
    dropped.autoplay._store = lambda decide, then: decisions.append(decide)
    slow_bots.release.set()
    host.run(dropped.autoplay._move(state, due))
    assert host.run(dropped.change(*decisions)) is False
    assert owner.state["step"] == 1


def test_a_thinking_bot_holds_up_no_other_table(host, slow_bots):
    (waiting,) = host.started("zuger", ["human", "club"])
    assert slow_bots.thinking.wait(PATIENCE)
    assert play(host.started("pulko", options={"target": 1}))["winners"]
    assert waiting.state["step"] == 0


@pytest.mark.parametrize("game", ["schwimmen", "zuger"])
@pytest.mark.parametrize("fault", ["raises", "cheats"])
def test_a_failing_bot_gives_way_to_a_legal_move_and_is_logged_without_cards(host, monkeypatch, caplog, game, fault):
    def choose(view):
        if fault == "raises":
            raise KeyError(" ".join(["my hand is", *view.hand]).upper())
        return "win"

    monkeypatch.setattr(bots, "bot", lambda level: SimpleNamespace(choose=choose))
    players = host.started(game, ["human", "beginner", "club"])
    play(players, until=lambda state: state["view"]["deal"] > 1 and state["step"] > 2)
    players[0].ok("DELETE")
    assert f"A beginner bot at {game} gave way" in caplog.text
    assert "MY HAND" not in caplog.text


def test_a_bot_that_overruns_gives_way(new_host, new_database, slow_bots, caplog):
    (anna,) = new_host(new_database(), think_seconds=0.05).started("zuger", ["human", "club"])
    anna.wait_for(lambda state: state["legal"])
    assert "gave way to another legal move: TimeoutError" in caplog.text


def test_expert_stands_in_while_master_compiles(new_host, new_database, monkeypatch):
    made, make = [], bots.bot
    monkeypatch.setattr(bots, "bot", lambda level: made.append(level) or make(level))
    compiled = threading.Event()
    monkeypatch.setattr(bots, "is_warm", compiled.is_set)
    monkeypatch.setattr(warming, "warm_up", compiled.wait)
    (anna,) = new_host(new_database()).started("zuger", ["human", "master"])
    try:
        anna.wait_for(lambda state: state["legal"])
        assert made == ["expert"]
    finally:
        compiled.set()


@pytest.mark.parametrize("game", ["31er-jass", "zuger"])
def test_bots_alone_finish_the_match(host, game):
    (anna,) = host.started(game, ["human", "random", "beginner"], options={"target": 20} if game == "zuger" else {})
    anna.ok("PUT", "/seats/0/stand-in")
    with anna.socket() as line:
        assert line.first["winners"] or line.until(lambda state: state["turn"] is None)["winners"]


def test_undo_exists_only_in_practice_against_bots(host):
    (anna,) = host.started("zuger", ["human", "club"])
    anna.ok("POST", "/moves", anna.next_move())
    assert refusal(anna.send("POST", "/undo", {"step": anna.state["step"]})) == (403, "practice-only")
    (learner,) = host.started("zuger", ["human", "club"], practice=True)
    for seat in (None, 1):
        assert refusal(learner.send("POST", "/requests", {"name": "Beat", "seat": seat})) == (409, "practice-alone")


def test_undo_takes_back_one_move_and_the_bots_answers_even_across_deals(host):
    (anna,) = host.started("31er-jass", ["human", "club"], practice=True, options={"lives": 9})
    assert refusal(anna.send("POST", "/undo", {"step": 0})) == (409, "nothing-to-undo")
    views = []
    while len(anna.ok("GET", "/deals")["results"]) < 2:
        move = anna.next_move()
        views.append(anna.state["view"])
        anna.ok("POST", "/moves", move)
        anna.wait_for(lambda state: state["legal"])
    for view in reversed(views):
        step = anna.state["step"]
        undone = anna.ok("POST", "/undo", {"step": step})
        assert (undone["view"], undone["step"]) == (view, step + 1)
        assert refusal(anna.send("POST", "/undo", {"step": step})) == (409, "stale-step")
        assert len(anna.ok("GET", "/deals")["results"]) == view["deal"] - 1
    host.forget_tables()
    assert anna.state["view"] == views[0]
    anna.ok("POST", "/time-up")
    end = play([anna])
    record = records.loads(anna.send("GET", "/record").text)
    assert list(list(replay(record))[-1].position.standing.scores) == end["scores"]


def test_one_undo_takes_back_all_three_discards_of_the_bessere(host):
    (anna,) = host.started("zuger", ["club", "human"], practice=True)
    before = anna.wait_for(lambda state: state["legal"])["view"]
    for _ in range(3):
        anna.ok("POST", "/moves", anna.next_move() | {"action": anna.state["legal"][-1]})
    assert len(anna.state["view"]["discards"]) == 3
    assert anna.ok("POST", "/undo", {"step": anna.state["step"]})["view"] == before


def test_master_searches_less_while_the_server_is_busy_with_searches(monkeypatch):
    clock, efforts, view = [0.0], [], Match("zuger", 2, seed=1).view(1)

    def search(view):
        clock[0] += 6000
        return view.legal[0]

    monkeypatch.setattr(bot_runner, "time", SimpleNamespace(monotonic=lambda: clock[0]))
    monkeypatch.setattr(bots, "set_effort", lambda _, effort: efforts.append(effort))
    runner = bot_runner.ThreadedBots(PATIENCE)
    for rest in (0, 0, 600):
        clock[0] += rest
        asyncio.run(runner.choose(SimpleNamespace(choose=search), "master", view))
    runner.close()
    assert efforts == [1, 0.05, 1]
