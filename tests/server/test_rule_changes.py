"""What was stored before a rule was corrected still opens, and says what differs."""

import pytest

from kartentisch.games.zuger import rules, scoring
from kartentisch.match import records
from kartentisch.slate.zuger import scorer
from tests.server.harness import play
from tests.server.test_slates import new_slate


@pytest.fixture
def correct_the_inheritance(monkeypatch, host):
    """Every deal of Zuger for four is then scored otherwise."""

    def correct():
        monkeypatch.setattr(scoring, "INHERITED", scoring.Entry("inherited", plain=11))
        host.forget_tables()

    return correct


def test_a_table_keeps_its_totals_and_the_deal_under_way(host, correct_the_inheritance):
    players = host.started("zuger", ["human"] * 4, options={"target": 1000})
    play(players, until=lambda state: state["view"]["deal"] == 4 and state["view"]["phase"] == "tricks")
    before = players[1].state
    correct_the_inheritance()
    after = players[1].state
    assert (after["scores"], after["view"]["hand"]) == (before["scores"], before["view"]["hand"])
    assert after["step"] > before["step"]
    change = after["table"]["rule_change"]
    assert (change["deals"][-1], change["scores"], change["moves_taken_back"]) == (3, before["scores"], False)

    host.forget_tables()
    assert players[1].state["version"] == after["version"]
    players[0].ok("POST", "/time-up")
    assert play(players)["winners"]
    deals = players[0].ok("GET", "/deals")
    assert (deals["differing"], [result["deal"] for result in deals["results"]]) == ([1, 2, 3], [4])
    assert list(records.loads(players[0].send("GET", "/record").text).header.scores) == before["scores"]


def test_a_deal_goes_back_to_before_a_move_that_is_no_longer_allowed(host, monkeypatch):
    players = host.started("zuger", ["human"] * 3)
    first = players[1].state["view"]
    players[1].ok("POST", "/moves", players[1].next_move() | {"action": "maybe"})
    players[2].ok("POST", "/moves", players[2].next_move())
    legal = rules.legal
    monkeypatch.setattr(rules, "legal", lambda deal: tuple(action for action in legal(deal) if action != "maybe"))
    host.forget_tables()
    state = players[1].state
    assert state["table"]["rule_change"] == {"deals": [1], "scores": [0, 0, 0], "moves_taken_back": True}
    assert (state["turn"], state["view"]["hand"], state["legal"]) == (1, first["hand"], ["come", "home"])


def test_a_finished_match_keeps_its_winner_and_its_record(host, correct_the_inheritance):
    players = host.started("zuger", ["human"] * 4)
    players[0].ok("POST", "/time-up")
    end, record = play(players), players[0].send("GET", "/record").text
    correct_the_inheritance()
    table = players[0].state["table"]
    assert (table["phase"], table["rule_change"]["scores"]) == ("lobby", end["scores"])
    assert [seat["wins"] for seat in table["seats"]] == [int(seat in end["winners"]) for seat in range(4)]
    assert players[0].send("GET", "/record").text == record
    assert players[0].ok("POST", "/start")["table"]["rule_change"] is None


def test_a_slate_says_which_totals_it_had(host, correct_the_inheritance):
    scribe = new_slate(host, names=["A", "B", "C", "D"])
    assert scribe.write("a", 0, {"family": "zuger", "outcome": "all-home"}).json()["totals_as_written"] is None
    correct_the_inheritance()
    assert (scribe.state()["scores"], scribe.state()["totals_as_written"]) == ([11, 0, 0, 0], [10, 0, 0, 0])


def test_a_slates_deal_that_the_rules_can_no_longer_read_counts_as_it_was_written(host, monkeypatch):
    def refuse(*_):
        raise ValueError("no such split")

    scribe = new_slate(host)
    scribe.write("a", 0)
    monkeypatch.setattr(scorer, "split_entries", refuse)
    host.forget_tables()
    state = scribe.state()
    assert (state["scores"], state["rows"][0]["warnings"][0]["code"]) == ([7, 7], "slate-rule-changed")
