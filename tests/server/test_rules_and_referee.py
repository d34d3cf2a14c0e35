import pytest

from kartentisch.server.store.database import sqlite_url
from tests.server.harness import Host, refusal


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    node = Host(sqlite_url(tmp_path_factory.mktemp("store") / "kartentisch.sqlite3"))
    yield node.http
    node.stop()


def test_the_rules_come_for_the_given_options_language_and_pack(http):
    body = {"game": "pulko", "options": {"target": 5}, "language": "de", "pack": "german", "full": True}
    answer = http.post("/api/rules", json=body)
    assert answer.json()["house_rules"] == ["Ziel: 5"]
    assert "Eichel, Laub, Herz, Schellen" in answer.text


def test_the_referee_names_the_hands_as_they_were_given(http):
    body = {"game": "schwimmen", "hands": {"Anna": ["HA", "HK", "H7"], "<b>": ["C7", "S8", "D9"]}}
    decision = http.post("/api/referee", json=body).json()
    assert [hand["figures"] for hand in decision["hands"]] == [{"value": 28}, {"value": 9}]
    assert decision["verdict"][0] == "<b> has the lowest hand, 9, and pays a life."


@pytest.mark.parametrize(
    ("path", "body", "code"),
    [
        ("rules", {"game": "skat"}, "bad-rules"),
        ("rules", {"game": "zuger", "options": {"target": [1]}}, "bad-rules"),
        ("rules", {"game": "zuger", "language": "fr"}, "bad-request"),
        ("referee", {"game": "pulko", "hands": {}}, "bad-request"),
        ("referee", {"game": "pulko", "hands": {"A": ["HA", "HK", "X1"]}}, "bad-request"),
        ("referee", {"game": "pulko", "hands": {"A": ["HA", "HK", "HQ"], "B": ["HA", "C7", "C8"]}}, "bad-hand"),
        ("referee", {"game": "zuger", "hands": {"A": ["HA"]}}, "bad-hand"),
    ],
)
def test_a_bad_question_is_refused(http, path, body, code):
    assert refusal(http.post(f"/api/{path}", json=body)) == (422, code)
