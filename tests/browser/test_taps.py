"""A tap, a form and the Back button do only what was meant."""

import re
from functools import partial

import pytest
from playwright.sync_api import Locator, Page, expect

from tests.browser.guests import NO_CHOICE, Table, button, seat_plate, tap
from tests.browser.playing import Party
from tests.browser.test_slate import open_slate


@pytest.fixture
def new_phone(new_phone):
    return partial(new_phone, tap_guards=True)


def double_tap(page: Page, control: Locator, appeared: Locator) -> None:
    """The second tap comes as soon as something has `appeared`, however long this machine takes over that."""
    control.tap(trial=True)
    box = control.bounding_box()
    page.evaluate(
        """() => {
            const [wait, held] = [setTimeout, []];
            window.setTimeout = (run, ms, ...rest) => (ms === 500 ? -held.push(run) : wait(run, ms, ...rest));
            window.liftFinger = () => ((window.setTimeout = wait), held.forEach((run) => run()));
        }"""
    )
    spot = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.touchscreen.tap(*spot)
    expect(appeared).to_be_enabled()
    page.evaluate("addEventListener('click', ({ target }) => (window.tapped = target.className), true)")
    page.touchscreen.tap(*spot)
    assert page.wait_for_function("window.tapped").json_value() == "tap-shield"
    page.evaluate("liftFinger()")


def test_a_double_tap_on_offer_sends_no_offer(server, new_phone):
    party = Party(server, "zuger", 3)
    seat = party.play_until(lambda view: any(action.startswith("offer") for action in view["legal"]))["seat"]
    phone = party.sit(new_phone(viewport={"width": 390, "height": 720}), seat)
    step = party.state()["step"]
    double_tap(phone, button(phone, "offer"), phone.get_by_role("dialog").get_by_role("button").nth(1))
    expect(phone.get_by_role("dialog")).to_be_visible()
    assert party.state()["step"] == step


def test_a_double_tap_on_the_last_write_starts_no_rematch(server, phone):
    slate = open_slate(phone, server, "schwimmen", ["Anna", "Beat"], scores=[0, 3])
    phone.locator(".tafel-tally").first.tap()
    double_tap(phone, phone.get_by_role("button", name="Write"), phone.get_by_role("button", name="Rematch"))
    assert server.api("GET", f"slates/{slate}")["rematch"] is None


def test_a_stepper_takes_quick_taps(phone):
    phone.goto("/")
    phone.get_by_role("region", name="Pulko").get_by_role("button", name="Play now").tap()
    phone.get_by_role("button", name="Players: more").dblclick()
    expect(phone.get_by_label("Players", exact=True)).to_have_value("6")


def test_back_closes_the_topmost_sheet_and_then_leaves_with_one_press(phone):
    phone.goto("#/learn")
    phone.evaluate("location.hash = '#/'")
    phone.get_by_role("region", name="Pulko").get_by_role("button", name="Play now").tap()
    tap(phone, "Change the rules")
    phone.reload()
    for left in (["Pulko against bots"], []):
        expect(phone.get_by_role("dialog")).to_have_count(len(left) + 1)
        phone.evaluate("history.back()")
        expect(phone.locator(".sheet-head h2")).to_have_text(left)
    tap(phone, "Settings")
    tap(phone, "Close")
    phone.evaluate("history.back()")
    expect(phone).to_have_url(re.compile("#/learn$"))


def test_back_closes_a_slates_form_and_a_reload_keeps_what_was_typed(server, phone):
    slate = open_slate(phone, server, "zuger", ["Anna", "Beat"])
    phone.get_by_role("button", name="Write deal").tap()
    phone.get_by_role("textbox", name="Anna", exact=True).fill("87")
    phone.reload()
    expect(phone.get_by_role("textbox", name="Anna", exact=True)).to_have_value("87")
    phone.evaluate("history.back()")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    assert phone.url.endswith(slate)


def test_a_rules_form_saves_only_what_its_user_changed(server, phone):
    table = Table.open(server, "zuger", ["human"] * 2, "Anna", "Beat")
    table.seat(phone, 0)

    def save_after(change, heard, target):
        tap(phone, "Change the rules")
        phone.get_by_label("Target", exact=True).fill(target)
        table.call("PATCH", body=change, seat=1)
        expect(phone.locator(".page-head, .lobby").get_by_text(heard).first).to_be_attached()
        tap(phone, "Play like this")

    save_after({"options": {"bargaining": False}, "minutes": 30}, "30 minutes", "50")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    saved = table.state()["table"]
    assert (saved["options"]["target"], saved["options"]["bargaining"], saved["minutes"]) == (50, False, 30)
    save_after({"game": "pulko"}, "Pulko", "70")
    expect(phone.get_by_text("Meanwhile the table has changed to Pulko")).to_be_visible()
    assert table.state()["table"]["game"] == "pulko"


