"""People do anything in any order: nothing fails, and a node that loads the table afresh sees the same."""

import random

import pytest

from kartentisch.match import records
from kartentisch.match.replaying import replay
from tests.server.harness import Guest, move_for

RULES = [
    {"game": "schwimmen", "options": {"lives": 1}},
    {"game": "pulko", "options": {"target": 2}},
    {"game": "31er-jass", "options": {"lives": 2, "swimming": False}},
    {"game": "zuger", "options": {"target": 10}},
]


def whims(rng, state):
    seats = range(len(state["table"]["seats"]))
    seat = rng.choice([*seats, None])
    request = rng.choice([0, *(request["id"] for request in state["table"]["requests"])])
    order = [*rng.sample(seats, rng.randint(1, len(seats))), *rng.choices(["human", "club"], k=rng.randint(0, 1))]
    return [
        ("POST", "/players", {"name": "Anna", "seat": seat, "same_device": rng.random() < 0.3}),
        ("POST", "/players", {"name": "Beat"}),
        ("POST", "/requests", {"name": "Anna", "seat": rng.choice([seat, None])}),
        ("POST", f"/requests/{request}/answer", {"approve": rng.random() < 0.8}),
        ("PATCH", "", {"seats": order}),
        ("PATCH", "", rng.choice([*RULES, {"practice": rng.random() < 0.5}, {"grow": rng.random() < 0.5}])),
        ("POST", "/start", None),
        ("POST", "/rematch", {"lobby": rng.random() < 0.5}),
        ("POST", "/undo", {"step": state["step"]}),
        (rng.choice(["PUT", "DELETE"]), f"/seats/{seat or 0}/stand-in", None),
        ("POST", "/time-up", None) if rng.random() < 0.1 else ("GET", "/deals", None),
    ]


def spend_an_evening(host, other_node, seed, turns):
    rng = random.Random(seed)
    table = host.table(seats=["human", rng.choice(["human", "random"])], **RULES[seed % len(RULES)])
    guests = [table.join("First")]
    for _ in range(turns):
        guest = rng.choice(guests).at(rng.choice([host, other_node]))
        seen = guest.send("GET")
        if seen.status_code == 401:
            guests = [each for each in guests if each.token != guest.token] or [table]
            continue
        state = seen.json()
        if state["legal"] and rng.random() < 0.85:
            method, path, body = "POST", "/moves", move_for(state, rng if rng.random() < 0.3 else None)
        else:
            method, path, body = rng.choice(whims(rng, state))
        answer = guest.send(method, path, body)
        assert answer.status_code < 500, (method, path, body)
        if answer.status_code == 201:
            guests.append(Guest(host, table.table, answer.json()["token"]))
        if state["winners"] and (record := guest.send("GET", "/record")).is_success:
            assert list(replay(records.loads(record.text)))[-1].position.standing.over
        if rng.random() < 0.1:
            other_node.forget_tables()
            held, loaded = (guest.at(node).send("GET").json() for node in (host, other_node))
            assert held == loaded or held["version"] < loaded["version"]
    return table.state


@pytest.mark.parametrize("seed", range(len(RULES)))
def test_an_evening_of_whims(host, new_host, caplog, seed):
    spend_an_evening(host, new_host(host.backend.settings.database), seed, turns=120)
    assert not [record for record in caplog.records if record.levelname == "ERROR"]
