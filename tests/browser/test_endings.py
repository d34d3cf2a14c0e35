"""Going out early, the end of a match, its moments, portraits, and dragging cards."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from kartentisch.rooms.tables import dealing
from kartentisch.server.store.database import sqlite_url
from tests.browser.guests import Table, hand_over, seat_plate, tap
from tests.browser.harness import assert_accessible
from tests.browser.playing import Party, card, drawn_cards, freeze, hurry
from tests.rules.prepared import stacked
from tests.server.harness import Host, eventually
from tests.server.test_endings import LOST_AT_ONCE, ONE_LIFE

MOMENT_MS = 1500


@pytest.fixture
def lost_at_once(tmp_path, new_phone, monkeypatch):
    """Anna's phone, and her seat, once she has been dealt the hand that puts her out."""
    monkeypatch.setattr(dealing, "system_shuffle", stacked(LOST_AT_ONCE))
    host = Host(sqlite_url(tmp_path / "store"))
    anna = host.table(seats=("human", "club", "club", "club"), options=ONE_LIFE, pace=3600).join("Anna")
    page = hurry(new_phone(base_url=host.url))
    hand_over(page, anna.table, anna.token)
    freeze(page, MOMENT_MS)
    tap(page, "Deal the cards")
    yield page, anna
    page.close()
    host.stop()


def test_a_showdown_leaves_the_hands_in_sight_and_who_is_out_skips_to_the_ending(lost_at_once, tmp_path):
    page, _ = lost_at_once
    expect(page.locator(".table-moment")).to_have_text(["31! Fox", "You go under"])
    sheet = page.locator(".table-result").bounding_box()
    assert drawn_cards(page.locator(".table-cards")) == set(LOST_AT_ONCE.split())
    for drawn in page.locator(".table-card").all():
        box = drawn.bounding_box()
        assert box["y"] + box["height"] <= sheet["y"]
    assert_accessible(page)
    tap(page, "Next deal")

    out = page.get_by_role("dialog", name="You are out")
    expect(out).to_contain_text("You came fourth.")
    assert_accessible(page)
    out.get_by_role("button", name="Skip to the end").tap()
    ending = page.locator(".table-result-final")
    expect(ending.locator(".table-places > li")).to_have_count(4)
    expect(ending.locator(".table-places > [data-own]")).to_have_attribute("data-place", "4")
    expect(ending.locator(".table-highlights")).to_contain_text("Best hand")
    assert_accessible(page)

    tap(page, "Picture of the result")
    with page.expect_download() as download:
        tap(page, "Save")
    download.value.save_as(tmp_path / "result.png")
    with Image.open(tmp_path / "result.png") as picture:
        assert picture.width == 1080
        assert len(picture.getcolors(2**20)) > 500


def test_who_is_out_starts_again_and_the_match_keeps_its_record(lost_at_once):
    page, anna = lost_at_once
    tap(page, "Next deal")
    page.get_by_role("dialog").get_by_role("button", name="Watch").tap()
    page.reload()
    tap(page, "Start again")
    anna.wait_for(lambda state: state["table"]["match"] == 2)
    expect(page.locator(".table-hand [data-card]")).to_have_count(3)
    expect(page.get_by_role("dialog")).to_be_hidden()
    assert anna.send("GET", "/record?match=1").status_code == 200


def test_who_is_out_can_still_skip_when_the_bots_have_finished_meanwhile(lost_at_once):
    page, anna = lost_at_once
    expect(page.locator(".table-result")).to_be_visible()
    freeze(page, 450)
    anna.ok("PATCH", "", {"pace": 0})
    anna.wait_for(lambda state: state["winners"])
    tap(page, "Next deal")
    # So far behind, the table may go straight to the end by itself.
    skip, ending = page.get_by_role("dialog").get_by_role("button", name="Skip to the end"), ".table-result-final"
    expect(skip.or_(page.locator(ending))).to_be_visible()
    if skip.count():
        skip.tap()
    expect(page.locator(ending)).to_contain_text("You came fourth.")


def test_a_portrait_is_chosen_in_the_settings_and_seen_by_the_others(server, new_phone):
    table = Table.started(server, "schwimmen", "Anna", "Beat", bots=1)
    anna, beat = (table.seat(new_phone(), seat) for seat in (0, 1))
    tap(anna, "Menu")
    tap(anna, "Settings")
    anna.get_by_role("radio", name="Grandma").check()
    expect(seat_plate(beat, "Anna").locator("img[src*=grandma]")).to_be_visible()
    expect(seat_plate(beat, "Fox").locator("img[src*=fox]")).to_be_visible()


def drag(page, text, onto):
    page.locator("[data-ready]").wait_for()
    card(page, text).drag_to(onto, steps=3)


def is_for_the_test(view):
    return view["deal"] > 1 or (view["legal"] and (view["seat"] != 1 or len(view["legal"]) > 1))


def test_cards_are_dragged_to_swap_and_to_play_and_the_only_card_can_play_itself(server, new_phone):
    page = hurry(new_phone(has_touch=False, is_mobile=False, viewport={"width": 1440, "height": 900}))
    party = Party(server, "schwimmen", 2, dealer_choice=False, fire="best", thirty_one="plain")
    view = party.view(1)
    given, taken = view["hand"][0], view["middle"][0]
    party.sit(page, 1)
    felt = page.locator(".table-felt").bounding_box()
    assert felt["x"] == pytest.approx(1440 - felt["x"] - felt["width"], abs=1)
    assert felt["width"] > 1380
    drag(page, given, page.locator(".table-status"))
    assert party.view(1) == view
    expect(page.locator(".table-target[aria-pressed=true]")).to_have_count(0)
    drag(page, given, card(page, taken))
    expect(page.locator(f".table-hand [data-card={taken}]")).to_be_attached()

    page = hurry(new_phone(has_touch=False, is_mobile=False))
    page.add_init_script("localStorage['kartentisch.play-only-card'] = 'true'")
    party = Party(server, "zuger", 3, bargaining=False)
    led = party.play_until(lambda view: view["phase"] == "tricks")["legal"][0].split()[1]
    drag(party.sit(page, 1), led, page.locator(".table-felt"))
    expect(card(page, led)).to_have_count(0)
    # The test moves only where there is a choice, so the deal ends only if the page plays seat 1's last card.
    while eventually(lambda: (view := party.mover()) and is_for_the_test(view) and view)["deal"] == 1:
        party.move()