def test_an_open_remove_keeps_its_target_when_the_seats_are_reordered(server, phone):
    table = Table.open(server, "zuger", ["human"] * 3, "Anna", "Beat", "Carla")
    tap(table.seat(phone, 0), "Change seat: Beat")
    table.call("PATCH", body={"seats": [0, 2, 1]}, seat=2)
    expect(phone.locator(".seats li").last).to_contain_text("Beat")
    tap(phone, "Remove Beat from the table")
    expect(phone.locator(".seats .rows-text")).to_have_text(["AnnaYou", "Carlaaway"])


def test_the_turn_clock_waits_until_the_result_has_been_read(server, phone):
    table = Table.started(server, "schwimmen", "Anna", "Beat", turn_seconds=3600, **NO_CHOICE)
    table.expect_hand(table.seat(phone, 0), 0)
    table.finish_deal()
    if table.state()["turn"] != 0:
        table.move("push")
    expect(phone.locator(".table-result")).to_be_visible()
    expect(phone.get_by_role("timer")).to_have_text("The clock waits for Anna")
    assert table.state()["turn_ends_at"] is None
    phone.locator("[data-onward]").tap()
    expect(phone.get_by_role("timer")).to_have_text(re.compile(r"3,[56]\d\d s"))


def test_the_last_deal_is_taken_back_by_playing_longer(server, phone):
    table = Table.started(server, "zuger", "Anna", "Beat", minutes=0.001)
    expect(table.seat(phone, 0).get_by_role("timer")).to_have_text("Last deal")
    tap(phone, "Menu")
    tap(phone, "Players and pace")
    tap(phone, "Play 15 minutes longer")
    expect(phone.get_by_role("dialog").get_by_role("timer")).to_have_text(re.compile("1[56] min left"))


def test_a_refusal_and_the_guests_name_follow_a_change_of_language(server, phone):
    table = Table.open(server, "schwimmen", ["human", "club"], "Guest", pace=3600, **NO_CHOICE)
    table.call("POST", "/start", seat=0)
    table.seat(phone, 0).locator(".table-board:not(.table-unsettled) [data-action=knock]").tap(force=True)
    expect(phone.locator(".table-refusal")).to_have_text("It is not your turn yet.")
    tap(phone, "Menu")
    tap(phone, "Settings")
    phone.get_by_label("Deutsch", exact=True).check()
    expect(phone.locator(".table-refusal")).to_have_text("Du bist noch nicht dran.")
    expect(seat_plate(phone, "Gast")).to_be_attached()


def test_a_bot_keeps_its_name_and_is_told_from_a_namesake_and_an_onlooker_stays_after_a_reload(server, phone):
    table = Table.started(server, "zuger", "Owl", bots=3, pace=3600)
    request = table.call("POST", "/requests", {"name": "Beat", "seat": 1})["request"]
    table.call("POST", f"/requests/{request}/answer", {"approve": True}, seat=0)
    phone.goto(table.url)
    tap(phone, "Just watch")
    phone.reload()
    expect(phone.locator(".table-seat bdi")).to_have_text(["Owl", "Beat", "Badger", "Owl (bot)"])


def test_the_last_result_waits_for_its_reader_when_the_others_go_on(server, phone):
    table = Table.started(server, "pulko", "Anna", "Beat")
    table.expect_hand(table.seat(phone, 0), 0)
    for lobby, onward in ((False, "To the next match"), (True, "Back to the table")):
        table.call("POST", "/time-up", seat=1)
        table.finish_deal()
        table.call("POST", "/rematch", {"lobby": lobby}, seat=1)
        expect(phone.locator(".table-result-final").get_by_role("link", name="Review")).to_be_visible()
        tap(phone, onward)
    expect(phone.get_by_role("heading", name="Seats")).to_be_visible()


def test_a_player_is_told_when_the_clock_has_moved_for_them(server, phone):
    table = Table.started(server, "schwimmen", "Anna", "Beat", **NO_CHOICE)
    table.expect_hand(table.seat(phone, 1), 1)
    table.call("PATCH", body={"turn_seconds": 5}, seat=0)
    expect(phone.get_by_text("Your time was up, so a bot made that move for you.")).to_be_visible()
