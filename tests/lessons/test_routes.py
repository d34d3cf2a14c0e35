import pytest

from kartentisch.server.store.database import sqlite_url
from tests.server.harness import Host, refusal


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    host = Host(sqlite_url(tmp_path_factory.mktemp("store") / "kartentisch.sqlite3"))
    yield host.http
    host.stop()


def answer(http, lesson, *answers):
    return http.post(f"/api/lessons/{lesson}", json={"answers": answers})


def test_fabrik_borrows_the_lessons_of_plain_zuger(http):
    courses = {course["game"]: course["lessons"] for course in http.get("/api/lessons").json()}
    assert courses["zuger-fabrik"][:-1] == courses["zuger"]
    assert answer(http, "zuger-fabrik/tricks").json()["view"]["game"] == "zuger"


def test_a_wrong_move_is_explained_and_can_be_tried_again(http):
    mistake = answer(http, "31er-jass/swapping", "swap HK H9").json()
    assert mistake["sentence"]["key"] == "lessons-wrong-needed"
    assert mistake["sentence"]["terms"]["after"] == {"kind": "number", "text": "16"}
    page = answer(http, "31er-jass/swapping", "swap C8 H9").json()
    assert (page["step"], page["view"]["hand"]) == (1, ["H7", "H9", "HK"])
    assert [beat["events"][0]["seat"] for beat in page["beats"]] == [0, 1, 2]


def test_spaces_do_not_make_a_right_move_wrong(http):
    assert answer(http, "31er-jass/swapping", " swap  C8 H9").json()["step"] == 1


def test_a_forbidden_card_is_refused_by_the_rules_own_reason(http):
    mistake = answer(http, "zuger/tricks", "DJ", "next", "play HA", "next", "next", "play D7").json()
    assert mistake["sentence"]["key"] == "refusal-undertrump"


def test_the_other_hands_and_the_stock_stay_hidden(http):
    page = answer(http, "31er-jass/swapping").text
    assert '"H7"' in page
    assert not [card for card in ("CK", "C10", "S7", "SQ", "SK", "HA", "D8", "D7") if card in page]


def test_the_table_stops_at_the_result_and_deals_no_further(http):
    page = answer(http, "31er-jass/knocking", "knock", "next").json()
    assert page["beats"][-1]["events"][-1]["kind"] == "scored"
    assert (page["view"]["hand"], page["view"]["scores"]) == (["S9", "SK", "SA"], [3, 3, 2])


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        (["D7"], "must be SA or HK or D8"),
        (["SA", "HK"], "answer 1 is wrong"),
        (["next"] * 50, "at most 4 answers"),
        (["x" * 101], "at most 100 characters"),
        ([7], "valid string"),
    ],
)
def test_answers_that_no_learner_could_give_are_refused_with_the_cause(http, answers, cause):
    refused = answer(http, "pulko/cards", *answers)
    assert refusal(refused) == (422, "bad-request")
    assert cause in refused.json()["detail"]


@pytest.mark.parametrize("move", ["", "swap XX YY", "offer", "swap HA"])
def test_a_move_that_makes_no_sense_is_a_refusal_of_the_rules(http, move):
    assert answer(http, "pulko/swapping", move).json()["sentence"]["key"] == "refusal-not-now"


@pytest.mark.parametrize("lesson", ["skat/cards", "pulko/swimming", "pulko/courses"])
def test_an_unknown_lesson_is_not_found(http, lesson):
    assert refusal(answer(http, lesson)) == (404, "no-such-lesson")
