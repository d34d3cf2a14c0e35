"""What a player must not miss stays in sight, also on the smallest phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.guests import Table, hand_cards, tap
from tests.browser.harness import assert_accessible
from tests.browser.playing import NAMES, hurry
from tests.browser.sweeping import TABLE_PARTS, assert_all_in_sight

LONG_HINT = {"action": "knock", "move": "Knock", "figure": "you pay in 12 of 100 deals", "reason": "Because. " * 40}


def test_a_request_and_a_lost_signal_show_on_an_open_result(server, phone):
    table = Table.started(server, "schwimmen", "Anna", "Beat")
    table.seat(hurry(phone), 0)
    expect(hand_cards(phone)).to_have_count(3)
    table.finish_deal()
    result = phone.locator(".table-result")
    expect(result).to_be_visible()
    table.call("POST", "/requests", {"name": "Carla"})
    result.get_by_role("button", name="Allow").tap()
    expect(result.locator(".room-banner")).to_be_hidden()
    assert [request["approved"] for request in table.state(0)["table"]["requests"]] == [True]
    phone.context.set_offline(True)
    expect(result).to_contain_text("No connection")


@pytest.mark.parametrize(("game", "seats"), [("31er-jass", 11), ("schwimmen", 4), ("zuger", 3)])
def test_neither_a_long_hint_nor_a_banner_covers_anything_or_pushes_the_hand_off(server, phone, game, seats):
    table = Table.started(server, game, *NAMES[:seats], hints=True)
    state = table.state()
    phone.route("**/hints", lambda route: route.fulfill(json={"step": state["step"], "hints": [LONG_HINT]}))
    table.seat(phone, state["turn"])
    tap(phone, "Hint")
    expect(phone.locator(".coach-line")).to_be_visible()
    table.call("POST", "/requests", {"name": "Anna", "seat": 0})
    expect(phone.get_by_role("button", name="Allow")).to_be_visible()
    assert_all_in_sight(phone, f"{TABLE_PARTS}, .room-banner, .coach-hint")


def test_house_rules_are_on_show_during_play_and_the_last_sheets_are_accessible(server, phone):
    table = Table.started(server, "pulko", "Anna", "Beat", options={"target": 1})
    table.seat(hurry(phone), 0)
    tap(phone, "3 house rules")
    expect(phone.get_by_role("dialog")).to_contain_text("Target: 1")
    assert_accessible(phone)
    tap(phone, "Close")

    table.finish_deal()
    expect(phone.locator(".table-result").get_by_role("link", name="Review")).to_be_visible()
    assert_accessible(phone)
    tap(phone, "Back to the table")
    for opener, content in (("More", ".rows"), ("Slate", ".tafel")):
        tap(phone, opener)
        expect(phone.get_by_role("dialog").locator(content)).to_be_visible()
        assert_accessible(phone)
        tap(phone, "Close")


def test_play_now_can_be_against_master_and_has_hints_and_undo(server, phone):
    phone.goto("/")
    phone.get_by_role("region", name="Zuger", exact=True).get_by_role("button", name="Play now").tap()
    phone.get_by_label("Master").check()
    tap(phone, "Deal the cards")
    for name in ("Hint", "Take back my last move"):
        expect(phone.get_by_role("button", name=name)).to_be_visible()
    table = server.api("GET", f"tables/{phone.url.rpartition('/')[2]}")["table"]
    assert table["practice"]
    assert [seat["bot"] for seat in table["seats"]] == [None, "master", "master"]
    expect(phone.get_by_role("button", name="house rule")).to_have_count(0)
