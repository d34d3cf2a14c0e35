import json

import pytest

FIVE_LIVES = b"A;B\n1;0\n1;0\n1;0\n1;0\n0;1\n1;0\n"


def test_an_offered_reading_can_be_asked_for(host):
    def read(*read_as):
        return host.http.post("/api/sheets", params={"read_as": read_as}, content=b"A;B\n7;8\n17;13\n").json()

    (other,) = read()["others"]
    assert (read()["totals"], other["totals"]) == ([24, 21], [17, 13])
    assert [deal["figures"] for deal in read(*other["read_as"])["deals"]] == [[7, 8], [10, 5]]


@pytest.mark.parametrize(
    ("params", "status"),
    [
        ({}, 422),
        ({"options": json.dumps({"lives": 5})}, 200),
        ({"scoring": "strokes"}, 200),
        ({"scoring": "strokes", "options": "{"}, 422),
        ({"scoring": "strokes", "options": json.dumps({"lives": 50})}, 422),
        ({"scoring": "strokes", "read_as": "upside-down"}, 422),
    ],
)
def test_a_sheet_is_read_under_the_house_rules(host, params, status):
    answer = host.http.post("/api/sheets", params={"game": "schwimmen", **params}, content=FIVE_LIVES)
    assert answer.status_code == status
