"""The routes that every client may rely on."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import TypeAdapter

from kartentisch.games import View
from kartentisch.match import records
from kartentisch.match.replaying import replay
from kartentisch.rooms.tables.wire import StateMessage, TableState
from tests.server.harness import Guest, move_for, play, refusal, to_move

VIEWS, STATES, PUSHES = map(TypeAdapter, (View, TableState, StateMessage))
SHORT = {
    "schwimmen": {"lives": 1},
    "pulko": {"target": 2},
    "31er-jass": {"lives": 1},
    "zuger": {"target": 12},
    "zuger-fabrik": {"target": 20},
}


def test_before_the_start_there_is_no_turn_and_no_view(host):
    table = host.table()
    anna = table.join("Anna")
    state = anna.state
    assert (state["step"], state["turn"], state["view"], state["legal"], state["winners"]) == (0, None, None, [], [])
    assert refusal(anna.send("POST", "/start")) == (409, "seats-free")
    assert refusal(anna.send("POST", "/moves", {"id": "1", "step": 0, "action": "knock"})) == (409, "not-started")
    assert table.join("Beat").seat == 1
    assert refusal(table.send("POST", "/players", {"name": "Carla"})) == (409, "no-free-seat")
    assert refusal(table.send("POST", "/start")) == (401, "no-token")
    assert anna.ok("POST", "/start") == anna.ok("POST", "/start") == anna.state


@pytest.mark.parametrize("game", SHORT)
def test_a_match_against_bots_ends_and_its_record_shows_every_shuffle(host, game):
    (anna,) = players = host.started(game, ["random", "human", "club"], options=SHORT[game])
    assert anna.send("GET", "/record").status_code == 409 or anna.state["winners"]
    end = play(players, rng=random.Random(1))
    record = records.loads(anna.send("GET", "/record").text)
    *_, last = replay(record, shuffle=lambda _: pytest.fail("the record lacks a shuffle"))
    assert end["winners"] == list(last.position.standing.winners) != []
    assert end["scores"] == list(last.position.standing.scores) == anna.ok("GET", "/deals")["results"][-1]["scores"]
    assert refusal(anna.onlooker.send("GET", "/record")) == (401, "no-token")


def test_each_wrong_move_has_its_own_refusal_and_changes_nothing(host):
    mover, other = to_move(host.started("zuger"))
    before, move = mover.state, mover.next_move()
    stranger = Guest(host, mover.table, host.started()[0].token)
    assert refusal(mover.onlooker.send("POST", "/moves", move)) == (401, "no-token")
    assert refusal(stranger.send("POST", "/moves", move)) == (401, "unknown-token")
    assert refusal(other.send("POST", "/moves", move)) == (403, "not-your-turn")
    assert refusal(mover.send("POST", "/moves", move | {"step": 7})) == (409, "stale-step")
    illegal = mover.send("POST", "/moves", move | {"action": "knock"})
    assert (*refusal(illegal), illegal.json()["reason"]) == (422, "illegal-move", "not-now")
    assert "Allowed: " in illegal.json()["detail"]
    assert mover.state == before


def test_the_same_move_sent_twice_or_from_two_tabs_has_one_effect(host):
    mover, _ = to_move(host.started("zuger"))
    move = mover.next_move()
    with ThreadPoolExecutor(6) as tabs:
        answers = list(tabs.map(lambda id: mover.send("POST", "/moves", move | {"id": id}), "aaabbb"))
    assert sorted(answer.status_code for answer in answers) == [200, 200, 200, 409, 409, 409]
    assert mover.state["step"] == move["step"] + 1


def test_a_late_move_never_lands_on_a_later_turn_but_a_repeat_is_acknowledged(host):
    players = host.started("zuger")
    mover, _ = to_move(players)
    move = mover.next_move()
    mover.ok("POST", "/moves", move)
    play(players, until=lambda state: state["turn"] == mover.seat)
    host.forget_tables()
    now = mover.state
    late = mover.send("POST", "/moves", move | {"id": "late", "action": now["legal"][0]})
    assert (*refusal(late), late.json()["state"]) == (409, "stale-step", now)
    assert mover.ok("POST", "/moves", move) == {"step": move["step"] + 1}
    assert mover.state == now


def test_two_players_may_count_their_move_ids_alike(host):
    players = host.started("zuger")
    for step in range(2):
        mover, _ = to_move(players)
        assert mover.ok("POST", "/moves", mover.next_move() | {"id": 1}) == {"step": step + 1}
    assert players[0].state["step"] == 2


def test_a_socket_gets_each_move_once_with_its_events(host):
    mover, other = to_move(host.started("zuger"))
    with mover.socket() as own, other.socket() as line:
        assert line.first["events"] == []
        own.send(type="move", **mover.next_move())
        assert own.until(bool, "moved")["step"] == 1
        pushed = line.until(lambda state: state["step"] == 1)
        assert [(event["kind"], event["cards"]) for event in pushed["events"]] == [("bessere-declined", [])]
        assert pushed["view"] == other.state["view"]
        line.send(type="move", id="late", step=0, action="keep")
        assert line.receive().items() >= {"type": "error", "id": "late", "code": "stale-step"}.items()
        line.send(type="ping")
        assert line.receive() == {"type": "pong"}


@pytest.mark.parametrize(("game", "seats"), [("schwimmen", 3), ("31er-jass", 2), ("zuger", 2), ("zuger-fabrik", 4)])
def test_every_seat_can_drop_in_every_phase_and_returns_to_the_same_table(host, game, seats):
    players, rng = host.started(game, ["human"] * seats), random.Random(2)
    for _ in range(80):
        turn = players[0].state["turn"]
        if turn is None:
            break
        held = players[turn].state, players[turn].ok("GET", "/deals")
        host.forget_tables()
        assert (players[turn].state, players[turn].ok("GET", "/deals")) == held
        players[turn].ok("POST", "/moves", move_for(held[0], rng))


@pytest.mark.parametrize("game", ["pulko", "zuger"])
def test_what_is_sent_is_what_the_schema_declares(host, game):
    def check(sent, kind):
        whole = sent | {"view": sent["view"] and sent["view"] | {"last_history": []}}
        assert kind.dump_python(kind.validate_python(whole), mode="json") == whole

    table = host.table(game, ["human", "random"], options=SHORT[game])
    anna = table.join("Anna")
    table.ask("Beat")
    check(anna.state, STATES)
    with anna.socket() as line:
        anna.ok("POST", "/start")
        check(play([anna], rng=random.Random(3)), STATES)
        line.until(lambda message: check(message, PUSHES) or message["winners"])


@pytest.mark.parametrize("game", ["31er-jass", "zuger"])
def test_every_push_holds_exactly_the_engines_view(host, game):
    players = host.started(game, options=SHORT[game] | ({"lives": 3} if game == "31er-jass" else {}))
    with players[0].socket() as own, players[0].onlooker.socket() as watching:
        play(players, rng=random.Random(4))
        record = records.loads(players[0].send("GET", "/record").text)
        for line, seat in ((own, 0), (watching, None)):
            for step, advance in enumerate(replay(record)):
                view = advance.position.view(seat)
                expected = VIEWS.dump_python(view, mode="json", exclude={"last_history"})
                assert (line.receive() if step else line.first)["view"] == expected


def test_offers_come_with_what_everyone_would_write(host):
    players = host.started("zuger")
    play(players, until=lambda state: state["view"]["phase"] == "tricks")
    mover, other = to_move(players)
    offers = {offer["action"]: offer for offer in mover.ok("GET", "/offers")}
    assert list(offers) == [action for action in mover.state["legal"] if action.startswith("offer")]
    assert refusal(other.send("GET", "/offers")) == (403, "not-your-turn")
    mover.ok("POST", "/moves", mover.next_move() | {"action": "offer 7/7 keep"})
    assert mover.state["offer"] == offers["offer 7/7 keep"]
    assert min(other.state["offer"]["written"]) >= 7


def test_the_catalogue_names_each_games_options_and_seats(host):
    games = {game["name"]: game for game in host.http.get("/api/games").json()["games"]}
    assert list(games) == list(SHORT)
    assert [(game["least_seats"], game["most_seats"]) for game in games.values()] == [
        (2, 9),
        (2, 9),
        (2, 11),
        (2, 4),
        (2, 4),
    ]
    assert {"when": {"pack": 32, "exchange": "stock"}, "most": 10} in games["pulko"]["seat_limits"]
    assert all({spec["name"] for spec in game["specs"]} == set(game["preset"]) for game in games.values())
