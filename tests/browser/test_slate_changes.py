"""A slate when the evening does not go straight: people come and go, the signal goes, entries cross."""

import re
import uuid

from playwright.sync_api import expect

from tests.browser.harness import Server, assert_accessible
from tests.browser.test_slate import begin_deal, expect_totals, figure, from_menu, open_slate, save, split, tap


def write_elsewhere(page, server, slate, row, deal):
    token = page.evaluate("(id) => JSON.parse(localStorage['kartentisch.slate-tokens'])[id]", slate)
    mark = {"kind": "write", "id": uuid.uuid4().hex, "row": row, "deal": deal}
    server.api("POST", f"slates/{slate}/marks", {"mark": mark}, token)


def test_somebody_comes_somebody_goes_and_the_export_opens_as_the_same_slate(phone, server):
    open_slate(phone, server, "schwimmen", ["Anna", "Beat", "Carla"], options={"lives": 5})
    columns = phone.locator(".tafel-tally")
    columns.nth(0).tap()
    tap(phone, "Write")
    from_menu(phone, "Who is playing").get_by_label("Name", exact=True).fill("Dani")
    assert_accessible(phone)
    tap(phone, "Add from deal 2")
    tap(from_menu(phone, "Who is playing"), "Beat leaves")
    words = ["4 lives", "has left", "5 lives", "4 lives"]
    expect(phone.locator(".tafel-words")).to_have_text(words)
    history = ["Beat leaves with 5", "Dani joins with 4", "Anna"]
    expect(phone.locator(".tafel-changes")).to_have_text([re.compile(f"^{line}") for line in history])
    assert_accessible(phone)

    with phone.expect_download() as download:
        from_menu(phone, "Save as CSV")
    phone.goto("#/slate")
    phone.locator("input[type=file]").set_input_files(download.value.path())
    expect(phone.get_by_text("This is a saved slate.")).to_be_visible()
    phone.reload()
    expect(phone.get_by_text("This is a saved slate.")).to_be_visible()
    tap(phone, "Start the slate")
    expect(phone.locator(".tafel-words")).to_have_text(words)


def test_at_zuger_a_fourth_joins_and_an_earlier_deal_is_still_for_three(phone, server):
    open_slate(phone, server, "zuger", ["Anna", "Beat", "Carla"])
    split(phone, "Anna", 5)
    from_menu(phone, "Who is playing").get_by_label("Name", exact=True).fill("Dani")
    tap(phone, "Add from deal 2")
    expect(phone.get_by_role("dialog")).to_have_count(0)
    split(phone, "Dani", 7)
    expect_totals(phone, 9, 15, 9, 7)
    assert_accessible(phone)
    tap(phone, "Deal 1")
    expect(phone.get_by_role("dialog").get_by_role("textbox")).to_have_count(3)


def test_a_further_deal_by_the_same_dealer_of_four_asks_who_dealt(phone, server):
    slate = open_slate(phone, server, "zuger", ["Anna", "Beat", "Carla", "Dani"])
    form = begin_deal(phone, "All at home")
    write_elsewhere(phone, server, slate, 0, {"family": "zuger", "outcome": "all-home"})
    expect_totals(phone, 10, 0, 0, 0)
    save(form)
    tap(phone, "It is a further deal")
    expect(form.get_by_text("It was Beat who was to deal, not Anna.")).to_be_in_viewport()
    form.get_by_label("Dealer").select_option(label="Beat")
    save(form)
    expect_totals(phone, 10, 10, 0, 0)


def test_a_payer_tapped_before_an_undo_is_written(phone, server):
    open_slate(phone, server, "schwimmen", ["Anna", "Beat"])
    columns = phone.locator(".tafel-tally")
    columns.nth(0).tap()
    tap(phone, "Write")
    expect(columns.nth(0)).to_contain_text("2 lives")
    columns.nth(1).tap()
    tap(phone, "Undo")
    tap(phone.get_by_role("dialog"), "Undo")
    tap(phone, "Write")
    expect(phone.locator(".tafel-words")).to_have_text(["3 lives", "2 lives"])


def test_a_waiting_row_is_corrected_and_one_after_the_end_lets_the_row_before_be_corrected(phone, server):
    open_slate(phone, server, "zuger", ["Anna", "Beat"], url=server.insecure_url, options={"target": 20})
    phone.context.set_offline(True)
    form = begin_deal(phone, "Just figures")
    figure(form, "Anna").fill("50")
    figure(form, "Beat").fill("0")
    save(form)
    split(phone, "Anna", 15)
    tap(phone, "Deal 2")
    figure(form, "Anna").fill("10")
    save(form)

    phone.context.set_offline(False)
    expect(phone.get_by_role("alert")).to_contain_text("The match is over.")
    tap(phone, "Correct deal 1")
    figure(form, "Anna").fill("5")
    save(form)
    expect_totals(phone, 15, 5)
    expect(phone.get_by_role("alert")).to_have_count(0)


def test_without_a_signal_the_rules_and_an_older_slate_say_so(phone, server):
    older = server.api("POST", "slates", {"heading": {"game": "zuger", "names": ["Carla", "Dani"]}})["id"]
    open_slate(phone, server, "zuger", ["Anna", "Beat"], url=server.insecure_url)
    phone.context.set_offline(True)
    expect(from_menu(phone, "Rules").get_by_role("alert")).to_contain_text("could not be loaded")
    tap(phone, "Close", "More")
    expect(phone.get_by_role("button", name="Print")).to_be_visible()
    phone.evaluate("(id) => (location.hash = `#/slate/${id}`)", older)
    expect(phone.get_by_text("This slate is not kept on this device.")).to_be_visible()
    phone.context.set_offline(False)
    expect(phone.get_by_role("columnheader").last).to_contain_text("Dani")


def test_where_the_host_deletes_idle_slates_the_page_says_until_when(tmp_path, new_phone):
    with Server(tmp_path, "--keep-days", "30") as server:
        phone = new_phone(base_url=server.url)
        open_slate(phone, server, "zuger", ["Anna", "Beat"])
        expect(phone.get_by_text(re.compile(r"kept until \d+ \w+ 20\d\d"))).to_be_visible()
        phone.close()
