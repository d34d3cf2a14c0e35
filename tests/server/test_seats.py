"""Leaving and coming back, coming late, and sharing a device."""

import uuid

from kartentisch.match import records
from kartentisch.match.replaying import replay
from kartentisch.rooms.limits import MAX_LATER_KEYS
from tests.server.harness import Guest, move_for, play, refusal, to_move

# No dealt hand ends a deal, so each deal is there to be played.
CALM = {"thirty_one": "plain", "fire": "best"}


def present(state):
    return [seat["present"] for seat in state["table"]["seats"]]


def test_the_table_sees_who_is_there(host):
    anna, beat = host.started(seats=["human", "human", "club"])
    with anna.socket() as line:
        assert present(line.first) == [True, False, True]
        with beat.socket():
            line.until(lambda state: present(state) == [True, True, True])
        line.until(lambda state: present(state) == [True, False, True])


def test_a_private_link_regains_the_seat_and_the_old_device_loses_it(host):
    old, _ = host.started("zuger")
    hand = old.state["view"]["hand"]
    with old.socket() as line:
        new = old.regain()
        lost = line.until(lambda state: state["you"]["lost"])
    assert (lost["view"]["hand"], lost["you"]["seats"]) == ([], [])
    assert refusal(old.send("GET")) == (401, "unknown-token")
    assert new.state["view"]["hand"] == hand == new.regain().state["view"]["hand"]
    for guess in ("Player 0", new.token):
        assert refusal(old.onlooker.send("POST", "/regain", {"key": guess})) == (401, "unknown-key")


def test_the_tables_approval_regains_a_seat_and_a_name_alone_does_not(host):
    anna, beat = host.started("zuger")
    hand = anna.state["view"]["hand"]
    impostor, borrowed = anna.ask("Player 0", seat=0), anna.ask("Me again", seat=0)
    assert impostor.state["view"]["hand"] == []
    assert refusal(impostor.send("POST", "/requests/2/answer", {"approve": True})) == (403, "not-seated")
    beat.approve(impostor, approve=False)
    assert refusal(impostor.send("GET")) == (401, "unknown-token")
    with borrowed.socket() as line:
        beat.approve(borrowed)
        back = line.until(lambda state: state["you"]["seat"] == 0)
    assert (back["view"]["hand"], back["table"]["seats"][0]["name"]) == (hand, "Player 0")
    assert refusal(anna.send("GET")) == (401, "unknown-token")
    assert borrowed.regain().seat == 0


def test_while_the_owner_is_there_only_the_owner_gives_the_seat_away(host):
    anna, beat = host.started("zuger")
    with anna.socket(), beat.socket():
        second = beat.ask("Player 0", seat=0)
        (request,) = beat.state["table"]["requests"]
        assert request["answerers"] == [0]
        assert refusal(beat.send("POST", f"/requests/{request['id']}/answer", {"approve": True})) == (
            403,
            "owner-is-here",
        )
        assert second.state["view"]["hand"] == []
        assert anna.approve(second)["table"]["seats"][0]["handover"] is None
    assert second.state["you"]["seats"] == [0]


def test_all_are_told_who_gave_a_seat_away_and_the_owners_link_takes_it_back_for_good(host):
    anna, beat = host.started("zuger")
    thief = beat.ask("Player 0", seat=0)
    beat.approve(thief)
    # Handing the seat on to oneself neither hushes that up nor pushes the owner's link out.
    for _ in range(MAX_LATER_KEYS + 1):
        thief, before = beat.ask("Player 0", seat=0), thief
        before.approve(thief)
    thief = thief.regain()
    assert anna.onlooker.state["table"]["seats"][0]["handover"]["allowed_by"] == ["Player 1"]
    link = {"seat": 0, "name": "Player 0", "here": False, "given_away": True}
    assert anna.ok("POST", "/links", {"keys": [anna.key, "guess"]}) == [link, None]
    assert anna.regain().state["table"]["seats"][0]["handover"] is None
    assert refusal(thief.send("POST", "/regain", {"key": thief.key})) == (401, "unknown-key")


