"""Setting a table up, inviting to it, playing again and clearing it away."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
import segno
from websockets import ConnectionClosed

from kartentisch.match import records
from tests.server.harness import play, refusal


def occupants(state):
    return [seat["name"] or seat["bot"] for seat in state["table"]["seats"]]


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"game": "skat"}, "schwimmen, pulko"),
        ({"seats": ["human"]}, "2 to 9"),
        ({"seats": ["human"] * 10}, "2 to 9"),
        ({"seats": ["club", "club"]}, "human"),
        ({"seats": ["human", "genius"]}, "'beginner'"),
        ({"options": {"lives": 0}}, "1 to 9"),
        ({"options": {"jokers": True}}, "no option 'jokers'"),
        ({"pace": -1}, "pace"),
        ({"pase": 1}, "pase"),
        ({"practice": True}, "one human"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(host, change, named):
    answer = host.http.post("/api/tables", json={"game": "schwimmen", "seats": ["human", "human"]} | change)
    assert answer.status_code == 422
    assert named in answer.json()["detail"]


def test_seven_people_join_at_once_from_one_address(host):
    table = host.table(seats=["human"] * 7)
    with ThreadPoolExecutor(8) as phones:
        answers = list(phones.map(lambda _: table.send("POST", "/players", {"name": "Anna"}), range(8)))
    assert sorted(answer.json().get("seat", 99) for answer in answers) == [0, 1, 2, 3, 4, 5, 6, 99]
    assert occupants(table.state) == ["Anna", *(f"Anna {number}" for number in range(2, 8))]


def test_a_link_preview_takes_no_seat(host):
    table = host.table()
    host.http.get(f"/#/t/{table.table}")
    with table.socket():
        table.ok("GET", "/invitation")
        assert occupants(table.state) == [None, None]


def test_a_growing_table_makes_seats_until_the_game_is_full(host):
    table = host.table("zuger", grow=True)
    assert [table.join(name).seat for name in "ABCD"] == [0, 1, 2, 3]
    assert refusal(table.send("POST", "/players", {"name": "E"})) == (409, "no-free-seat")


def test_any_name_is_just_a_name_in_the_state_and_the_record(host):
    names = ["Anna Maria", "Rüedi", "👩‍👩‍👧", "<b>", "=1+1", "Maximiliane-Gertraud", "'); DROP TABLE logs;--"]
    table = host.table("pulko", ["human"] * 7, options={"target": 1})
    players = [table.join(name) for name in names]
    players[0].ok("POST", "/start")
    assert occupants(play(players)) == names
    assert list(records.loads(players[0].send("GET", "/record").text).header.names) == names


@pytest.mark.parametrize(
    "name", ["", "  ", "\u200b", "\u3164", "\u2800", "\uffa0 \u115f\u0301", "\x00", "x" * 33, "\ud800"]
)
def test_a_name_must_be_visible_and_short(host, name):
    answer = host.http.post(
        f"/api/tables/{host.table().table}/players",
        content=json.dumps({"name": name}),
        headers={"content-type": "application/json"},
    )
    assert answer.status_code == 422
    assert "1 to 32" in answer.json()["detail"]


def test_names_that_look_alike_are_told_apart(host):
    names = ["Anna", "Anna\u200b", "An\u00adna", "\u0410nna", "Anna\u3164", "Änna"]
    table = host.table(seats=["human"] * len(names))
    for name in names:
        table.join(name)
    assert occupants(table.state) == [
        name + end for name, end in zip(names, ["", " 2", " 3", " 4", " 5", ""], strict=True)
    ]


def test_a_bot_keeps_its_number_when_others_are_moved_replaced_or_added(host):
    anna = host.table(seats=["human", "club", "club", "club"]).join("Anna")

    def numbers(*seats):
        return [seat["bot_number"] for seat in anna.ok("PATCH", body={"seats": seats})["table"]["seats"]]

    assert numbers(0, "human", 3, 2) == [None, None, 3, 2]
    assert numbers(0, 1, "master", 3, "random") == [None, None, 3, 2, 1]
    host.forget_tables()
    assert numbers(0, 2, 3, 4) == [None, 3, 2, 1]


def test_seats_are_put_in_their_real_order_and_given_to_bots(host):
    table = host.table(seats=["human"] * 3)
    anna, beat = table.join("Anna"), table.join("Beat", seat=2)
    assert refusal(table.send("POST", "/players", {"name": "Carla", "seat": 2})) == (409, "seat-taken")
    state = anna.ok("PATCH", body={"seats": [2, "master", 0, "beginner"]})
    assert occupants(state) == ["Beat", "master", "Anna", "beginner"]
    assert (state["you"]["seat"], state["table"]["host"], beat.state["you"]["seat"]) == (2, 2, 0)
    for seats in ([0, 0], [0, 9], [0, -1]):
        assert refusal(anna.send("PATCH", body={"seats": seats})) == (422, "no-such-seat")
    assert anna.ok("PATCH", body={"seats": [0, "club"]})["you"]["lost"]
    assert beat.state["table"]["host"] == 0


def test_seats_arranged_from_an_older_state_throw_nobody_out(host):
    table = host.table(grow=True, seats=["human", "club"])
    anna = table.join("Anna")
    change = {"seats": [0, "master"], "version": anna.state["version"]}
    table.join("Beat")
    assert refusal(anna.send("PATCH", body=change)) == (409, "table-changed")
    assert occupants(anna.ok("PATCH", body=change | {"version": anna.state["version"]})) == ["Anna", "master"]


def test_house_rules_are_seen_by_all_and_fixed_by_the_start(host):
    anna = host.table(seats=["human", "club"], options={"lives": 5}).join("Anna")
    assert anna.onlooker.state["table"]["options"]["lives"] == 5
    assert anna.ok("PATCH", body={"game": "zuger"})["table"]["options"]["target"] == 100
    assert refusal(anna.send("PATCH", body={"seats": [0, 1, "club", "club", "club"]})) == (422, "bad-rules")
    anna.ok("PATCH", body={"options": {"target": 50}, "turn_seconds": 30})
    assert anna.ok("POST", "/start")["view"]["options"]["target"] == 50
    assert refusal(anna.send("PATCH", body={"options": {}})) == (409, "lobby-only")
    table = anna.ok("PATCH", body={"turn_seconds": None, "hints": True})["table"]
    assert (table["turn_seconds"], table["hints"]) == (None, True)


def test_the_invitation_never_says_localhost(host, new_host):
    table = host.table()

    def invitation(name):
        return host.http.get(f"/api/tables/{table.table}/invitation", headers={"host": name}).json()

    for name in ("localhost:3131", "127.0.0.1", "[::1]:80", "app.localhost", "0.0.0.0:3131", "["):
        assert (invitation(name)["url"], invitation(name)["qr"]) == (None, None)
    assert invitation("192.168.1.9:3131")["url"] == f"http://192.168.1.9:3131/#/t/{table.table}"
    public = new_host(host.backend.settings.database, public_url="https://example.org/cards")
    found = table.at(public).ok("GET", "/invitation")
    assert found["url"] == f"https://example.org/cards/#/t/{table.table}"
    assert found["qr"] == segno.make_qr(found["url"], error="m").svg_data_uri(light="#fff", omitsize=True)
    spoken = f"{found['code'][:4]} {found['code'][4:]}"
    assert host.http.get(f"/api/codes/{spoken}").json() == {"kind": "table", "id": table.table}


def test_a_rematch_keeps_the_link_and_the_tally_and_the_loser_deals(host):
    anna, beat = players = host.started(options={"lives": 1, "swimming": False, "thirty_one": "plain", "fire": "best"})
    assert refusal(anna.send("POST", "/rematch")) == (409, "match-running")
    end = play(players)
    first_record = anna.send("GET", "/record").text
    tally = [int(seat in end["winners"]) for seat in range(2)]
    again = anna.ok("POST", "/rematch")
    assert beat.ok("POST", "/rematch")["version"] == again["version"]
    for state in (end, again):
        assert [seat["wins"] for seat in state["table"]["seats"]] == tally
    assert (again["table"]["match"], again["view"]["dealer"]) == (2, tally.index(0))
    assert again["step"] > end["step"]
    assert anna.ok("GET", "/deals")["results"] == []
    assert anna.send("GET", "/record").text == first_record
    assert refusal(anna.send("GET", "/record?match=2")) == (409, "match-running")
    assert refusal(anna.send("GET", "/record?match=3")) == (404, "no-such-record")

    play(players)
    lobby = anna.ok("POST", "/rematch", {"lobby": True})
    assert (lobby["table"]["phase"], lobby["view"]) == ("lobby", None)
    anna.ok("PATCH", body={"game": "zuger", "seats": [1, 0, "club"]})
    host.forget_tables()
    assert sum(seat["wins"] for seat in beat.ok("POST", "/start")["table"]["seats"]) == 2
    assert anna.send("GET", "/record?match=1").text == first_record


def test_set_phrases_reach_everyone_and_delay_no_move(host):
    anna, beat = host.started("zuger")
    move = beat.next_move()
    with anna.onlooker.socket() as line:
        anna.ok("POST", "/phrases", {"phrase": "good-luck"})
        assert line.until(bool, "phrase") == {"type": "phrase", "seat": 0, "phrase": "good-luck"}
    assert anna.send("POST", "/phrases", {"phrase": "anything else"}).status_code == 422
    beat.ok("POST", "/moves", move)


def test_whoever_sat_down_first_deletes_the_table_for_good(host):
    anna, beat = host.started()
    code = anna.ok("GET", "/invitation")["code"]
    assert refusal(beat.send("DELETE")) == (403, "not-host")
    with beat.socket() as line:
        anna.ok("DELETE")
        with pytest.raises(ConnectionClosed, match="4404"):
            line.until(lambda _: False)
    assert refusal(beat.send("GET")) == (404, "not-found")
    assert host.run(host.backend.store.find(code)) is None
    assert host.run(host.backend.store.heads([anna.table])) == {}
