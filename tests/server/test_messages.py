"""Whatever a client sends, it is understood or refused."""

import json
import re

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from websockets import ConnectionClosed
from websockets.sync.client import connect

from kartentisch.rooms.errors import Refusal
from kartentisch.rooms.names import clean_name
from kartentisch.server.http.sockets import MoveMessage, parse_message

TEXT = st.text(st.characters(), max_size=20)
WORDS = st.sampled_from(["hello", "ping", "move", "human", "club", "zuger", "keep", "knock", "\ud800", "\x00"])
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 3) | st.integers() | st.floats() | TEXT | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=2),
    max_leaves=4,
)
MESSAGES = st.one_of(
    st.binary(max_size=40),
    VALUES.map(json.dumps),
    st.fixed_dictionaries(
        {"type": WORDS, "id": VALUES | WORDS, "step": VALUES | st.just(0), "action": VALUES | WORDS}
    ).map(json.dumps),
    st.fixed_dictionaries({"type": WORDS}, optional={"token": VALUES}).map(json.dumps),
)


@given(MESSAGES)
@settings(max_examples=300)
def test_a_message_is_read_or_refused(text):
    try:
        message = parse_message(text)
    except Refusal as refusal:
        assert refusal.code == "bad-request"
    else:
        assert parse_message(message.model_dump_json()) == message


@given(st.text(min_size=1, max_size=64), st.integers(0, 2**40), st.text(max_size=100))
def test_a_move_arrives_as_it_was_sent(id, step, action):
    move = {"type": "move", "id": id, "step": step, "action": action}
    assert parse_message(json.dumps(move)) == MoveMessage(**move)


@given(st.text(st.characters(), max_size=40))
@example("a \x00 b")
def test_a_cleaned_name_is_clean(typed):
    try:
        name = clean_name(typed)
    except Refusal as refusal:
        assert refusal.code == "bad-name"
    else:
        assert clean_name(name.encode().decode()) == name
        assert not re.search("[\x00-\x1f\u202e]", name)


def test_a_socket_answers_any_message_and_stays_open(host):
    _, beat = host.started("zuger")
    with beat.socket() as line:

        @given(MESSAGES)
        def answered(text):
            line.raw.send(text)
            while (answer := line.receive())["type"] == "state":
                pass
            assert answer["type"] in ("pong", "moved", "error")

        answered()


def test_the_first_message_must_be_a_hello(host):
    with connect(f"ws{host.url[4:]}/api/tables/{host.table().table}/socket", proxy=None) as line:
        line.send('{"type": "ping"}')
        assert "hello" in json.loads(line.recv())["detail"]
        with pytest.raises(ConnectionClosed, match="4400"):
            line.recv()


def test_no_body_makes_a_route_of_a_table_fail(host):
    schema = host.http.get("/api/openapi.json").json()
    bodies = {}
    for path, methods in schema["paths"].items():
        for method, operation in methods.items():
            model = re.search(r"schemas/(\w+)", json.dumps(operation.get("requestBody")))
            if model and path.startswith("/api/tables/"):
                fields = schema["components"]["schemas"][model[1]]["properties"]
                bodies[method, path] = st.dictionaries(st.sampled_from(list(fields)), VALUES | WORDS, max_size=3)
    waiting, playing = host.table(seats=["human"] * 3).join("Anna"), host.started("zuger")[1]
    requests = st.one_of(st.tuples(st.just(route), body) for route, body in bodies.items())

    @given(st.sampled_from([waiting, playing]), requests, st.integers(-1, 3))
    @settings(max_examples=250)
    def never_fails(guest, request, number):
        (method, path), body = request
        headers = {"authorization": f"Bearer {guest.token}", "content-type": "application/json"}
        path = re.sub(r"\{\w+\}", str(number), path.replace("{table_id}", guest.table))
        headers["x-forwarded-for"] = "203.0.113.9"
        answer = host.http.request(method, path, content=json.dumps(body), headers=headers)
        assert answer.status_code < 500
        assert answer.is_success or answer.json()["detail"]

    never_fails()