def test_of_two_requests_for_a_seat_the_one_that_waits_gets_it(host):
    anna, _ = host.started("zuger")
    closed, waiting = anna.ask("Player 1", seat=1), anna.ask("Player 1", seat=1)
    with waiting.socket() as line:
        first, second = line.first["table"]["requests"]
        assert (first["id"], first["present"], first["answerers"]) == (line.first["you"]["request"], True, [])
        assert refusal(anna.send("POST", f"/requests/{second['id']}/answer", {"approve": True})) == (409, "asker-gone")
        anna.approve(waiting)
    assert waiting.state["you"]["seats"] == [1]
    assert refusal(closed.send("GET")) == (401, "unknown-token")


def test_only_the_asker_withdraws_a_request(host):
    anna, _ = host.started("zuger")
    late = anna.ask("Late")
    path = f"/requests/{late.state['you']['request']}"
    assert refusal(anna.send("DELETE", path)) == (403, "not-your-request")
    late.ok("DELETE", path)
    assert anna.state["table"]["requests"] == []


def test_whatever_makes_something_can_be_repeated_with_the_callers_own_secrets(host):
    own = {"token": uuid.uuid4().hex, "key": uuid.uuid4().hex}
    table, again = (host.table(seats=["human"] * 3, key=own["key"]) for _ in range(2))
    assert table.table == again.table != host.table().table
    with Guest(host, table.table, own["token"]).socket() as line:
        assert [table.join("Anna", **own).seat for _ in range(2)] == [0, 0]
        assert present(line.until(lambda state: state["you"]["seats"] == [0])) == [True, False, False]
    assert refusal(table.send("POST", "/players", {"name": "Beat", "key": own["key"]})) == (409, "key-in-use")
    asking = {"name": "Beat", "token": uuid.uuid4().hex, "key": uuid.uuid4().hex}
    assert table.ok("POST", "/requests", asking) == table.ok("POST", "/requests", asking)
    assert len(table.state["table"]["requests"]) == 1


def test_a_sharer_gets_a_new_seat_only_if_the_name_is_taken_in(host):
    anna = host.table(seats=["human", "club"], practice=True).join("Anna")
    sharing = {"same_device": True, "make_room": True}
    assert refusal(anna.send("POST", "/players", {"name": " ", **sharing})) == (422, "bad-name")
    assert refusal(anna.onlooker.send("POST", "/players", {"name": "X", "make_room": True})) == (401, "no-token")
    assert (len(anna.state["table"]["seats"]), anna.state["table"]["practice"]) == (2, True)
    anna.join("Beat", **sharing)
    assert (anna.state["you"]["seats"], anna.state["table"]["practice"]) == ([0, 2], False)


def test_a_labelled_bot_stands_in_only_for_somebody_who_is_gone(host):
    gone, other = to_move(host.started("zuger"))
    path = f"/seats/{gone.seat}/stand-in"
    with gone.socket():
        assert refusal(other.send("PUT", path)) == (409, "still-here")
    other.wait_for(lambda state: not any(present(state)))
    assert other.ok("PUT", path, {"level": "beginner"})["table"]["seats"][gone.seat]["stand_in"] == "beginner"
    other.wait_for(lambda state: state["turn"] == other.seat)
    assert refusal(other.send("DELETE", path)) == (403, "not-your-seat")
    assert gone.ok("DELETE", path)["table"]["seats"][gone.seat]["stand_in"] is None


def test_a_bot_may_stand_in_for_somebody_who_keeps_the_table_waiting(new_host, new_database):
    dawdler, other = to_move(new_host(new_database(), dawdle_seconds=0).started("zuger"))
    with dawdler.socket(), other.socket():
        assert refusal(dawdler.send("PUT", f"/seats/{other.seat}/stand-in")) == (409, "still-here")
        other.ok("PUT", f"/seats/{dawdler.seat}/stand-in")


def test_nothing_depends_on_the_host_being_there(host):
    table = host.table(options={"lives": 1} | CALM)
    table.join("Host")
    beat = table.join("Beat")
    beat.ok("POST", "/start")
    beat.ok("PUT", "/seats/0/stand-in")
    assert play([beat])["winners"]
    assert beat.ok("POST", "/rematch")["table"]["match"] == 2


def test_a_latecomer_watches_and_is_dealt_in_with_the_lowest_score_still_in(host):
    players = host.started(seats=["human"] * 4, options={"lives": 2, "swimming": False, "ties": "cut"} | CALM)
    deal = play(players, until=lambda state: -1 in state["scores"])["view"]["deal"]
    late = players[0].ask("Late")
    players[1].approve(late)
    with late.socket() as line:
        assert (line.first["you"]["seats"], line.first["view"]["hand"]) == ([], [])
        play(players, until=lambda state: state["view"]["deal"] > deal)
        dealt = line.until(lambda state: state["you"]["seat"] == 4)
    *others, own = dealt["scores"]
    assert own == min(score for score in others if score >= 0)
    assert (len(dealt["view"]["hand"]), dealt["view"]["deal"]) == (3, deal + 1)
    kinds = [event["kind"] for event in dealt["events"]]
    assert (kinds.count("scored"), kinds.count("dealt")) == (1, 1)

    showdown = dealt["events"][kinds.index("scored")]["result"]
    assert dealt["view"]["last_result"]["hands"] == [*showdown["hands"], None]

    for entry in range(65):  # past a checkpoint
        late.ok("PATCH", body={"hints": entry % 2 == 0})
    host.forget_tables()
    assert late.state["view"] == dealt["view"]
    late.seat = 4
    end = play([*players, late])
    assert [result["deal"] for result in late.ok("GET", "/deals")["results"]] == [*range(1, end["view"]["deal"] + 1)]
    before, after = (records.loads(late.send("GET", f"/record?part={part}").text) for part in (1, 2))
    assert list(replay(before))[-1].position.standing.scores == after.header.scores[:4]
    assert list(list(replay(after))[-1].position.standing.winners) == end["winners"]


def test_a_full_game_has_no_room_for_a_latecomer(host):
    (anna,) = host.started(seats=["human"] + ["club"] * 7, pace=60)
    first, second = anna.ask("Ninth"), anna.ask("Tenth")
    anna.approve(first)
    number = second.state["you"]["request"]
    assert refusal(anna.send("POST", f"/requests/{number}/answer", {"approve": True})) == (409, "table-full")
    assert refusal(anna.onlooker.send("POST", "/requests", {"name": "Eleventh"})) == (409, "table-full")


def test_at_zuger_a_latecomer_takes_over_a_bot_or_waits_for_the_rematch(host):
    (anna,) = host.started("zuger", ["human", "club"], options={"target": 10}, pace=60)
    beat, carla = anna.ask("Beat", seat=1), anna.ask("Carla")
    anna.approve(beat)
    anna.approve(carla)
    beat.seat = beat.state["you"]["seat"]
    assert len(beat.state["view"]["hand"]) == 12
    assert len(play([anna, beat])["scores"]) == 2
    anna.ok("POST", "/rematch")
    assert (carla.state["you"]["seat"], carla.state["scores"]) == (2, [0, 0, 0])


def test_a_seat_that_does_not_play_is_never_waited_for_and_sees_no_hand(host):
    dealer, *others = host.started("zuger", ["human"] * 4)
    others[0].ok("POST", "/moves", others[0].next_move() | {"action": "home"})
    seen = play([dealer, *others], until=lambda state: state["view"]["phase"] == "tricks")
    assert seen["view"]["hand"] == []
    end = play(others[1:], until=lambda state: state["view"]["deal"] == 2)
    assert end["scores"][:2] == [10, 0]


def test_a_shared_device_sees_only_the_hand_that_is_to_move(host):
    table = host.table("zuger", ["human"] * 3)
    anna, carla = table.join("Anna"), table.join("Carla", seat=2)
    assert refusal(table.send("POST", "/players", {"name": "Beat", "same_device": True})) == (401, "no-token")
    assert anna.join("Beat", same_device=True).token == anna.token
    state = anna.ok("POST", "/start")
    assert (state["you"]["seats"], state["you"]["seat"], state["view"]["seat"]) == ([0, 1], 1, 1)
    anna.ok("POST", "/moves", move_for(state))
    assert anna.state["view"] == table.state["view"]
    assert len(anna.ok("GET", "?seat=0")["view"]["hand"]) == 12
    assert refusal(anna.send("GET", "?seat=2")) == (403, "not-your-seat")
    carla.ok("POST", "/moves", carla.next_move())
    assert anna.state["view"]["seat"] == 0
